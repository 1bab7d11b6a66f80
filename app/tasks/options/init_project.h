#pragma once

#include "recorder/files/problem.h"

#include <QDir>

#include <optional>
#include <vector>

namespace cascade {

/// What runs the resolver that `initProject` writes, once it is compiled.
constexpr auto compiledResolver = "tool/cascade_resolver.exe";

/// The name in the folder's pubspec.yaml, by which the written files import the game's.
std::optional<std::string> gamePackage(const QDir& folder = {});
/// What they import if there is none.
constexpr auto standInPackage = "my_game";

/// The template for exported tests that `initProject` writes, for a game of that package.
std::string testTemplateFor(const std::string& package);

struct InitializedFile {
    std::string path;
    /// Otherwise it was there already, and is as it was.
    bool written = false;
};

/// Writes a project file and the Dart files to fill in, in the working folder. If the project file is new,
/// its resolver is approved: `resolver`, or `compiledResolver` for when the user adds it.
OrProblem<std::vector<InitializedFile>> initProject(const std::string& resolver);

} // namespace cascade
