#pragma once

#include "app/tasks/pipeline/pipeline.h"

namespace cascade {

/// Tells the hands of the pass whose every cause is among `keys`. A key may be given as `triage` or as `diff`
/// writes it, with or without its track, and "all" stands for every one. A key that no hand has is an error.
OrProblem<std::function<bool(const Evaluation&)>>
handsWithOnlyTheseCauses(Pass pass, const std::vector<std::string>& keys);

} // namespace cascade
