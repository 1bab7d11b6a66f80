#pragma once

#include "recorder/game/shell_command.h"

#include <atomic>
#include <optional>

namespace cascade {

struct BuildFailure {
    /// As the end of a sentence about the build: "exited with status 1".
    std::string how;
    /// The end of what it printed, without colours. Each line is `printable`.
    std::string output;
};

/// Runs the command that builds the game, and waits for it or for `cancelled`. None if it succeeds.
std::optional<BuildFailure> runBuild(const ShellCommand& command, const std::atomic<bool>& cancelled);

} // namespace cascade
