#pragma once

#include "app/session/played_run/played_run.h"

namespace cascade::gui {

/// A run as columns of one width, which the strip and the chart under it share.
struct StripLayout {
    struct Column {
        /// `More` stands for the hands of a long run that were not read.
        enum class Kind : uint8_t { Hand, Gap, More };
        Kind kind = Kind::Hand;
        /// In the run. For the other kinds, of a hand beside it.
        size_t position = 0;
        /// How many hands it stands for.
        uint64_t hands = 1;
    };

    std::vector<Column> columns;
    /// The room for the columns. To its left are the titles of the rows.
    int left = 0;
    int right = 0;
    int columnWidth = 1;
    int scrolled = 0;

    int xOf(size_t column) const { return left - scrolled + static_cast<int>(column) * columnWidth; }
    bool inView(size_t column) const { return xOf(column) + columnWidth > left && xOf(column) < right; }
    /// Null if there is none.
    const Column* columnAt(int x) const;
    size_t columnOf(size_t position) const;
};

std::vector<StripLayout::Column> columnsOf(const PlayedRun& run);

} // namespace cascade::gui
