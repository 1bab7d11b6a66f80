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

/// Whether that variant's score holds only if effects on trust, or a cap on trust, do not react to the edit.
bool restsOnTrust(const Evaluation& variant, const Evaluation& recorded);

/// What the variant takes for granted, a sentence each. Not yet `printable`.
std::vector<std::string> assumptionsOf(const Evaluation& variant, const Evaluation& recorded);

} // namespace cascade
