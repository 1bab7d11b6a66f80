#include "app/itemmodels/state_model.h"
#include "app/session/played_run/run_words.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/toned_table.h"
#include "app/widgets/shell/shown_dock.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/what_if/editing_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace cascade::gui {
namespace {

/// Colours a cell by its tone. Unlike the timeline's, it edits, and gives a law's words the lines they need.
class StateDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize wanted = QStyledItemDelegate::sizeHint(option, index);
        const int mostLines = index.column() == StateModel::LawColumn ? 5 : 3;
        return {wanted.width(), std::min(wanted.height(), mostLines * option.fontMetrics.height()) + 7};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        option->features.setFlag(QStyleOptionViewItem::WrapText, index.column() != StateModel::NameColumn);
        option->palette.setColor(QPalette::Text, inkFor(tone));
        if (tone == Tone::Cause) {
            option->backgroundBrush = colours().wash(colours().bad);
        }
    }
};

/// In a run, a law's words get the room that the names and the values do not need.
class StateTable : public EditingTable {
public:
    explicit StateTable(StateModel* state) {
        setObjectName("run-state");
        setAccessibleName("Run state");
        EditingTable::setModel(state);
        setItemDelegate(new StateDelegate(this));
        setWordWrap(true);
        setVerticalScrollMode(ScrollPerPixel);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        horizontalHeader()->setStretchLastSection(true);
        connect(state, &StateModel::modelReset, this, &StateTable::fitCells);
        connect(state, &StateModel::dataChanged, this, &StateTable::fitCells);
    }

    void showLaws(bool shown) {
        setColumnHidden(StateModel::LawColumn, !shown);
        fitCells();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        EditingTable::resizeEvent(event);
        fitCells();
    }

private:
    void fitCells() {
        // Shares of the table's width and not the viewport's, so that a scroll bar does not change them.
        const bool inRun = !isColumnHidden(StateModel::LawColumn);
        const int titleWidth = horizontalHeader()->sectionSizeHint(StateModel::NameColumn);
        const int names = std::max(sizeHintForColumn(StateModel::NameColumn) + 8, titleWidth);
        setColumnWidth(StateModel::NameColumn, inRun ? std::min(names, width() * 38 / 100) : width() / 2);
        setColumnWidth(StateModel::ValueColumn, width() * 23 / 100);
        resizeRowsToContents();
    }
};

void installRunState(Workbench& bench) {
    WhatIf& whatIf = bench.session().whatIf();
    const CurrentRun* run = &bench.session().currentRun();
    auto* pane = new QWidget;
    auto* model = new StateModel(whatIf, *run, pane);
    auto* table = new StateTable(model);
    QLabel* since = plainLabel();
    since->setObjectName("run-state-since");
    QLabel* hint = plainLabel({}, &Colours::quiet);
    QLabel* error = plainLabel({}, &Colours::bad);
    error->setObjectName("run-state-error");
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(since);
    column->addWidget(table, 1);
    column->addWidget(error);
    column->addWidget(hint);
    pane->setFocusProxy(table);
    const auto complain = [error](const QString& why) { showOrHide(error, why.left(200)); };
    const auto refresh = [=] {
        hint->setText(model->rowCount() > 0
                          ? "Type over a value to see what would change."
                          : "This spec has no fields of the game’s own. Add one under What If: gold=12");
        complain({});
    };
    QObject::connect(model, &StateModel::refused, pane, complain);
    QObject::connect(&whatIf, &WhatIf::changed, pane, refresh);
    refresh();
    QDockWidget* dock = bench.addDock("run-state", "State", pane, Qt::RightDockWidgetArea, {"Alt+S"});
    QObject::connect(run, &CurrentRun::changed, pane, onlyWhileShown(dock, [=] {
                         since->setText(run->run() ? displayText(stepHeadline(*run->run(), run->position()))
                                                   : "Reading the run…");
                         since->setVisible(run->exists());
                         table->showLaws(run->exists());
                     }));
}

CASCADE_FEATURE(installRunState, 65)

} // namespace
} // namespace cascade::gui
