#include "app/widgets/run_strip/strip_layout.h"

namespace cascade::gui {

const StripLayout::Column* StripLayout::columnAt(int x) const {
    const auto column = static_cast<size_t>((x - left + scrolled) / columnWidth);
    return x >= left && column < columns.size() ? &columns[column] : nullptr;
}

size_t StripLayout::columnOf(size_t position) const {
    const auto found = std::ranges::find_if(columns, [&](const Column& own) {
        return own.kind == Column::Kind::Hand && own.position == position;
    });
    return static_cast<size_t>(found - columns.begin());
}

std::vector<StripLayout::Column> columnsOf(const PlayedRun& run) {
    using enum StripLayout::Column::Kind;
    std::vector<StripLayout::Column> columns;
    if (run.earlier > 0) {
        columns.push_back({More, 0, run.earlier});
    }
    for (size_t position = 0; position < run.hands.size(); ++position) {
        if (const uint64_t missing = run.hands[position].missingBefore; missing > 0) {
            columns.push_back({Gap, position, missing});
        }
        columns.push_back({Hand, position});
    }
    if (run.later > 0) {
        columns.push_back({More, run.hands.size() - 1, run.later});
    }
    return columns;
}

} // namespace cascade::gui
