#include "model/learn/calibration.h"
#include "model/rules/resolver.h"
#include "model/rules/rule_words.h"
#include "model/scoring/steps.h"
#include "model/words/verdict_words.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// Plays runs that keep their tray for a dozen hands, with fields that mean nothing, and with modifiers.
class GameWithModifiers {
public:
    static constexpr std::array plain{R"({"mult": 4})",
                                      R"({"chips": 30})",
                                      R"({"mult": 3, "each": {"suits": ["H"]}})",
                                      R"({"xMult": 1.5})",
                                      R"({"chips": 20, "per": {"of": "cards", "suits": ["S"]}})",
                                      R"({"chips": 2, "per": "gold"})",
                                      R"({"mult": 7, "when": {"hits": 0}})"};
    static constexpr std::array modifiers{
        R"({"parts": [{"xMult": 2}, {"silences": "left"}]})",
        R"({"scales": "others", "by": {"mult": 2}})",
        R"({"counts": {"suits": ["C"]}, "as": {"suits": ["S"]}})",
        R"({"pips": 0, "each": {"suits": ["D"]}})",
        R"({"scales": "right", "by": {"chips": 3}})",
        R"({"parts": [{"chips": 1, "per": {"of": "hardTotal", "position": "first"}}, {"counts": {"position": "first"}, "times": 2}]})"};

    /// It has two of the modifiers, as "m0" and "m1", and "wild", whose mechanic the language lacks.
    explicit GameWithModifiers(uint64_t seed) : random_(seed), seed_(seed) {
        rules = rulesetFrom(R"({"archetypes": {"stand": {"chips": 10, "mult": 2}}, "arcana": {"wild": {}}})");
        for (size_t i = 0; i < plain.size(); ++i) {
            setRule(rules, Place::Arcanum, Name("c" + std::to_string(i)), ruleFrom(plain[i]));
        }
        for (size_t i = 0; i < 2; ++i) {
            setRule(rules, Place::Arcanum, Name("m" + std::to_string(i)),
                    ruleFrom(modifiers[(2 * seed + i) % modifiers.size()]));
        }
    }

    std::vector<Hand> play(size_t count, std::string_view build = "1") {
        std::vector<Hand> hands(count);
        for (size_t i = 0; i < count; ++i) {
            if (i % 12 == 0) {
                tray_ = mapped(rules.at(Place::Arcanum),
                               [](const auto& entry) { return Effect{.id = entry.first, .bare = true}; });
                std::ranges::shuffle(tray_, random_);
                tray_.resize(2 + random_() % 3);
            }
            hands[i] = handFrom(fmt::format(
                R"({{"id": "h{}", "meta": {{"build": "{}"}}, "spec": {{"cards": [], "archetype": "stand", "mercyCap": 1e9, "engineMomentMinChips": 0, "gold": {}, "at": {}, "seed": {}}}}})",
                i, build, random_() % 30, 1'700'000'000 + 40 * ++clock_, random_() % 60'000));
            HandSpec& spec = hands[i].spec;
            spec.arcana = tray_;
            spec.hitCount = static_cast<int32_t>(random_() % 2);
            while (std::ssize(spec.cards) < 2 + spec.hitCount) {
                spec.cards.push_back(
                    {static_cast<Rank>(random_() % 7), static_cast<Suit>(random_() % suitCount)});
            }
            hands[i].addTrack(TrackId::Harness) = score(spec);
        }
        return hands;
    }

    Ruleset rules;

private:
    Track score(HandSpec spec) const {
        spec = boundTo(rules, spec);
        Contributions fired;
        contribute(spec, fired);
        for (Contribution& firing : contains(spec.arcana, Name("wild"), &Effect::id)
                                        ? std::span(fired[Queue::ArcanaAdd])
                                        : std::span<Contribution>()) {
            // Either chips become mult, or each gift grows by the first card's pips.
            Amounts& amounts = firing.amounts;
            seed_ % 2 == 0 ? void(amounts.mult += static_cast<double>(std::exchange(amounts.chips, 0)))
                           : void(amounts.chips += hardPips(spec.cards[0].rank));
        }
        Events events;
        std::ignore = runSevenSteps(spec, fired, {}, events);
        return recordedFrom(events, {});
    }

    std::mt19937_64 random_;
    uint64_t seed_;
    uint64_t clock_ = 0;
    std::vector<Effect> tray_;
};

class ModifiedGamesTest : public QObject {
    Q_OBJECT

