#include "model/causes/faults/catalog.h"
#include "model/causes/faults/rule_faults.h"
#include "model/causes/many_hands/triage.h"
#include "model/rules/rule_edits.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// Plants faults in inboxes of a game with coded charms, and counts what triage makes of them. ACCURACY_SEEDS
/// runs it longer.
class AccuracyTest : public QObject {
    Q_OBJECT

    static constexpr auto rules = R"({"mercyCap": 60, "engineMomentMinChips": 70,
        "stickers": {"gilt": {"chips": 20}, "prism": {"xMult": 1.5}, "ink": {"mult": 2.5}},
        "archetypes": {"low": {"chips": 10, "mult": 1.5}, "high": {"chips": 30, "mult": 3}},
        "houseRules": {"bailiff": {"xMult": 1.25}},
        "arcana": {"lamp": {"mult": 3}, "kite": {"xMult": 1.75}, "well": {"chips": 15, "mult": 1},
                   "rose": {"mult": 2, "each": {"suits": ["H"]}}, "crown": {"chips": 12, "each": {"ranks": ["J", "Q", "K"]}},
                   "summit": {"xMult": 2, "when": {"total": {"min": 19}}}, "purse": {"chips": 2, "per": "coins"},
                   "drum": {"retriggers": {"position": "last"}}, "twin": {"copies": "right"}}})";

    struct Rates {
        int right = 0;
        int unexplained = 0;
        /// Under another bug that the game has too, and that gives the very same hand.
        int absorbed = 0;
        int wrong = 0;
    };

    CheckSettings settings_ = settingsWith(rules);
    std::mt19937_64 random_;

    Evaluation deal() {
        const auto pick = [&](Place place) {
            const auto& table = settings_.rules.given[0]->at(place);
            return Effect{
                .id = std::next(table.begin(), static_cast<ptrdiff_t>(random_() % table.size()))->first,
                .bare = true};
        };
        Hand hand;
        HandSpec& spec = hand.spec = {.archetype = pick(Place::Archetype), .softener = random_() % 3 != 0};
        int total = 0;
        for (const size_t ranks = random_() % 6 == 0 ? 5 : rankCount; total < 17;) {
            Card& card = spec.cards.emplace_back(
                Card{static_cast<Rank>(random_() % ranks), static_cast<Suit>(random_() % suitCount)});
            card.sticker = random_() % 4 == 0 ? std::optional(pick(Place::Sticker)) : std::nullopt;
            total += hardPips(card.rank);
        }
        spec.outcome =
            total > 21
                ? Outcome::Bust
                : (random_() % 20 > 1 ? Outcome::Win : (random_() % 2 == 0 ? Outcome::Loss : Outcome::Push));
        spec.hitCount = static_cast<int32_t>(spec.cards.size()) - 2;
        spec.houseRules.resize(random_() % 2, pick(Place::HouseRule));
        for (size_t tries = random_() % 7; tries > 0; --tries) {
            if (const Effect effect = pick(Place::Arcanum); !contains(spec.arcana, effect)) {
                spec.arcana.push_back(effect);
            }
        }
        spec.runState = {{"coins", {static_cast<int64_t>(random_() % 30)}}};
        return evaluate(hand, settings_, Depth::Resolve);
    }

    /// The hand as a game with this fault records it; with none, as a healthy one does.
    Evaluation played(const Evaluation& dealt, const Hypothesis& faults) const {
        Hand hand = dealt.hand;
        hand.addTrack(TrackId::Harness) = trackUnder(faults, Culprit::Harness, dealt, false).value();
        return evaluate(hand, settings_);
    }

    /// How many healthy hands, how many bugs, and how many hands for each bug.
    struct Inbox {
        size_t healthy = 60;
        size_t bugs = 10;
        size_t each = 8;
    };

    /// An inbox of healthy hands and some for each fault that shows often enough.
    void triageInbox(const Faults& planted, const std::vector<Evaluation>& pool, Inbox inbox, Rates& rates) {
        const auto [healthy, bugs, each] = inbox;
        Triage triage(settings_);
        TriagePart part;
        std::vector<FaultPtr> truth;
        for (size_t i = 0; i < healthy; ++i) {
            part.add(played(pool[random_() % pool.size()], {}), triage);
        }
        for (const FaultPtr& fault : planted) {
            const size_t start = random_() % pool.size();
            for (size_t i = 0, found = 0; i < pool.size() && found < each; ++i) {
                const Evaluation& dealt = pool[(start + i) % pool.size()];
                const auto bent =
                    resolveUnder({fault}, dealt.hand.spec, dealt.contributions, dealt.conventions);
                if (const Evaluation hand =
                        bent && *bent != dealt.events ? played(dealt, {fault}) : Evaluation();
                    hand.verdict.status == Status::Diverged) {
                    part.add(hand, triage);
                    truth.push_back(fault);
                    ++found;
                }
            }
        }
        triage.add(part);
        const TriageResult result = triage.finish();
        QCOMPARE(result.cases.size(), truth.size());
        for (size_t i = 0; i < truth.size(); ++i) {
            const TriageGroup& group =
                result.groups[result.groupsBySignature[result.cases[i].signature].at(0)];
            const auto names = [&](const FaultPtr& fault) {
                return group.cause.find(fault->sentence()) != std::string::npos ||
                       behaveAlike(group, fault, pool);
            };
            const bool named = names(truth[i]);
            if (named || group.standing != Standing::Explained) {
                ++(named ? rates.right : rates.unexplained);
            } else {
                ++(std::ranges::any_of(planted, names) ? rates.absorbed : rates.wrong);
            }
            if (!named && qEnvironmentVariableIsSet("ACCURACY_SEEDS") &&
                (i == 0 || truth[i - 1] != truth[i])) {
                qInfo("%s: %s, not: %s", nameOf(group.standing).data(), group.cause.c_str(),
                      truth[i]->sentence().c_str());
            }
        }
    }

    /// Another wording of the same bug is no wrong name.
    static bool behaveAlike(const TriageGroup& group, const FaultPtr& planted,
                            const std::vector<Evaluation>& pool) {
        return !group.exampleFaults.empty() && std::ranges::all_of(pool, [&](const Evaluation& dealt) {
            const auto a = resolveUnder({planted}, dealt.hand.spec, dealt.contributions, dealt.conventions);
            const auto b =
                resolveUnder(group.exampleFaults, dealt.hand.spec, dealt.contributions, dealt.conventions);
            return a && b &&
                   compare(referenceFrom(*a), recordedFrom(*b, dealt.conventions), dealt.context(), false)
                       .agrees();
        });
    }

    Faults changesToRules(size_t count) {
        const Ruleset& ruleset = *settings_.rules.given[0];
        Faults faults;
        for (const auto& [id, amounts] : ruleset.at(Place::Arcanum)) {
            const Rule rule = *ruleOf(ruleset, Place::Arcanum, id);
            const auto edits = editsOf(rule, Place::Arcanum);
            for (size_t i = 0; i < count; ++i) {
                faults.push_back(shared(
                    wrongRule(Place::Arcanum, id, rule, edits[random_() % edits.size()].rule, 1, nullptr)));
            }
        }
        return faults;
    }

    Rates measure(const std::function<Faults()>& all, uint64_t seeds, Inbox inbox) {
        Rates rates;
        for (uint64_t seed = 1; seed <= seeds; ++seed) {
            random_.seed(seed);
            std::vector<Evaluation> pool(400);
            std::generate(pool.begin(), pool.end(), [&] { return deal(); });
            Faults faults = all();
            for (size_t i = faults.size(); i > 1; --i) {
                std::swap(faults[i - 1], faults[random_() % i]);
            }
            for (auto first = faults.begin(); first != faults.end();) {
                const auto end = first + std::min(static_cast<ptrdiff_t>(inbox.bugs), faults.end() - first);
                triageInbox({std::exchange(first, end), end}, pool, inbox, rates);
            }
        }
        const double hands = rates.right + rates.unexplained + rates.absorbed + rates.wrong;
        qInfo("%.0f hands: %.1f%% right, %.1f%% unexplained or candidates, %.2f%% absorbed, %.2f%% wrong",
              hands, 100 * rates.right / hands, 100 * rates.unexplained / hands, 100 * rates.absorbed / hands,
              100 * rates.wrong / hands);
        return rates;
    }

    static uint64_t seeds(uint64_t usual) { return countFrom("ACCURACY_SEEDS", usual); }

