#include "model/causes/many_hands/shrink.h"
#include "tests/model/diagnose/triaged.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// Faulty hands are made here by scoring an edited spec or by editing events, never through a Fault.
class TriageTest : public QObject {
    Q_OBJECT

    static Hand scoredAs(const std::function<void(HandSpec&)>& mistake,
                         std::string_view json = workedExample) {
        Hand hand = handFrom(json);
        hand.spec = selfContained(hand.spec);
        HandSpec wrong = hand.spec;
        mistake(wrong);
        hand.addTrack(TrackId::Harness) = healthyHarness(wrong);
        return hand;
    }
    /// Another `last` card of ten pips makes another hand with the same score.
    static Hand magicianGiving(double mult, const char* last = "KD") {
        return scoredAs([=](HandSpec& spec) { spec.arcana[1].amounts.mult = mult; },
                        QString(workedExample.data()).replace("KD", last).toStdString());
    }
    static Hand scoreOnly(std::string_view json, int64_t score) {
        Hand hand = handFrom(json);
        hand.addTrack(TrackId::Ui).score = score;
        return hand;
    }
    static TriageResult triagedByDemo(const std::vector<Hand>& hands) {
        return triaged(hands, demoSettings());
    }

    /// "explained 2: cause|candidate 1: cause"
    static QString groupsOf(const std::vector<Hand>& hands) {
        QStringList lines;
        for (const TriageGroup& group : triagedByDemo(hands).groups) {
            lines << QString("%1 %2: %3")
                         .arg(nameOf(group.standing).data())
                         .arg(group.cases.size())
                         .arg(group.cause.c_str());
        }
        return lines.join('|');
    }
    static Hand shrunk(const Hand& hand) {
        const Evaluation evaluation = evaluate(hand, demoSettings());
        return shrinkDiagnosed(evaluation, findingsAlone(evaluation), demoSettings()).value();
    }

private slots:
    void twoCharmsThatFailInOneSlotAreNoSureBugOfThatSlot() {
        std::vector<Hand> hands;
        for (const auto& [card, first] : {std::pair("KS", "tower"), {"QH", "tower"}, {"JD", "magician"}}) {
            hands.push_back(
                scoredAs([](HandSpec& spec) { spec.arcana[0].amounts = {}; },
                         QString(R"({"cards": ["%1", "9H"], "archetype": "stand", "arcana": ["%2", "fool"]})")
                             .arg(card, first)
                             .toStdString()));
        }
        const TriageResult result = triagedByDemo(hands);
        QCOMPARE(result.cases.size(), 3);
        QVERIFY(!contains(result.groups, Standing::Explained, &TriageGroup::standing));
    }

    void aStaleNumberIsFittedAndCounted() {
        const TriageResult result =
            triagedByDemo({magicianGiving(3), healthyHand(), magicianGiving(3, "QC")});
        QCOMPARE(result.groups.size(), 1);
        QCOMPARE(result.groups[0].cause, "the magician gives +3 mult, not +4");
        QCOMPARE(result.groups[0].key, "harness/amount/arcanum:magician/mult/4/3");
        QCOMPARE(result.groups[0].standing, Standing::Explained);
        // 111 × 28.5 = 3163.5, so 3,164 against 3,497, twice.
        QCOMPARE(result.groups[0].pointsLost, 666.0);
        QCOMPARE(result.tally.count(Status::Agrees), 1);
    }

    void aNumberFittedToOneHandOrItsCopiesIsOnlyACandidate() {
        QCOMPARE(groupsOf({magicianGiving(3)}), "candidate 1: the magician gives +3 mult, not +4");
        QCOMPARE(groupsOf({magicianGiving(3), magicianGiving(3)}),
                 "candidate 2: the magician gives +3 mult, not +4");
    }

    void aNumberThatIsAnotherOnEachHandProvesNothing() {
        QCOMPARE(groupsOf({magicianGiving(2), magicianGiving(6), magicianGiving(8)}),
                 "unexplained 3: unexplained: each hand needs its own value for the magician's mult");
    }

    void oneFieldThatNoFaultGivesLeavesTheHandUnexplained() {
        Hand hand = magicianGiving(3);
        hand.editTrack(TrackId::Harness).events[10].values.chips = 112;
        QCOMPARE(groupsOf({hand}),
                 "unexplained 1: unexplained: it first goes wrong at the mult added by one charm event");
    }

    void twoFaultsInOneHandAreTwoBugs() {
        const Hand both = scoredAs([](HandSpec& spec) {
            spec.arcana[1].amounts.mult = 3;
            spec.mercyCap = 20;
        });
        QCOMPARE(groupsOf({both, magicianGiving(3, "QC")}),
                 "explained 2: the magician gives +3 mult, not +4|candidate 1: the mercy cap is 20, not 100");
        // Alone, two numbers fitted to one hand are too many to trust.
        QVERIFY(!groupsOf({both}).contains("explained"));
    }

    void aCapThatNeverFiredIsNamedByAHandWhereItDid() {
        const auto cappedAt25 = [](double towerFactor) {
            Hand hand = handFrom(workedExample);
            hand.spec.arcana[0].amounts.xMult = towerFactor;
            hand.spec.mercyCap = 25;
            hand.spec = selfContained(hand.spec);
            HandSpec wrong = hand.spec;
            wrong.mercyCap = 40;
            hand.addTrack(TrackId::Harness) = healthyHarness(wrong);
            return hand;
        };
        // Mult reaches 31.5 with the first and 47.25 with the second.
        QCOMPARE(groupsOf({cappedAt25(2), cappedAt25(3)}), "explained 2: the mercy cap is 40, not 25");
    }

