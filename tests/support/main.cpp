#include "tests/support/suite.h"

#include <QCoreApplication>

// The linker takes this from the library only for a test program that has no main of its own.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return cascade::testing::runSuites(argc, argv);
}
