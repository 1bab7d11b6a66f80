#include "model/features/explain/supposing.h"
#include "model/rules/resolver.h"
#include "model/words/verdict_words.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

class ExplainCharmsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view rules =
        R"({"archetypes": {"stand": {"chips": 10, "mult": 2}}, "arcana": {
        "lovers": {"mult": 3, "each": {"suits": ["H"]}}, "world": {"xMult": 3, "when": {"total": 21}},
        "miser": {"chips": 2, "per": "gold"}, "wheel": {"retriggers": {"position": "last"}},
        "mirror": {"copies": "right"}}})";
    /// Chips: 10 + 10 + 10 again + 10 + 2 × 5 = 50. Mult: 2 + 3 by the mirror + 3 = 8.
    static constexpr std::string_view hand = R"({"cards": ["KH", "QS"], "archetype": "stand", "gold": 5,
        "arcana": ["mirror", "lovers", "world", "wheel", "miser"]})";

    /// A game that plays by `rules`, and whose events say nothing of how they came about.
    class Game : public GameResolver {
    public:
        static Track answerTo(HandSpec spec) {
            const Ruleset own = rulesetFrom(rules);
            Track track = healthyHarness(boundTo(own, std::move(spec)));
            for (RecordedEvent& event : track.events) {
                event.fields = event.fields - noteFields;
                event.values.via = {};
                event.values.card = noCard;
            }
            return track;
        }
        void resolve(std::span<Evaluation> hands) override {
            for (Evaluation& evaluation : hands) {
                spoil(evaluation.gameTrack.emplace(answerTo(evaluation.hand.spec)));
            }
        }
        std::function<void(Track&)> spoil = [](Track&) {};
    };

    static Hand recorded() {
        Hand result = handFrom(hand);
        result.addTrack(TrackId::Harness) = Game::answerTo(result.spec);
        return result;
    }
    static Explanation explainedBy(const CheckSettings& settings, Hand subject = handFrom(hand)) {
        return explain(evaluate(std::move(subject), settings), settings);
    }
    static CheckSettings askingThe(std::shared_ptr<Game> game) {
        CheckSettings settings = demoSettings();
        settings.gameResolver = std::move(game);
        return settings;
    }
    static std::string words(const Explanation& why) {
        std::string text;
        for (const Reason& reason : why.reasons) {
            text += reason.rule + "\n";
        }
        for (const NearMiss& miss : why.nearMisses) {
            text += miss.text + "\n";
        }
        return text;
    }
    /// The score without each charm, with "?" where it is only assumed.
    static std::string withouts(const Explanation& why) {
        std::string text;
        for (const Share& share : why.shares.parts) {
            if (share.kind == Share::Kind::Arcanum) {
                text += fmt::format("{} {}{}; ", share.label,
                                    share.scoreWithout.value_or(share.assumedWithout.value_or(-1)),
                                    share.scoreWithout ? "" : "?");
            }
        }
        return text;
    }
    /// Without the lovers the mirror copies the silent world: 50 × 2.
    static constexpr auto trueWithouts = "mirror 250; lovers 100; world 400; wheel 320; miser 320; ";

private slots:
    void rulesNameTheCardTheCharmAndTheMissedCondition() {
        const std::string text = words(explainedBy(settingsWith(rules)));
        VERIFY_CONTAINS(text, "It scores again because the wheel retriggers the card.");
        VERIFY_CONTAINS(text, "It fires for the King of hearts. The mirror copies the lovers here.");
        VERIFY_CONTAINS(text, "The world charm did nothing: needs 21; the hand is 20.");
        QVERIFY(text.find("wheel charm") == std::string::npos);
    }

    void copiesReactToAMissingCharm() {
        const Explanation why = explainedBy(settingsWith(rules));
        QCOMPARE(withouts(why), trueWithouts);
        QCOMPARE(sumOfShares(why), 400);
    }

    void theGamesResolverGivesEveryScoreAndNoReasonIsInvented() {
        const Explanation why = explainedBy(askingThe(std::make_shared<Game>()));
        QCOMPARE(why.score, std::optional<int64_t>(400));
        QCOMPARE(withouts(why), trueWithouts);
        QCOMPARE(sumOfShares(why), 400);
        VERIFY_CONTAINS(words(why), "Without the wheel, the game's resolver scores it less often.");
        VERIFY_CONTAINS(words(why), "The world charm added nothing of its own. No rule is known");
    }

    void onTrustAScoreWithoutACharmIsOnlyAssumed() {
        const Explanation why = explainedBy({}, recorded());
        QCOMPARE(sumOfShares(why), 400);
        // Nothing tells that the mirror needs the lovers, or that the repeat is the wheel's.
        QCOMPARE(withouts(why), "mirror 250?; lovers 250?; world 400?; wheel 400?; miser 320?; ");
        VERIFY_CONTAINS(words(why), "the recording does not say what retriggered it");
        VERIFY_CONTAINS(words(why), "No mercy cap fired. Where it lies is not known.");
        // No stand-in for a missing limit, such as the largest integer, shows as a number.
        QVERIFY(words(why).find("223,372") == std::string::npos);
    }

    void aVariantOnTrustSaysWhatItAssumesAndRefusesWhatWasNeverSeen() {
        const CheckSettings settings;
        const Evaluation original = evaluate(recorded(), settings);
        Hand variant = variantOf(original.hand, original.hand.spec);
        variant.spec.cards[0].rank = Rank::Five;
        const Evaluation lower = suppose(original, {variant}, settings).front();
        QCOMPARE(lower.score(), 45 * 8);
        const std::vector<std::string> assumed = assumptionsOf(lower, original);
        QCOMPARE(assumed.at(0), "The archetype is assumed to stay stand.");
        VERIFY_CONTAINS(assumed.at(1), "mirror, lovers, world, wheel and miser have no rule");
        // The demo has a tower, which is nothing to this game.
        variant.spec.arcana.push_back({.id = Name("tower"), .bare = true});
        VERIFY_CONTAINS(sentenceOf(suppose(original, {variant}, settings).front()),
                        "no rule is known for the charm \"tower\"");
    }

    void aResolversNonsenseIsQuotedAndTheSharesStillAddUp() {
        const auto game = std::make_shared<Game>();
        for (uint64_t seed = 0; seed < 60; ++seed) {
            game->spoil = [seed](Track& track) {
                std::mt19937_64 random(seed);
                for (uint64_t edits = 1 + seed % 3; edits > 0; --edits) {
                    RecordedEvent& event = track.events[random() % (track.events.size() - 1)];
                    switch (random() % 4) {
                    case 0: event.values.slot = random() % 2 == 0 ? -7 : 900; break;
                    case 1: event.values.type = static_cast<EventType>(random() % 9); break;
                    case 2: event.unknownType = Name("Fanfare"); break;
                    default: std::swap(event, track.events[random() % (track.events.size() - 1)]);
                    }
                }
            };
            const Explanation why = explainedBy(askingThe(game));
            QCOMPARE(why.reasons.size(), why.track.events.size());
            QCOMPARE(withouts(why), trueWithouts);
            QCOMPARE(sumOfShares(why), 400);
        }
        game->spoil = [](Track& track) { track.events.back().values.score = 7; };
        VERIFY_CONTAINS(explainedBy(askingThe(game)).reasons.back().rule,
                        "the seven steps do not account for it");
    }
};

CASCADE_SUITE(ExplainCharmsTest)

} // namespace cascade::testing

#include "explain_charms_test.moc"
