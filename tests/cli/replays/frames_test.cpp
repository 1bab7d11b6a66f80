#include "app/tasks/frames/frame_bytes.h"
#include "app/tasks/options/game_fit.h"
#include "app/tasks/pipeline/pipeline.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/replay/frame.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QCryptographicHash>
#include <fmt/format.h>

#include <random>

namespace cascade::testing {

class FramesTest : public QObject {
    Q_OBJECT

    /// Starts as a PNG does, and goes on with noise, which does not compress.
    static std::string frameOf(unsigned seed, int bytes = 30) {
        std::mt19937 random(seed);
        QByteArray png("\x89PNG\r\n\x1A\n");
        while (png.size() < bytes) {
            png += static_cast<char>(random());
        }
        return "data:image/png;base64," + png.toBase64().toStdString();
    }

    /// 10 + 9 pips and 10 chips, times 2, is 58. An `outcome` of "WIN" has it stored verbatim.
    static std::string framedRecord(std::string_view id, std::string_view frame,
                                    std::string_view outcome = "win") {
        return fmt::format(
            R"({{"id":"{}","spec":{{"cards":["KS","9H"],"outcome":"{}","archetype":{{"id":"stand","chips":10,"mult":2.0}}}},)"
            R"("ui":{{"skipped":true,"events":[{{"type":"FinalScore","shown":{{"score":"58"}},"frame":{}}}]}}}})"
            "\n",
            id, outcome, frame.empty() ? "null" : fmt::format("\"{}\"", frame));
    }

private slots:
    void aFrameIsAPngOrAJpegWithinTheLimit() {
        QCOMPARE(bytesOfFrame(frameOf(1))->format, "png");
        QCOMPARE(bytesOfFrame("data:image/jpeg;base64,/9j/")->bytes, QByteArray("\xFF\xD8\xFF"));
        VERIFY_CONTAINS(bytesOfFrame("data:image/svg+xml;base64,PHN2Zy8+").error().cause, "PNG or a JPEG");
        VERIFY_CONTAINS(bytesOfFrame("data:image/png;base64,/9j/").error().cause, "but is not");
        VERIFY_CONTAINS(bytesOfFrame("data:image/jpeg;base64,/9j/\"><a").error().cause, "base64");
        // Three bytes take four letters.
        QVERIFY(bytesOfFrame(frameOf(1, 383 << 10)));
        VERIFY_CONTAINS(bytesOfFrame(frameOf(1, 384 << 10)).error().cause, "512 KB");
    }

