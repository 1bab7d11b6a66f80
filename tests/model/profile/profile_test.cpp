#include "model/scoring/steps.h"
#include "model/words/check_tally.h"
#include "model/words/verdict_words.h"
#include "tests/support/plain_game.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// What many hands together, or the game's resolver, settle about one of them.
class ProfileTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static Ids idsWhere(const std::vector<Hand>& hands, const std::function<bool(const Hand&)>& test) {
        return mapped(filtered(hands, test), &Hand::displayName);
    }
    static Ids failing(const std::vector<Hand>& hands, const CheckSettings& given = {}) {
        const CheckSettings settings = surveyed(hands, given);
        return idsWhere(hands, [&](const Hand& hand) {
            return evaluate(hand, settings).verdict.status != Status::Agrees;
        });
    }
    static bool cascades(const Hand& hand) { return hand.track(TrackId::Harness)->events.size() > 1; }
    static bool scoresAHeart(const Hand& hand) {
        return cascades(hand) && contains(hand.spec.cards, Suit::Hearts, &Card::suit);
    }
    static PlainGame where(const std::function<bool(const HandSpec&)>& strikes,
                           const std::function<void(HandSpec&)>& quirk = blankHearts) {
        return {.quirk = [=](HandSpec& spec) { strikes(spec) ? quirk(spec) : void(); }};
    }
    static bool holdsTower(const HandSpec& spec) { return holdsCharm(spec, "tower"); }
    static Hand heartsBesideTheTower(const PlainGame& game) {
        Hand hand =
            handFrom(R"({"cards": ["9H", "KS"], "archetype": "stand", "arcana": ["magician", "tower"]})");
        hand.addTrack(TrackId::Harness) = game.score(hand.spec);
        return hand;
    }

