#include "recorder/input/input_files.h"
#include "recorder/input/line_records.h"
#include "recorder/input/report_block.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

class TextInputTest : public QObject {
    Q_OBJECT

    static std::string report(const std::string& lines, const std::string& lineBreak = "\n") {
        std::string text(reportBegin);
        const std::string body = reportBodyOf(lines);
        for (size_t start = 0; start < body.size(); start += 64) {
            text += lineBreak + body.substr(start, 64);
        }
        return text + lineBreak + std::string(reportEnd) + lineBreak;
    }

    /// Part 1 or 2 of `record`, as logcat prints it.
    static std::string logged(const std::string& key, const std::string& record, int part) {
        const std::string json = record.substr(0, record.find('\n'));
        return fmt::format("I/flutter ( 4021): @cascade:{}:{}/2:{}:@\r\n", key, part,
                           part == 1 ? json.substr(0, 10) : json.substr(10));
    }

    static std::string ruleset(const std::string& name) {
        return "{\"ruleset\":{\"name\":\"" + name + "\"}}\n";
    }

private slots:
    void aReportOpensWhateverAMailOrChatDidToIt() {
        for (const char* lineBreak : {"\n", "\r\n> > ", " ", "\\n"}) {
            const ReadBack read = readBack("[Bug] my score!\n> " +
                                           report(plainRecord("a") + plainRecord("b"), lineBreak) + "thanks");
            QCOMPARE(read.errors, "");
            QCOMPARE(read.ids(), "a b");
        }
    }

    void eachReportKeepsItsOwnRuleset() {
        const ReadBack read =
            readBack(report(ruleset("old") + plainRecord("a")) + "and\n" + report(plainRecord("b")));
        QCOMPARE(read.hands.at(0).embeddedRules->name, "old");
        QVERIFY(!read.hands.at(1).embeddedRules);
    }

    void aSpoiltReportGivesNoHandsAndSparesTheNext() {
        std::string changed = report(plainRecord("a"));
        changed.erase(reportBegin.size() + 20, 4);
        const std::string cut = report(plainRecord("b")).substr(0, 80) + "\n";
        const ReadBack read = readBack(changed + cut + report(plainRecord("c")));
        QCOMPARE(read.ids(), "c");
        VERIFY_CONTAINS(read.errors, "changed or cut on its way");
        VERIFY_CONTAINS(read.errors, "lacks its last line");
    }

    void aReportMayNotExpandPastWhatIsLeft() {
        size_t left = 1000;
        VERIFY_CONTAINS(unpackReport(reportBodyOf(std::string(5000, ' ')), left).error(), "past the limit");
    }

    void aReportQuotedInANoteIsJustText() {
        const std::string note = "{\"meta\":{\"note\":\"" + report(plainRecord("inner"), " ") + "\"},";
        QCOMPARE(readBack(note + plainRecord("outer").substr(1)).ids(), "outer");
    }

    void twoGamesInOneLogKeepTheirLinesAndRulesetsApart() {
        const ReadBack read =
            readBack(logged("one-0", ruleset("first"), 1) + logged("one-0", ruleset("first"), 2) +
                     logged("two-0", plainRecord("b"), 2) + logged("one-1", plainRecord("a"), 1) +
                     "D/EGL: frame took 40 ms\n" + logged("one-1", plainRecord("a"), 1) +
                     logged("one-1", plainRecord("a"), 2) + logged("two-0", plainRecord("b"), 1));
        QCOMPARE(read.errors, "");
        QCOMPARE(read.ids(), "a b");
        QCOMPARE(read.hands[0].embeddedRules->name, "first");
        QVERIFY(!read.hands[1].embeddedRules);
    }

    void aLineThatTheLogCutIsALossAndNeverAShorterHand() {
        const ReadBack read = readBack(logged("k-0", plainRecord("a"), 1) +
                                       logged("k-0", plainRecord("a"), 2).substr(0, 90) + "\n");
        QVERIFY(read.hands.empty());
        VERIFY_CONTAINS(read.errors, "cut or dropped 1 of its 2 lines");
    }

    void aRecordIsGivenAsSoonAsItsLastLineEnds() {
        int records = 0;
        std::string others;
        std::string problems;
        LineRecords lines("live", {[&](std::string_view, const RulesetPtr&) { ++records; },
                                   [&](std::string_view line) { others += line; },
                                   [&](const Problem& problem) { problems += problem.text(); }});
        lines.feed("{\"spec\": [\n" + plainRecord("a"));
        QCOMPARE(records, 1);
        VERIFY_CONTAINS(problems, "live:1: the record is cut short");
        lines.feed("Hot reload.\n{\n  \"spec\": {\n    \"cards\": []\n  }\n}\n");
        QCOMPARE(records, 2);
        lines.feed("{\"id\": \"}\",\n \"cards\": []}, {\"cards\":\n   []}\n");
        QCOMPARE(records, 4);
        QCOMPARE(others, "Hot reload.\n");
    }