    void anArcanumLostFromTheTrayShiftsTheSlotsAndIsStillOneFault() {
        QCOMPARE(groupsOf({scoredAs([](HandSpec& spec) { spec.arcana.erase(spec.arcana.begin()); })}),
                 "candidate 1: the tower is left out");
    }

    void aMissingEngineMomentIsNotSaidToHaveMovedToAHouseRule() {
        const TriageResult result =
            triagedByDemo({scoredAs([](HandSpec& spec) { spec.engineMomentMinChips = 150; })});
        const auto fitting = causesThatFit(result.groups.at(0));
        QVERIFY(fitting.size() > 1);
        QVERIFY(!contains(fitting, "house rules count towards the engine moment"));
    }

    void aBareScoreIsNeverProof() {
        // Without the tower: 111 × 10.5 × 1.5 = 1748.25
        const Hand report = scoreOnly(workedExample, 1748);
        QCOMPARE(groupsOf({report, report}), "candidate 2: the tower is left out");
        QCOMPARE(groupsOf({scoreOnly(workedExample, 99'991)}),
                 "unexplained 1: unexplained: it first goes wrong at the score");
    }

    void aBareScoreCanBorrowAProvenNumber() {
        // 111 × (6.5 + 7) × 3 = 4495.5
        QCOMPARE(groupsOf({scoreOnly(workedExample, 4496), magicianGiving(7), magicianGiving(7, "QC")}),
                 "explained 2: the magician gives +7 mult, not +4|candidate 1: the magician gives +7 mult, "
                 "not +4");
    }

    void droppedBeatsGroupWhereverTheyStruck() {
        std::vector<Hand> hands;
        for (const ptrdiff_t victim : {0, 4, 9}) {
            Track events = healthyHarness(hands.emplace_back(healthyHand()).spec);
            events.events.erase(events.events.begin() + victim);
            hands.back().addTrack(TrackId::Ui) = animated(events);
        }
        QCOMPARE(groupsOf(hands), "explained 3: a beat is dropped");
    }

    void aWrongHarnessAndAWrongUiAreTriagedApart() {
        Hand hand = magicianGiving(3);
        Track ui = animated(*hand.track(TrackId::Harness));
        ui.events[9].fields.remove(Field::Voice);
        hand.addTrack(TrackId::Ui) = ui;
        QCOMPARE(groupsOf({hand, magicianGiving(3, "QC")}),
                 "explained 2: the magician gives +3 mult, not +4|explained 1: the dealer's engine voice is "
                 "missing");
    }

    void textThatNoAnimatorWouldShowIsUnexplained() {
        Hand hand = healthyHand();
        hand.editTrack(TrackId::Ui).beats[7].mult = "×77.7";
        QCOMPARE(groupsOf({hand}), "unexplained 1: unexplained: it first goes wrong at the mult on screen");
    }

    void aGroupSaysWhichBuildsHaveIt() {
        const auto inBuild = [](Hand hand, const char* build) {
            hand.meta = std::make_shared<const Meta>(Meta{{{"build", build}}});
            return hand;
        };
        const TriageResult result =
            triagedByDemo({inBuild(healthyHand(), "1.0"), inBuild(magicianGiving(3), "1.1")});
        QCOMPARE(result.groups.at(0).builds.text(), "1.1 (1); not 1.0");
    }

    void shrinkingKeepsOnlyWhatTheFaultNeeds() {
        const Hand small = shrunk(magicianGiving(3));
        QCOMPARE(small.spec.cards.size(), 2);
        QVERIFY(!small.spec.cards[0].sticker && !small.spec.cards[1].sticker &&
                small.spec.houseRules.empty());
        QCOMPARE(small.spec.arcana.size(), 1);
        QVERIFY(impossibility(small.spec).empty());
        QCOMPARE(small.track(TrackId::Harness)->derived, true);
        QCOMPARE(groupsOf({small}), "candidate 1: the magician gives +3 mult, not +4");
    }

    void aShrunkBustIsStillABust() {
        const Hand paid = scoredAs(
            [](HandSpec& spec) { spec.softener = true; },
            R"({"cards": ["2S", "3H", "4D", "5C", "KD"], "outcome": "bust", "hitCount": 3, "archetype": "stand"})");
        const Hand small = shrunk(paid);
        QCOMPARE(small.spec.cards.size(), 3);
        QCOMPARE(small.spec.outcome, Outcome::Bust);
        QVERIFY(impossibility(small.spec).empty());
    }

    void aScreenFaultShrinksToo() {
        Hand hand = healthyHand();
        hand.spec = selfContained(hand.spec);
        hand.editTrack(TrackId::Ui).events[9].fields.remove(Field::Voice);
        const Hand small = shrunk(hand);
        QVERIFY(small.spec.houseRules.empty());
        QCOMPARE(groupsOf({small}), "explained 1: the dealer's engine voice is missing");
    }
};

CASCADE_SUITE(TriageTest)

} // namespace cascade::testing

#include "triage_test.moc"