private slots:
    void onAConventionTheMinorityDivergesAndOnATieBoth() {
        const auto fromZero = filtered(PlainGame().deal(40, 1, "zero"), cascades);
        const auto fromOne = filtered(PlainGame{{.startMult = 1}}.deal(40, 1, "one"), cascades);
        QVERIFY(failing(fromZero).empty() && failing(fromOne).empty());
        std::vector<Hand> both = fromZero;
        append(both, fromOne);
        QCOMPARE(failing(both), mapped(both, &Hand::displayName));
        both.pop_back();
        QCOMPARE(failing(both),
                 idsWhere(both, [](const Hand& hand) { return hand.displayName().starts_with("one"); }));
    }

    void aNumberThatOneCharmAlwaysBendsIsTakenOnTrust_data() {
        QTest::addColumn<int>("number");
        for (const StepNumber number :
             {StepNumber::Pips, StepNumber::LongGame, StepNumber::BustShare, StepNumber::Cap}) {
            QTest::newRow(nameOf(number).data()) << static_cast<int>(number);
        }
    }
    void aNumberThatOneCharmAlwaysBendsIsTakenOnTrust() {
        QFETCH(int, number);
        // In the order of StepNumber.
        const std::array<std::function<void(HandSpec&)>, 4> bends{
            blankHearts,
            [](HandSpec& spec) { spec.bentLongGame = spec.hitCount > 0 ? 1 + 0.5 * spec.hitCount : 1; },
            [](HandSpec& spec) {
                spec.bentBustShare =
                    spec.outcome == Outcome::Bust && scores(spec) ? std::optional(0.75) : std::nullopt;
            },
            [](HandSpec& spec) { spec.mercyCap = 10; }};
        const auto& bend = bends[static_cast<size_t>(number)];
        const std::vector<Hand> hands = where(holdsTower, bend).deal(800, 2);
        QCOMPARE(failing(hands), Ids());
        const CheckSettings settings = surveyed(hands);
        CheckTally tally;
        for (const Hand& hand : hands) {
            tally.add(evaluate(hand, settings));
        }
        VERIFY_CONTAINS(tally.notChecked(settings),
                        "what tower does to " + std::string(nameOf(static_cast<StepNumber>(number))));
        // With no charm to go with it, the same change is a bug.
        QVERIFY(failing(where([](const HandSpec&) { return true; }, bend).deal(800, 2)).size() > 20);
    }

    void aBendMayBeSilencedByAnotherCharm() {
        const PlainGame game =
            where([](const HandSpec& spec) { return holdsTower(spec) && !holdsCharm(spec, "magician"); });
        QCOMPARE(failing(game.deal(800, 3)), Ids());
    }

    void aBendThatComesAndGoesIsABug() {
        const auto strikes = [](const HandSpec& spec) {
            return holdsTower(spec) && spec.cards.size() % 2 == 0;
        };
        const std::vector<Hand> hands = where(strikes).deal(800, 4);
        QCOMPARE(failing(hands),
                 idsWhere(hands, [&](const Hand& hand) { return strikes(hand.spec) && scoresAHeart(hand); }));
    }

    void aCharmThatBendsThePipsExcusesNoWrongOrder() {
        PlainGame game = where(holdsTower);
        std::vector<Hand> hands = game.deal(400, 5);
        game.slip = [](Track& track) { std::swap(track.events[0], track.events[1]); };
        hands.push_back(heartsBesideTheTower(game));
        QCOMPARE(failing(hands), Ids{hands.back().displayName()});
    }

    void oneHandDivergesAndNamesWhatMightBeDoingIt() {
        const Hand hand = heartsBesideTheTower(where(holdsTower));
        const Evaluation judged = evaluate(hand, surveyed({hand}));
        QCOMPARE(judged.verdict.status, Status::Diverged);
        VERIFY_CONTAINS(sentenceOf(judged), "If magician or tower is meant to change the pips");
    }

    void aResolverIsAskedWhoseDoingABendIs() {
        const PlainGame game = where(holdsTower);
        const Evaluation judged = evaluate(heartsBesideTheTower(game), {.gameResolver = game.resolver()});
        QCOMPARE(judged.verdict.status, Status::Agrees);
        VERIFY_CONTAINS(sentenceOf(judged), "What tower does to the pips is taken on trust");
        const PlainGame broken{.quirk = blankHearts};
        QCOMPARE(blameOf(evaluate(heartsBesideTheTower(broken), {.gameResolver = broken.resolver()})),
                 "resolver");
    }

    void aResolverThatBreaksAStepIsBlamedWhateverWasRecorded() {
        const PlainGame broken{.quirk = [](HandSpec& spec) { spec.bentLongGame = 1 + 0.3 * spec.hitCount; }};
        for (const PlainGame& recorded : {broken, PlainGame()}) {
            const std::vector<Hand> hands = recorded.deal(600, 6);
            const CheckSettings settings = surveyed(hands, {.gameResolver = broken.resolver()});
            const Ids past =
                idsWhere(hands, [](const Hand& hand) { return cascades(hand) && hand.spec.hitCount > 3; });
            QVERIFY(!past.empty());
            QCOMPARE(idsWhere(hands,
                              [&](const Hand& hand) {
                                  return evaluate(hand, settings).verdict.blame == Blame{Culprit::Resolver};
                              }),
                     past);
            QCOMPARE(failing(hands, {.gameResolver = broken.resolver()}), past);
        }
    }

    void aResolverIsHeldToRulesThatWereWrittenByHand() {
        const PlainGame game = where([](const HandSpec& spec) { return spec.arcana.size() == 2; },
                                     [](HandSpec& spec) { spec.arcana[0].amounts.mult += 1; });
        CheckSettings settings = demoSettings();
        settings.gameResolver = game.resolver();
        const Evaluation judged = evaluate(heartsBesideTheTower(game), settings);
        QCOMPARE(blameList(judged.verdict.blame), "resolver");
        VERIFY_CONTAINS(sentenceOf(judged), "the magician gave 5 mult, not 4");
    }

    void aLongGameThatNeverAppliesIsFoundWithNoRules() {
        const PlainGame game{.quirk = [](HandSpec& spec) { spec.bentLongGame = 1; },
                             .slip =
                                 [](Track& track) {
                                     for (RecordedEvent& event : track.events) {
                                         event.fields.remove(Field::Factor);
                                     }
                                 }};
        const std::vector<Hand> hands = game.deal(300, 7);
        const Ids found = failing(hands);
        const Ids struck =
            idsWhere(hands, [](const Hand& hand) { return cascades(hand) && hand.spec.hitCount > 0; });
        QVERIFY(found.size() * 2 > struck.size());
        QVERIFY(std::ranges::all_of(found, [&](const std::string& id) { return contains(struck, id); }));
    }

    void aHarnessThatStopsBeforeItsScoreDiverges() {
        Hand hand = heartsBesideTheTower({});
        Track& stopped = hand.editTrack(TrackId::Harness);
        stopped.events.resize(4);
        stopped.unfinished = true;
        const Evaluation judged = evaluate(hand, {});
        QCOMPARE(blameList(judged.verdict.blame), "harness");
        VERIFY_CONTAINS(sentenceOf(judged), "scoring stopped after the magician");
    }
};

CASCADE_SUITE(ProfileTest)

} // namespace cascade::testing

#include "profile_test.moc"
