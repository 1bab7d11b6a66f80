#pragma once

#include "app/tasks/options/fit_options.h"

#include <QJsonObject>

namespace cascade {

/// The nearest project file in the working folder or above it; empty if there is none.
std::string findProject();

/// Takes the project files out of some files to open, and gives the first.
std::optional<std::string> takeProjectFile(std::vector<std::string>& paths);

/// `path` with its folder made canonical. A link to a file stays itself, since its folder is where the
/// resolver would run.
std::string projectIdentity(const std::string& path);

/// Sets the `wanted` options of `fit` that the project gives. Its resolver and its build are held
/// back unless the user has approved them.
OrProblem<void> applyProject(const std::string& path, FitOptionSet wanted, GameFit& fit);

/// `fit` with what its project file says now. Options that did not come from there stay as they are.
OrProblem<GameFit> withProjectReadAgain(const GameFit& fit);

/// Every option of `fit` as a project file would give it, with absolute paths.
QJsonObject projectMembers(const GameFit& fit);
/// Sets just the options that `members` has. A resolver among them runs in `folder`, and like a project's is
/// left as `unapprovedResolver` unless the user has approved it.
OrProblem<void> applyMembers(const QJsonObject& members, const QString& folder, GameFit& fit);

/// Writes the options that are set, with paths relative to the file, and keeps its other members. It replaces
/// only a project file, and approves nothing.
OrProblem<void> saveProject(const std::string& path, const GameFit& fit);

/// What an approval of the resolver is given for: the project if the resolver runs beside it, else its
/// folder.
std::string resolverHome(const GameFit& fit);

/// Lets the commands that were held back run, this once.
void trustCommands(GameFit& fit);
/// The same, and from now on.
OrProblem<void> approveCommands(GameFit& fit);

} // namespace cascade
