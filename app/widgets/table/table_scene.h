#pragma once

#include "app/widgets/table/table_pieces.h"

namespace cascade::gui {

/// A blackjack total, beside the cards.
struct TotalBadge {
    QString title;
    QString total;
    /// "soft", "bust"
    QString remark;
    QRectF box;
};

/// Where everything lies on a table of a given size. No two boxes overlap.
struct TableScene {
    /// The charms come last.
    std::vector<TablePiece> pieces;
    /// The hand's, then the dealer's if the spec has it.
    std::vector<TotalBadge> totals;
    QRectF caption;
    /// What the counters should read, what the player saw, and what else the screen said.
    QRectF counters;
    QRectF seenCounters;
    QRectF seenWords;

    /// Null if there is none.
    const TablePiece* find(TablePiece::Kind kind, size_t slot) const;
};

/// The smallest size at which nothing is cramped. Smaller tables are drawn at this size and scaled.
constexpr QSizeF naturalTableSize(330, 280);

/// What a table has to make room for.
struct TableRoom {
    QSizeF size;
    /// In the top right corner.
    QSizeF button;
    bool seenCounters = false;
    bool seenWords = false;
};

TableScene layOutTable(std::vector<TablePiece> pieces, const HandSpec& spec, const TableRoom& room);

} // namespace cascade::gui
