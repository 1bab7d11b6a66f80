#include "model/compare/agreement.h"
#include "model/words/check_tally.h"
#include "model/words/verdict_words.h"
#include "recorder/json/hand_json.h"
#include "tests/model/audit/unruly_game.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

class AuditTest : public QObject {
    Q_OBJECT

    using Edit = std::function<bool(const HandSpec&, std::vector<RecordedEvent>&)>;

    static uint64_t games() { return countFrom("AUDIT_GAMES", 40); }

    static auto find(std::vector<RecordedEvent>& events, EventType type) {
        return std::ranges::find_if(events, [&](const RecordedEvent& event) { return event.is(type); });
    }

    static Edit onFirst(EventType type, const std::function<void(Event&)>& change) {
        return [=](const HandSpec&, auto& events) {
            return find(events, type) != events.end() && (change(find(events, type)->values), true);
        };
    }

    static Edit dropping(EventType type) {
        return [=](const HandSpec&, auto& events) {
            return find(events, type) != events.end() && (events.erase(find(events, type)), true);
        };
    }

    static Edit swappingWithNext(EventType type) {
        return [=](const HandSpec&, auto& events) {
            const auto own = find(events, type);
            return own != events.end() && (std::iter_swap(own, own + 1), true);
        };
    }

    /// Each breaks something that the documentation fixes, in a way that no convention excuses. False where
    /// the hand gives it no chance.
    static std::map<std::string, Edit> editsToWhatIsFixed() {
        using enum EventType;
        return {
            {"pips", onFirst(PipScore, [](Event& event) { event.addChips += 1, event.chips += 1; })},
            {"a card left out",
             [](const HandSpec& spec, auto& events) {
                 return spec.arcana.empty() && dropping(PipScore)(spec, events);
             }},
            {"no archetype", dropping(HandArchetypeScore)},
            {"steps out of order", swappingWithNext(HandArchetypeScore)},
            {"no Long Game", dropping(LongGameApplied)},
            {"no Hesitation", dropping(DeathsHesitationFire)},
            {"the score", onFirst(FinalScore, [](Event& event) { event.score += event.chips + 2; })},
            {"a cap for no reason",
             [](const HandSpec& spec, auto& events) {
                 const bool far =
                     events.size() > 1 && events.back().values.mult < 30 && spec.outcome == Outcome::Win;
                 RecordedEvent cap{
                     {.type = MercyCapFire, .chips = far ? events.back().values.chips : 0, .mult = 35},
                     ownFields(MercyCapFire)};
                 return far && (events.insert(events.end() - 1, cap), true);
             }},
            {"an engine moment with one ×mult",
             [](const HandSpec& spec, auto& events) {
                 const auto factors =
                     std::ranges::count_if(events, [](const auto& event) { return event.has(Field::XMult); });
                 return factors == 1 && onFirst(ArcanumMultiplicative, [](Event& event) {
                            event.engineMoment = true;
                        })(spec, events);
             }},
            {"the tray out of order",
             [](const HandSpec& spec, auto& events) {
                 const auto own = find(events, ArcanumAdditive);
                 const auto once = [&](const RecordedEvent& event) {
                     return event.is(ArcanumAdditive) &&
                            event.values.source == spec.arcana[static_cast<size_t>(event.values.slot)].id &&
                            std::ranges::count_if(events, [&](const auto& other) {
                                return other.is(ArcanumAdditive) &&
                                       other.values.source == event.values.source;
                            }) == 1;
                 };
                 return own != events.end() && own->has(Field::Source) && once(own[0]) && once(own[1]) &&
                        (std::iter_swap(own, own + 1), true);
             }},
        };
    }

    /// 9H, KS and the pair archetype, with this tray and these events after the archetype's.
    static Hand handWith(const std::string& arcana, const std::string& events, const std::string& more = "") {
        return handFrom(R"({"spec": {"cards": ["9H", "KS"], "archetype": "pair", "arcana": [)" + arcana +
                        R"(]}, "harness": )" + trackWith(events) + more + "}");
    }

    static std::string trackWith(const std::string& events) {
        return R"({"events": [{"type": "PipScore", "source": "9H", "addChips": 9}, {"type": "PipScore", "source": "KS", "addChips": 10},)"
               R"({"type": "HandArchetypeScore", "addChips": 11, "addMult": 2},)" +
               events + "]}";
    }

    static std::string verdictOn(const Hand& hand, const CheckSettings& settings = {}) {
        return blameOf(evaluate(hand, settings));
    }

private slots:
    void noHealthyGameRaisesAnAlarm() {
        int alarms = 0;
        for (uint64_t seed = 0; seed < games(); ++seed) {
            UnrulyGame game(seed);
            std::vector<Hand> hands(30);
            std::generate(hands.begin(), hands.end(), [&] { return game.deal(); });
            for (const CheckSettings& settings : {surveyed(hands), CheckSettings()}) {
                for (const Hand& hand : hands) {
                    const Evaluation judged = evaluate(hand, settings);
                    if (judged.verdict.status != Status::Agrees || !judged.notes.empty()) {
                        ++alarms;
                        qWarning(
                            "%s",
                            fmt::format("seed {}: {}\n{}", seed, sentenceOf(judged), handJson(hand)).c_str());
                    }
                }
            }
        }
        QCOMPARE(alarms, 0);
    }

