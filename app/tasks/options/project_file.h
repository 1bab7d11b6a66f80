#pragma once

#include "app/tasks/options/fit_options.h"

namespace cascade {

/// The nearest project file in the working folder or above it; empty if there is none.
std::string findProject();

/// Takes the project files out of some files to open, and gives the first.
std::optional<std::string> takeProjectFile(std::vector<std::string>& paths);

/// `path` with its folder made canonical. A link to a file stays itself, since its folder is where the
/// resolver would run.
std::string projectIdentity(const std::string& path);

/// Sets the `wanted` options of `fit` that the project gives. Its resolver is left as `unapprovedResolver`
/// unless the user has approved it.
OrProblem<void> applyProject(const std::string& path, FitOptionSet wanted, GameFit& fit);

/// Lets the project's resolver run, this once.
void trustResolver(GameFit& fit);

} // namespace cascade
