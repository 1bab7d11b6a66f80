#include "model/features/explain/explanation.h"
#include "model/rules/resolver.h"
#include "recorder/json/hand_json.h"
#include "tests/support/property.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class PropertiesTest : public QObject {
    Q_OBJECT

    static Scene anyScene() {
        Scene scene;
        scene.spec = anySpec();
        const Conventions conventions = anyConventions();
        scene.play(healthyHarness(scene.spec, conventions));
        scene.settings = settingsOf({.conventions = conventions});
        return scene;
    }

    static Scene anyScoringScene() {
        Scene scene = anyScene();
        scene.spec.outcome = Outcome::Win;
        scene.play(healthyHarness(scene.spec, scene.settings.rules.given[0]->conventions));
        return scene;
    }

private slots:
    void theSameSpecGivesTheSameEventsAlsoThroughJson() {
        QVERIFY(holdsForAll([] {
            Hand hand;
            hand.spec = anySpec();
            const Conventions conventions = anyConventions();
            RC_ASSERT(resolved(hand.spec, conventions) ==
                      resolved(handFrom(handJson(hand)).spec, conventions));
        }));
    }

    void aTrackAgreesWithItselfWhateverFieldsItRecords() {
        QVERIFY(holdsForAll([] {
            Scene scene = anyScene();
            scene.golden = scene.harness;
            for (Track* track : {&*scene.golden, &*scene.harness, &*scene.ui}) {
                keepFields(*track, FieldSet::fromBits(static_cast<uint32_t>(anyBelow(1U << 15U))) |
                                       FieldSet{Field::Type, Field::Voice});
            }
            scene.settings.compare = {.exact = true, .strictTiming = true};
            RC_ASSERT(scene.blame() == "agrees");
        }));
    }

    void theResolverGivesWhatTheListOfStepsDoes() {
        QVERIFY(holdsForAll([] {
            const HandSpec spec = anySpec();
            const Conventions conventions = anyConventions();
            Contributions fired;
            contribute(spec, fired);
            Events byList;
            RC_ASSERT(runSteps(sevenSteps(conventions), spec, fired, conventions, byList).has_value());
            RC_ASSERT(resolved(spec, conventions) == byList);
        }));
    }

    void aHandSurvivesJson() {
        QVERIFY(holdsForAll([] {
            const Hand hand = anyScene().judged().hand;
            Hand read = handFrom(handJson(hand));
            read.spec.conventions = hand.spec.conventions;
            RC_ASSERT(read.spec == hand.spec);
            RC_ASSERT(read.track(TrackId::Ui)->beats == hand.track(TrackId::Ui)->beats);
            RC_ASSERT(handJson(read) == handJson(hand));
        }));
    }

    void oneDroppedDoubledOrSwappedEventIsOneCauseWhereTheListsFirstDiffer() {
        QVERIFY(holdsForAll([] {
            Scene scene = anyScoringScene();
            Track shown = *scene.harness;
            const size_t at = anyBelow(shown.events.size() - 1);
            const size_t edit = anyBelow(3);
            const RecordedEvent victim = shown.events[at];
            RC_PRE(!sameStep(victim, shown.events[at + 1]));
            if (edit == 0) {
                dropEvents(shown, at);
            } else if (edit == 1) {
                shown.events.insert(shown.events.begin() + static_cast<ptrdiff_t>(at), victim);
            } else {
                std::swap(shown.events[at], shown.events[at + 1]);
            }
            scene.ui = animated(shown);
            const std::array kinds{" missing type", " extra type", " order type"};
            RC_ASSERT(scene.blame() == "ui");
            RC_ASSERT(scene.causes(TrackId::Ui, TrackId::Harness) ==
                      std::to_string(edit == 1 ? at + 1 : at) + kinds[edit]);
        }));
    }

    void oneWrongNumberInTheGameIsOneCauseAndSparesTheUi() {
        QVERIFY(holdsForAll([] {
            Scene scene = anyScoringScene();
            HandSpec wrong = scene.spec;
            Amounts& amounts = wrong.archetype->amounts;
            const bool chips = anyBelow(2) == 0;
            amounts.chips += chips ? static_cast<int64_t>(1 + anyBelow(90)) : 0;
            amounts.mult += chips ? 0 : static_cast<double>(1 + anyBelow(90));
            scene.play(healthyHarness(wrong, scene.settings.rules.given[0]->conventions));
            const auto& events = scene.harness->events;
            const auto at = std::ranges::find_if(
                events, [](const auto& e) { return e.is(EventType::HandArchetypeScore); });
            RC_ASSERT(scene.blame() == "harness");
            RC_ASSERT(scene.causes(TrackId::Harness, TrackId::Resolver) ==
                      std::to_string(at - events.begin()) + (chips ? " value addChips" : " value addMult"));
        }));
    }

    void noChangedNumberGoesUnnoticed() {
        QVERIFY(holdsForAll([] {
            Scene scene = anyScoringScene();
            scene.ui.reset();
            RecordedEvent& event = scene.harness->events[anyBelow(scene.harness->events.size())];
            Event& values = event.values;
            const std::array edits{
                std::pair{Field::AddMult, &values.addMult}, std::pair{Field::Factor, &values.factor},
                std::pair{Field::XMult, &values.xMult}, std::pair{Field::Mult, &values.mult}};
            const auto [field, number] = edits[anyBelow(edits.size())];
            *number += 0.001;
            values.chips += event.has(field) ? 0 : 1;
            RC_ASSERT(scene.blame() == "harness");
        }));
    }

    void sharesAddUpToTheScoreUnderEveryConvention() {
        QVERIFY(holdsForAll([] {
            HandSpec spec = anySpec();
            spec.mercyCap = static_cast<double>(anyBelow(60));
            const Explanation why = explained(spec, anyConventions());
            RC_ASSERT(sumOfShares(why) == why.score.value());
            RC_ASSERT(why.shares.method.find("scaled") == std::string::npos);
        }));
    }
};

CASCADE_SUITE(PropertiesTest)

} // namespace cascade::testing

#include "properties_test.moc"
