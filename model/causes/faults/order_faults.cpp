#include "model/causes/faults/catalog.h"

/// Steps that are left out, repeated, reversed, merged or moved, and conventions read the other way.
namespace cascade {
namespace {

constexpr std::array arithmeticSteps{StepId::Pips,          StepId::Stickers,  StepId::Archetype,
                                     StepId::HouseRules,    StepId::ArcanaAdd, StepId::ArcanaTimes,
                                     StepId::StickersTimes, StepId::MercyCap,  StepId::Final};

BentHand::Choice firedIn(StepId step) {
    return [step](const Contribution& firing) {
        constexpr std::array byQueue{StepId::Stickers,  StepId::Archetype,   StepId::HouseRules,
                                     StepId::ArcanaAdd, StepId::ArcanaTimes, StepId::StickersTimes};
        return (firing.type == EventType::PipScore ? StepId::Pips
                                                   : byQueue[static_cast<size_t>(queueOf(firing))]) == step;
    };
}

void skipStep(BentHand& hand, StepId step) {
    hand.take(firedIn(step));
    if (step == StepId::Archetype || step == StepId::MercyCap) {
        hand.replace(step == StepId::Archetype ? StepId::LongGame : step, [](Tally&, Firings) {});
    }
}

void rerunStep(BentHand& hand, StepId step) {
    Steps& steps = hand.editSteps();
    const std::vector<Step> again(steps.find(step),
                                  steps.find(step == StepId::Archetype ? StepId::LongGame : step) + 1);
    steps.list.insert(steps.find(step), again.begin(), again.end());
}

void reverseStep(BentHand& hand, StepId step) {
    const auto laterFirst = [](const Contribution& a, const Contribution& b) { return a.slot > b.slot; };
    auto& queue = hand.contributions[*hand.editSteps().find(step)->queue];
    if (hand.conventions().cardOrder == CardOrder::ByCard && step <= StepId::Stickers) {
        if (step == StepId::Pips) {
            std::ranges::stable_sort(queue, laterFirst);
        }
        return;
    }
    std::vector<Contribution> firings = hand.take(firedIn(step));
    std::ranges::stable_sort(firings, laterFirst);
    append(queue, firings);
}

void moveStep(const Fault& fault, BentHand& hand) {
    hand.move(fault.step, fault.before);
    if (fault.step == StepId::Archetype) {
        hand.move(StepId::LongGame, fault.before);
    }
}

template <void (*Edit)(BentHand&, StepId), StepId... Each> void onSteps(const Fault&, BentHand& hand) {
    (Edit(hand, Each), ...);
}
template <void (*Edit)(BentHand&, StepId)> void onItsStep(const Fault& fault, BentHand& hand) {
    Edit(hand, fault.step);
}

void doubleStep(BentHand& hand, StepId step) { hand.repeat(firedIn(step)); }

void reverseTray(const Fault& fault, BentHand& hand) {
    reverseStep(hand, StepId::ArcanaAdd);
    reverseStep(hand, StepId::ArcanaTimes);
    // The list itself may be reversed, which numbers the slots anew.
    const auto last = static_cast<int32_t>(hand.spec().arcana.size()) - 1;
    hand.editEach([&](Contribution& firing) {
        firing.slot = fault.reading == 1 && seatOf(firing) == Seat{Place::Arcanum, firing.slot}
                          ? last - firing.slot
                          : firing.slot;
    });
}

void reversePassB(const Fault&, BentHand& hand) {
    reverseStep(hand, StepId::ArcanaTimes);
    reverseStep(hand, StepId::StickersTimes);
    std::iter_swap(hand.editSteps().find(StepId::ArcanaTimes), hand.editSteps().find(StepId::StickersTimes));
}

void reportIdleArcana(const Fault&, BentHand& hand) {
    for (int32_t slot = 0; slot < std::ssize(hand.spec().arcana); ++slot) {
        const auto& passA = hand.contributions[Queue::ArcanaAdd];
        if (!contains(passA, slot, &Contribution::slot)) {
            const Name id = hand.spec().arcana[static_cast<size_t>(slot)].id;
            hand.merge({{.type = EventType::ArcanumAdditive, .slot = slot, .source = id}}, Queue::ArcanaAdd);
        }
    }
}

constexpr FaultKind stepLeftOut{"step-left-out/{step}", "{step} is left out", assumes::wholeStep,
                                onItsStep<skipStep>, true};
constexpr FaultKind capLeftOut{"step-left-out/cap", "the mercy cap is left out", assumes::slip,
                               onSteps<skipStep, StepId::MercyCap>, true};
constexpr FaultKind stepTwice{
    "step-twice/{step}", "{step} is applied twice", assumes::wholeStep,
    [](const Fault& fault, BentHand& hand) {
        (fault.reading == 0 && fault.step != StepId::Archetype ? doubleStep : rerunStep)(hand, fault.step);
    },
    true};
constexpr FaultKind stepReversed{"step-reversed/{step}", "{step} runs in reverse order", assumes::wholeStep,
                                 onItsStep<reverseStep>, true};
constexpr FaultKind stepEarly{"step-moved/{step}/{before}", "{step} comes too early, before {before}",
                              assumes::sweeping, moveStep, true};
constexpr FaultKind stepLate{"step-moved/{step}/{before}", "{step} comes too late, after {after}",
                             assumes::sweeping, moveStep, true};
constexpr FaultKind trayReversed{"tray-reversed", "the tray is read in reverse order", assumes::sweeping,
                                 reverseTray, true};
constexpr FaultKind unreported{
    "unreported/{event}", "{event} takes effect but leaves no event", assumes::wholeStep,
    [](const Fault& fault, BentHand& hand) {
        hand.follow(StepId::Final, [type = fault.event](Tally& tally) {
            std::erase_if(tally.events, [&](const Event& event) { return event.type == type; });
        });
    },
    true};
constexpr FaultKind otherConvention{
    "convention/{convention}", "{convention}", assumes::slip, [](const Fault& fault, BentHand& hand) {
        Conventions other = hand.conventions();
        conventionFields()[fault.item].set(other, static_cast<size_t>(fault.to));
        hand.setConventions(other);
    }};

constexpr std::array<FaultKind, 11> sweepingKinds{{
    {"arcana-passes-merged",
     "the charms' passes are merged into a single pass: each multiplies as soon as it has added",
     assumes::slip,
     [](const Fault&, BentHand& hand) {
         hand.merge(hand.take(firedIn(StepId::ArcanaTimes)), Queue::ArcanaAdd);
     },
     true},
    {"sticker-passes-merged", "each sticker multiplies as soon as it scores, not in pass B", assumes::slip,
     [](const Fault&, BentHand& hand) {
         hand.merge(hand.take(firedIn(StepId::StickersTimes)), Queue::Cards);
     },
     true},
    {"cards-reversed", "the cards are read in reverse order", assumes::sweeping,
     onSteps<reverseStep, StepId::Pips, StepId::Stickers, StepId::StickersTimes>, true},
    {"arcana-left-out", "the charms are left out", assumes::sweeping,
     onSteps<skipStep, StepId::ArcanaAdd, StepId::ArcanaTimes>, true},
    {"stickers-left-out", "the stickers are left out", assumes::sweeping,
     onSteps<skipStep, StepId::Stickers, StepId::StickersTimes>, true},
    {"pass-b-left-out", "all of pass B is left out", assumes::sweeping,
     onSteps<skipStep, StepId::ArcanaTimes, StepId::StickersTimes>, true},
    {"pass-b-twice", "all of pass B is applied twice", assumes::sweeping,
     onSteps<doubleStep, StepId::ArcanaTimes, StepId::StickersTimes>, true},
    {"pass-b-reversed", "all of pass B runs in reverse order", assumes::sweeping, reversePassB, true},
    {"last-arcanum-left-out", "the last charm in the tray is left out", assumes::sweeping,
     [](const Fault&, BentHand& hand) {
         const Seat last{Place::Arcanum, static_cast<int32_t>(hand.spec().arcana.size()) - 1};
         hand.take([&](const Contribution& firing) { return seatOf(firing) == last; });
     },
     true},
    {"first-arcanum-left-out", "the first charm in the tray is left out", assumes::farFetched,
     [](const Fault&, BentHand& hand) {
         hand.take([](const Contribution& firing) { return seatOf(firing) == Seat{Place::Arcanum, 0}; });
     },
     true},
    {"idle-arcana-report", "a charm that adds nothing has a pass A event", assumes::sweeping,
     reportIdleArcana, true},
}};

void addStepFaults(Faults& faults, size_t index) {
    const StepId step = arithmeticSteps[index];
    faults.push_back(shared({.kind = step == StepId::MercyCap ? &capLeftOut : &stepLeftOut, .step = step}));
    for (int reading = 0; reading < 2 && step != StepId::MercyCap; ++reading) {
        faults.push_back(shared({.kind = &stepTwice, .step = step, .reading = reading}));
    }
    if (step != StepId::MercyCap && step != StepId::Archetype) {
        faults.push_back(shared({.kind = &stepReversed, .step = step}));
    }
    for (size_t to = 0; to < arithmeticSteps.size(); ++to) {
        // A cap ahead of all mult is a cap left out.
        const bool idle = step == StepId::MercyCap && arithmeticSteps[to] <= StepId::Stickers;
        if (to != index && to != index + 1 && !idle) {
            faults.push_back(shared(
                {.kind = to < index ? &stepEarly : &stepLate, .step = step, .before = arithmeticSteps[to]}));
        }
    }
}

} // namespace

void addOrderFaults(Faults& faults) {
    for (uint8_t i = 0; i < conventionCount; ++i) {
        // How the Long Game is summed moves only a last bit, which is nobody's bug.
        for (size_t value = 0;
             value < conventionFields()[i].values.size() && conventionFields()[i].name != "longGameSum";
             ++value) {
            faults.push_back(shared({.kind = &otherConvention, .item = i, .to = static_cast<double>(value)}));
        }
    }
    for (size_t index = 0; arithmeticSteps[index] != StepId::Final; ++index) {
        addStepFaults(faults, index);
    }
    addEach(faults, sweepingKinds);
    for (const int reading : {0, 1}) {
        faults.push_back(shared({.kind = &trayReversed, .reading = reading}));
    }
    for (const EventType type :
         {EventType::LongGameApplied, EventType::MercyCapFire, EventType::DeathsHesitationFire}) {
        faults.push_back(shared({.kind = &unreported, .event = type}));
    }
}

const Faults& generalFaults() {
    static const Faults all = [] {
        Faults faults;
        for (const auto add : {addOrderFaults, addLongGameFaults, addTriggerFaults, addArithmeticFaults}) {
            add(faults);
        }
        return faults;
    }();
    return all;
}

} // namespace cascade
