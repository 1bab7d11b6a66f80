#pragma once

#include "app/cli/frame/command.h"

namespace cascade::cli {

using CommandMaker = std::unique_ptr<Command> (*)();

/// Whether a command judges one set of hands, so that its verdicts can be held against the last ones.
enum class News : uint8_t { None, WhatMoved };

/// The command with `--watch`, under which it runs afresh whenever what it reads has changed. Its arguments
/// and its options of a PATH or a CMD are taken to name what it reads.
std::unique_ptr<Command> watchable(CommandMaker make, News news);

} // namespace cascade::cli
