#pragma once

#include "app/session/what_if/draft.h"
#include "model/features/explain/scored_hand.h"

#include <QPixmap>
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
    /// Of an effect.
    Name id;
    bool silenced = false;
    int hue = 0;
    QPixmap picture;
    QRectF box;
    Card card;

    /// In the hand that was laid out. None for what is no card and no effect.
    std::optional<DraftItem> item() const;
    bool actsIn(const RecordedEvent& event) const;
    /// Also if it is the event's `card` or `via`.
    bool causes(const RecordedEvent& event) const;
};

/// The cards, the stickers, the plaques and the charms, each in their order and not yet laid out. The amounts
/// are those of `reference`. `scored` is null for a hand that could not be scored.
std::vector<TablePiece> piecesOf(const Evaluation& hand, const Reference& reference,
                                 const ScoredHand* scored);

} // namespace cascade::gui
