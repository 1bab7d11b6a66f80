#include "app/widgets/look/sorting.h"

#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace cascade::gui {

namespace {

/// Qt's own arrow stands on a title that is aligned right, or else widens every column.
class SortingHeader : public QHeaderView {
public:
    explicit SortingHeader(QTableView& table) : QHeaderView(Qt::Horizontal, &table) {
        setSectionsClickable(true);
        setSortIndicator(-1, Qt::AscendingOrder);
        setSortIndicatorClearable(true);
        connect(this, &QHeaderView::sortIndicatorChanged, &table,
                [this, &table](int column, Qt::SortOrder order) {
                    table.model()->sort(column, order);
                    viewport()->update();
                });
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override {
        painter->save();
        QHeaderView::paintSection(painter, area, column);
        painter->restore();
        if (column != sortIndicatorSection()) {
            return;
        }
        const bool rising = sortIndicatorOrder() == Qt::AscendingOrder;
        const double x = area.center().x();
        const double tip = area.top() + (rising ? 1 : 5);
        const double base = area.top() + (rising ? 5 : 1);
        painter->save();
        painter->fillRect(area.adjusted(0, area.height() - 2, 0, 0), colours().accent);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colours().accent);
        painter->drawPolygon(QPolygonF({{x - 4, base}, {x + 4, base}, {x, tip}}));
        painter->restore();
    }
};

} // namespace

void makeSortable(QTableView& table) { table.setHorizontalHeader(new SortingHeader(table)); }

void sortTable(QTableView& table, int column, Qt::SortOrder order) {
    table.horizontalHeader()->setSortIndicator(column, order);
}

void addSortActions(QMenu& menu, QTableView& table) {
    menu.addSeparator();
    QMenu* columns = menu.addMenu("Sort B&y");
    const QHeaderView* header = table.horizontalHeader();
    if (header->isSortIndicatorClearable()) {
        columns->addAction("Original Order", &table, [&table] { sortTable(table, -1, Qt::AscendingOrder); });
    }
    for (int column = 0; column < header->count(); ++column) {
        if (table.isColumnHidden(column)) {
            continue;
        }
        const auto about = [&](int role) { return table.model()->headerData(column, Qt::Horizontal, role); };
        const auto first = static_cast<Qt::SortOrder>(about(Qt::InitialSortOrderRole).toInt());
        const bool reverse =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == first;
        const Qt::SortOrder order =
            (first == Qt::AscendingOrder) == reverse ? Qt::DescendingOrder : Qt::AscendingOrder;
        columns->addAction(menuText(about(Qt::DisplayRole).toString()) + (reverse ? ", Reversed" : ""),
                           &table, [&table, column, order] { sortTable(table, column, order); });
    }
}

void rememberSort(QHeaderView& header, QSettings& settings, const QString& group, const QString& columnKey) {
    const QString byKey = group + "/" + columnKey;
    const QString descendingKey = group + "/descending";
    const int column = settings.value(byKey, -1).toInt();
    header.setSortIndicator(column >= 0 && column < header.count() ? column : -1,
                            settings.value(descendingKey).toBool() ? Qt::DescendingOrder
                                                                   : Qt::AscendingOrder);
    QObject::connect(&header, &QHeaderView::sortIndicatorChanged, &header,
                     [&settings, byKey, descendingKey](int by, Qt::SortOrder order) {
                         settings.setValue(byKey, by);
                         settings.setValue(descendingKey, order == Qt::DescendingOrder);
                     });
}

} // namespace cascade::gui
