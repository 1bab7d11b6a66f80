#include "model/causes/faults/catalog.h"

namespace cascade {
namespace {

template <int32_t StepConstants::*Constant, int32_t Value> void withConstant(const Fault&, BentHand& hand) {
    hand.editSteps().constants.*Constant = Value;
}

template <int32_t By> void miscountHits(const Fault&, BentHand& hand) {
    int32_t& hits = hand.editSpec().hitCount;
    hits =
        static_cast<int32_t>(std::clamp<int64_t>(int64_t{hits} + By, 0, std::numeric_limits<int32_t>::max()));
}

/// The archetype adds `mult(tally, plain)`, whatever the conventions say.
void archetypeAdds(BentHand& hand, double (*mult)(const Tally&, double)) {
    hand.replace(StepId::Archetype, [=](Tally& tally, Firings firings) {
        for (Contribution firing : firings) {
            tally.archetypeMult = firing.amounts.mult;
            firing.amounts.mult = mult(tally, firing.amounts.mult);
            tally.fire(firing);
        }
    });
}

double unscaledMult(const Tally&, double plain) { return plain; }

/// The Long Game's beat adds `base(tally)` × (factor − 1).
void beatScales(BentHand& hand, double (*base)(const Tally&)) {
    hand.replace(StepId::LongGame, [=](Tally& tally, Firings) {
        if (tally.spec.hitCount >= tally.constants.longGameMinHits) {
            const double increase = base(tally) * (tally.factor() - 1);
            tally.mult += increase;
            Event& event =
                tally.record(EventType::LongGameApplied, tally.spec.archetype.value_or(Effect()).id);
            event.addMult = increase;
            event.factor = tally.factor();
        }
    });
}

double nothingAtAll(const Tally&) { return 0; }
double multSoFar(const Tally& tally) { return tally.mult; }

template <EventType Type, Part Scaled> void scaleToo(const Fault&, BentHand& hand) {
    const double factor = longGameFactor(hand.spec().hitCount);
    hand.editEach([&](Contribution& firing) {
        if (firing.type == Type && Scaled == Part::Mult) {
            firing.amounts.mult *= factor;
        } else if (firing.type == Type) {
            firing.amounts.chips =
                toInt(static_cast<double>(firing.amounts.chips) * factor, Rounding::Nearest);
        }
    });
}

void scaleAllSoFar(const Fault& fault, BentHand& hand) {
    if (fault.reading == 0) {
        archetypeAdds(hand, unscaledMult);
        return beatScales(hand, multSoFar);
    }
    archetypeAdds(hand, [](const Tally& tally, double plain) {
        return (tally.mult + plain) * tally.factor() - tally.mult;
    });
    beatScales(hand, nothingAtAll);
}

void scaleTwice(const Fault& fault, BentHand& hand) {
    fault.reading == 0 ? scaleToo<EventType::HandArchetypeScore, Part::Mult>(fault, hand)
                       : beatScales(hand, [](const Tally& tally) { return tally.archetypeMult; });
}

constexpr int32_t never = std::numeric_limits<int32_t>::max();

constexpr std::array<FaultKind, 12> longGameKinds{{
    {"long-game/unclamped", "the Long Game is not clamped: it keeps growing past 3 hits", assumes::slip,
     withConstant<&StepConstants::longGameClamp, never>},
    {"long-game/left-out", "the Long Game is left out", assumes::slip,
     withConstant<&StepConstants::longGameMinHits, never>},
    {"long-game/without-hits", "the Long Game has its beat even with no hit", assumes::slip,
     withConstant<&StepConstants::longGameMinHits, 0>},
    {"long-game/needs-two", "the Long Game needs two hits, not one", assumes::wholeStep,
     withConstant<&StepConstants::longGameMinHits, 2>},
    {"long-game/hit-more", "the Long Game counts one hit too many", assumes::wholeStep, miscountHits<1>},
    {"long-game/hit-fewer", "the Long Game counts one hit too few", assumes::wholeStep, miscountHits<-1>},
    {"long-game/dealt-cards", "the Long Game counts the two dealt cards as hits", assumes::wholeStep,
     miscountHits<2>},
    {"long-game/idle", "the Long Game has its beat but scales nothing", assumes::slip,
     [](const Fault&, BentHand& hand) {
         archetypeAdds(hand, unscaledMult);
         beatScales(hand, nothingAtAll);
     }},
    {"long-game/chips-too", "the Long Game scales the archetype's chips too", assumes::slip,
     scaleToo<EventType::HandArchetypeScore, Part::Chips>},
    {"long-game/again", "the Long Game is applied again on its own beat, to all the mult so far",
     assumes::wholeStep, [](const Fault&, BentHand& hand) { beatScales(hand, multSoFar); }},
    {"long-game/arcana-too", "the Long Game scales the charms' mult too", assumes::slip,
     scaleToo<EventType::ArcanumAdditive, Part::Mult>},
    {"long-game/stickers-too", "the Long Game scales the stickers' mult too", assumes::slip,
     scaleToo<EventType::StickerScore, Part::Mult>},
}};

constexpr FaultKind scalesTwice{"long-game/twice", "the Long Game scales the archetype's mult twice",
                                assumes::slip, scaleTwice};
constexpr FaultKind scalesAll{"long-game/all-mult",
                              "the Long Game scales all the mult so far, not only the archetype's",
                              assumes::slip, scaleAllSoFar};
constexpr FaultKind comesLate{"long-game/late/{before}", "the Long Game comes too late, after {after}",
                              assumes::sweeping, [](const Fault& fault, BentHand& hand) {
                                  scaleAllSoFar(fault, hand);
                                  hand.move(StepId::LongGame, fault.before);
                              }};
constexpr FaultKind otherStep{
    "long-game/step/{to}",
    "the Long Game grows by {to} a hit, not 0.3",
    assumes::aNumber,
    [](const Fault& fault, BentHand& hand) { hand.editSteps().constants.longGameStep = fault.to; },
    false,
    "the Long Game's step"};
constexpr FaultKind otherClamp{"long-game/clamp/{to}",
                               "the Long Game is clamped at {hits}, not 3",
                               assumes::aNumber,
                               [](const Fault& fault, BentHand& hand) {
                                   hand.editSteps().constants.longGameClamp = static_cast<int32_t>(fault.to);
                               },
                               false,
                               "the Long Game's clamp"};

} // namespace

void addLongGameFaults(Faults& faults) {
    addEach(faults, longGameKinds);
    for (const int reading : {0, 1}) {
        faults.push_back(shared({.kind = &scalesTwice, .reading = reading}));
        faults.push_back(shared({.kind = &scalesAll, .reading = reading}));
    }
    for (const StepId before : {StepId::ArcanaAdd, StepId::ArcanaTimes, StepId::MercyCap, StepId::Final}) {
        faults.push_back(shared({.kind = &comesLate, .before = before}));
    }
}

Fault wrongLongGameStep(double step) {
    return {.kind = &otherStep, .from = StepConstants().longGameStep, .to = step};
}
Fault wrongLongGameClamp(int32_t hits) { return {.kind = &otherClamp, .to = static_cast<double>(hits)}; }

} // namespace cascade
