#pragma once

#include "model/features/explain/explanation.h"
#include "model/verdict/evaluation.h"

namespace cascade {

/// The line that `explain --json` prints, without the newline.
std::string explanationJson(const Evaluation& evaluation, const Explanation& why);

} // namespace cascade
