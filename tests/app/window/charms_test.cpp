#include "app/session/what_if/what_if.h"
#include "tests/app/support/window_driver.h"

#include <QLineEdit>

using namespace cascade;
using namespace cascade::testing;

class CharmsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view rules =
        R"({"ruleset": {"archetypes": {"stand": {"chips": 10, "mult": 2}}, "arcana": {)"
        R"("lovers": {"mult": 3, "each": {"suits": ["H"]}}, "miser": {"chips": 2, "per": "gold"},)"
        R"("wheel": {"retriggers": {"position": "last"}}, "mirror": {"copies": "right"}}}})"
        "\n";
    /// 50 × 8
    static constexpr std::string_view hand =
        R"({"spec": {"cards": ["KH", "QS"], "archetype": "stand", "gold": 5,)"
        R"("arcana": ["mirror", "lovers", "wheel", "miser"]}, "harness": {"events": [)"
        R"({"type": "PipScore", "source": "KH", "slot": 0, "addChips": 10},)"
        R"({"type": "PipScore", "source": "QS", "slot": 1, "addChips": 10},)"
        R"({"type": "PipScore", "source": "QS", "slot": 1, "addChips": 10, "via": "wheel"},)"
        R"({"type": "HandArchetypeScore", "source": "stand", "addChips": 10, "addMult": 2},)"
        R"({"type": "ArcanumAdditive", "source": "mirror", "slot": 0, "addChips": 0, "addMult": 3, "card": 0, "via": "lovers"},)"
        R"({"type": "ArcanumAdditive", "source": "lovers", "slot": 1, "addChips": 0, "addMult": 3, "card": 0},)"
        R"({"type": "ArcanumAdditive", "source": "miser", "slot": 3, "addChips": 10, "addMult": 0},)"
        R"({"type": "FinalScore", "score": 400}]}})";
    static constexpr int loversRow = 5;

    static void add(WindowDriver& app, const QString& words) {
        app.press("Ctrl+E");
        app.press("Ctrl+A");
        app.type(words);
        app.press("Return");
    }

private slots:
    void aHandOnTrustShowsItsCardsAndWhatIsBehindEachEvent() {
        WindowDriver app;
        app.open({app.files.write("hand.json", hand)});
        auto* timeline = app.find<QAbstractItemView>("timeline");
        const auto cell = [&](int row, int column) {
            return timeline->model()->index(row, column).data().toString();
        };
        QCOMPARE(cell(2, 2), "QS via wheel");
        QCOMPARE(cell(4, 2), "mirror for KH via lovers");
        QCOMPARE(cell(4, 4), "40 × 5");
        app.clickRow(timeline, 4);
        VERIFY_CONTAINS(app.text("why"), "The mirror copies the lovers here.");
        const auto& pieces = app.table().scene().pieces;
        QCOMPARE(std::ranges::find(pieces, QString("Miser"), &gui::TablePiece::title)->subtitle, "+10 chips");
    }

    void byRulesAWhatIfEditsRunStateAndCopiesReactToMuting() {
        WindowDriver app;
        app.open({app.files.write("hand.json", std::string(rules) + std::string(hand))});
        app.clickRow(app.find<QAbstractItemView>("timeline"), loversRow);
        app.press("M");
        // The mirror now copies the wheel: 60 × 2.
        QCOMPARE(app.text("verdict-notes"), "What if: 120 (-280)");
        app.trigger("discard-what-if");
        app.trigger("show-run-state");
        app.clickRow(app.find<QAbstractItemView>("run-state"), 0, 1);
        app.type("10");
        app.press("Return");
        QCOMPARE(app.text("verdict-notes"), "What if: 480 (+80)");
        add(app, "gold=many");
        VERIFY_CONTAINS(app.text("what-if-error"), "not a whole number");
        add(app, "gold=0 AH");
        // The Ace now repeats in place of the Queen, and is a second heart and a hit: 32 × 14.6.
        QCOMPARE(app.text("verdict-notes"), "What if: 467 (+67). The archetype is assumed to stay stand.");
    }

    void onTrustAWhatIfSaysWhatItCannotKnowAndOffersNoDemoCharm() {
        WindowDriver app;
        app.open({app.files.write("hand.json", hand)});
        app.clickRow(app.find<QAbstractItemView>("timeline"), loversRow);
        app.press("M");
        VERIFY_CONTAINS(app.text("verdict-notes"),
                        "What if: 100 (-300), assumed. The true score is not known");
        const auto whatIfCell = [&](size_t row) {
            return cellText(app.cursor().timeline(), row, app.session().whatIf().subjectLane());
        };
        QCOMPARE(whatIfCell(loversRow), "missing");
        QCOMPARE(whatIfCell(loversRow + 1), "50 × 2");
        add(app, "tower");
        VERIFY_CONTAINS(app.text("what-if-error"), "not in the ruleset");
        QCOMPARE(app.find<QLineEdit>("what-if-threshold")->text(), "");
    }

    void aMutedCharmAndNoMadeUpNumberReachesTheGamesResolver() {
        WindowDriver app;
        gui::OpenHands& hands = app.session().hands();
        GameFit fit = hands.fit();
        fit.resolverCommand = "while read -r spec; do echo \"$spec\" >> '" +
                              app.files.path("seen").toStdString() +
                              "'; case $spec in *tower*) n=9;; *) n=4;; esac; "
                              R"(printf '{"events": [{"type": "FinalScore", "score": %s}]}\n' $n; done)";
        hands.setFit(fit);
        app.open({app.files.write("hand.json",
                                  R"({"cards": ["KS"], "archetype": "stand", "arcana": ["tower"]})")});
        app.press("Ctrl+E");
        app.clickRow(app.find<QAbstractItemView>("what-if-parts"), 2, 0);
        app.press("Space");
        QCOMPARE(app.text("what-if-result"), "4 (-5)");
        app.press("Ctrl+N");
        app.type("KS stand tower");
        app.press("Return");
        QCOMPARE(app.text("what-if-result"), "9");
        for (const char* number : {"Mult", "chips", "mercyCap", "engineMoment"}) {
            QVERIFY2(app.files.read("seen").find(number) == std::string::npos, number);
        }
    }

    void theStepsUpToAnOverflowCanBeWalked() {
        WindowDriver app;
        app.open({app.files.write(
            "hand.json",
            R"({"ruleset": {"name": "uncapped"}} {"cards": ["KS"], "archetype": {"id": "a", "mult": 2},)"
            R"("arcana": [{"id": "x", "xMult": 1e200}, {"id": "y", "xMult": 1e200}]})")});
        QCOMPARE(app.cursor().timeline().rows.size(), size_t{4});
        VERIFY_CONTAINS(app.text("why"), "stops being a finite number");
    }
};

CASCADE_SUITE(CharmsTest)
#include "charms_test.moc"
