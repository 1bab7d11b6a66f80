#pragma once

#include <QTableView>

#include <functional>

namespace cascade::gui {

struct RowMoves {
    /// The first and the last row that `row` can be dragged to.
    std::function<std::pair<int, int>(int row)> reach;
    std::function<void(int from, int to)> move;
};

/// Lets the mouse drag the table's rows, with a line where the row would land. Esc gives up.
void offerRowDrag(QTableView& table, RowMoves moves);

} // namespace cascade::gui
