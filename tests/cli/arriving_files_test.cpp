#include "recorder/input/report_block.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QStringEncoder>

namespace cascade::testing {

class ArrivingFilesTest : public QObject {
    Q_OBJECT

    static std::string gzipped(const std::string& bytes) { return Workspace().run("gzip", {}, bytes).out; }
    static std::string mailWith(const std::string& id) {
        return "Hello\n" + std::string(reportBegin) + "\n" + reportBodyOf(plainRecord(id)) + "\n" +
               std::string(reportEnd);
    }

private slots:
    void aFolderIsReadByContentAndTheRestIsCounted() {
        const Workspace space;
        space.write("in/.hidden", mailWith("a"));
        space.write("in/b.eml", mailWith("b"));
        space.write("in/c.md", "```\n" + plainRecord("c") + "```\n");
        space.write("in/d.log.gz", gzipped(mailWith("d")));
        space.write("in/e", replayOf(dealtHands(1)));
        space.write("in/.git/f.jsonl", plainRecord("f"));
        space.write("in/rules.json", R"({"arcana": {}})");
        space.write("in/rules.old", R"({"arcana": {"a": {"when": {"cards": {"min": 3}}}}})");
        for (const QString name : {"1", "2", "3", "4"}) {
            space.write("in/shot" + name + ".png", std::string("\x89PNG\r\n\x1A\n\0", 9));
        }
        const Run run = space.cascade({"merge", "-", "in"});
        QCOMPARE(run.status, 0);
        QCOMPARE(readBack(run.out).ids(), "a b c d hand-0");
        VERIFY_CONTAINS(run.err, "in: passed over 7 files in which no hands were seen: in/.git (a hidden");
        VERIFY_CONTAINS(run.err, "in/rules.old, in/shot1.png, in/shot2.png and 2 others");
    }

    void whatHidesItsHandsIsAnErrorInAFolderToo() {
        const Workspace space;
        space.write("a.jsonl", plainRecord("a"));
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(
            QString::fromStdString(mailWith("w")));
        for (const auto& [bytes, cause] :
             {std::pair{"PK\x03\x04" + replayOf(dealtHands(1)), "is an archive (application/zip); unpack it"},
              {space.run("tar", {"czf", "-", "a.jsonl"}).out, "is an archive (application/x-tar)"},
              {wide.toStdString(), "this is not UTF-8 text"},
              {QByteArray::fromStdString(mailWith("m")).toBase64().toStdString(),
               "a report in it is encoded"}}) {
            space.write("in/sent", bytes);
            for (const QString input : {"in", "in/sent"}) {
                const Run run = space.cascade({"check", input, "a.jsonl"});
                QCOMPARE(run.status, 2);
                VERIFY_CONTAINS(run.err, std::string("in/sent: ") + cause);
                VERIFY_CONTAINS(run.out, "1 hand: 1 agrees");
            }
        }
    }

    void gzipReadsAsWhatItHolds() {
        const std::string replay = replayOf(dealtHands(3));
        QCOMPARE(readBack(gzipped(replay)).records(), readBack(replay).records());
        QCOMPARE(Workspace().cascade({"info", "-", "--json"}, gzipped(replay)).lines().at(0).value("format"),
                 "replay");
        const Run joined =
            Workspace().cascade({"convert", "-", "-"}, gzipped(plainRecord("a")) + gzipped(plainRecord("b")));
        QCOMPARE(joined.status, 0);
        QCOMPARE(joined.out, plainRecord("a") + plainRecord("b"));
        VERIFY_CONTAINS(readBack(gzipped("")).warnings, "holds no hands");
    }

    void aSpoiltGzipGivesWhatItCanAndAnError() {
        const std::string whole = gzipped(plainRecord("a"));
        for (size_t length = 2; length < whole.size(); ++length) {
            VERIFY_CONTAINS(readBack(whole.substr(0, length)).errors, "gzip file that was cut short");
        }
        // The last eight bytes are the checksum and the length.
        std::string changed = whole;
        changed[whole.size() - 8] ^= 1;
        QCOMPARE(readBack(changed).ids(), "a");
        VERIFY_CONTAINS(readBack(changed).errors, "is a damaged gzip file");
    }

    void aGzipBombIsRefusedBeforeAnyOfItIsDecoded() {
        const ReadBack read =
            readBack(gzipped(plainRecord("a") + std::string(8 << 20, ' ') + plainRecord("b")));
        QCOMPARE(read.ids(), "");
        VERIFY_CONTAINS(read.errors, "expands past the limit of 300 times its size");
    }

    void aGzipFileIsNeverWrittenInto() {
        const Workspace space;
        const std::string packed = gzipped(plainRecord("a"));
        space.write("run.jsonl", packed);
        VERIFY_CONTAINS(space.cascade({"bless", "run.jsonl", "--from", "harness"}).err, "convert it first");
        VERIFY_CONTAINS(space.cascade({"record", "run.jsonl", "--append"}, plainRecord("b")).err,
                        "it is a gzip file");
        QCOMPARE(space.read("run.jsonl"), packed);
    }
};

CASCADE_SUITE(ArrivingFilesTest)

} // namespace cascade::testing

#include "arriving_files_test.moc"
