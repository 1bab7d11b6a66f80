#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace cascade::testing {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString wanted = argc > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

uint64_t countFrom(const char* variable, uint64_t usual) {
    return qEnvironmentVariableIsSet(variable) ? qgetenv(variable).toULongLong() : usual;
}

} // namespace cascade::testing
