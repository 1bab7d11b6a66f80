#include "tests/support/replays.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <fmt/format.h>

namespace cascade::testing {

class CalibrateOutTest : public QObject {
    Q_OBJECT

    /// Calibrates on a game in which the purse and the ring give these chips, and the rare charm is held
    /// once.
    static Run calibrateOn(const Workspace& space, int purse, int ring, int cap = 1500) {
        space.write(
            "game.json",
            fmt::format(
                R"({{"engineMomentMinChips": 0, "archetypes": {{"stand": {{"mult": 2}}}}, )"
                R"("arcana": {{"purse": {{"chips": {}}}, "ring": {{"chips": {}}}, "rare": {{"chips": 1}}}}}})",
                purse, ring));
        std::string hands;
        for (int i = 0; i < 40; ++i) {
            hands += fmt::format(
                R"({{"spec": {{"cards": ["KS", "{}H"], "archetype": "stand", "gold": {}, "mercyCap": {}, "arcana": [{}{}]}}}})"
                "\n",
                2 + i % 8, i, cap, i % 2 == 0 ? R"("purse", "ring")" : R"("ring", "purse")",
                i == 0 ? R"(, "rare")" : "");
        }
        space.write("run.jsonl", hands);
        space.cascade({"bless", "run.jsonl", "--rules", "game.json"});
        return space.cascade({"calibrate", "run.jsonl", "--out", "rules.json"});
    }
    static int64_t chipsOf(const Workspace& space, std::string_view id) {
        return rulesetFrom(space.read("rules.json")).at(Place::Arcanum).at(Name(id)).chips;
    }

private slots:
    void itSavesWhatItWouldPrintAndAgainChangesNothing() {
        const Workspace space;
        QCOMPARE(calibrateOn(space, 7, 9).out, "Wrote rules.json.\n");
        const std::string printed = space.cascade({"calibrate", "run.jsonl"}).out;
        QCOMPARE(space.read("rules.json"), printed);
        QCOMPARE(calibrateOn(space, 7, 9).out, "Changed 0 values in rules.json.\n");
        QCOMPARE(space.read("rules.json"), printed);
    }

    void whatWasLearnedFollowsTheGameAndWhatWasWrittenByHandStays() {
        const Workspace space;
        calibrateOn(space, 7, 9);
        space.write("rules.json", QByteArray::fromStdString(space.read("rules.json"))
                                      .replace(R"("calibrated")", R"("mine", "simulation": {"decks":  2})")
                                      .replace(R"("notes": [)", R"("notes": ["ask Ann",)")
                                      .replace(R"({"chips": 7})", R"({"chips": 7, "notes": "since 1.2"})")
                                      .replace(R"({"chips": 9})", R"({"chips": 10}, "unseen": {"chips": 3})")
                                      .replace(R"({"alters": "all", "recorded": true})", R"({"chips": 5})")
                                      .toStdString());
        // Twice, since the notes that one run leaves must tell the next who wrote what.
        for (const int purse : {5, 3}) {
            const Run run = calibrateOn(space, purse, 9, 1000 * purse);
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.out, fmt::format("arcana.purse: +{} chips → +{} chips", purse + 2, purse));
            VERIFY_CONTAINS(run.out, "Changed 2 values");
            VERIFY_CONTAINS(run.err,
                            R"(arcana.ring was written by hand, so it stays "+10 chips"; the hands show)");
            QCOMPARE(chipsOf(space, "purse"), purse);
            QCOMPARE(rulesetFrom(space.read("rules.json")).mercyCap.value(), 1000.0 * purse);
        }
        QCOMPARE(chipsOf(space, "ring"), 10);
        QCOMPARE(chipsOf(space, "unseen"), 3);
        QCOMPARE(chipsOf(space, "rare"), 5);
        for (const std::string own : {R"("mine", "simulation": {"decks":  2})", "ask Ann", "since 1.2"}) {
            VERIFY_CONTAINS(space.read("rules.json"), own);
        }
        QVERIFY(space.read("rules.json").find("reproduces") == std::string::npos);
    }

    void aRulesetWrittenByHandGainsWhatItLacks() {
        const Workspace space;
        space.write("rules.json", "\xEF\xBB\xBF"
                                  R"({"ruleset": {"notes": "ours", "arcana": {"Purse": {"chips": 6}}}})");
        const Run run = calibrateOn(space, 7, 9);
        VERIFY_CONTAINS(run.out, "arcana.ring: not stated → +9 chips");
        QCOMPARE(chipsOf(space, "Purse"), 6);
        QCOMPARE(chipsOf(space, "ring"), 9);
        QVERIFY(!rulesetFrom(space.read("rules.json")).at(Place::Arcanum).contains(Name("purse")));
        VERIFY_CONTAINS(space.read("rules.json"), "\"ours\"");
    }

    void noErrorCostsTheFile() {
        const Workspace space;
        for (const std::string& other :
             {plainRecord("a"), std::string(R"({"rules": "a.json"})"), std::string(R"({"arcana": )")}) {
            space.write("rules.json", other);
            VERIFY_CONTAINS(calibrateOn(space, 7, 9).err, "rules.json: was left as it is");
            QCOMPARE(space.read("rules.json"), other);
        }
        space.write("rules.json", "{}");
        QCOMPARE(space.cascade({"calibrate", "absent.jsonl", "--out", "rules.json"}).status, 2);
        QCOMPARE(space.cascade({"calibrate", "run.jsonl", "absent.jsonl", "--out", "rules.json"}).status, 2);
        QCOMPARE(space.read("rules.json"), "{}");
    }
};

CASCADE_SUITE(CalibrateOutTest)

} // namespace cascade::testing

#include "calibrate_out_test.moc"
