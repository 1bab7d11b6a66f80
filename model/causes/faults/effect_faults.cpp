#include "model/causes/faults/catalog.h"

/// Faults of one effect. They reach its copies and its retriggers too, where `via` says whose those are.
namespace cascade {
namespace {

bool isOwn(const Contribution& firing, const Fault& fault) {
    const auto seat = seatOf(firing);
    return seat && seat->place == fault.place && firing.source == fault.subject;
}

BentHand::Choice causedBy(const Fault& fault) {
    return [&fault](const Contribution& firing) {
        return isOwn(firing, fault) || (fault.place == Place::Arcanum && firing.via == fault.subject);
    };
}

/// Calls `edit(amounts)` for each firing whose amounts the effect decides and that can carry the part.
template <class Edit> void editAmounts(const Fault& fault, BentHand& hand, const Edit& edit) {
    hand.editEach([&](Contribution& firing) {
        const bool copy = fault.place == Place::Arcanum && firing.via == fault.subject &&
                          seatOf(firing) == Seat{Place::Arcanum, firing.slot};
        if ((copy || isOwn(firing, fault)) &&
            kindOf(firing.type).carries.has(Field::XMult) == (fault.part == Part::XMult)) {
            edit(firing.amounts);
        }
    });
}

/// A game that loses or repeats an effect in the list itself numbers the later slots anew.
void renumber(const Fault& fault, BentHand& hand, int32_t shift) {
    const auto& list = fault.place == Place::Arcanum ? hand.spec().arcana : hand.spec().houseRules;
    const Contribution* previous = nullptr;
    hand.editEach([&](Contribution& firing) {
        const auto seat = seatOf(firing);
        if (seat && seat->place == fault.place && seat->slot <= std::ssize(list)) {
            const bool second = shift > 0 && isOwn(firing, fault) && previous != nullptr &&
                                isOwn(*previous, fault) && previous->type == firing.type;
            const auto earlier = std::count_if(list.begin(), list.begin() + seat->slot,
                                               [&](const Effect& own) { return own.id == fault.subject; });
            firing.slot += shift * static_cast<int32_t>(earlier) + (second ? 1 : 0);
        }
        previous = &firing;
    });
}

void leaveOut(const Fault& fault, BentHand& hand) {
    hand.take(causedBy(fault));
    if (fault.place == Place::Archetype && hand.contributions[Queue::Archetype].empty()) {
        hand.replace(StepId::LongGame, [](Tally&, Firings) {});
    }
    if (fault.reading == 1) {
        renumber(fault, hand, -1);
    }
}

void fireTwice(const Fault& fault, BentHand& hand) {
    hand.repeat(causedBy(fault));
    if (fault.reading == 1) {
        renumber(fault, hand, 1);
    }
}

void changeAmount(const Fault& fault, BentHand& hand) {
    editAmounts(fault, hand, [&](Amounts& amounts) {
        if (amountOf(amounts, fault.part) == fault.from) {
            setAmount(amounts, fault.part, fault.to);
        }
    });
}

void addFactor(const Fault& fault, BentHand& hand) {
    for (const StepId step : {StepId::HouseRules, StepId::ArcanaTimes, StepId::StickersTimes}) {
        hand.replace(step, [fault](Tally& tally, Firings firings) {
            for (const Contribution& firing : firings) {
                const double before = tally.mult;
                tally.fire(firing);
                if (causedBy(fault)(firing)) {
                    tally.events.back().mult = tally.mult = before + firing.amounts.xMult;
                }
            }
        });
    }
}

/// Moves the firings of one pass to the other, with their number in the other pass's part.
template <bool ToPassA> void changePass(const Fault& fault, BentHand& hand) {
    auto moved = hand.take([&](const Contribution& firing) {
        return causedBy(fault)(firing) &&
               queueOf(firing) == (ToPassA ? Queue::ArcanaTimes : Queue::ArcanaAdd) &&
               (ToPassA || firing.amounts.chips == 0);
    });
    for (Contribution& firing : moved) {
        firing.type = ToPassA ? EventType::ArcanumAdditive : EventType::ArcanumMultiplicative;
        firing.amounts =
            ToPassA ? Amounts{.mult = firing.amounts.xMult} : Amounts{.xMult = firing.amounts.mult};
    }
    hand.merge(moved, ToPassA ? Queue::ArcanaAdd : Queue::ArcanaTimes);
}

void losePart(const Fault& fault, BentHand& hand) {
    // An effect that loses its only part is left out.
    bool keepsSome = false;
    editAmounts(fault, hand, [&](Amounts amounts) {
        setAmount(amounts, fault.part, amountOf({}, fault.part));
        keepsSome |= amounts != Amounts();
    });
    if (!keepsSome && fault.place != Place::Sticker && fault.place != Place::Archetype) {
        return;
    }

    editAmounts(fault, hand,
                [&](Amounts& amounts) { setAmount(amounts, fault.part, amountOf({}, fault.part)); });
    hand.take([&](const Contribution& firing) {
        return causedBy(fault)(firing) && firing.amounts == Amounts() && queueOf(firing) >= Queue::ArcanaAdd;
    });
}

void fireUnheld(const Fault& fault, BentHand& hand) {
    const auto& tray = hand.spec().arcana;
    if (!contains(tray, fault.subject, &Effect::id)) {
        const Contribution firing{.type = fault.amounts.multiplies() ? EventType::ArcanumMultiplicative
                                                                     : EventType::ArcanumAdditive,
                                  .slot = fault.reading,
                                  .source = fault.subject,
                                  .amounts = fault.amounts};
        hand.merge({firing}, queueOf(firing));
    }
}

constexpr FaultKind effectLeftOut{"left-out/{effect}", "{effect} is left out", assumes::slip, leaveOut, true};
constexpr FaultKind effectTwice{"twice/{effect}", "{effect} fires twice", assumes::slip, fireTwice, true};
constexpr FaultKind outOfTurn{
    "out-of-turn/{effect}/{before}", "{effect} fires out of turn, before {before}", assumes::farFetched,
    [](const Fault& fault, BentHand& hand) {
        hand.fireBefore(fault.before,
                        hand.take([&](const Contribution& firing) { return isOwn(firing, fault); }));
    },
    true};
constexpr FaultKind partLost{"no-part/{effect}/{part}", "{effect} gives no {part}", assumes::wholeStep,
                             losePart, true};
constexpr FaultKind factorAdded{"factor-added/{effect}", "{effect} adds its factor instead of multiplying",
                                assumes::slip, addFactor};
constexpr FaultKind factorInPassA{"factor-in-pass-a/{effect}",
                                  "{effect} adds its factor in pass A instead of multiplying in pass B",
                                  assumes::slip, changePass<true>, true};
constexpr FaultKind multInPassB{"mult-in-pass-b/{effect}",
                                "{effect} multiplies by its mult in pass B instead of adding it in pass A",
                                assumes::slip, changePass<false>, true};

constexpr FaultKind otherAmount{"amount/{effect}/{part}/{from}/{to}",
                                "{effect} gives {+to} {part}, not {+from}",
                                assumes::aNumber,
                                changeAmount,
                                false,
                                "{effect}'s {part}"};
constexpr FaultKind otherFactor{
    otherAmount.key,      "{effect} multiplies by {to}, not {from}", assumes::aNumber, changeAmount, false,
    otherAmount.parameter};
constexpr FaultKind amountShifted{"amount-off-by/{effect}/{part}/{to}",
                                  "{effect} gives {size} {more} {part} than it should",
                                  assumes::aNumber + 0.2,
                                  [](const Fault& fault, BentHand& hand) {
                                      editAmounts(fault, hand, [&](Amounts& amounts) {
                                          setAmount(amounts, fault.part,
                                                    amountOf(amounts, fault.part) + fault.to);
                                      });
                                  },
                                  false,
                                  "the offset of {effect}'s {part}"};
constexpr FaultKind otherAmounts{"amounts/{effect}/{amounts}",
                                 "{effect} has other numbers: it gives {amounts}",
                                 assumes::aNumber + 0.5,
                                 [](const Fault& fault, BentHand& hand) {
                                     editAmounts(fault, hand,
                                                 [&](Amounts& amounts) { amounts = fault.amounts; });
                                 },
                                 false,
                                 "{effect}'s numbers"};
constexpr FaultKind unheld{"unheld/{effect}", "{effect} fires though it is not in the tray", assumes::aNumber,
                           fireUnheld, true};
constexpr FaultKind impureEffect{
    "impure/{effect}", "{effect} is not pure: the game's resolver gives different answers for one spec"};
} // namespace

void setAmount(Amounts& amounts, Part part, double value) {
    switch (part) {
    case Part::Chips: amounts.chips = clampToInt(value); break;
    case Part::Mult: amounts.mult = value; break;
    case Part::XMult: amounts.xMult = value; break;
    }
}

Faults effectFaults(Place place, Name id) {
    Faults faults;
    const auto add = [&](Fault fault) {
        fault.place = place;
        fault.subject = id;
        faults.push_back(shared(std::move(fault)));
    };
    for (int reading = 0; reading < (place == Place::Arcanum || place == Place::HouseRule ? 2 : 1);
         ++reading) {
        add({.kind = &effectLeftOut, .reading = reading});
        add({.kind = &effectTwice, .reading = reading});
    }
    for (const Part part : allParts) {
        if (usableParts(place).has(part) && place != Place::HouseRule) {
            add({.kind = &partLost, .part = part});
        }
    }
    if (place == Place::Archetype) {
        return faults;
    }
    for (const StepId before :
         {StepId::Stickers, StepId::Archetype, StepId::HouseRules, StepId::ArcanaAdd, StepId::ArcanaTimes,
          StepId::StickersTimes, StepId::MercyCap, StepId::Final}) {
        add({.kind = &outOfTurn, .before = before});
    }
    add({&factorAdded});
    if (place == Place::Arcanum) {
        add({&factorInPassA});
        add({&multInPassB});
    }
    return faults;
}

Fault wrongAmount(Place place, Name id, Part part, double from, double to) {
    return {.kind = part == Part::XMult ? &otherFactor : &otherAmount,
            .place = place,
            .subject = id,
            .part = part,
            .from = from,
            .to = to};
}

bool changesAmount(const Fault& fault) { return fault.kind->bend == changeAmount; }

bool namesWholeAmounts(const Fault& fault) { return changesAmount(fault) || fault.kind == &otherAmounts; }

bool shiftsAmount(const Fault& fault) { return fault.kind == &amountShifted; }

double handsToBearOut(const Fault& fault) {
    // Any slip in an effect's condition looks like these in the one hand that it strikes.
    const bool anyConditionMimicsIt = fault.kind == &effectLeftOut || fault.kind == &effectTwice;
    return fault.fitted() ? fault.assumptions() : (anyConditionMimicsIt ? 3 : 1);
}

Fault amountOffBy(Place place, Name id, Part part, double by) {
    return {.kind = &amountShifted, .place = place, .subject = id, .part = part, .to = by};
}

Fault wrongAmounts(Place place, Name id, const Amounts& amounts) {
    return {.kind = &otherAmounts, .place = place, .subject = id, .amounts = amounts};
}

Fault impure(Place place, Name id) { return {.kind = &impureEffect, .place = place, .subject = id}; }

Fault firesUnheld(Name id, int32_t slot, const Amounts& amounts) {
    return {.kind = &unheld, .subject = id, .amounts = amounts, .reading = slot};
}

} // namespace cascade
