#include "model/causes/faults/catalog.h"

namespace cascade {
namespace {

constexpr FaultKind staging(ScreenFault screen, std::string_view key, std::string_view sentence) {
    return {.key = key, .sentence = sentence, .assumptions = 1.5, .screen = screen};
}

constexpr std::array beatKinds{
    staging(ScreenFault::Dropped, "beats/dropped", "a beat is dropped"),
    staging(ScreenFault::StopsEarly, "beats/stop-early", "the beats stop early, with no mark of a skip"),
    staging(ScreenFault::Doubled, "beats/doubled", "a beat is doubled"),
    staging(ScreenFault::Swapped, "beats/swapped", "two beats are swapped"),
    staging(ScreenFault::Reordered, "beats/reordered", "beats are out of order"),
    staging(ScreenFault::CountersLag, "counters/lag", "the counters lag: they show an earlier beat's totals"),
    staging(ScreenFault::CountersLead, "counters/lead", "the counters run a beat ahead"),
    staging(ScreenFault::CountersTruncate, "counters/truncate", "the counters truncate instead of rounding"),
    staging(ScreenFault::CounterStuck, "counters/stuck", "a counter sticks at its last text"),
    staging(ScreenFault::SlowModeIgnored, "tempo/slow-mode-ignored", "slow mode is ignored"),
    staging(ScreenFault::SlowModeStuck, "tempo/slow-mode-stuck", "slow mode plays although it is off"),
    staging(ScreenFault::EngineIgnoresSlowMode, "tempo/engine-ignores-slow-mode",
            "the engine beat ignores slow mode: it is held only as long as at normal speed"),
    staging(ScreenFault::NoSlowdown, "tempo/no-slowdown", "the engine moment has no slowdown"),
    staging(ScreenFault::WrongTempo, "tempo/wrong", "all beats run at a wrong tempo"),
    staging(ScreenFault::CutShort, "tempo/cut-short", "a beat is cut short"),
    staging(ScreenFault::HeldLong, "tempo/held-long", "a beat is held too long"),
    staging(ScreenFault::VoiceMissing, "voice/missing", "the dealer's engine voice is missing"),
    staging(ScreenFault::VoiceMisplaced, "voice/misplaced", "the dealer's engine voice is on a wrong beat"),
};

constexpr std::array logKinds{
    staging(ScreenFault::Dropped, "log/dropped",
            "an event is dropped in the record, though the totals are right"),
    staging(ScreenFault::StopsEarly, "log/stop-early", "the events stop early, with no mark of a skip"),
    staging(ScreenFault::Doubled, "log/doubled",
            "an event is doubled in the record, though the totals are right"),
    staging(ScreenFault::Swapped, "log/swapped",
            "two events are swapped in the record, though the totals are right"),
    staging(ScreenFault::Reordered, "log/reordered",
            "events are out of order in the record, though the totals are right"),
};

double totalOf(const Event& event, Part counter) {
    return counter == Part::Chips ? static_cast<double>(event.chips) : event.mult;
}

/// A counter that follows the events by itself, and on the fault's beats becomes `Wrongly(total, add,
/// times)`.
template <double (*Wrongly)(double, double, double)> void miscountBeat(const Fault& fault, Events& events) {
    double right = 0;
    double total = 0;
    for (size_t i = 0; i < events.size(); ++i) {
        Event& event = events[i];
        const bool mult = fault.part == Part::Mult;
        const double own = mult ? event.addMult : static_cast<double>(event.addChips);
        if (i == 0) {
            total = right = totalOf(event, fault.part) - own;
        }
        const double times = mult ? event.xMult : 1;
        const bool caps = mult && event.type == EventType::MercyCapFire;
        const double add =
            event.type == EventType::LongGameApplied ? totalOf(event, fault.part) - right : own;
        right = totalOf(event, fault.part);
        if (event.type == fault.event) {
            total =
                Wrongly(total, add, mult && event.type == EventType::LongGameApplied ? event.factor : times);
        } else {
            total = caps ? right : (total + add) * times;
        }
        mult ? void(event.mult = total) : void(event.chips = toInt(total, Rounding::Nearest));
    }
}

double asBefore(double total, double, double) { return total; }
double addedTwice(double total, double add, double) { return total + 2 * add; }
double multipliedTwice(double total, double, double times) { return total * times * times; }
double multipliedWhole(double total, double, double times) { return total * times; }
double plusFactor(double total, double, double times) { return total + times; }
double amountAlone(double total, double add, double) { return add != 0 ? add : total; }

template <bool Chips, bool Mult> void freeze(const Fault&, Events& events) {
    for (Event& event : events) {
        event.chips = Chips ? 0 : event.chips;
        event.mult = Mult ? events.front().mult : event.mult;
    }
}

void scoreUncapped(const Fault&, Events& events) {
    for (size_t i = 1; i < events.size(); ++i) {
        if (events[i].type == EventType::MercyCapFire && events[i].mult != 0) {
            const double share = static_cast<double>(events.back().score) /
                                 (static_cast<double>(events[i].chips) * events[i].mult);
            const double product =
                static_cast<double>(events[i].chips) * events[i - 1].mult * (share < 0.75 ? 0.5 : 1);
            events.back().score = std::isfinite(product) ? toInt(product, Rounding::Nearest) : 0;
        }
    }
}

constexpr FaultKind counting(std::string_view key, std::string_view sentence,
                             void (*miscount)(const Fault&, Events&),
                             double assumptions = assumes::wholeStep) {
    return {.key = key, .sentence = sentence, .assumptions = assumptions, .miscount = miscount};
}

constexpr std::array wholeCounterKinds{
    counting("counters/frozen", "the counters never move", freeze<true, true>, assumes::slip),
    counting("counters/frozen/chips", "the chips counter never moves", freeze<true, false>, assumes::slip),
    counting("counters/frozen/mult", "the mult counter never moves", freeze<false, true>, assumes::slip),
    counting("counters/score-uncapped", "the score on screen ignores the mercy cap", scoreUncapped),
    counting("counters/score-short", "the score on screen ends 1 short",
             [](const Fault&, Events& events) { events.back().score -= events.back().score > 0 ? 1 : 0; }),
};
constexpr auto beatIgnored = counting("counters/ignores/{part}/{event}",
                                      "the {part} counter ignores the {beat} beat", miscountBeat<asBefore>);
constexpr auto beatAddedTwice =
    counting("counters/twice/{part}/{event}", "the {part} counter takes the {beat} beat twice",
             miscountBeat<addedTwice>);
constexpr auto beatMultipliedTwice =
    counting(beatAddedTwice.key, beatAddedTwice.sentence, miscountBeat<multipliedTwice>);
constexpr auto beatReplaces =
    counting("counters/replaced/{part}/{event}",
             "on the {beat} beat the {part} counter is set to the amount, not raised by it",
             miscountBeat<amountAlone>);
constexpr auto beatAddsFactor = counting(
    "counters/adds-factor/{event}",
    "on the {beat} beat the mult counter adds the factor instead of multiplying", miscountBeat<plusFactor>);
constexpr auto longGameWhole =
    counting("counters/long-game-whole", "after the Long Game the mult counter is multiplied whole",
             miscountBeat<multipliedWhole>, assumes::slip);

} // namespace

Fault screenFault(ScreenFault kind, size_t victim, bool presentation) {
    const auto index = static_cast<size_t>(kind) - 1;
    return {.kind = presentation || index >= logKinds.size() ? &beatKinds[index] : &logKinds[index],
            .victim = victim};
}

const Faults& counterFaults() {
    static const Faults all = [] {
        Faults faults;
        addEach(faults, wholeCounterKinds);
        faults.push_back(
            shared({.kind = &longGameWhole, .part = Part::Mult, .event = EventType::LongGameApplied}));
        for (size_t i = 0; i < eventKinds.size(); ++i) {
            const auto type = static_cast<EventType>(i);
            const auto add = [&](bool applies, Part part, std::initializer_list<const FaultKind*> kinds) {
                for (const FaultKind* kind : applies ? kinds : std::initializer_list<const FaultKind*>()) {
                    faults.push_back(shared({.kind = kind, .part = part, .event = type}));
                }
            };
            const FieldSet carries = eventKinds[i].carries;
            add(carries.has(Field::AddChips), Part::Chips, {&beatIgnored, &beatAddedTwice, &beatReplaces});
            add(carries.has(Field::AddMult), Part::Mult, {&beatIgnored, &beatAddedTwice, &beatReplaces});
            add(carries.has(Field::XMult), Part::Mult, {&beatIgnored, &beatMultipliedTwice, &beatAddsFactor});
            add(carries.has(Field::Factor), Part::Mult, {&beatIgnored, &beatAddedTwice, &beatAddsFactor});
            add(type == EventType::MercyCapFire, Part::Mult, {&beatIgnored});
        }
        return faults;
    }();
    return all;
}

} // namespace cascade
