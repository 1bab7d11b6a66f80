#include "app/widgets/timeline/timeline_view.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/toned_table.h"

#include <QHeaderView>

#include <algorithm>
#include <numeric>

namespace cascade::gui {

TimelineView::TimelineView() {
    setAccessibleName("Timeline");
    setUpTonedTable(*this);
    setModel(&model_);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setResizeContentsPrecision(-1);
}

void TimelineView::setTimeline(Timeline timeline) {
    showing_ = true;
    model_.setStepAsSource(false);
    model_.setTimeline(std::move(timeline));
    showing_ = false;
    wantedWidths_.clear();
    for (int column = 0; column < model_.columnCount(); ++column) {
        const int title = fontMetrics().horizontalAdvance(
            model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        wantedWidths_.push_back(agreesThroughout(column) ? 0
                                                         : std::max(sizeHintForColumn(column), title + 16));
    }
    fitColumns();
}

bool TimelineView::agreesThroughout(int column) const {
    // The first lane has the totals.
    if (column <= TimelineModel::FirstLaneColumn) {
        return false;
    }
    const auto lane = static_cast<size_t>(column - TimelineModel::FirstLaneColumn);
    return timeline().lanes[lane].against &&
           std::ranges::all_of(timeline().rows, [&](const TimelineRow& row) {
               return row.cells[lane].findings.empty() && !row.cells[lane].hitch;
           });
}

QStringList TimelineView::agreements() const {
    const std::vector<Lane>& lanes = timeline().lanes;
    QStringList texts;
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
        if (agreesThroughout(TimelineModel::FirstLaneColumn + static_cast<int>(lane))) {
            const size_t against = *lanes[lane].against;
            const bool gaps = std::ranges::any_of(timeline().rows, [&](const TimelineRow& row) {
                return row.cells[lane].position < 0 && row.cells[against].position >= 0;
            });
            texts << displayText(lanes[lane].name + " = " + lanes[against].name +
                                 (gaps ? " where recorded" : ""));
        }
    }
    return texts;
}

void TimelineView::showRow(int row) {
    showing_ = true;
    setCurrentIndex(model_.index(row, std::max(0, currentIndex().column())));
    scrollTo(model_.index(row, std::max(0, columnAt(0))));
    showing_ = false;
}

void TimelineView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!showing_ && current.isValid()) {
        emit rowChosen(current.row());
    }
}

void TimelineView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    scrollTo(currentIndex());
}

void TimelineView::fitColumns() {
    if (wantedWidths_.empty()) {
        return;
    }
    std::vector<int> widths = wantedWidths_;
    const auto spare = [&] { return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0); };
    // The lanes are the point, so the words give way first. The Fields pane has them in full.
    const int em = fontMetrics().horizontalAdvance('M');
    for (const auto& [column, least] : {std::pair{TimelineModel::SourceColumn, 14 * em},
                                        {TimelineModel::DoesColumn, 9 * em},
                                        {TimelineModel::SourceColumn, 9 * em},
                                        {TimelineModel::DoesColumn, 7 * em},
                                        {TimelineModel::DoesColumn, 0},
                                        {TimelineModel::StepColumn, 0},
                                        {TimelineModel::SourceColumn, 7 * em}}) {
        if (spare() < 0) {
            widths[column] =
                least == 0 ? 0 : std::min(widths[column], std::max(least, widths[column] + spare()));
        }
    }
    const bool stepAsSource = widths[TimelineModel::StepColumn] == 0;
    model_.setStepAsSource(stepAsSource);
    // A column that has gone may leave more than was lacking.
    int& source = widths[TimelineModel::SourceColumn];
    const int wanted = std::max(wantedWidths_[TimelineModel::SourceColumn],
                                stepAsSource ? wantedWidths_[TimelineModel::StepColumn] : 0);
    source += std::min(wanted - source, std::max(0, spare()));
    // Then the widest lanes wrap.
    const bool wrapping = spare() < 0;
    for (int widest = viewport()->width(); spare() < 0 && widest > 8 * em; widest -= 2) {
        std::for_each(widths.begin() + TimelineModel::FirstLaneColumn, widths.end(),
                      [&](int& width) { width = std::min(width, widest); });
    }
    const int columns = static_cast<int>(widths.size());
    const int share = std::clamp(spare() / (columns - 1), 0, 5 * em);
    std::for_each(widths.begin() + 1, widths.end(), [&](int& width) { width += width > 0 ? share : 0; });
    const int rest = std::max(0, spare());
    *std::find_if(widths.rbegin(), widths.rend(), [](int width) { return width > 0; }) += rest;
    for (int column = 0; column < columns; ++column) {
        setColumnHidden(column, widths[static_cast<size_t>(column)] == 0);
        setColumnWidth(column, widths[static_cast<size_t>(column)]);
    }
    verticalHeader()->setDefaultSectionSize(verticalHeader()->defaultSectionSize());
    if (wrapping) {
        resizeRowsToContents();
    }
}

} // namespace cascade::gui