    void aCopyThatBearsTheCopiedSlotMayGiveAnotherAmount() {
        const std::string events =
            R"({"type": "ArcanumAdditive", "source": "purse", "slot": 2, "addChips": 1},)"
            R"({"type": "ArcanumAdditive", "source": "lamp", "slot": 1, "addChips": 2},)"
            R"({"type": "ArcanumAdditive", "source": "purse", "slot": 2, "addChips": 7}, {"type": "FinalScore", "score": 80})";
        QCOMPARE(verdictOn(handWith(R"("twin", "lamp", "purse")", events)), "agrees");
    }

    void aCharmThatGivesNothingOpensNoConvention() {
        // The tag is right only if the house rule counts as a second ×mult.
        const auto tagged = [](const std::string& idle) {
            return handFrom(
                R"({"spec": {"cards": ["9H", "KS"], "archetype": {"id": "pair", "chips": 11, "mult": 2}, "engineMomentMinChips": 1,)"
                R"("houseRules": [{"id": "law", "xMult": 2}], "arcana": [{"id": "kite", "xMult": 2}, )" +
                idle + R"(]}, "harness": )" +
                trackWith(
                    R"({"type": "HouseRuleScore", "xMult": 2}, {"type": "ArcanumMultiplicative", "xMult": 2, "engineMoment": true},)"
                    R"({"type": "FinalScore", "score": 240})") +
                "}");
        };
        QCOMPARE(verdictOn(tagged(R"({"id": "fool"})")), "harness");
        QCOMPARE(verdictOn(tagged(R"({"id": "juggler"})")), "harness");
    }

    void oneEditToWhatIsFixedAlwaysDiverges() {
        std::map<std::string, int> tried;
        for (uint64_t seed = 0; seed < games(); ++seed) {
            UnrulyGame game(seed);
            for (int dealt = 0; dealt < 4; ++dealt) {
                const Hand hand = game.deal();
                for (const auto& [name, edit] : editsToWhatIsFixed()) {
                    Track spoilt = game.truth();
                    const bool anonymous = hand.track(TrackId::Harness) != nullptr &&
                                           !spoilt.events.empty() &&
                                           !hand.track(TrackId::Harness)->events[0].has(Field::Source);
                    if ((anonymous && name == "the tray out of order") || !edit(hand.spec, spoilt.events)) {
                        continue;
                    }
                    ++tried[name];
                    const Hand edited = game.recorded(hand, spoilt);
                    QVERIFY2(evaluate(edited, CheckSettings()).verdict.status == Status::Diverged,
                             fmt::format("seed {}: {}\n{}", seed, name, handJson(edited)).c_str());
                }
            }
        }
        QCOMPARE(tried.size(), editsToWhatIsFixed().size());
    }

    void theQuickMatchAndTheFullComparisonGiveOneAnswer() {
        for (uint64_t seed = 0; seed < games(); ++seed) {
            UnrulyGame game(seed);
            const Hand hand = game.deal();
            const Events events = mapped(game.truth().events, &RecordedEvent::values);
            auto edits = editsToWhatIsFixed();
            edits["none"] = [](const HandSpec&, auto&) { return true; };
            for (const auto& [name, edit] : edits) {
                Track spoilt = game.truth();
                edit(hand.spec, spoilt.events);
                const Hand edited = game.recorded(hand, spoilt);
                const bool ui = edited.track(TrackId::Harness) == nullptr;
                const Track& track = *edited.track(ui ? TrackId::Ui : TrackId::Harness);
                Agreement matcher(track, false);
                if (ui) {
                    matcher.judgeScreen(Reading::DecimalPoint, Rounding::Nearest);
                }
                QCOMPARE(matcher.match(events).whole(),
                         compare(referenceFrom(events), track, {hand.spec, game.conventions}, ui).agrees());
            }
        }
    }

    void aConventionIsOpenForOneHandAndSettledByMany() {
        // 30 chips × 2 mult, or × 3 if mult starts at 1.
        const Hand fromZero = handWith("", R"({"type": "FinalScore", "score": 60})");
        const Hand fromOne = handWith("", R"({"type": "FinalScore", "score": 90})");
        QCOMPARE(verdictOn(fromZero), "agrees");
        QCOMPARE(verdictOn(fromOne), "agrees");
        const CheckSettings settings = surveyed({fromOne, fromOne, fromZero, fromOne, fromOne});
        QCOMPARE(verdictOn(fromZero, settings), "harness");
        CheckTally tally;
        tally.add(evaluate(fromOne, settings));
        VERIFY_CONTAINS(tally.coverage(settings).at(2),
                        "the amounts of pair; the mercy cap; the engine threshold. Settled from the input: "
                        "mult starts at 1.");
        VERIFY_CONTAINS(tally.nextStep(settings), "cascade calibrate");
    }

