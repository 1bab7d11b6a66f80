#pragma once

#include "model/verdict/evaluation.h"

#include <set>

namespace cascade {

/// The hand's verdict or error: who is wrong, how, and what the other tracks say. Not yet `printable`.
std::string sentenceOf(const Evaluation& evaluation);

/// "what widow does to the pips", for each number. Not yet `printable`.
std::vector<std::string> bendsInWords(const std::set<std::pair<StepNumber, Name>>& bends);

/// "ui", "harness, golden"
std::string blameList(Blame blame);

} // namespace cascade
