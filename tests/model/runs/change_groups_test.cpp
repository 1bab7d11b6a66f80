#include "app/tasks/options/game_fit.h"
#include "model/features/runs/review.h"
#include "model/features/simulate/simulator.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

#include <set>

namespace cascade::testing {

class ChangeGroupsTest : public QObject {
    Q_OBJECT

    using Titles = std::set<std::string>;

    static HandChange changeOf(const Hand& a, const Hand& b, const RunSides& sides) {
        Evaluation before{{a}};
        Evaluation after{{b}};
        prepareForRun(std::span(&before, 1), sides.a);
        prepareForRun(std::span(&after, 1), sides.b);
        return changeBetween(&before, &after, sides);
    }

    /// The groups that a change to the demo rules makes of 400 dealt hands.
    static Titles groupsAfter(const std::function<void(Ruleset&)>& edit) {
        Ruleset before = *demoRuleset();
        before.mercyCap = 20;
        Ruleset after = before;
        edit(after);
        const auto sideOf = [](const Ruleset& rules) {
            return RunSide{{.rules = {.given = {std::make_shared<Ruleset>(rules)}}}, TrackId::Resolver};
        };
        const RunSides sides = rebalanced({sideOf(before), sideOf(after)});
        Simulator simulator(before, simulationOf(before), 1);
        DiffTally tally;
        Hand hand;
        for (uint64_t number = 0; number < 400; ++number) {
            simulator.deal(number, hand.spec);
            tally.add(changeOf(hand, hand, sides), "");
        }
        Titles titles;
        for (const ChangeGroup& group : tally.groups()) {
            titles.insert(group.title);
        }
        return titles;
    }

    static Amounts& amounts(Ruleset& rules, Place place, const char* id) {
        return rules.at(place).at(Name(id));
    }

private slots:
    void oneChangedNumberIsOneGroupWhateverFollowsFromIt() {
        QCOMPARE(groupsAfter([](Ruleset& rules) { amounts(rules, Place::Arcanum, "magician").mult = 12; }),
                 Titles{"the magician: +4 mult against +12"});
        QCOMPARE(groupsAfter([](Ruleset& rules) { amounts(rules, Place::Sticker, "foil").chips = 90; }),
                 Titles{"the foil sticker: +50 chips against +90"});
        QCOMPARE(groupsAfter([](Ruleset& rules) { amounts(rules, Place::Arcanum, "tower").xMult = 1.1; }),
                 Titles{"the tower: ×2 against ×1.1"});
        QCOMPARE(groupsAfter([](Ruleset& rules) { rules.mercyCap = 12; }),
                 Titles{"the mercy cap: 20 against 12"});
    }

    void theLongGameDoesNotSplitAnArchetypesGroup() {
        QCOMPARE(groupsAfter([](Ruleset& rules) { amounts(rules, Place::Archetype, "stand").mult = 2; }),
                 Titles{"the stand archetype: +1.5 mult against +2"});
    }

    void aSecondChangeMakesAGroupOfItsOwn() {
        const Titles titles = groupsAfter([](Ruleset& rules) {
            amounts(rules, Place::Arcanum, "magician").mult = 12;
            rules.mercyCap = 18;
        });
        QVERIFY(titles.contains("the magician: +4 mult against +12"));
        QVERIFY(titles.contains("the magician: +4 mult against +12; also the mercy cap: 20 against 18"));
    }

    void anotherRoundingDoesNotHideBehindAnEarlierChange() {
        const Titles titles = groupsAfter([](Ruleset& rules) {
            amounts(rules, Place::Arcanum, "magician").mult = 12;
            rules.conventions.rounding = Rounding::Floor;
        });
        QCOMPARE(
            titles,
            (Titles{"the magician: +4 mult against +12", "the final score: 1 lower than its events explain",
                    "the magician: +4 mult against +12; also the final score: not what its events explain"}));
    }

    void aWrongScoreDoesNotHideBehindAnEarlierChange() {
        Hand hand = handFrom(workedExample);
        HandSpec old = hand.spec;
        old.arcana[1].amounts.mult = 3;
        Track& golden = hand.addTrack(TrackId::Golden) = healthyHarness(old);
        const RunSides sides{{demoSettings(), TrackId::Golden}, {demoSettings(), TrackId::Resolver}};
        QCOMPARE(changeOf(hand, hand, sides).title(), "the magician: +3 mult against +4");
        QCOMPARE(changeOf(hand, hand, sides).index, 8);
        golden.events.back().values.score += 1;
        QCOMPARE(changeOf(hand, hand, sides).causes.size(), 2U);
    }

    void aChangedSpecIsToldFromAChangedResult() {
        const Hand a = handFrom(workedExample);
        Hand b = a;
        b.spec = selfContained(b.spec);
        const RunSides sides{{demoSettings()}, {demoSettings()}};
        QCOMPARE(changeOf(a, b, sides).change, Change::Same);
        b.spec.arcana[0].amounts.xMult = 3;
        QCOMPARE(changeOf(a, b, sides).title(), "in the spec, the tower: ×2 against ×3");
        b.spec.cards[2].suit = Suit::Clubs;
        QCOMPARE(changeOf(a, b, sides).title(), "in the spec, other cards");
    }

    void tracksWithNothingInCommonAreNotTheSame() {
        Hand hand = handFrom(workedExample);
        hand.addTrack(TrackId::Golden);
        QCOMPARE(changeOf(hand, hand, {{demoSettings()}, {demoSettings()}}).change, Change::NotCompared);
    }

    void handsThatShareAKeyPairInOrder() {
        QCOMPARE(pairByKey({7, 5, 7, 9, 7}, {5, 7, 3, 7}), (std::vector<uint32_t>{1, 0, 3, noHand, noHand}));
    }

    void aGroupsVerdictSparesAHandsOwnAndIsUndoneWhole() {
        const DifferingHands hands{{.group = 0}, {.group = 1}, {.group = 0}, {.group = 0}};
        const std::vector<uint16_t> order{0, 1};
        Review review(hands, 2);
        review.decide(2, Decision::Rejected);
        QCOMPARE(review.nextOpen(2, order), 3U);
        review.decideGroup(0, Decision::Accepted);
        QCOMPARE(review.counts().text(), "2 accepted, 1 rejected, 1 open");
        QCOMPARE(review.nextOpen(3, order), 1U);
        QCOMPARE(review.undo(), 0U);
        QCOMPARE(review.counts(0).text(), "1 rejected, 2 open");
    }

    void aScatterOfManyHandsIsBinnedAndCountsThemAll() {
        DifferingHands hands;
        for (int score = 1; score <= 20'000; ++score) {
            hands.push_back({.scoreA = static_cast<float>(score), .scoreB = static_cast<float>(2 * score)});
        }
        hands.push_back(differingHand({}, {.scoreA = 5}, 0));
        const auto cells = scatterOf(hands);
        QVERIFY(cells.size() < 200);
        uint64_t counted = 0;
        for (const ScatterCell& cell : cells) {
            counted += cell.hands;
        }
        QCOMPARE(counted, 20'000U);
    }
};

CASCADE_SUITE(ChangeGroupsTest)

} // namespace cascade::testing

#include "change_groups_test.moc"
