#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QProcess>

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace cascade::testing {

class UnreadInputTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkedFolderIsReadOnceAndADanglingLinkIsAnError() {
        const Workspace space;
        space.write("in/a.jsonl", plainRecord("a"));
        space.write("elsewhere/b.jsonl", plainRecord("b"));
        QFile::link(space.path("elsewhere"), space.path("in/linked"));
        QFile::link(space.path("elsewhere"), space.path("in/twice"));
        QFile::link(space.path(), space.path("in/up"));
        const Run linked = space.cascade({"check", "in"});
        QCOMPARE(linked.status, 0);
        VERIFY_CONTAINS(linked.out, "2 hands");
        VERIFY_CONTAINS(linked.err, "in/up: is a link to a folder above it");
        QFile::link(space.path("gone"), space.path("in/c.jsonl"));
        const Run dangling = space.cascade({"check", "in"});
        QCOMPARE(dangling.status, 2);
        VERIFY_CONTAINS(dangling.err, "in/c.jsonl: is a link to nothing");
    }

    void aFolderThatCannotBeReadIsAnError() {
        const Workspace space;
        space.write("in/a.jsonl", plainRecord("a"));
        space.write("in/shut/b.jsonl", plainRecord("b"));
        QFile::setPermissions(space.path("in/shut"), {});
        QProcess check;
#ifdef __linux__
        // Otherwise no permission stops root, as which CI may run.
        check.setChildProcessModifier([] {
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
            prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH, 0, 0, 0);
        });
#endif
        check.start(programPath(), {"check", space.path("in")});
        check.waitForFinished(-1);
        QFile::setPermissions(space.path("in/shut"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(check.exitCode(), 2);
        QVERIFY(check.readAllStandardError().contains("in/shut: cannot be read"));
    }

    void anEmptyFileIsNamedAndALongLogIsRead() {
        const Workspace space;
        const std::string record = plainRecord("a");
        space.write("in/log.txt", "@cascade:k-0:1/1:" + record.substr(0, record.size() - 1) + ":@\n" +
                                      std::string(3 << 20, '.') + "\n" + std::string(3 << 20, '.'));
        space.write("in/empty.jsonl", "");
        space.write("in/note.txt", "Try this:\n```\nflutter clean\n```\n");
        const Run run = space.cascade({"check", "in"});
        VERIFY_CONTAINS(run.out, "1 hand: 1 agrees");
        QCOMPARE(run.err, "warning: in: passed over 1 file in which no hands were seen: in/note.txt\n"
                          "warning: in/empty.jsonl: holds no hands\n");
    }

    void goldensThatMeetNoHandFailTheRun() {
        const Workspace space;
        space.write("g.jsonl", "{\"cards\": [\"2S\"], \"outcome\": \"loss\", \"golden\": {\"score\": 0}}");
        for (const QString command : {"check", "triage"}) {
            const Run run = space.cascade({command, "-", "--goldens", "g.jsonl"}, plainRecord("a"));
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "--goldens: none of them");
        }
    }

    void anIdThatSeveralHandsHaveSaysSoAndAPlaceTellsThemApart() {
        const Workspace space;
        space.write("h.jsonl",
                    plainRecord("a") + "{\"id\": \"a\", \"cards\": [\"2S\"], \"outcome\": \"loss\"}\n");
        const Run first = space.cascade({"explain", "h.jsonl", "--id", "a", "--json"});
        QCOMPARE(first.lines().at(0)["score"], 319);
        VERIFY_CONTAINS(
            first.err,
            "2 hands have the id \"a\", and this is the first; --id also takes a place, such as h.jsonl:2");
        QCOMPARE(space.cascade({"explain", "h.jsonl", "--id", "h.jsonl:2", "--json"}).lines().at(0)["score"],
                 0);
    }
};

CASCADE_SUITE(UnreadInputTest)

} // namespace cascade::testing

#include "unread_input_test.moc"
