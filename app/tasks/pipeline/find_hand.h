#pragma once

#include "app/tasks/pipeline/pipeline.h"

namespace cascade {

/// The first hand with that id or at that place, taken to the pass's depth; the only hand if `id` is empty.
/// Its warnings go to `pass.onProblem`, and other hands' errors only if it is not found.
/// Its own error is a problem too, unless it is `bearable`.
OrProblem<Evaluation> findHand(Pass pass, const std::string& id,
                               bool (*bearable)(const Evaluation&) = nullptr);

/// Where the `wanted` records are, in input order. It is asked side by side, and about unreadable ones too.
std::vector<Origin> originsWhere(const Pass& pass, const std::function<bool(Evaluation&)>& wanted);

} // namespace cascade
