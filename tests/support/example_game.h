#pragma once

#include <QString>

namespace cascade::testing {

/// The `dart` that tools/dart-sdk finds; empty if there is none.
QString dartProgram();

/// The example game as a program, compiled once into the build folder for all suites. Empty without
/// Dart, unless CI is set: then it throws, as it does if the game does not compile.
QString exampleGame();

} // namespace cascade::testing
