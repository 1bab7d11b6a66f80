#pragma once

#include "model/check/evaluation.h"
#include "recorder/files/problem.h"

namespace cascade {

/// The Mustache template for the example game.
std::string defaultTestTemplate();

/// A Dart test that builds the hand's spec and asserts the resolver's events. Every value reaches the
/// template as a Dart literal, so no text from a replay can become code. docs/triage.md lists them.
tl::expected<std::string, std::string> dartTest(const Evaluation& evaluation, const std::string& cause,
                                                const std::string& templateText);

} // namespace cascade
