#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QStandardPaths>

namespace cascade::testing {

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theManualHasEachCommandWithItsOptions() {
        const Run run = Workspace().cascade({"manual"});
        VERIFY_CONTAINS(run.out, ".SS \\&cascade check [OPTIONS] FILE...\n");
        VERIFY_CONTAINS(run.out, "\\-\\-rules PATH\n");
    }

    void bashCompletesCommandsAndTheirOwnOptions() {
        const QString bash = QStandardPaths::findExecutable("bash");
        if (bash.isEmpty()) {
            QSKIP("there is no bash");
        }
        const Workspace space;
        const std::string script = space.cascade({"completion", "bash"}).out;
        const auto complete = [&](const std::string& words) {
            return space
                .run(bash, {},
                     script + "COMP_WORDS=(" + words +
                         "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cascade; echo ${COMPREPLY[@]}")
                .out;
        };
        QCOMPARE(complete("cascade expl"), "explain\n");
        QCOMPARE(complete("cascade check --stri"), "--strict-timing\n");
        QCOMPARE(complete("cascade resolve --stri"), "\n");
    }
};

CASCADE_SUITE(ManualTest)

} // namespace cascade::testing

#include "manual_test.moc"
