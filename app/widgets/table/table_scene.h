#pragma once

#include "app/session/what_if/draft.h"

#include <QRectF>
#include <QString>

namespace cascade::gui {

/// One thing that lies on the table.
struct TablePiece {
    enum class Kind : uint8_t {
        Card,
        Sticker,
        Archetype,
        LongGame,
        HouseRule,
        Arcanum,
        MercyCap,
        Hesitation
    };
    Kind kind = Kind::Card;
    size_t slot = 0;
    QString title;
    /// "+40 chips", "+4 mult" and "×2 mult", a line each. For an effect that is more than its numbers, what
    /// it gave in this hand.
    QString amounts;
    /// In words, for its tooltip.
    QString about;
    QRectF box;
    Card card;

    /// In the hand that was laid out. None for what is no card and no effect.
    std::optional<DraftItem> item() const;
    /// Also if it is the event's `card` or `via`.
    bool causes(const RecordedEvent& event) const;
};

/// Where everything lies on a table of a given size. No two boxes overlap.
struct TableScene {
    std::vector<TablePiece> pieces;
    /// What the counters should read, and what the player saw.
    QRectF counters;
    QRectF seenCounters;
    QRectF caption;
};

/// The smallest size at which nothing is cramped. Smaller tables are drawn at this size and scaled.
constexpr QSizeF naturalTableSize(368, 272);

TableScene layOutTable(const Evaluation& hand, QSizeF size, bool withSeenCounters);

} // namespace cascade::gui