    static QString alarmIn(const std::vector<Hand>& hands, const Ruleset& rules) {
        const CheckSettings settings = surveyed(hands, settingsOf(rules));
        for (const Hand& hand : hands) {
            if (const Evaluation judged = evaluate(hand, settings); judged.verdict.status != Status::Agrees) {
                return QString::fromStdString(sentenceOf(judged));
            }
        }
        return {};
    }
    static std::string sentence(const Ruleset& rules, const std::string& id) {
        return sentenceOf(*ruleOf(rules, Place::Arcanum, Name(id)));
    }
    static std::string detailOn(const Calibration& calibration, const std::string& subject) {
        return std::ranges::find(calibration.inferences, subject, &Inference::subject)->detail;
    }

private slots:
    void noHealthyGameRaisesAnAlarm() {
        for (uint64_t seed = 0; seed < 3; ++seed) {
            GameWithModifiers game(seed);
            const std::vector<Hand> hands = game.play(900);
            const Ruleset learned = calibrate(hands).rules;
            QCOMPARE(alarmIn(hands, learned), "");
            QCOMPARE(alarmIn(game.play(600), learned), "");
            for (const char* id : {"c0", "c1", "c2", "c3", "c4", "c5", "c6", "m0", "m1"}) {
                QCOMPARE(sentence(learned, id), sentence(game.rules, id));
            }
            VERIFY_CONTAINS(finePrintOf(*ruleOf(learned, Place::Arcanum, Name("wild"))).at(0),
                            "may change the other charms");
        }
    }

    void whatIsLearnedFromFewHandsRaisesNoAlarm() {
        for (uint64_t seed = 3; seed < 6; ++seed) {
            GameWithModifiers game(seed);
            const Ruleset learned = calibrate(game.play(72)).rules;
            QCOMPARE(alarmIn(game.play(400), learned), "");
        }
    }

    void aFlagThatSilencesIsLearnedOnceForAllCharms() {
        GameWithModifiers game(0);
        game.rules.at(Place::Arcanum).erase(Name("wild"));
        std::vector<Hand> hands = game.play(500);
        for (size_t i = 0; i < hands.size(); i += 4) {
            HandSpec played = hands[i].spec;
            played.arcana.clear();
            played.archetype = effectWith(Place::Archetype, Name("stand"), {10, 2});
            hands[i].addTrack(TrackId::Harness) = healthyHarness(played);
            hands[i].spec.runState.insert(hands[i].spec.runState.begin() + 1, {"blackout", StateValue{true}});
        }
        const Ruleset learned = calibrate(hands).rules;
        QCOMPARE(alarmIn(hands, learned), "");
        QCOMPARE(sentence(learned, "c3"), "×1.5; is silent if blackout is set");
    }

    void aBossThatSilencesStickersLeavesARetriggerEnforced() {
        const Ruleset rules =
            rulesetFrom(R"({"archetypes": {"stand": {"mult": 2}}, "stickers": {"foil": {"chips": 50}},
            "houseRules": {"hush": {"silences": "stickers"}}, "arcana": {"echo": {"retriggers": {"position": "first"}}}})");
        std::mt19937_64 random(1);
        std::vector<Hand> hands;
        for (int i = 0; i < 600; ++i) {
            const auto card = [&] {
                const uint64_t rank = 2 + random() % 8;
                return fmt::format(R"({{"rank": {}, "suit": "H"{}}})", rank,
                                   random() % 2 == 0 ? R"(, "sticker": "foil")" : "");
            };
            const std::string first = card();
            Hand& hand = hands.emplace_back(handFrom(fmt::format(
                R"({{"cards": [{}, {}], "archetype": "stand", "houseRules": [{}], "arcana": [{}]}})", first,
                card(), i % 5 == 0 ? R"("hush")" : "", i % 2 == 0 ? R"("echo")" : "")));
            Events events;
            QVERIFY(resolve(boundTo(rules, hand.spec), {}, events));
            hand.addTrack(TrackId::Harness) = recordedFrom(events, {});
        }
        QCOMPARE(sentence(calibrate(hands).rules, "echo"), sentence(rules, "echo"));
    }

    void whereBuildsDifferInACharmItSaysSo() {
        GameWithModifiers game(0);
        std::vector<Hand> hands = game.play(500, "1.0");
        setRule(game.rules, Place::Arcanum, Name("c3"), ruleFrom(R"({"xMult": 1.75})"));
        append(hands, game.play(250, "1.1"));
        const Calibration calibration = calibrate(hands);
        VERIFY_CONTAINS(detailOn(calibration, "arcana.c3"),
                        "the builds differ: in 1.0 ×1.5, but in 1.1 ×1.75");
        QCOMPARE(alarmIn(hands, calibration.rules), "");
    }

    void aLongGameThatNeverAppliesIsNoRuleOfTheArchetype() {
        std::vector<Hand> hands;
        for (int i = 0; i < 90; ++i) {
            Hand& hand = hands.emplace_back(handFrom(fmt::format(
                R"({{"cards": ["2H", "3S", "2C", "AD"], "hitCount": {}, "archetype": "stand", "gold": {}}})",
                i * i % 7 % 3, i)));
            HandSpec played = hand.spec;
            played.archetype->amounts.mult /= longGameFactor(played);
            hand.addTrack(TrackId::Harness) = healthyHarness(played);
        }
        const Calibration calibration = calibrate(hands);
        QVERIFY(ruleOf(calibration.rules, Place::Archetype, Name("stand"))->alwaysRecorded());
        VERIFY_CONTAINS(calibration.warnings.at(0), "a sign of a bug in the Long Game");
    }
};

CASCADE_SUITE(ModifiedGamesTest)

} // namespace cascade::testing

#include "modified_games_test.moc"
