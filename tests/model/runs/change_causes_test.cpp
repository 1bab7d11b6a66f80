#include "app/tasks/goldens/run_comparison.h"
#include "app/tasks/options/game_fit.h"
#include "model/features/simulate/simulator.h"
#include "tests/support/hands.h"
#include "tests/support/patched_game.h"
#include "tests/support/plain_game.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <set>

namespace cascade::testing {

class ChangeCausesTest : public QObject {
    Q_OBJECT

    using Titles = std::set<std::string>;

    static HandChange changeOf(const Hand& a, const Hand& b, const RunSides& sides) {
        Evaluation before{{a}};
        Evaluation after{{b}};
        prepareForRun(std::span(&before, 1), sides.a);
        prepareForRun(std::span(&after, 1), sides.b);
        return changeBetween(&before, &after, sides);
    }

    static Pass passOver(const std::string& lines, const Workspace& space, const QString& name,
                         CheckSettings settings = {}) {
        return {.paths = {space.write(name, lines).toStdString()},
                .settings = std::move(settings),
                .depth = Depth::Decode};
    }

    static Titles titlesOf(const RunComparisonPtr& comparison) {
        const auto titles = mapped(comparison->causes, &ChangeCause::title);
        return {titles.begin(), titles.end()};
    }

    static Titles causesBetween(const std::string& a, const std::string& b,
                                const CheckSettings& settings = {}) {
        const Workspace space;
        return titlesOf(compareRuns(passOver(a, space, "a.jsonl", settings),
                                    passOver(b, space, "b.jsonl", settings), {{settings}, {settings}}));
    }

    /// The causes that a change to the demo rules has in 200 dealt hands.
    static Titles causesAfter(const std::function<void(Ruleset&)>& edit) {
        Ruleset before = *demoRuleset();
        before.mercyCap = 20;
        Ruleset after = before;
        edit(after);
        const auto sideOf = [](const Ruleset& rules) {
            return RunSide{settingsOf(rules), TrackId::Resolver};
        };
        Simulator simulator(before, simulationOf(before), 1);
        std::vector<Hand> hands(200);
        for (size_t number = 0; number < hands.size(); ++number) {
            simulator.deal(number, hands[number].spec);
        }
        const Workspace space;
        return titlesOf(compareRuns(passOver(jsonLines(hands), space, "run.jsonl"), std::nullopt,
                                    rebalanced({sideOf(before), sideOf(after)})));
    }

    static Amounts& amounts(Ruleset& rules, Place place, const char* id) {
        return rules.at(place).at(Name(id));
    }

private slots:
    void oneChangedNumberIsOneCauseWhateverFollowsFromIt() {
        QCOMPARE(causesAfter([](Ruleset& rules) { amounts(rules, Place::Arcanum, "magician").mult = 12; }),
                 Titles{"the magician: +4 mult → +12 mult"});
        QCOMPARE(causesAfter([](Ruleset& rules) { amounts(rules, Place::Sticker, "foil").chips = 90; }),
                 Titles{"the foil sticker: +50 chips → +90 chips"});
        QCOMPARE(causesAfter([](Ruleset& rules) { amounts(rules, Place::Arcanum, "tower").xMult = 1.1; }),
                 Titles{"the tower: ×2 → ×1.1"});
        QCOMPARE(causesAfter([](Ruleset& rules) { rules.mercyCap = 12; }),
                 Titles{"now the mercy cap is 12, not 20"});
    }

    void theNumbersOfASpecDoNotHideWhatTheRunsGave() {
        const auto runWith = [](double mult) {
            std::vector<Hand> hands;
            for (const std::string cards : {R"("KS", "9H")", R"("QD", "8C")", R"("10H", "7S")"}) {
                Hand& hand = hands.emplace_back(handFrom(
                    R"({"cards": [)" + cards + R"(], "archetype": "stand", "arcana": ["magician"]})"));
                hand.spec.arcana[0].amounts.mult = mult;
                hand.addTrack(TrackId::Harness) = healthyHarness(hand.spec);
                hand.spec.arcana[0].amounts.mult = 4;
            }
            return jsonLines(hands);
        };
        QCOMPARE(causesBetween(runWith(3), runWith(4)), Titles{"the magician: +3 mult → +4 mult"});
    }

    void bothSidesShowTheTotalsThatTheirAmountsGive() {
        const auto sideWith = [](double mult) {
            Evaluation side{
                {handFrom(R"({"cards": ["KS", "9H"], "archetype": "stand", "arcana": ["magician"]})")}};
            side.hand.spec.arcana[0].amounts.mult = mult;
            Track& harness = side.hand.addTrack(TrackId::Harness) = healthyHarness(side.hand.spec);
            for (RecordedEvent& event : harness.events) {
                event.fields = event.fields - FieldSet{Field::Chips, Field::Mult};
            }
            prepareForRun(std::span(&side, 1), {});
            return side;
        };
        const Evaluation a = sideWith(3);
        const Evaluation b = sideWith(4);
        const Timeline timeline = timelineBetween(&a, &b, {}, "A", "B");
        for (const auto& [lane, mult] : {std::pair(size_t{0}, 1.5 + 3), {1, 1.5 + 4}}) {
            const RecordedEvent& magician = timeline.lanes.at(lane).track.events.at(3);
            QVERIFY(magician.has(Field::Mult));
            QCOMPARE(magician.values.mult, mult);
        }
    }

