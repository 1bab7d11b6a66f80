#pragma once

#include "model/check/evaluation.h"
#include "model/explain/explanation.h"

namespace cascade {

/// The line that `explain --json` prints, without the newline.
std::string explanationJson(const Evaluation& evaluation, const Explanation& why);

} // namespace cascade