private slots:
    void everyFaultOfTheSteps() {
        const Rates rates = measure([] { return generalFaults(); }, seeds(1), {});
        QVERIFY(rates.right > 1000);
        QVERIFY(rates.unexplained < 0.1 * rates.right);
        QVERIFY(rates.absorbed < 0.02 * rates.right);
        QCOMPARE(rates.wrong, 0);
    }

    void randomChangesToRules() {
        const Rates rates = measure([&] { return changesToRules(1); }, seeds(3), {});
        QVERIFY(rates.right > 120);
        QVERIFY(rates.unexplained < 0.15 * rates.right);
        QCOMPARE(rates.absorbed + rates.wrong, 0);
    }

    void oneOrTwoReportsLeadToNoWrongClaim() {
        for (const size_t reports : {1, 2}) {
            const auto some = [&] {
                Faults faults =
                    filtered(generalFaults(), [&](const FaultPtr&) { return random_() % 4 == 0; });
                append(faults, changesToRules(2));
                return faults;
            };
            const Rates rates = measure(some, seeds(1), {0, 1, reports});
            QVERIFY(rates.right > 20);
            QCOMPARE(rates.absorbed + rates.wrong, 0);
        }
    }
};

CASCADE_SUITE(AccuracyTest)

} // namespace cascade::testing

#include "accuracy_test.moc"
