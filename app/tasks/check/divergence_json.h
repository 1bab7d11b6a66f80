#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// The lines of `check --json` for one hand: one for each divergence of each pair of tracks, and for each
/// broken law. A `cause` is added to each.
void appendDivergenceLines(std::string& out, const Evaluation& evaluation, std::string_view cause = {});

} // namespace cascade
