#pragma once

#include "tests/support/workspace.h"

namespace cascade::testing {

/// The `dart` that tools/dart-sdk finds; empty if there is none.
QString dartProgram();

/// The example game as a program, compiled once into the build folder for all suites. Empty without
/// Dart, unless CI is set: then it throws, as it does if the game does not compile.
QString exampleGame();

/// For `--resolver`. `faults` are the game's own names for its bugs, with commas between.
QString exampleResolver(const QString& faults = {});
/// Runs what `export-test --template example` printed, against the game with these faults.
Run runExportedTest(const std::string& code, const QString& faults);

} // namespace cascade::testing

/// For a suite's `initTestCase`.
#define SKIP_WITHOUT_DART()                                                                                  \
    if (cascade::testing::exampleGame().isEmpty()) {                                                         \
        QSKIP("no Dart was found; see tools/dart-sdk");                                                      \
    }
