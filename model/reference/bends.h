#pragma once

#include "model/profile/bender.h"
#include "model/profile/sources.h"
#include "model/reference/audit.h"

/// Reads a game's own numbers for the steps out of a track, and puts them into a copy of the spec. The steps
/// then run on that copy as on any other, so their order is judged as ever.
namespace cascade {

/// The numbers that the track shows in this hand, bent or not. A card's pips are those of its first scoring.
std::vector<NumberSeen> numbersIn(const HandSpec& spec, const Track& track, const Conventions& conventions,
                                  const AuditTerms& terms);

void bendTo(const NumberSeen& seen, HandSpec& spec);

/// Gives the spec the cap that the track shows, and a threshold that its engine tag, or lack of one, fits.
void takeLimits(TrustedLimits limits, const Track& track, const Conventions& conventions,
                const AuditTerms& terms, HandSpec& spec);

/// An archetype with the chips and the mult of its event.
using ArchetypeGift = std::tuple<Name, int64_t, double>;

/// The gift of an archetype on trust, if its mult could be one that the Long Game never scaled: it is a
/// number that a designer would write, and after any hits the mult before the Long Game would not be.
std::optional<ArchetypeGift> giftThatMayBeUnscaled(const HandSpec& spec, const Track& track);

} // namespace cascade
