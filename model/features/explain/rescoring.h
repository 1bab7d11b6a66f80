#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// Replaces the reference of a hand that was resolved with its recording by the one that `other` gives. What
/// the recording settled stays: the open conventions, and the effects and limits that have no rule.
void rescoreUnder(ChosenRules other, Evaluation& hand);

} // namespace cascade
