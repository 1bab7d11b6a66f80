#pragma once

#include "model/check/evaluation.h"

/// The stages of `evaluate`. Private to model/check.
namespace cascade {

/// Decides, for each effect of a hand that is bound to its chosen rules, whether its amounts come from
/// there or from a recording. `unbound` is binding's complaint, which stands only if no recording helps.
void chooseSources(Evaluation& evaluation, const CheckSettings& settings, std::optional<HandError> unbound);

/// Sets the reference from the rules and, where they give nothing, from the witness.
void referToRules(Evaluation& evaluation, const CheckSettings& settings);

/// Sets the reference from the game's answer, and audits that.
void referToGame(Evaluation& evaluation, const CheckSettings& settings);

/// Where amounts on trust are all that separates two tracks, blames both.
void doubtTrustedAmounts(Evaluation& evaluation, const CheckSettings& settings);

} // namespace cascade
