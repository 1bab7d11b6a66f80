#include "model/learn/effects/separation.h"
#include "model/rules/feature_words.h"
#include "model/rules/rule_words.h"
#include "model/scoring/hand_total.h"
#include "tests/model/learn/studied_game.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class LearningTest : public QObject {
    Q_OBJECT

    static const LearnedRule& arcanum(const LearnedGame& game, const char* id) {
        return game.effects.at({Place::Arcanum, Name(id)});
    }

    /// Calls `change(firing, hand, number)` on each additive firing of one arcanum; false takes it away.
    template <class Change>
    static void meddle(std::vector<Observation>& hands, const char* id, const Change& change) {
        for (size_t number = 0; number < hands.size(); ++number) {
            std::vector<Contribution> kept;
            for (Contribution firing : hands[number].fired[Queue::ArcanaAdd]) {
                if (firing.source != Name(id) || change(firing, hands[number].spec, number)) {
                    kept.push_back(firing);
                }
            }
            hands[number].fired[Queue::ArcanaAdd] = kept;
        }
    }

private slots:
    /// CASCADE_GAMES=200 plays more of them.
    void randomGamesAreLearnedAndBehaveTheSameOnFreshHands() {
        constexpr size_t fresh = 300;
        const auto games = countFrom("CASCADE_GAMES", 3);
        size_t effects = 0;
        size_t learned = 0;
        size_t alarms = 0;
        for (uint64_t seed = 1; seed <= games; ++seed) {
            StudiedGame game = StudiedGame::random(seed, 8);
            const LearnedGame found = learnGame(game.play(500));
            const size_t raised = game.falseAlarms(found, fresh);
            alarms += raised;
            for (const auto& [id, effect] : found.effects) {
                ++effects;
                learned += effect.grasp == Grasp::Learned ? 1 : 0;
                const std::string real = sentenceOf(*ruleOf(game.rules, id.first, id.second));
                if (effect.grasp != Grasp::Learned || (raised > 0 && sentenceOf(effect.rule) != real)) {
                    qInfo("game %d, %d alarms: \"%s\" for \"%s\"", int(seed), int(raised),
                          sentenceOf(effect.rule).c_str(), real.c_str());
                }
            }
        }
        qInfo("%d of %d effects learned; %d false alarms in %d hands", int(learned), int(effects),
              int(alarms), int(games * fresh));
        QVERIFY(learned * 10 >= effects * 9);
        QVERIFY(alarms * 400 <= games * fresh);
    }

    void theGamesOwnDoublesAreReproduced() {
        const char* rules =
            R"("a": {"xMult": {"add": 0.1, "per": "gold"}}, "b": {"xMult": {"per": "gold", "divisor": 10}})";
        StudiedGame game(rules, 1);
        const LearnedGame found = learnGame(game.play(120));
        QVERIFY(arcanum(found, "a").rule == ruleOf(game.rules, Place::Arcanum, Name("a")));
        QVERIFY(arcanum(found, "b").rule == ruleOf(game.rules, Place::Arcanum, Name("b")));
    }

    void pseudoRandomCharmsAreNotEnforced() {
        StudiedGame game(R"("dice": {"mult": 1}, "lucky": {"mult": 20}, "flaky": {"mult": 3})", 2);
        std::vector<Observation> hands = game.play(150);
        std::mt19937_64 random(5);
        meddle(hands, "dice", [&](Contribution& firing, auto&&...) {
            return (firing.amounts.mult = double(random() % 20)) > 0;
        });
        meddle(hands, "lucky", [&](auto&&...) { return random() % 4 == 0; });
        meddle(hands, "flaky", [&](auto&&...) { return random() % 12 > 0; });
        const LearnedGame found = learnGame(hands);
        for (const char* id : {"dice", "lucky", "flaky"}) {
            QVERIFY(!arcanum(found, id).learned());
            QVERIFY(arcanum(found, id).rule.alwaysRecorded());
        }
    }

    void aRuleWithExceptionsIsKeptForItsWords() {
        StudiedGame healthy(
            R"("lovers": {"mult": 3, "each": {"suits": ["H"]}}, "tally": {"mult": 1, "per": "counters.$id"})",
            3);
        const StudiedGame faulty(
            R"("lovers": {"mult": 3, "each": {"suits": ["H", "D"]}}, "tally": {"mult": {"base": 1, "per": "counters.$id"}})",
            3);
        std::vector<Observation> hands = healthy.play(150);
        for (size_t i = 0; i < hands.size(); i += 9) {
            hands[i] = faulty.score(hands[i].spec);
        }
        const LearnedGame found = learnGame(hands);
        QCOMPARE(sentenceOf(arcanum(found, "lovers").rule), "+3 mult for each heart, not enforced");
        QCOMPARE(sentenceOf(arcanum(found, "tally").rule), "+1 mult per counter, not enforced");
        // Every ninth of 150 hands.
        QCOMPARE(arcanum(found, "tally").exceptions, 17);
    }

    void aRuleThatFailsBesideOneEffectIsCheckedElsewhere() {
        StudiedGame game(
            R"("a": {"mult": 4}, "b": {"chips": 1}, "c": {"chips": 2}, "d": {"chips": 3}, "e": {"chips": 4}, "f": {"chips": 5},
                            "g": {"chips": 6}, "h": {"chips": 7}, "i": {"chips": 8}, "j": {"chips": 9}, "chaos": {"xMult": 2})",
            4);
        std::vector<Observation> hands = game.play(400);
        std::mt19937_64 random(5);
        meddle(hands, "a", [&](Contribution& firing, const HandSpec& spec, size_t) {
            const bool beside = contains(spec.arcana, Name("chaos"), &Effect::id);
            firing.amounts.mult += beside ? double(random() % 90) : 0;
            return true;
        });
        const LearnedRule found = arcanum(learnGame(hands), "a");
        QCOMPARE(found.grasp, Grasp::LearnedExcept);
        QCOMPARE(sentenceOf(found.rule), "+4 mult; as recorded if the tray holds chaos");
    }

    void aFewHandsClaimNothingUntilAResolverIsAsked() {
        StudiedGame game(
            R"("world": {"xMult": 3, "when": {"total": 21}}, "miser": {"chips": 2, "per": "gold"})", 5);
        const std::vector<Observation> hands = game.play(15);
        QCOMPARE(arcanum(learnGame(hands), "world").grasp, Grasp::TooRare);
        QVERIFY(arcanum(learnGame(hands), "miser").rule.alwaysRecorded());

        const auto ask = [&](const std::vector<HandSpec>& specs) {
            return mapped(specs, [&](const HandSpec& spec) { return game.score(spec); });
        };
        const LearnedGame asked = learnGame(hands, {.ask = ask});
        QCOMPARE(sentenceOf(arcanum(asked, "world").rule), "×3 if the total is 21");
        QCOMPARE(sentenceOf(arcanum(asked, "miser").rule), "+2 chips per gold");
    }

    void aCopierThatLeavesNoTraceOfItselfIsFound() {
        StudiedGame game(
            R"("a": {"mult": 4}, "b": {"chips": 2, "per": "gold"}, "c": {"xMult": 2}, "d": {"chips": 5},
                            "mirror": {"copies": "leftmost", "credit": "copiedSlot"})",
            6);
        const LearnedGame found = learnGame(game.play(120));
        QVERIFY(arcanum(found, "mirror").rule == ruleOf(game.rules, Place::Arcanum, Name("mirror")));
        QCOMPARE(sentenceOf(arcanum(found, "a").rule), "+4 mult");
    }

    void oneEffectIsLearnedWithTheOthersKnown() {
        StudiedGame game(R"("a": {"mult": 4}, "b": {"chips": 2, "per": "gold"}, "mirror": {"copies": "left"},
                            "drum": {"retriggers": {"suits": ["D"]}}, "wheel": {"retriggers": {"position": "last"}})",
                         7);
        std::vector<Observation> hands = game.play(80);
        for (const char* id : {"mirror", "drum"}) {
            std::vector<Sighting> sightings;
            for (Observation& hand : hands) {
                hand.spec = boundTo(game.rules, hand.spec);
                forEachEffect(hand.spec, [&](Place place, size_t slot, const Effect& effect) {
                    if (effect.id == Name(id)) {
                        creditRepeats(sightings.emplace_back(hand, Seat{place, static_cast<int32_t>(slot)}));
                    }
                });
            }
            QVERIFY2(guessRule(sightings) == ruleOf(game.rules, Place::Arcanum, Name(id)), id);
        }
    }

    void twoSetsOfHandsAreToldApartUnlessOnlyLuckDividesThem() {
        StudiedGame game(R"("a": {})", 8);
        std::vector<HandSpec> specs(120);
        std::generate(specs.begin(), specs.end(), [&] { return game.deal(); });
        std::array<std::vector<Viewpoint>, 2> byTotal;
        std::array<std::vector<Viewpoint>, 2> byLuck;
        for (size_t i = 0; i < specs.size(); ++i) {
            byTotal[HandTotal(specs[i].cards).value() >= 20 ? 0 : 1].emplace_back(specs[i],
                                                                                  Seat{Place::Archetype});
            byLuck[i % 5 == 0 ? 0 : 1].emplace_back(specs[i], Seat{Place::Archetype});
        }
        const Separation found = separate(byTotal[0], byTotal[1]).value();
        QCOMPARE(conditionWords(found.condition), "the total is 20 or more");
        QCOMPARE(found.others, 0);
        QVERIFY(!separate(byLuck[0], byLuck[1]));
    }
};

CASCADE_SUITE(LearningTest)

} // namespace cascade::testing

#include "learning_test.moc"
