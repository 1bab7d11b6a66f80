#pragma once

#include "model/features/explain/shares.h"

namespace cascade {

/// A card, an effect or a step, as the window's stage and a hand's web page lay it on the table. Its texts
/// are not yet `printable`.
struct HandPiece {
    using Kind = Share::Kind;
    Kind kind = Kind::Card;
    size_t slot = 0;
    std::string name;
    /// Stands in place of amounts: "2 hits", "silenced".
    std::string remark;
    /// The lines of its tooltip.
    std::vector<std::string> about;
    /// What its events give as their source.
    Name id;
    /// An effect's rule in words, if it is more than fixed numbers.
    std::string rule;
    /// An effect's fixed numbers, else all that it gave in this hand.
    Amounts amounts;
    bool silenced = false;
    /// A charm's, in degrees. It is the same in every hand, unless another charm of the tray has taken it.
    int hue = 0;
    Card card;

    bool actsIn(const RecordedEvent& event) const;
    /// It acts in the event, or is the event's `card` or `via`.
    bool causes(const RecordedEvent& event) const;
};

/// The cards, the stickers, the plaques and the charms, each in their order. The amounts are those of
/// `reference`, which is the hand's own or its `expected`.
std::vector<HandPiece> piecesOf(const Evaluation& hand, const Reference& reference);

/// "+40 chips", "+4 mult", "×2 mult". `abridge` may shorten a number, which it gets as a value and in full.
std::vector<std::string> amountLines(const Amounts& amounts,
                                     std::string (*abridge)(double, const std::string&) = nullptr);

} // namespace cascade
