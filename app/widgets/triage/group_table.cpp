#include "app/widgets/triage/group_table.h"

#include "app/itemmodels/tone.h"
#include "app/widgets/look/badge.h"
#include "app/widgets/look/sorting.h"
#include "app/widgets/look/toned_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace cascade::gui {
namespace {

constexpr int groupCellPadding = 8;

QString onTwoLines(const QString& text, const QFont& font, int width) {
    constexpr qsizetype moreThanFits = 600;
    QTextLayout layout(text.left(moreThanFits), font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    layout.endLayout();
    const auto fitted = [&](const QString& line) {
        return QFontMetrics(font).elidedText(line.trimmed(), Qt::ElideRight, width + 1);
    };
    const QString rest = layout.text().mid(first.textLength());
    return fitted(text.left(first.textLength())) + (rest.isEmpty() ? "" : '\n' + fitted(rest));
}

class GroupCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours& c = colours();
        const QRect& cell = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintChosen(*painter, cell, index.column() == 0, option.widget->hasFocus());
        }
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, c.wash(c.text, 0.07F));
        const QRect area = cell.adjusted(groupCellPadding, 0, -groupCellPadding, 0);
        QString text = index.data().toString();
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        painter->setFont(option.font);
        painter->setPen(inkFor(tone));
        switch (index.column()) {
        case GroupModel::State:
            paintBadge(*painter, area, text,
                       c.*stateColour(static_cast<GroupState>(index.data(GroupModel::stateRole).toInt())));
            break;
        case GroupModel::Hands:
        case GroupModel::Points:
            painter->drawText(area, Qt::AlignVCenter | Qt::AlignRight, text.replace(' ', '\n'));
            break;
        default: painter->drawText(area, Qt::AlignVCenter, onTwoLines(text, option.font, area.width() + 2));
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // The status column holds still when a status changes.
        const QSize inked = index.column() == GroupModel::State
                                ? badgeSize(option.fontMetrics, stateName(GroupState::Confirmed))
                                : option.fontMetrics.size(0, index.data().toString().replace(' ', '\n'));
        return inked + QSize(2 * groupCellPadding + 2, 0);
    }
};

} // namespace

QColor Colours::*stateColour(GroupState state) {
    constexpr std::array all{&Colours::chips, &Colours::caution, &Colours::good, &Colours::quiet,
                             &Colours::bad};
    return all[static_cast<size_t>(state)];
}

GroupTable::GroupTable(GroupFilter& groups) {
    makeSortable(*this);
    setObjectName("triage-groups");
    setAccessibleName("Bugs, by cause");
    setModel(&groups);
    setUpTonedTable(*this);
    setItemDelegate(new GroupCells(this));
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 10);
    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(GroupModel::Cause, QHeaderView::Stretch);
    header->setSectionsClickable(true);
    connect(&groups, &GroupFilter::modelReset, this, &GroupTable::fitColumns);
    connect(&groups, &GroupFilter::layoutChanged, this, &GroupTable::fitColumns);
}

void GroupTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void GroupTable::fitColumns() {
    // The cause needs the room most, and the panel beside it says the rest too.
    const int em = fontMetrics().horizontalAdvance('M');
    setColumnHidden(GroupModel::Track, width() < 62 * em);
    setColumnHidden(GroupModel::Evidence, width() < 54 * em);
    for (int column = GroupModel::Track; column < GroupModel::ColumnCount; ++column) {
        const int title =
            fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        setColumnWidth(column, std::max(sizeHintForColumn(column), title + 2 * groupCellPadding));
    }
}

} // namespace cascade::gui