    void theLongGameDoesNotSplitAnArchetypesCause() {
        QCOMPARE(causesAfter([](Ruleset& rules) { amounts(rules, Place::Archetype, "stand").mult = 2; }),
                 Titles{"the stand archetype: +10 chips and +1.5 mult → +10 chips and +2 mult"});
    }

    void aSecondChangeDoesNotHideBehindAnEarlierOne() {
        QCOMPARE(causesAfter([](Ruleset& rules) {
                     amounts(rules, Place::Arcanum, "magician").mult = 12;
                     rules.mercyCap = 18;
                 }),
                 (Titles{"the magician: +4 mult → +12 mult", "now the mercy cap is 18, not 20"}));
        const Titles withRounding = causesAfter([](Ruleset& rules) {
            amounts(rules, Place::Arcanum, "magician").mult = 12;
            rules.conventions.rounding = Rounding::Floor;
        });
        QCOMPARE(withRounding.size(), 2U);
        QVERIFY(withRounding.contains("the magician: +4 mult → +12 mult"));
        VERIFY_CONTAINS(*withRounding.begin(), "round");
    }

    void copiesBoostsAndReadersOfTheTotalAreNoCauses_data() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("the old rules") << QString::fromStdString(PatchedGame().rules());
        QTest::newRow("the new rules") << QString::fromStdString(PatchedGame::patched().rules());
        QTest::newRow("no rules") << QString();
    }
    void copiesBoostsAndReadersOfTheTotalAreNoCauses() {
        QFETCH(QString, rules);
        QCOMPARE(causesBetween(PatchedGame().run(300), PatchedGame::patched().run(300),
                               rules.isEmpty() ? CheckSettings() : settingsWith(rules.toStdString())),
                 (Titles{"the jester: +4 mult → +5 mult", "the anvil: ×2 → ×1.75",
                         "the miner: +25 chips per diamond → +35 chips per diamond"}));
    }

    void aBugOfTheStepsThatIsFixedIsNamedAsSuch() {
        const PlainGame faulty{.slip = [](Track& track) {
            if (track.events.size() > 1) {
                std::swap(track.events[0], track.events[1]);
            }
        }};
        const Titles titles =
            causesBetween(jsonLines(faulty.deal(20, 1)), jsonLines(PlainGame().deal(20, 1)));
        QCOMPARE(titles.size(), 1U);
        VERIFY_CONTAINS(*titles.begin(), "no longer so: two events are swapped");
    }

    void aWrongScoreDoesNotHideBehindAnEarlierChange() {
        Hand before = handFrom(workedExample);
        before.addTrack(TrackId::Harness) = healthyHarness(before.spec);
        Hand after = before;
        Track& harness = after.addTrack(TrackId::Harness) = trackWithMagician(3);
        const auto causes = [&] {
            return causesBetween(jsonLines({before}), jsonLines({after}), demoSettings());
        };
        QCOMPARE(changeOf(before, after, {{demoSettings()}, {demoSettings()}}).index, 8);
        QCOMPARE(causes(), Titles{"perhaps the magician: +4 mult → +3 mult"});
        harness.events.back().values.score += 77;
        VERIFY_CONTAINS(*causes().begin(), "unexplained");
    }

    void aChangedSpecIsToldFromAChangedResult() {
        const Hand a = handFrom(workedExample);
        Hand b = a;
        b.spec = selfContained(b.spec);
        const RunSides sides{{demoSettings()}, {demoSettings()}};
        QCOMPARE(changeOf(a, b, sides).change, Change::Same);
        b.spec.arcana[0].amounts.xMult = 3;
        QCOMPARE(changeOf(a, b, sides).words, std::vector<std::string>{"the tower: ×2 → ×3"});
        b.spec.cards[2].suit = Suit::Clubs;
        QCOMPARE(changeOf(a, b, sides).words, std::vector<std::string>{"other cards"});
    }

    void tracksWithNothingInCommonAreNotTheSame() {
        Hand hand = handFrom(workedExample);
        hand.addTrack(TrackId::Golden);
        QCOMPARE(changeOf(hand, hand, {{demoSettings()}, {demoSettings()}}).change, Change::NotCompared);
    }

    void handsThatShareAKeyPairInOrder() {
        QCOMPARE(pairByKey({7, 5, 7, 9, 7}, {5, 7, 3, 7}), (std::vector<uint32_t>{1, 0, 3, noHand, noHand}));
    }

    void aScatterOfManyHandsIsBinnedAndCountsThemAll() {
        DifferingHands hands;
        for (int score = 1; score <= 20'000; ++score) {
            hands.push_back({.scoreA = static_cast<float>(score), .scoreB = static_cast<float>(2 * score)});
        }
        hands.push_back(differingHand({}, {.scoreA = 5}));
        const auto cells = scatterOf(hands);
        QVERIFY(cells.size() < 200);
        uint64_t counted = 0;
        for (const ScatterCell& cell : cells) {
            counted += cell.hands;
        }
        QCOMPARE(counted, 20'000U);
    }
};

CASCADE_SUITE(ChangeCausesTest)

} // namespace cascade::testing

#include "change_causes_test.moc"
