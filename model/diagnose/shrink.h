#pragma once

#include "model/diagnose/diagnosis.h"

namespace cascade {

/// Takes away arcana, house rules, stickers and cards for as long as `stillShows` holds. The result is a
/// hand that blackjack could deal, if any step finds one, and no single removal makes it smaller.
HandSpec shrinkSpec(HandSpec spec, const std::function<bool(const HandSpec&)>& stillShows);

/// The smallest hand on which every one of the faults shows, with derived tracks.
tl::expected<Hand, std::string> shrinkUnder(const Hypothesis& faults, Culprit culprit,
                                            const Evaluation& evaluation);

/// The smallest hand on which the game's resolver parts from ours at the same kind of place.
tl::expected<Hand, std::string> shrinkAgainstGame(const Evaluation& evaluation,
                                                  const CheckSettings& settings);

} // namespace cascade
