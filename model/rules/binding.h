#pragma once

#include "model/hand/hand.h"
#include "model/rules/ruleset.h"
#include "model/scoring/contribution.h"
#include "model/scoring/hand_error.h"
#include "model/scoring/hand_spec.h"

#include <tl/expected.hpp>

namespace cascade {

/// An `{"id": …}` that nothing gives any numbers, so that it does nothing. That deserves a warning.
struct BindingNote {
    Place place = Place::Sticker;
    Name id;

    bool operator==(const BindingNote&) const = default;
};

std::string describe(const BindingNote& note);

/// Which effects binding leaves to a recording.
enum class OnTrust : uint8_t { Nothing, WhatRulesLack, Everything };

/// The error for an effect on trust in a hand that has no events to take it from.
HandError needsRecording(const HandSpec& spec, Seat seat);

/// The ruleset's id that `typed` is, but for letter case and outer spaces. None if several are.
std::optional<Name> knownId(const Ruleset& rules, Place place, Name typed);
/// Gives the effects on trust the rules that have been learned for them.
void bindTrusted(HandSpec& spec, const Ruleset& learned);
/// Spells the ids that `rules` gives numbers to as it does, but for those that the hand's own events use.
void respellIds(Hand& hand, const Ruleset& rules);

/// Fills in every number that `spec` does not carry from `rules`, and appends to `notes`.
/// What counts as written is left alone, so a spec can be bound again to other rules.
/// On an unknown bare id the other effects are still bound. Sets `*otherSpelling` if `respellIds` may have
/// work to do.
tl::expected<void, HandError> bind(HandSpec& spec, const Ruleset& rules, std::vector<BindingNote>& notes,
                                   OnTrust trust, bool* otherSpelling = nullptr);
/// By the ruleset alone: only a learned one takes what it lacks on trust.
inline tl::expected<void, HandError> bind(HandSpec& spec, const Ruleset& rules,
                                          std::vector<BindingNote>& notes) {
    return bind(spec, rules, notes, rules.learned ? OnTrust::WhatRulesLack : OnTrust::Nothing);
}

} // namespace cascade
