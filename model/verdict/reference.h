#pragma once

#include "model/verdict/evaluation.h"

/// The stages of `evaluate`. Private to model/check.
namespace cascade {

/// Decides, for each effect of a hand that is bound to its chosen rules, whether its amounts come from
/// there or from a recording. `unbound` is binding's complaint, which stands only if no recording helps.
void chooseSources(Evaluation& evaluation, const CheckSettings& settings, std::optional<HandError> unbound);

/// Whether nothing that the demo ruleset says of this hand could count, so that binding it would be a waste.
bool skipsTheDemo(const Evaluation& evaluation, const CheckSettings& settings);

/// Whether a hand that is bound to the demo took nothing from it but that an effect such as {"id": "fool"} is
/// silent. If it was, nothing needs to be trusted.
bool carriesItsNumbers(const Evaluation& evaluation, const CheckSettings& settings);

/// Sets the verdict if every track plainly agrees with the reference.
bool judgePlainly(Evaluation& evaluation);

/// The usual case of `referToRules` and the verdict, without a search: all agrees under the likeliest
/// conventions.
bool agreesAtOnce(Evaluation& evaluation, const CheckSettings& settings);

/// Sets the reference from the rules and, where they give nothing, from the witness.
void referToRules(Evaluation& evaluation, const CheckSettings& settings);

/// Sets the reference from the game's answer, and audits that.
void referToGame(Evaluation& evaluation, const CheckSettings& settings);

/// Where amounts on trust are all that separates two tracks, blames both.
void doubtTrustedAmounts(Evaluation& evaluation, const CheckSettings& settings);

} // namespace cascade
