#include "app/widgets/look/page_parts.h"

#include "app/session/hands/message_text.h"
#include "model/text/numbers.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace cascade::gui {
namespace {

/// Keeps a number from running into the text beside it. A style sheet would lose the theme's colours.
class SpacedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QString displayText(const QVariant& value, const QLocale&) const override {
        return QChar(QChar::Nbsp) + value.toString() + QChar(QChar::Nbsp);
    }
};

} // namespace

void setUpTable(QTableView& table, const QString& name, const QString& spokenName) {
    table.setObjectName(name);
    table.setAccessibleName(spokenName);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setTabKeyNavigation(false);
    table.setItemDelegate(new SpacedCells(&table));
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
    table.horizontalHeader()->setHighlightSections(false);
}

QWidget* titled(QLabel* heading, QWidget* content) {
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(heading);
    layout->addWidget(content, 1);
    return box;
}

PageHeader::PageHeader(const QString& name) : firstRow_(new QHBoxLayout) {
    headline_->setObjectName(name + "-headline");
    detail_->setObjectName(name + "-detail");
    problem_->setObjectName(name + "-problem");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    firstRow_->setSpacing(6);
    firstRow_->addWidget(headline_, 1);
    layout->addLayout(firstRow_);
    layout->addWidget(detail_);
    layout->addWidget(problem_);
    problem_->hide();
}

void PageHeader::say(const QString& headline, const QString& detail) {
    headline_->setText(headline);
    showOrHide(detail_, detail);
}

void PageHeader::showProblem(const std::optional<Problem>& problem, uint64_t errors) {
    problem_->setVisible(problem.has_value());
    if (problem) {
        const std::string more = errors > 1 ? " (and " + counted(errors - 1, "more error") + ")" : "";
        problem_->setText((problem->isError() ? "Error: " : "Warning: ") +
                          messageText(problem->text() + more));
    }
}

void PageHeader::addControl(QWidget* control) { firstRow_->addWidget(control); }

} // namespace cascade::gui
