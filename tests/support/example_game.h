#pragma once

#include "tests/support/workspace.h"

namespace cascade::testing {

/// The `dart` that tools/dart-sdk finds; empty if there is none.
QString dartProgram();

/// Lets Dart find our two packages without `dart pub get`, which would write into the checkout.
QString dartPackagesOption(const Workspace& scratch);

/// The example game as a program, compiled once into the build folder for all suites. Empty without
/// Dart, unless CI is set: then it throws, as it does if the game does not compile.
QString exampleGame();

} // namespace cascade::testing
