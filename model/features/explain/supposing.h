#pragma once

#include "model/features/explain/scored_hand.h"

/// Scoring a hand that was never played, as a variant of one that was.
namespace cascade {

/// A record of `spec` with no tracks, under the same ruleset as `hand`.
Hand variantOf(const Hand& hand, HandSpec spec);

/// Scores each variant by the reference of `recorded`. Without a game's resolver, effects that have no rule
/// fire as they did in the recording.
std::vector<Evaluation> suppose(const Evaluation& recorded, std::vector<Hand> variants,
                                const CheckSettings& settings);

/// The ids of the effects on trust that may read the hand. A sticker or an archetype is taken not to.
std::vector<std::string> mayReact(const Evaluation& variant);

/// Whether the cap is on trust, and the variant's mult is higher than the recording shows to be safe.
bool mayMeetTheCap(const Evaluation& variant, const Evaluation& recorded);

/// Whether that variant's score holds only if effects on trust, or a cap on trust, do not react to the edit.
bool restsOnTrust(const Evaluation& variant, const Evaluation& recorded);

/// What the variant takes for granted, a sentence each. Not yet `printable`.
std::vector<std::string> assumptionsOf(const Evaluation& variant, const Evaluation& recorded);

} // namespace cascade
