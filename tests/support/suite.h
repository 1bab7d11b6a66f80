#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <string>

namespace cascade::testing {

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;

/// Runs the suite that the first argument names by its file's stem, or all of them. Other arguments
/// go to QtTest. A QCoreApplication must exist.
int runSuites(int argc, char** argv);

/// `usual`, unless this environment variable asks for a longer run.
uint64_t countFrom(const char* variable, uint64_t usual);

} // namespace cascade::testing

/// Makes a QtTest class runnable under the name of its file.
#define CASCADE_SUITE(Class)                                                                                 \
    const bool registered##Class = cascade::testing::registerSuite(                                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Fails with both texts in view.
#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(std::string(text).find(part) != std::string::npos,                                              \
             (std::string(text) + "\n  lacks: " + (part)).c_str())
