#include "model/causes/many_hands/holdings.h"
#include "model/causes/many_hands/shrink.h"
#include "model/rules/rule_words.h"
#include "tests/model/diagnose/triaged.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// The faulty game here is a second ruleset or an edit to events, never a Fault.
class CausesTest : public QObject {
    Q_OBJECT

    using Spoil = std::function<void(Hand&)>;

    static CheckSettings game(const std::string& from = "", const std::string& to = "") {
        QString rules =
            R"({"archetypes": {"plain": {"chips": 12, "mult": 2}}, "stickers": {"ink": {"mult": 3}},
            "arcana": {"rose": {"mult": 2, "each": {"suits": ["H"]}}, "twin": {"copies": "right"}, "kite": {"xMult": 2.5},
                       "summit": {"xMult": 3, "when": {"total": 21}}, "purse": {"chips": 2, "per": "coins"}}})";
        return settingsWith((from.empty() ? rules : rules.replace(from.c_str(), to.c_str())).toStdString());
    }

    static std::vector<Hand> dealt(size_t count = 150) {
        std::mt19937_64 random(5);
        std::vector<Hand> hands(count);
        for (Hand& hand : hands) {
            HandSpec& spec = hand.spec = randomSpec(random);
            spec.written = {};
            spec.houseRules.clear();
            spec.archetype = Effect{.id = Name("plain"), .bare = true};
            for (Card& card : spec.cards) {
                card.sticker =
                    card.sticker ? std::optional(Effect{.id = Name("ink"), .bare = true}) : std::nullopt;
            }
            if (random() % 4 == 0) {
                spec = {{Card{Rank::Ace, static_cast<Suit>(random() % 4)},
                         Card{static_cast<Rank>(6 + random() % 7), Suit::Clubs}},
                        Outcome::Win,
                        0,
                        spec.archetype};
            }
            // Only a hard 21 with a face card tells the hard total from the sum of the ranks.
            if (const auto position = &hand - hands.data(); position >= 120 && position < 150) {
                spec = {
                    {Card{Rank::King}, Card{Rank::Five}, Card{Rank::Six}}, Outcome::Win, 1, spec.archetype};
            }
            spec.arcana.clear();
            for (const char* id : {"rose", "twin", "kite", "summit", "purse"}) {
                if (random() % 2 == 0) {
                    spec.arcana.insert(spec.arcana.begin() +
                                           static_cast<ptrdiff_t>(random() % (spec.arcana.size() + 1)),
                                       {.id = Name(id), .bare = true});
                }
            }
            spec.runState = {{"coins", {static_cast<int64_t>(1 + random() % 20)}}};
        }
        return hands;
    }

    static std::vector<Hand> playedBy(const CheckSettings& build, const Spoil& spoil = {},
                                      std::vector<Hand> hands = dealt()) {
        for (Hand& hand : hands) {
            const Track harness = evaluate(hand, build, Depth::Resolve).resolverRecord();
            hand.addTrack(TrackId::Harness) = harness;
            if (spoil) {
                spoil(hand);
            }
        }
        return hands;
    }

    /// A UI that shows the harness's events as `miscount` leaves them.
    static Spoil showing(const std::function<void(Track&, const Hand&)>& miscount) {
        return [=](Hand& hand) {
            Track shown = *hand.track(TrackId::Harness);
            miscount(shown, hand);
            hand.addTrack(TrackId::Ui) = animated(shown);
        };
    }

    /// "explained rose: the rose fires for diamonds too|…"
    static std::string causesOf(const std::vector<Hand>& hands) {
        std::string text;
        for (const TriageGroup& group : triaged(hands, game()).groups) {
            text += fmt::format("{}{} {}: {}", text.empty() ? "" : "|", nameOf(group.standing),
                                group.subject ? group.subject->id.text() : "-", group.cause);
        }
        return text;
    }

    static bool isOneCause(const std::string& causes, const std::string& start, const std::string& words) {
        const bool right = causes.starts_with(start) && causes.find('|') == std::string::npos &&
                           causes.find(words) != std::string::npos;
        if (!right) {
            qWarning("%s", causes.c_str());
        }
        return right;
    }