    void aReportOpensThoughEachLineIsDecorated() {
        const std::string hands = plainRecord("a") + plainRecord("b");
        const QStringList lines = QString::fromStdString(report(hands)).trimmed().split('\n');
        for (const QString form : {"03-14 09:26:5%1.100  4021  4050 I flutter : %2\n",
                                   "I/flutter (%1): %2\nD/EGL: frame took 40 ms\n",
                                   "<div id=\"%1\">&gt; %2<br></div>\r\n", "[12:00:0%1] Ann> %2\n"}) {
            std::string text;
            for (int i = 0; i < lines.size(); ++i) {
                text += form.arg(i % 10)
                            .arg(form.startsWith('<') ? QString(lines[i]).replace("+", "&#43;") : lines[i])
                            .toStdString();
            }
            QCOMPARE(readBack(text).errors, "");
            QCOMPARE(readBack(text).ids(), "a b");
        }
    }

    void handsInAMarkdownFenceAreRead() {
        const std::string bare = plainRecord("b").substr(0, plainRecord("b").size() - 1);
        const ReadBack read = readBack("It scored {too low}:\n```json\n" + ruleset("old") + plainRecord("a") +
                                       "```\nand\n```" + bare + "```\n");
        QCOMPARE(read.errors, "");
        QCOMPARE(read.ids(), "a b");
        QCOMPARE(read.hands[0].embeddedRules->name, "old");
    }

    void aLogThatRepeatsItsLinesGivesEachRecordOnce() {
        const std::string first = logged("k-0", plainRecord("a"), 1);
        const std::string second = logged("k-0", plainRecord("a"), 2);
        const ReadBack read =
            readBack(first + first + second + second + first + second + second.substr(0, 60) + "\n" +
                     logged("k-1", plainRecord("a"), 1) + logged("k-1", plainRecord("a"), 2));
        QCOMPARE(read.errors, "");
        QCOMPARE(read.ids(), "a a");
    }

    void aReportOpensThoughAnEditorPrettifiedItsMarkers() {
        const QString plain = QString::fromStdString(report(plainRecord("a")));
        for (const auto& [from, to] :
             {std::pair{" ", "\u00A0"}, {" ", "&nbsp;"}, {"-----", "—–"}, {"--", "—"}}) {
            const ReadBack read = readBack("Hello\n" + QString(plain).replace(from, to).toStdString());
            QCOMPARE(read.errors, "");
            QCOMPARE(read.ids(), "a");
        }
    }

    void aReportThatOneTextRepeatsCountsOnce() {
        const std::string first = plainRecord("a");
        QCOMPARE(readBack(report(first) + "<p>" + report(first, "<br>\n") + report(plainRecord("b"))).ids(),
                 "a b");
    }

    void aReportThatIsEncodedIsRefusedWithTheCause() {
        const std::string text = report(plainRecord("a"));
        for (const std::string greeting : {"\n", "A\n", "Hi\n"}) {
            std::string body = QByteArray::fromStdString(greeting + text).toBase64().toStdString();
            body.insert(20, "\r\n");
            VERIFY_CONTAINS(readBack("Subject: bug\n\n" + body).errors,
                            "encoded as base64; open it in a mail");
            const ReadBack mixed = readBack(report(plainRecord("b")) + body);
            QCOMPARE(mixed.ids(), "b");
            VERIFY_CONTAINS(mixed.warnings, "encoded as base64");
        }
        const std::string header = "Content-Transfer-Encoding: quoted-printable\n\n";
        VERIFY_CONTAINS(readBack(header + std::string(text).insert(8, "=\n")).errors, "as quoted-printable");
        VERIFY_CONTAINS(readBack(header + report(plainRecord("a"), "=0A")).errors, "as quoted-printable");
        VERIFY_CONTAINS(readBack(text.substr(5)).errors, "first line was changed");
        VERIFY_CONTAINS(readBack("[{\"text\": \"" + report(plainRecord("a"), "\\n") + "\"}]").errors,
                        "as in a chat's export");
    }

    void theBlockOfASmallFileIsSmall() {
        Block block;
        QVERIFY(openHandsInText(plainRecord("a"), "small")->next(block));
        QVERIFY(block.bytes.capacity() < 2 * plainRecord("a").size());
    }
};

CASCADE_SUITE(TextInputTest)

} // namespace cascade::testing

#include "text_input_test.moc"
