#pragma once

#include "app/session/jobs/jobs.h"
#include "app/tasks/options/game_fit.h"

#include <functional>
#include <string>

namespace cascade::gui {

struct GoldensWanted {
    std::string path;
    /// Only a few hands that catch every fault that all of them would.
    bool few = false;
};

/// Writes a golden for each hand to a file of their own: from the harness if the hands have one, else from
/// the resolver. Goldens that the file has already stay as they are. Returns what it did, not yet
/// `printable`.
OrProblem<std::string> makeGoldens(const std::function<Pass()>& openPass, const GameFit& fit,
                                   const GoldensWanted& wanted, JobControl& job);

/// `fit` with this file as its goldens. Its project's file gets that setting too, and no other.
OrProblem<GameFit> adoptGoldens(GameFit fit, const std::string& path);

} // namespace cascade::gui
