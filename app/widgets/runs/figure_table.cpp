#include "app/widgets/runs/figure_table.h"

#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/look/sorting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <numeric>

namespace cascade::gui {
namespace {

class FigureCell : public QTableWidgetItem {
public:
    FigureCell(const QString& text, bool numeric, size_t row) : QTableWidgetItem(text), figure(row) {
        setTextAlignment((numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        if (numeric) {
            // An interval goes by its low end.
            number_ = text.section(' ', 0, 0).remove(',').remove('%').toDouble();
        }
    }
    bool operator<(const QTableWidgetItem& other) const override {
        return number_ ? number_ < static_cast<const FigureCell&>(other).number_ : text() < other.text();
    }

    size_t figure;

private:
    std::optional<double> number_;
};

} // namespace

FigureTable::FigureTable(const QString& name, const QString& spokenName) {
    makeSortable(*this);
    setUpTable(*this, name, spokenName);

    // A table widget has no order of its own to go back to.
    horizontalHeader()->setSortIndicatorClearable(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTableView::clicked, this, [this] { emit rowChosen(currentFigure(), currentColumn()); });
    offerMenu(this, [this](QMenu& menu, QPoint) {
        emit menuWanted(menu, currentFigure());
        addSortActions(menu, *this);
    });
}

size_t FigureTable::currentFigure() const { return static_cast<const FigureCell*>(currentItem())->figure; }

void FigureTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
        emit rowChosen(currentFigure(), currentColumn());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void FigureTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitColumns();
}

void FigureTable::fitColumns() { setColumnHidden(widestColumn_, wantedWidth_ > width()); }

void FigureTable::fill(const StatisticsTable& table) {
    constexpr size_t mostRows = 2000;

    setColumnCount(static_cast<int>(table.columns.size()));
    setRowCount(static_cast<int>(std::min(table.rows.size(), mostRows)));
    for (size_t column = 0; column < table.columns.size(); ++column) {
        const auto& [heading, numeric] = table.columns[column];
        setHorizontalHeaderItem(
            static_cast<int>(column),
            new FigureCell(displayText(capitalised(heading.empty() ? "value" : heading)), numeric, 0));
        for (size_t row = 0; row < static_cast<size_t>(rowCount()); ++row) {
            setItem(static_cast<int>(row), static_cast<int>(column),
                    new FigureCell(displayText(table.rows[row][column]), numeric, row));
        }
    }
    if (const int sorted = horizontalHeader()->sortIndicatorSection(); sorted >= 0) {
        sortItems(sorted, horizontalHeader()->sortIndicatorOrder());
    }
    setColumnHidden(widestColumn_, false);
    std::vector<int> widths(table.columns.size());
    for (int column = 0; column < columnCount(); ++column) {
        widths[static_cast<size_t>(column)] =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    }
    widestColumn_ = static_cast<int>(std::max_element(widths.begin() + 1, widths.end()) - widths.begin());
    wantedWidth_ = std::accumulate(widths.begin(), widths.end(),
                                   verticalScrollBar()->sizeHint().width() + 2 * frameWidth());
    fitColumns();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace cascade::gui