    void aFlooredScoreIsNoConvention() {
        // 30 × 2 × 1.23 = 73.8
        const std::string factor = R"({"type": "ArcanumMultiplicative", "source": "kite", "xMult": 1.23},)";
        QCOMPARE(verdictOn(handWith(R"("kite")", factor + R"({"type": "FinalScore", "score": 74})")),
                 "agrees");
        QCOMPARE(verdictOn(handWith(R"("kite")", factor + R"({"type": "FinalScore", "score": 73})")),
                 "harness");
    }

    void theDemosNumbersDoNotJudgeAHarness() {
        // The demo's magician gives +4.
        const std::string events =
            R"({"type": "ArcanumAdditive", "source": "magician", "addMult": 9}, {"type": "FinalScore", "score": 330})";
        QCOMPARE(verdictOn(handWith(R"("magician")", events)), "agrees");
    }

    void anEffectThatIsNotHeldCannotFire() {
        const std::string events =
            R"({"type": "ArcanumAdditive", "source": "lamp", "addMult": 1}, {"type": "FinalScore", "score": 90})";
        QCOMPARE(verdictOn(handWith(R"("kite")", events)), "harness");
    }

    void countersAreJudgedThoughTheHarnessHasNoTotals() {
        const auto shown = [](const char* chips) {
            return fmt::format(
                R"(, "ui": {{"events": [{{"type": "PipScore"}}, {{"type": "PipScore", "shown": {{"chips": "{}"}}}},)"
                R"({{"type": "HandArchetypeScore"}}, {{"type": "FinalScore"}}]}})",
                chips);
        };
        QCOMPARE(verdictOn(handWith("", R"({"type": "FinalScore", "score": 60})", shown("19"))), "agrees");
        QCOMPARE(verdictOn(handWith("", R"({"type": "FinalScore", "score": 60})", shown("999"))), "ui");
    }

    void twoTracksThatOnlyTrustedAmountsSeparateAreBothBlamed() {
        const auto giving = [](int mult) {
            return fmt::format(
                R"({{"type": "ArcanumAdditive", "source": "lamp", "addMult": {}}}, {{"type": "FinalScore", "score": {}}})",
                mult, 30 * (2 + mult));
        };
        const Hand hand = handWith(R"("lamp")", giving(3), R"(, "golden": )" + trackWith(giving(4)));
        QCOMPARE(verdictOn(hand), "harness, golden");
        // Nothing tells which is right, but the golden is what was approved.
        QCOMPARE(sentenceOf(evaluate(hand, CheckSettings())),
                 "The game no longer gives this golden: the lamp gave 3 mult, not 4.");
    }

    void whatARecordingDoesNotTellIsNotMadeUp() {
        const Hand hand = handWith(
            R"("lamp")",
            R"({"type": "ArcanumAdditive", "source": "lamp"}, {"type": "FinalScore", "score": 12345})");
        const Evaluation judged = evaluate(hand, CheckSettings());
        QCOMPARE(judged.verdict.status, Status::Agrees);
        QVERIFY(!judged.verdict.compared[static_cast<size_t>(TrackId::Harness)].has(Field::Score));
        CheckTally tally;
        tally.add(judged);
        VERIFY_CONTAINS(tally.coverage(CheckSettings()).at(1), "the totals of 1 hand that tells too little");
    }

    void aScoreThatOnlyTheHarnessContradictsIsInTheTimeline() {
        const Evaluation judged = evaluate(
            handFrom(
                R"({"spec": {"cards": ["AS", "KS"], "archetype": "s", "arcana": ["a"]}, "harness": {"score": 3}, "ui": {"skipped": true,)"
                R"( "events": [{"type": "PipScore"}, {"type": "FinalScore", "shown": {"score": "40"}}]}})"),
            CheckSettings());
        QVERIFY(judged.verdict.blame == Blame{Culprit::Ui});
        const Timeline timeline = layOut(judged.lanes());
        QVERIFY(timeline.rows.at(timeline.firstDivergence().value()).event.is(EventType::FinalScore));
    }

    void aScoreAloneIsHeldToTheDemoOnlyOnRequest() {
        const Hand typed =
            handFrom(R"({"spec": {"cards": ["9H", "KS"], "archetype": "stand"}, "ui": {"score": 5}})");
        QCOMPARE(verdictOn(typed, demoSettings()), "game");
        QCOMPARE(verdictOn(typed), "error");
        QCOMPARE(verdictOn(typed, surveyed({typed, handWith("", R"({"type": "FinalScore", "score": 60})")})),
                 "error");
    }
};

CASCADE_SUITE(AuditTest)

} // namespace cascade::testing

#include "audit_test.moc"
