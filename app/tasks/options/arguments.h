#pragma once

#include "app/tasks/options/usage.h"

namespace cascade {

struct ParsedArguments {
    /// Among the program's `commands`; none if it has none, or none was named.
    std::optional<size_t> command;
    /// What --help or --version asked for. Then nothing else is to be done.
    std::string answer;
    std::string error;
};

/// Gives each argument to its option's reader. A program that has commands needs one.
ParsedArguments parseArguments(const Usage& program, std::span<const char* const> arguments);

} // namespace cascade