    void aPassThatNeedsNoFramesReadsNoneOfTheirBytes() {
        const std::string lines = framedRecord("a", frameOf(1, 300'000)) +
                                  framedRecord("b", frameOf(2, 300'000), "WIN") +
                                  framedRecord("c", frameOf(3));
        const Workspace space;
        const std::string path = space.write("run.cascade", replayOf(readBack(lines).hands, 1)).toStdString();
        std::string ids;
        size_t bytes = 0;
        const PassResult read = runPass<std::string>(
            {.paths = {path}, .needsFrames = false},
            [](const Evaluation& evaluation, std::string& part) {
                const bool framed = evaluation.hand.track(TrackId::Ui)->records(Field::Frame);
                part += evaluation.hand.displayName() + (framed ? "+" : " ");
            },
            [&](const std::string& part, Block& block) {
                ids += part;
                bytes += block.bytes.size();
                QVERIFY(block.reload());
            });
        QCOMPARE(read.errors, 0U);
        QCOMPARE(ids, "a b c ");
        QCOMPARE_LT(bytes, 3000U);
    }

    void whatCopiesHandsKeepsTheirFrames() {
        const Workspace space;
        const std::string lines = framedRecord("a", frameOf(1)) + framedRecord("b", frameOf(2), "WIN");
        QCOMPARE(space.cascade({"record", "run.cascade"}, lines).status, 0);
        QCOMPARE(space.cascade({"repair", "run.cascade", "copy.cascade"}).status, 0);
        QCOMPARE(space.cascade({"convert", "copy.cascade", "-"}).out, lines);
        QCOMPARE(space.cascade({"bless", "copy.cascade"}).status, 0);
        const ReadBack blessed = readBack(space.read("copy.cascade"));
        for (const unsigned seed : {1U, 2U}) {
            QVERIFY(blessed.hands.at(seed - 1).track(TrackId::Golden) != nullptr);
            QCOMPARE(blessed.hands.at(seed - 1).track(TrackId::Ui)->beats.at(0).frame, frameOf(seed));
        }
    }

    void damagedPicturesCostNoHand() {
        const std::string last = framedRecord("b", frameOf(2));
        const std::string whole =
            replayOf(readBack(framedRecord("a", frameOf(1, 1000), "WIN") + last).hands, 1);
        const size_t within = replay::fileHeaderBytes + replay::frameHeaderBytes + 500;
        const Workspace space;
        space.write("flipped.cascade", std::string(whole).replace(within, 4, "oops"));
        space.write("shorter.cascade", std::string(whole).erase(within, 100));
        for (const QString name : {"flipped.cascade", "shorter.cascade"}) {
            VERIFY_CONTAINS(space.cascade({"check", name}).out, "2 hands");
            QCOMPARE(space.cascade({"info", name, "--verify", "--json"}).lines().at(0)["damaged"], true);
            const Run repaired = space.cascade({"repair", name, "-"});
            VERIFY_CONTAINS(repaired.err, "the frames of 1 hand");
            QCOMPARE(repaired.out, framedRecord("a", "", "WIN") + last);
        }
    }

    void aMapRenamesToTheScreensFields() {
        const Workspace space;
        space.write(
            "map.json",
            R"({"fields": {"tempo": "speed", "track.hint": "preview", "shown.pop": "label", "event.shot": "frame"}})");
        const Run run = space.cascade(
            {"convert", "-", "-", "--map", "map.json"},
            R"({"spec":{"cards":["KS"]},"ui":{"tempo":2,"hint":"9","events":[{"shown":{"pop":"+1"},"shot":"data:x"}]}})");
        QCOMPARE(run.err, "");
        QCOMPARE(
            run.out,
            R"({"spec":{"cards":["KS"]},"ui":{"speed":2.0,"preview":"9","events":[{"shown":{"label":"+1"},"frame":"data:x"}]}})"
            "\n");
    }

    void onlyAChosenRulesetNamesAPicture() {
        const std::string looks = R"("looks":{"stand":{"name":"Pat","picture":"art/pat.png"}})";
        const Workspace space;
        const QString path = space.write("game/rules.json", "{" + looks + "}");
        std::vector<Problem> warnings;
        const Ruleset chosen = loadRuleset(path.toStdString(), warnings).value();
        QVERIFY(warnings.empty());
        QCOMPARE(chosen.looks.at(Name("stand")).picture, space.path("game/art/pat.png").toStdString());
        VERIFY_CONTAINS(rulesetJson(chosen), R"("picture":"art/pat.png")");
        QCOMPARE(space.cascade({"convert", "-", "-", "--rules", path}, plainRecord("a")).out,
                 R"({"ruleset":{"looks":{"stand":{"name":"Pat"}}}})"
                 "\n" +
                     plainRecord("a"));
        const ReadBack embedded = readBack(R"({"ruleset":{)" + looks + "}}\n" + plainRecord("a"));
        const Look& look = embedded.hands.at(0).embeddedRules->looks.at(Name("stand"));
        QCOMPARE(look.name, "Pat");
        QCOMPARE(look.picture, "");
    }

    void aPageHoldsTheHandAsPlainTextAndAllowsOnlyItsOwnScript() {
        const Workspace space;
        const std::string id = "</title><script>alert(1)</script>";
        space.cascade({"convert", "-", "run.cascade"},
                      framedRecord(id, frameOf(1)) + framedRecord("bad", "data:text/html,<script>"));
        QCOMPARE(
            space.cascade({"explain", "run.cascade", "--id", QString::fromStdString(id), "--html", "a.html"})
                .status,
            0);
        const QString page = QString::fromStdString(space.read("a.html"));
        VERIFY_CONTAINS(page.toStdString(), "&lt;script&gt;alert(1)");
        VERIFY_CONTAINS(page.toStdString(), "should score 58");
        VERIFY_CONTAINS(page.toStdString(), "<img src=\"" + frameOf(1));
        // Two cards, the archetype and the score.
        QCOMPARE(page.count("<article"), 4);
        for (const QString tag : {"script", "style"}) {
            QCOMPARE(page.count("<" + tag), 1);
            const QString text = page.section("<" + tag + ">", 1).section("</" + tag + ">", 0, 0);
            const QByteArray hash =
                QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64();
            VERIFY_CONTAINS(page.toStdString(),
                            tag.toStdString() + "-src 'sha256-" + hash.toStdString() + "';");
        }
        space.cascade({"explain", "run.cascade", "--id", "bad", "--html", "a.html"});
        VERIFY_CONTAINS(space.read("a.html"), "The frame is not a base64");
        QCOMPARE(space.read("a.html").find("data:text"), std::string::npos);
        QCOMPARE(space.cascade({"explain", "run.cascade", "--id", "bad", "--html", "run.cascade"}).status, 2);
    }
};

CASCADE_SUITE(FramesTest)

} // namespace cascade::testing

#include "frames_test.moc"
