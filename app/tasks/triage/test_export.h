#pragma once

#include "app/tasks/options/game_fit.h"
#include "model/causes/many_hands/triage_result.h"
#include "recorder/files/problem.h"

namespace cascade {

/// The Mustache template for the example game.
std::string exampleTestTemplate();

struct ExportedTest {
    std::string code;
    /// After the bug, else the hand: "magician_gives_3_mult_not_4_test.dart".
    std::string fileName;
    std::vector<Problem> warnings;
};

/// A Dart test that builds the hand's spec and asserts the resolver's events. Every value reaches the
/// template as a Dart literal, so no text from a replay can become code. `export-test --help` lists them.
/// If `fit` names no template, the test calls the adapter that `initProject` writes, in the package of the
/// nearest pubspec.yaml.
OrProblem<ExportedTest> exportTest(const Evaluation& evaluation, const std::vector<Finding>& findings,
                                   const GameFit& fit);

} // namespace cascade
