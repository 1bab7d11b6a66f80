#pragma once

#include "model/rules/modification.h"

/// Runs one rule on one hand. Only a rule that copies needs the spec to be bound.
namespace cascade {

/// The most times that one clause retriggers a card.
constexpr int mostRepeats = 32;

/// Appends the repeats that the rule causes in this seat. False, with none appended, if they cannot be
/// worked out: they are taken from the recording, or there are more than a track can hold.
bool addRepeats(const Rule& rule, const HandSpec& spec, Seat seat, const Play& play, Triggers& into);

/// Adds each card's own scoring to the repeats, and puts them all in the order in which they score.
void orderTriggers(const HandSpec& spec, Triggers& repeats);

/// Appends what the rule fires in this seat; a sticker's, for one scoring of its card. False as above.
bool addFirings(const Rule& rule, const HandSpec& spec, Seat seat, const Play& play,
                std::vector<Contribution>& into);

/// The seat that a copy made in this one looks at. Nothing if there is no other arcanum there.
std::optional<Seat> copiedSeat(CopyTarget target, const HandSpec& spec, Seat seat);

/// One of an effect's two kinds of event: what it adds, or what it multiplies by.
inline Contribution firingOf(Seat seat, Name id, bool multiplies, const Amounts& amounts) {
    using enum EventType;
    constexpr std::array adding{StickerScore, HandArchetypeScore, HouseRuleScore, ArcanumAdditive};
    return {.type = multiplies && seat.place != Place::HouseRule ? ArcanumMultiplicative
                                                                 : adding[static_cast<size_t>(seat.place)],
            .fromSticker = multiplies && seat.place == Place::Sticker,
            .slot = seat.slot,
            .source = id,
            .amounts = multiplies ? Amounts{.xMult = amounts.xMult} : Amounts{amounts.chips, amounts.mult}};
}

} // namespace cascade