private slots:
    void aSlipInARuleIsOneCauseThoughACopyRepeatsIt_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* from, const char* to, const char* subject,
                            const char* words) { QTest::newRow(name) << from << to << subject << words; };
        row("a suit more", R"(["H"])", R"(["H", "D"])", "rose", "diamonds too");
        row("the other total", R"("total")", R"("hardTotal")", "summit", "hard total");
        row("the other neighbour", "right", "left", "twin", "left neighbour");
        row("another rate", R"("chips": 2,)", R"("chips": 7,)", "purse", "7");
        row("another factor", "2.5", "1.8", "kite", "multiplies by 1.8, not 2.5");
        row("a sum for a product", R"("xMult": 2.5)", R"("mult": 2.5)", "kite", "adds its factor in pass A");
        row("another level", R"("chips": 12, "mult": 2)", R"("chips": 27, "mult": 3)", "plain",
            "+27 chips and +3 mult");
    }

    void aSlipInARuleIsOneCauseThoughACopyRepeatsIt() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, subject);
        QFETCH(QString, words);
        QVERIFY(isOneCause(causesOf(playedBy(game(from.toStdString(), to.toStdString()))),
                           "explained " + subject.toStdString(), words.toStdString()));
    }

    void aRuleThatNoOneSlipGivesIsLearnedAfresh() {
        const CheckSettings rewritten =
            game(R"("mult": 2, "each": {"suits": ["H"]})", R"("chips": 7, "per": "coins")");
        const TriageResult result = triaged(playedBy(rewritten), game());
        QCOMPARE(result.groups.size(), 1U);
        QCOMPARE(result.groups[0].standing, Standing::Explained);
        QVERIFY(result.groups[0].subject == (Subject{Place::Arcanum, Name("rose")}));
        QCOMPARE(result.groups[0].ruleBefore, "+2 mult for each heart");
        QCOMPARE(result.groups[0].ruleAfter, sentenceOf(ruleFrom(R"({"chips": 7, "per": "coins"})")));

        // Five hands are too few to tell a new rule from luck.
        std::vector<Hand> few = dealt();
        std::erase_if(few, [](const Hand& hand) {
            return !scores(hand.spec) || !seatIn(hand.spec, {Place::Arcanum, Name("rose")});
        });
        few.resize(5);
        QVERIFY(isOneCause(causesOf(playedBy(rewritten, {}, few)), "unexplained rose", ""));
    }

    void whereNoRuleFitsTheGroupNamesTheCharmAndWhatItsHandsShare() {
        std::vector<Hand> hands = dealt();
        for (size_t i = 0; i < hands.size(); ++i) {
            const std::string platform = i % 3 == 0 ? "web" : "ios";
            hands[i].meta = std::make_shared<const Meta>(Meta{{{"platform", platform}}});
            hands[i] = playedBy(i % 3 == 0 ? game("2.5", fmt::format("{}.{}", 3 + i * i % 7, i)) : game(), {},
                                {hands[i]})[0];
        }
        QVERIFY(isOneCause(causesOf(hands), "unexplained kite", "always on web"));
    }

    void aCauseThatHealthyHandsContradictSaysSo() {
        std::vector<Hand> hands = playedBy(game("2.5", "1.8"));
        append(hands, playedBy(game()));
        const TriageGroup group = triaged(hands, game()).groups.at(0);
        QCOMPARE(group.standing, Standing::Explained);
        QCOMPARE(group.remark, fmt::format("It shows in {} of the {} hands where it could.",
                                           group.cases.size(), 2 * group.cases.size()));
    }

    void aCharmThatIsNotHeldIsNamed() {
        const CheckSettings settings = game();
        const auto haunt = [&](Hand& hand) {
            Hand haunted = hand;
            std::erase_if(hand.spec.arcana,
                          [](const Effect& own) { return own.id == Name("kite") || own.id == Name("twin"); });
            haunted.spec.arcana = hand.spec.arcana;
            haunted.spec.arcana.push_back({.id = Name("kite"), .bare = true});
            hand.addTrack(TrackId::Harness) = evaluate(haunted, settings, Depth::Resolve).resolverRecord();
        };
        QVERIFY(
            isOneCause(causesOf(playedBy(settings, haunt, dealt(30))), "explained kite", "not in the tray"));
    }

    void countersThatNeverMoveAreNamed() {
        const auto frozen = showing([](Track& shown, const Hand&) {
            for (RecordedEvent& event : shown.events) {
                event.values.chips = 0;
                event.values.mult = 0;
            }
        });
        QVERIFY(isOneCause(causesOf(playedBy(game(), frozen, dealt(20))), "explained",
                           "the counters never move"));
    }

    void aScoreThatOnlyASkipLeavesUnhalvedIsNamedWithItsCondition() {
        size_t hand = 0;
        const auto skipping = [&](Hand& own) {
            const bool skips = ++hand % 3 == 0;
            showing([&](Track& shown, const Hand&) {
                Event& last = shown.events.back().values;
                last.score = skips ? std::llround(static_cast<double>(last.chips) * last.mult) : last.score;
            })(own);
            own.editTrack(TrackId::Ui).skipped = skips;
        };
        QVERIFY(isOneCause(causesOf(playedBy(game(), skipping, dealt(500))), "explained",
                           "does not halve the score, but only after a skip"));
    }

    void aShrunkHandKeepsTheCardsThatMakeItsArchetype() {
        const CheckSettings settings = game();
        const CheckSettings faulty = game(R"(["H"])", R"(["H", "D"])");
        const std::vector<Hand> hands = playedBy(faulty);
        const TriageResult result = triaged(hands, settings);
        for (const uint32_t index : std::span(result.groups.at(0).cases).first(10)) {
            const Evaluation report = evaluate(hands[result.cases[index].origin.ordinal], settings);
            Hand small = shrinkDiagnosed(report, result.findingsFor(report), settings).value();
            QCOMPARE(small.spec.arcana.size(), 1);
            QCOMPARE(small.spec.cards.size(), report.hand.spec.cards.size());
            small.removeTracks();
            QVERIFY(evaluate(small, settings).score() != evaluate(small, faulty).score());
        }
    }

    void aHandOnTrustIsNotShrunk() {
        Hand hand =
            playedBy(game(), {},
                     {handFrom(R"({"cards": ["KS", "9H"], "archetype": "plain", "arcana": ["kite"]})")})[0];
        Track& harness = hand.editTrack(TrackId::Harness);
        harness.events.back().values.mult = harness.events[3].values.mult = 2 * 2.51;
        harness.events[3].values.xMult = 2.51;
        // 31 × 5.02 = 155.62, cut to 155.
        harness.events.back().values.score = 155;
        const CheckSettings none;
        const Evaluation report = evaluate(hand, none);
        VERIFY_CONTAINS(shrinkDiagnosed(report, findingsAlone(report), none).error(), "on trust");
    }

    void aCharmThatAgreeingReportsHoldTooOftenStandsOut() {
        Holdings ordinary;
        Holdings reports;
        for (const Hand& hand : dealt(600)) {
            ordinary.add(hand.spec);
            if (contains(hand.spec.arcana, Name("rose"), &Effect::id) && reports.hands() < 60) {
                reports.add(hand.spec);
            }
        }
        QCOMPARE(overRepresentedIn(reports, ordinary).size(), 1);
        QCOMPARE(overRepresentedIn(reports, ordinary)[0].subject.id.text(), "rose");
        QVERIFY(overRepresentedIn(ordinary, ordinary).empty());
    }
};

CASCADE_SUITE(CausesTest)

} // namespace cascade::testing

#include "causes_test.moc"
