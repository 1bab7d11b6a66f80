#pragma once

#include "model/rules/rule.h"

/// Works out what the **modifiers** of a hand do to its other effects.
///
/// Modifiers touch each other too, so they are taken in turn. First come those that only alter, since
/// whatever they reach is in doubt, and so is all that it would do to others. Then the silencers: an effect's
/// own flag, the house rules, and the charms from the left. What has been silenced by then does nothing. The
/// rest come last.
namespace cascade {

/// The spec is bound.
void findModifications(const HandSpec& spec, std::vector<Modification>& into);

bool reaches(const Modification& modification, const HandSpec& spec, Seat seat);

/// The first that does this to the effect; null if none does. One that is not sure only `Alters`.
const Modification* modificationOf(const HandSpec& spec, Seat seat, Manner manner, const Play& play);

void scale(const HandSpec& spec, Seat seat, const Play& play, std::span<Contribution> firings);

struct RuledPips {
    int64_t pips = 0;
    /// False if they may be any others. No rule says what two modifiers make of one card.
    bool known = true;
    const Modification* by = nullptr;
};
RuledPips ruledPips(const HandSpec& spec, size_t card, const Play& play);

} // namespace cascade
