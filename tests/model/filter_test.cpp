#include "model/features/filter/completion.h"
#include "model/features/filter/filter.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class FilterTest : public QObject {
    Q_OBJECT

    /// The worked example with a cap of 30, and a UI that is wrong on event 9.
    static Scene cappedWithUiBug() {
        Scene scene;
        scene.spec.mercyCap = 30;
        scene.play(healthyHarness(scene.spec));
        scene.ui->beats[9].mult = "×10.5";
        return scene;
    }
    static bool matches(std::string_view text, const Evaluation& hand) {
        return Filter::parse(text).value().matches(hand);
    }
    static std::string rows(std::string_view text) {
        const Scene scene = cappedWithUiBug();
        const Evaluation hand = scene.judged();
        const Timeline timeline = layOut(hand.lanes());
        const Filter filter = Filter::parse(text).value();
        std::string found = filter.mayMatchRow(hand) ? "" : "ruled out";
        for (size_t row = 0; row < timeline.rows.size(); ++row) {
            found += filter.matchesRow(hand, timeline, row) ? std::to_string(row) + " " : "";
        }
        return found;
    }
    static std::string error(std::string_view text) {
        const auto filter = Filter::parse(text);
        return filter ? "no error" : filter.error().text();
    }
    static std::string offers(std::string_view text, const FilterVocabulary& vocabulary = {}) {
        std::string words;
        for (const FilterSuggestion& suggestion : completeFilter(text, text.size(), vocabulary).suggestions) {
            words += suggestion.text + " ";
        }
        return words;
    }

private slots:
    void aBareNumberFindsAScoreOfTheReferenceOrOfTheScreen() {
        Scene scene;
        scene.ui->beats.back().score = "1,748";
        const Evaluation hand = scene.judged();
        for (const char* text : {"3497", "3,497", "1748", "1,748"}) {
            QVERIFY2(matches(text, hand), text);
        }
        for (const char* text : {"349", "34970", "\"3497\"", "-3497", "3.497K"}) {
            QVERIFY2(!matches(text, hand), text);
        }
        // 111 × the cap of 30, in the last of 13 rows.
        QCOMPARE(rows("3,330"), "12 ");
    }

    void picksHands() {
        const Scene scene = cappedWithUiBug();
        Evaluation hand = scene.judged();
        hand.hand.id = "run-7/hand-12";
        hand.hand.meta =
            std::make_shared<Meta>(Meta{{{"build", "1.4.2"}, {"ante", "12"}, {"note", "Looked LOW"}}});
        for (const char* text : {"",
                                 "diverged track:ui event:MercyCapFire score>1000",
                                 "BLAME:UI",
                                 "kind:missing,shown",
                                 "field:shown.mult",
                                 "source:tower source:k♦",
                                 "score:3,330",
                                 "score:3K..4K",
                                 "score:>=3330",
                                 "mult=30 chips:..111",
                                 "hits:1 cards:3 arcana:2",
                                 "has:engine -has:golden",
                                 "outcome!=bust",
                                 "id:hand-1",
                                 "meta.build:1.4",
                                 "meta.ante>9",
                                 "\"looked low\"",
                                 "magic",
                                 "agrees or not (score<10 and diverged)",
                                 "score<0 agrees or diverged"}) {
            QVERIFY2(matches(text, hand), text);
        }
        for (const char* text :
             {"agrees", "track:harness", "kind:timing", "event:DeathsHesitationFire", "source:tow",
              "score>3330", "id=hand-12", "meta.build=1.4", "meta.missing:1", "meta.note>1", "\"diverged\"",
              "!diverged", "score<0 (agrees or diverged)", "kind!=missing,shown"}) {
            QVERIFY2(!matches(text, hand), text);
        }
    }

    void aFaithfulUiIsNotADivergingTrack() {
        Scene scene;
        scene.play(scene.scoredAs([](HandSpec& spec) { spec.houseRules.clear(); }));
        QVERIFY(matches("track:harness -track:ui has:ui -kind:shown", scene.judged()));
    }

    void aHandWithAnErrorHasNoScore() {
        Scene scene;
        scene.spec.archetype.reset();
        QVERIFY(matches("error -score:0 \"needs one\"", scene.judged()));
    }

    void scoresKeepAll64Bits() {
        const Scene scene(R"({"cards": ["KS"], "archetype": {"id": "a", "mult": 1e30}, "mercyCap": 1e40})");
        QVERIFY(matches("score>9223372036854775806", scene.judged()));
    }

    void runUntilHoldsEventTermsToOneRow() {
        QCOMPARE(rows("diverged"), "9 ");
        QCOMPARE(rows("source:poly"), "3 10 ");
        QCOMPARE(rows("event:StickerScore -source:poly score>1000"), "4 ");
        QCOMPARE(rows("mult>30"), "10 ");
        QCOMPARE(rows("event:PipScore source:tower"), "");
        QCOMPARE(rows("event:PipScore score<5"), "ruled out");
        QVERIFY(!Filter::parse("score>5 blame:ui")->asksAboutEvents());
    }

    void saysHowFarHandsMustBeEvaluated() {
        QCOMPARE(Filter::parse("id:a")->depth(), Depth::Decode);
        QCOMPARE(Filter::parse("id:a score>1")->depth(), Depth::Resolve);
        QCOMPARE(Filter::parse("id:a or -(agrees)")->depth(), Depth::Judge);
    }

    void errorsSayWhereAndWhy() {
        QCOMPARE(error("× track:uii"), "column 9: track cannot be \"uii\"; did you mean \"ui\"?");
        QCOMPARE(error("scroe>1"), "column 1: \"scroe\" is not a key; did you mean \"score\"?");
        QCOMPARE(error("score>lots"), "column 7: \"lots\" is not a number");
        QCOMPARE(error("a (b"), "column 3: this ( is never closed");
        QCOMPARE(error("a b)"), "column 4: this ) has no ( before it");
        QCOMPARE(error("a or"), "column 5: a term is missing at the end");
        QCOMPARE(error("a \"b"), "column 3: a quote is never closed");
        VERIFY_CONTAINS(error("platform:ios"), "write meta.platform");
        VERIFY_CONTAINS(error("score > 5"), "needs a key straight before it");
        VERIFY_CONTAINS(error("score:9..1"), "range is empty");
        VERIFY_CONTAINS(error("track>ui"), "not a number");
        VERIFY_CONTAINS(error(std::string(4000, '(')), "limit of 32");
        VERIFY_CONTAINS(error(std::string(4097, 'a')), "limit of 4096");
    }

    void completesKeysValuesAndWhatTheHandsHold() {
        QCOMPARE(offers("diverged -tr"), "track: ");
        QCOMPARE(completeFilter("diverged -tr", 12).offset, size_t{10});
        QCOMPARE(offers("(event:mercy"), "event:MercyCapFire ");
        QCOMPARE(offers("kind:extra,mis"), "kind:extra,missing ");
        FilterVocabulary vocabulary;
        vocabulary.learn(
            handFrom(R"({"meta": {"note": "too low"}, "cards": [], "arcana": ["tower", "star"]})"));
        QCOMPARE(offers("source:t", vocabulary), "source:tower source:star ");
        QCOMPARE(offers("meta.note:", vocabulary), "meta.note:\"too low\" ");
    }
};

CASCADE_SUITE(FilterTest)

} // namespace cascade::testing

#include "filter_test.moc"
