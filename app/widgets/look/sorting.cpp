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
    QMenu* columns = menu.addMenu("S&ort By");
    const QHeaderView* header = table.horizontalHeader();
    for (int column = 0; column < header->count(); ++column) {
        if (table.isColumnHidden(column)) {
            continue;
        }
        const bool reverse =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        const QString title = menuText(table.model()->headerData(column, Qt::Horizontal).toString());
        columns->addAction(title + (reverse ? ", Reversed" : ""), &table, [&table, column, reverse] {
            sortTable(table, column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

} // namespace cascade::gui
