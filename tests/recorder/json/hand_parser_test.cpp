#include "model/words/verdict_words.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/hand_parser.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

class HandParserTest : public QObject {
    Q_OBJECT

    static std::string errorOf(std::string_view json) {
        Hand hand;
        const auto parsed = HandParser().parse(json, hand, 7);
        return parsed ? "no error" : parsed.error().field + ": " + parsed.error().cause;
    }
    static std::string rewritten(std::string_view json) {
        Hand hand;
        return HandParser().parse(json, hand) ? handJson(hand) : "an error";
    }

private slots:
    void aBareSpecIsARecordWithDefaultsAndNoTracks() {
        const Hand hand = handFrom(R"({"cards": ["KS"]})");
        QCOMPARE(hand.spec.outcome, Outcome::Win);
        QVERIFY(hand.spec.hitCount == 0 && !hand.spec.softener && !hand.id &&
                hand.track(TrackId::Golden) == nullptr);
    }

    void letterCaseWholeDoublesAndNullsChangeNothing() {
        const Hand plain = handFrom(
            R"({"spec": {"cards": ["10H", {"rank": "K", "suit": "S"}], "outcome": "bust", "hitCount": 5},
            "harness": {"events": [{"type": "PipScore", "source": "10H", "chips": 10}]}})");
        const Hand odd = handFrom(
            R"({"id": null, "ui": null, "spec": {"cards": ["th", {"rank": "k", "suit": "s", "sticker": null}],
            "outcome": "BUST", "hitCount": 5.0, "mercyCap": null},
            "harness": {"score": null, "events": [{"type": "pipscore", "source": "Th", "chips": 1e1, "mult": null}]}})");
        QCOMPARE(handJson(odd), handJson(plain));
    }

    void anEffectWithAnyNumberStandsAsWritten() {
        const HandSpec spec =
            handFrom(R"({"cards": [], "arcana": ["sun", {"id": "sun"}, {"id": "sun", "chips": 0}]})").spec;
        QCOMPARE(spec.arcana[0].amounts, (Amounts{0, 3, 1.1}));
        QCOMPARE(spec.arcana[1].amounts, (Amounts{0, 3, 1.1}));
        QCOMPARE(spec.arcana[2].amounts, Amounts{});
    }

    void anUnknownObjectIsNeutralAndAnUnknownBareIdAnError() {
        const CheckSettings settings = settingsWith(R"({"name": "mine", "arcana": {"tower": {"xMult": 2}}})");
        const Evaluation neutral =
            evaluate(handFrom(R"({"cards": [], "outcome": "loss", "arcana": [{"id": "towr"}]})"), settings);
        QVERIFY(!neutral.error);
        VERIFY_CONTAINS(describe(neutral.notes.at(0)), "\"towr\" has no numbers");
        QVERIFY(neutral.hand.spec.mercyCap == noMercyCap && neutral.hand.spec.engineMomentMinChips == 0);
        const Evaluation bare = evaluate(handFrom(R"({"cards": [], "arcana": ["towr"]})"), settings);
        VERIFY_CONTAINS(sentenceOf(bare),
                        "spec.arcana[0]: ruleset \"mine\" has no charm \"towr\"; did you mean \"tower\"?");
    }

    void aRewriteLosesNothing() {
        for (
            const char* json :
            {R"({"id":"a","meta":{"deep":[1,{"x":null}]},"spec":{"cards":["KS"]},"golden":{"score":-9223372036854775808}})",
             R"({"spec":{"cards":[{"rank":"k","suit":"S","glow":1}],"ante":3},"mine":[1.50],"ui":{"events":[{"type":"Odd","x":1}]}})",
             R"({"spec":{"cards":[]},"harness":{"events":[{"mult":3.9000000000000004},{"mult":1e+21},{"mult":1.0}]}})"}) {
            QCOMPARE(rewritten(json), json);
        }
    }

    void aReusedHandKeepsNothingOfTheLastRecord() {
        HandParser parser;
        Hand hand = healthyHand();
        QVERIFY(parser.parse(
            R"({"id": "a", "meta": {"b": 1}, "cards": ["KS"], "softener": true, "ui": {"skipped": true}})",
            hand));
        QVERIFY(parser.parse(R"({"spec": {"cards": []}, "ui": {}})", hand));
        QCOMPARE(handJson(hand), R"({"spec":{"cards":[]},"ui":{}})");
    }

    void runStateIsSortedWhateverTheLastRecordHeld() {
        std::string many;
        for (int i = 170; i > 100; --i) {
            many += fmt::format(R"("f{0}":{0},)", i);
        }
        const std::vector<std::string> states{R"("b":1,"a":{"y":[1,2],"x":"s"},)",
                                              R"("a":{"z":1,"x":2},"c":3,)",
                                              R"("c":1,"a":2,"c":3,)",
                                              "",
                                              many,
                                              R"("z":1,"k":{"q":1,"p":2,"o":tru},)"};
        const auto stateAfter = [](const std::string& before, const std::string& state) {
            HandParser parser;
            Hand hand;
            std::ignore = parser.parse(R"({"spec":{)" + before + R"("cards":[]}})", hand);
            return parser.parse(R"({"spec":{)" + state + R"("cards":[]}})", hand)
                       ? stateText(hand.spec.runState)
                       : "an error";
        };
        for (const std::string& before : states) {
            QCOMPARE(stateAfter(before, states[0]), R"(a: {x: "s", y: [1, 2]}, b: 1)");
            QCOMPARE(stateAfter(before, states[1]), "a: {x: 2, z: 1}, c: 3");
            QCOMPARE(stateAfter(before, states[2]), "a: 2, c: 1, c: 3");
            QCOMPARE(stateAfter(before, states[3]), "");
            QVERIFY(stateAfter(before, many).starts_with("f101: 101, f102: 102, "));
            QVERIFY(stateAfter(before, many).ends_with(", f169: 169, f170: 170"));
            QCOMPARE(stateAfter(before, R"("z":1,"k":{"q":1,"p":2},)"), "k: {p: 2, q: 1}, z: 1");
        }
    }

    void brokenJsonIsFoundEvenInWhatIsNotUsed() {
        const std::array places{R"({"cards": [], "gold": @})",
                                R"({"spec": {"cards": [@]}})",
                                R"({"spec": {"cards": [], "hitCount": @}})",
                                R"({"spec": {"cards": [], "mercyCap": @}})",
                                R"({"spec": {"cards": []}, "id": @})",
                                R"({"spec": {"cards": []}, "meta": @})",
                                R"({"spec": {"cards": []}, "note": [{"a": @}]})",
                                R"({"spec": {"cards": []}, "ui": {"events": [{"source": @, "card": @}]}})",
                                R"({"spec": {"cards": []}, "ui": {"events": [{"shown": {"other": @}}]}})"};
        const std::array broken{"nul",    "nullx",      "tru",          "01",      "1.",   "-",
                                "1x",     "1 2",        R"("KS": 1)",   R"("\q")", "[1,]", "[1}",
                                "{1: 2}", R"({"a" 1})", R"({"a": 1,})", "'a'",     ","};
        for (const char* place : places) {
            for (const char* value : broken) {
                const std::string error = errorOf(QByteArray(place).replace("@", value).toStdString());
                QVERIFY2(error.starts_with(": not valid JSON") ||
                             error == ": a number is malformed or too large",
                         fmt::format("{} in {} gave {}", value, place, error).c_str());
            }
        }
        VERIFY_CONTAINS(errorOf(R"({"spec": {"cards": []}} 1)"), "not valid JSON at line 7");
        VERIFY_CONTAINS(errorOf(R"({"spec": {"cards": [])"), "not valid JSON at line 7");
        VERIFY_CONTAINS(errorOf(R"({"spec": {"cards": 5}, "id": tru})"), "not valid JSON at line 7");
        QVERIFY(!HandParser().parseTrack(R"({"events": [], "other": [tru]})"));
    }

    void escapesAndSpacesChangeNothing() {
        QCOMPARE(rewritten(R"({"sp\u0065c": {"c\u0061rds": ["K\u0053" ], "mercyCap" : -0 }})"),
                 R"({"spec":{"cards":["KS"],"mercyCap":0.0}})");
        const std::string start(22, 'a');
        const HandSpec spec =
            handFrom(
                fmt::format(
                    R"({{"cards": [], "arcana": [{{"id": "{0}bc"}}, {{"id": "{0}bd"}}, {{"id": "{0}"}}], "cardsLeft": 1}})",
                    start))
                .spec;
        QCOMPARE(spec.arcana[1].id.text(), start + "bd");
        QCOMPARE(spec.arcana[2].id.text(), start);
        QCOMPARE(stateText(spec.runState), "cardsLeft: 1");
    }

    void nestingMayReachItsLimitButNotPassIt() {
        for (const char* key : {"meta", "note"}) {
            const auto nested = [&](size_t levels) {
                return errorOf(fmt::format(R"({{"spec": {{"cards": []}}, "{}": {}1{}}})", key,
                                           std::string(levels - 1, '['), std::string(levels - 1, ']')));
            };
            QCOMPARE(nested(64), "no error");
            QCOMPARE(nested(65), ": nested deeper than the limit of 64 levels");
            QCOMPARE(nested(5000), ": nested deeper than the limit of 64 levels");
        }
    }

    void aLikelyTypoIsWarnedAboutOnce() {
        HandParser parser;
        Hand hand;
        for (int i = 0; i < 2; ++i) {
            QVERIFY(parser.parse(R"({"spec": {"cards": [], "hitcount": 1}, "mine": 1, "Harness": {},
                "ui": {"events": [{"type": "PipScored", "addChip": 1}]}})",
                                 hand));
        }
        const std::vector<Problem> warnings = parser.takeWarnings();
        const std::array meant{"hitCount", "harness", "PipScore", "addChips"};
        QCOMPARE(warnings.size(), meant.size());
        for (size_t i = 0; i < meant.size(); ++i) {
            VERIFY_CONTAINS(warnings[i].cause, std::string("did you mean \"") + meant[i] + "\"?");
        }
    }

    void anErrorNamesTheFieldAndTheCause() {
        const std::pair<const char*, const char*> cases[]{
            {R"({"spec": {"cards": ["KS", "1S"]}})", "spec.cards[1]: must be a card such as"},
            {R"({"spec": {"cards": [{"rank": "K"}]}})", "spec.cards[0].suit: is missing"},
            {R"({"spec": {}})", "spec.cards: is missing"},
            {R"({"id": "a"})", "has no \"spec\""},
            {R"({"cards": [], "outcome": "bsut"})", "did you mean \"bust\"?"},
            {R"({"cards": [], "hitCount": 1.5})", "hitCount: must be a whole number, not 1.5"},
            {R"({"cards": [], "softener": "true"})", "softener: must be true or false"},
            {R"({"cards": [], "cards": []})", "cards: appears twice"},
            {R"({"cards": [], "archetype": {"id": "a", "xMult": 2}})",
             "archetype.xMult: an archetype cannot use xMult"},
            {R"({"cards": [], "houseRules": [{"id": "a", "chips": 2}]})",
             "houseRules[0].chips: a house rule cannot use"},
            {R"({"cards": [], "golden": {"score": 9223372036854775808}})",
             "golden.score: does not fit in 64 bits"},
            {R"({"cards": [], "ui": {"events": [{}, {"shown": {"mult": []}}]}})",
             "ui.events[1].shown.mult: must be a string"},
            {"{\"cards\": [],\n \"mercyCap\": NaN}", "not valid JSON at line 8"},
        };
        for (const auto& [json, message] : cases) {
            VERIFY_CONTAINS(errorOf(json), message);
        }
    }

    void aListMayReachItsLimitButNotPassIt() {
        std::string cards = "\"KS\"";
        for (int i = 1; i < 256; ++i) {
            cards += ",\"KS\"";
        }
        QCOMPARE(errorOf("{\"cards\": [" + cards + "]}"), "no error");
        VERIFY_CONTAINS(errorOf("{\"cards\": [" + cards + ",\"KS\"]}"), "more than the limit of 256");
    }
};

CASCADE_SUITE(HandParserTest)

} // namespace cascade::testing

#include "hand_parser_test.moc"
