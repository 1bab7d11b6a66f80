#include "model/diagnose/fault_families.h"

#include <fmt/core.h>

#include <utility>

namespace cascade {
namespace {

/// Among faults that fit equally well, the narrower slip is the likelier.
constexpr double slip = 1.0;
constexpr double wholeStep = 1.1;
constexpr double sweeping = 1.2;
constexpr double farFetched = 1.4;

std::string_view stepName(Stage step) {
    constexpr std::array names{"the pip step",         "the sticker step", "the archetype",
                               "the house rule step",  "pass A",           "the arcana's pass B",
                               "the stickers' pass B", "the mercy cap",    "the final score"};
    return names[static_cast<size_t>(step)];
}

struct FaultList {
    Faults faults;
    bool reshapes = false;

    void add(double assumptions, const std::string& cause, std::function<void(BentHand&)> bend) {
        faults.push_back(
            std::make_shared<const Fault>(Fault{Name(cause), assumptions, std::move(bend), reshapes}));
    }
    template <class Member, class Setting>
    void set(double assumptions, const std::string& cause, Member Variation::*member, Setting value) {
        add(assumptions, cause, [=](BentHand& hand) { hand.rules.*member = value; });
    }
    void mark(double assumptions, const std::string& cause, EnumSet<Stage> Variation::*member,
              EnumSet<Stage> steps) {
        add(assumptions, cause, [=](BentHand& hand) { hand.rules.*member |= steps; });
    }
};

void addConventionFaults(FaultList& list) {
    // By field and value, in the order of `conventionFields`.
    static const std::array<std::vector<const char*>, conventionCount> causes{{
        {"mult starts at 0", "mult starts at 1"},
        {"all pips score before any sticker", "each card's sticker scores straight after its pips"},
        {"the Long Game is already in the archetype's event", "the Long Game is applied on its own beat"},
        {"stickers multiply after the arcana", "stickers multiply before the arcana"},
        {"a sticker that adds nothing has an event", "a sticker that adds nothing has no event"},
        {"a hand that does not score has a FinalScore", "a hand that does not score has no events"},
        {"the score is rounded to the nearest, not down (floor)",
         "the score is rounded down (floor), not to the nearest"},
        {"Death's Hesitation rounds an odd score's half up",
         "Death's Hesitation rounds an odd score's half down",
         "Death's Hesitation halves the score before rounding it"},
        {"house rules do not count towards the engine moment", "house rules count towards the engine moment"},
    }};
    for (size_t i = 0; i < conventionCount; ++i) {
        for (size_t value = 0; value < causes[i].size(); ++value) {
            list.add(slip, causes[i][value],
                     [=](BentHand& hand) { conventionFields()[i].set(hand.conventions, value); });
        }
    }
}

void addStepFaults(FaultList& list) {
    using enum Stage;
    list.reshapes = true;
    list.set(slip,
             "the arcana's passes are merged into a single pass: each multiplies as soon as it has added",
             &Variation::mergedArcanaPasses, true);
    list.set(slip, "each sticker multiplies as soon as it scores, not in pass B",
             &Variation::mergedStickerPasses, true);
    for (const Stage step : allSteps) {
        if (step == Final) {
            continue;
        }
        const std::string_view name = stepName(step);
        list.mark(step == MercyCap ? slip : wholeStep, fmt::format("{} is left out", name),
                  &Variation::skipped, {step});
        if (step != MercyCap) {
            list.mark(wholeStep, fmt::format("{} is applied twice", name), &Variation::doubled, {step});
            list.mark(wholeStep, fmt::format("{} is applied twice", name), &Variation::repeated, {step});
        }
        if (step != MercyCap && step != Archetype) {
            list.mark(wholeStep, fmt::format("{} runs in reverse order", name), &Variation::reversed, {step});
        }
        for (const Stage before : allSteps) {
            const auto to = static_cast<int>(before);
            const int distance = to - static_cast<int>(step);
            // A cap ahead of all mult is a cap left out.
            const bool idle = step == MercyCap && before <= Stickers;
            if (distance != 0 && distance != 1 && !idle) {
                list.set(sweeping + 0.01 * std::abs(distance),
                         distance < 0 ? fmt::format("{} comes too early, before {}", name, stepName(before))
                                      : fmt::format("{} comes too late, after {}", name,
                                                    stepName(static_cast<Stage>(to - 1))),
                         &Variation::move, StepMove{step, before});
            }
        }
    }
    list.mark(sweeping, "the tray is read in reverse order", &Variation::reversed, {ArcanaAdd, ArcanaTimes});
    list.add(sweeping, "the tray is read in reverse order", [](BentHand& hand) {
        auto& tray = hand.editSpec().arcana;
        std::reverse(tray.begin(), tray.end());
    });
    list.set(sweeping, "the mercy cap is applied after every ×mult, not once at the end",
             &Variation::capAfterEachFactor, true);
    list.mark(sweeping, "the cards are read in reverse order", &Variation::reversed,
              {Pips, Stickers, StickersTimes});
    list.mark(sweeping, "the arcana are left out", &Variation::skipped, {ArcanaAdd, ArcanaTimes});
    list.mark(sweeping, "the stickers are left out", &Variation::skipped, {Stickers, StickersTimes});
    list.mark(sweeping, "all of pass B is left out", &Variation::skipped, {ArcanaTimes, StickersTimes});
    list.mark(sweeping, "all of pass B is applied twice", &Variation::doubled, {ArcanaTimes, StickersTimes});
    list.add(sweeping, "all of pass B runs in reverse order", [](BentHand& hand) {
        hand.rules.reversed |= {ArcanaTimes, StickersTimes};
        StickerXMult& order = hand.conventions.stickerXMult;
        order = order == StickerXMult::AfterArcana ? StickerXMult::BeforeArcana : StickerXMult::AfterArcana;
    });
    list.add(sweeping, "the last arcanum in the tray is left out", [](BentHand& hand) {
        if (!hand.spec().arcana.empty()) {
            hand.editSpec().arcana.pop_back();
        }
    });
    list.set(sweeping, "an arcanum that adds nothing has a pass A event", &Variation::idleArcanaReport, true);
    for (const EventType type :
         {EventType::LongGameApplied, EventType::MercyCapFire, EventType::DeathsHesitationFire}) {
        list.add(wholeStep, fmt::format("{} takes effect but leaves no event", nameOf(type)),
                 [=](BentHand& hand) { hand.rules.unreported.add(type); });
    }
    list.reshapes = false;
}

void addLongGameFaults(FaultList& list) {
    using enum LongGameScope;
    const auto scope = &Variation::longGameScope;
    list.set(slip, "the Long Game is not clamped: it keeps growing past 3 hits", &Variation::longGameClamp,
             std::numeric_limits<int32_t>::max());
    list.set(slip, "the Long Game is left out", &Variation::longGameMinHits,
             std::numeric_limits<int32_t>::max());
    list.set(slip, "the Long Game has its beat even with no hit", &Variation::longGameMinHits, 0);
    list.set(wholeStep, "the Long Game needs two hits, not one", &Variation::longGameMinHits, 2);
    list.set(wholeStep, "the Long Game counts one hit too many", &Variation::hitOffset, 1);
    list.set(wholeStep, "the Long Game counts one hit too few", &Variation::hitOffset, -1);
    list.set(wholeStep, "the Long Game counts the two dealt cards as hits", &Variation::hitOffset, 2);
    list.set(slip, "the Long Game has its beat but scales nothing", scope, Nothing);
    list.set(slip, "the Long Game scales the archetype's mult twice", scope, ArchetypeMultTwice);
    list.set(slip, "the Long Game scales the archetype's chips too", scope, ArchetypeChipsToo);
    list.set(slip, "the Long Game scales all the mult so far, not only the archetype's", scope, MultSoFar);
    list.set(slip, "the Long Game scales all the mult so far, not only the archetype's", scope,
             MultSoFarWithArchetype);
    list.set(wholeStep, "the Long Game scales the archetype's mult twice", scope, ArchetypeMultAgain);
    list.set(wholeStep, "the Long Game is applied again on its own beat, to all the mult so far", scope,
             MultSoFarAgain);
    for (const Stage before : {Stage::ArcanaAdd, Stage::ArcanaTimes, Stage::MercyCap, Stage::Final}) {
        list.add(sweeping,
                 fmt::format("the Long Game comes too late, after {}",
                             stepName(static_cast<Stage>(static_cast<int>(before) - 1))),
                 [=](BentHand& hand) {
                     hand.rules.longGameScope = MultSoFar;
                     hand.rules.longGameBefore = before;
                 });
    }
    list.set(slip, "the Long Game scales the arcana's mult too", scope, ArcanaMultToo);
    list.set(slip, "the Long Game scales the stickers' mult too", scope, StickerMultToo);
}

void addConditionFaults(FaultList& list) {
    list.set(slip, "the mercy cap fires at the cap, not only above it", &Variation::capInclusive, true);
    list.set(wholeStep, "the mercy cap fires but does not clamp", &Variation::capClamps, false);
    list.set(slip, "the engine moment needs chips above the threshold, not at it", &Variation::engineStrict,
             true);
    list.set(slip, "the engine moment fires on one ×mult, not two", &Variation::engineCount, 1);
    list.set(wholeStep, "the engine moment needs three ×mults, not two", &Variation::engineCount, 3);
    list.set(wholeStep, "stickers do not count towards the engine moment", &Variation::engineCountsStickers,
             false);
    list.set(slip, "the engine moment is on the last ×mult, not the first", &Variation::engineTag,
             EngineTag::Last);
    list.set(slip, "the engine moment is on every ×mult, not only the first", &Variation::engineTag,
             EngineTag::Every);
    // Reports can only ever show that the threshold is higher than their chips, which is the safer claim.
    constexpr double unprovable = 2.5;
    list.set(unprovable, "the engine moment never fires", &Variation::engineTag, EngineTag::Never);
    list.set(wholeStep, "the engine moment looks at the chips before pass A", &Variation::engineChips,
             EngineChips::BeforeArcana);

    for (size_t i = 0; i < rankCount; ++i) {
        const auto rank = static_cast<Rank>(i);
        const bool face = faceRanks.has(rank);
        list.add(slip,
                 fmt::format("Death's Hesitation {} on {} {}", face ? "does not fire" : "fires",
                             rank == Rank::Ace || rank == Rank::Eight ? "an" : "a", spokenName(rank)),
                 [=](BentHand& hand) { face ? hand.rules.faces.remove(rank) : hand.rules.faces.add(rank); });
    }
    list.set(sweeping, "Death's Hesitation fires on any bust card", &Variation::faces,
             EnumSet<Rank>::fromBits(~0U));
    list.set(sweeping, "Death's Hesitation fires on a King only", &Variation::faces,
             EnumSet<Rank>{Rank::King});
    list.set(slip, "the softener is ignored: Death's Hesitation fires with it off", &Variation::softener,
             SoftenerUse::AlwaysOn);
    list.set(wholeStep, "Death's Hesitation never fires, even with the softener on", &Variation::softener,
             SoftenerUse::AlwaysOff);
    list.set(farFetched, "Death's Hesitation looks at the first card, not the bust card",
             &Variation::bustCard, BustCard::First);
    list.set(farFetched, "Death's Hesitation fires on a face card anywhere in the hand", &Variation::bustCard,
             BustCard::Any);
    list.set(slip, "Death's Hesitation does not halve the score", &Variation::halvings, 0);
    list.set(slip, "Death's Hesitation halves the score twice", &Variation::halvings, 2);
    for (const Outcome outcome : {Outcome::Bust, Outcome::Loss, Outcome::Push}) {
        list.add(farFetched, fmt::format("a {} scores as a win", nameOf(outcome)), [=](BentHand& hand) {
            if (hand.spec().outcome == outcome) {
                hand.editSpec().outcome = Outcome::Win;
            }
        });
    }
}

void addArithmeticFaults(FaultList& list) {
    list.set(slip, "the score is rounded up (ceiling), not to the nearest", &Variation::oddRounding,
             OddRounding::Ceiling);
    list.set(wholeStep, "the score's halves are rounded to even", &Variation::oddRounding,
             OddRounding::HalfToEven);
    list.set(sweeping, "the score's halves are rounded down", &Variation::oddRounding, OddRounding::HalfDown);
    constexpr std::array precisions{"a whole number", "1 decimal", "2 decimals", "3 decimals"};
    for (int32_t decimals = 0; decimals < std::ssize(precisions); ++decimals) {
        for (const bool cut : {false, true}) {
            list.add(sweeping + 0.01 * decimals,
                     fmt::format("mult is {} to {} at each step", cut ? "cut" : "rounded",
                                 precisions[static_cast<size_t>(decimals)]),
                     [=](BentHand& hand) {
                         hand.rules.multDecimals = decimals;
                         hand.rules.multTruncates = cut;
                     });
        }
    }
    for (const bool amounts : {false, true}) {
        for (const bool product : {false, true}) {
            list.add(sweeping, "mult is kept in a 32-bit float", [=](BentHand& hand) {
                hand.rules.float32 = true;
                hand.rules.float32Amounts = amounts;
                hand.rules.float32Product = product;
            });
        }
    }
    list.set(slip, "chips and score are kept in 32-bit integers, which overflow", &Variation::int32, true);
}

/// Other card games count these so, which makes them slips and not fitted numbers.
void addPipFaults(FaultList& list) {
    list.add(slip, std::string(wrongPips({Rank::Ace}, 11).cause.text()), wrongPips({Rank::Ace}, 11).bend);
    list.add(sweeping, "Jack, Queen and King count 11, 12 and 13 pips, not 10", [](BentHand& hand) {
        for (const Rank rank : {Rank::Jack, Rank::Queen, Rank::King}) {
            hand.rules.pips[static_cast<size_t>(rank)] = static_cast<int64_t>(rank) + 1;
        }
    });
}

} // namespace

const Faults& generalFaults() {
    static const Faults faults = [] {
        FaultList list;
        addConventionFaults(list);
        addStepFaults(list);
        addLongGameFaults(list);
        addConditionFaults(list);
        addArithmeticFaults(list);
        addPipFaults(list);
        return list.faults;
    }();
    return faults;
}

Faults effectFaults(Place place, const Effect& effect) {
    FaultList list{.reshapes = true};
    const std::string name = effectName(place, effect.id);
    const auto change = [&](double assumptions, const std::string& cause, int times,
                            std::optional<Stage> before) {
        list.add(assumptions, cause,
                 [change = EffectChange{place, effect.id, times, before}](BentHand& hand) {
                     hand.rules.effects[hand.rules.effects[0].id.empty() ? 0 : 1] = change;
                 });
    };
    const double narrow = place == Place::Archetype ? sweeping : slip;
    change(narrow, name + " is left out", 0, {});
    change(narrow, name + " fires twice", 2, {});
    if (place == Place::Arcanum || place == Place::HouseRule) {
        // A game that loses or repeats it in the list itself numbers the later slots anew.
        for (const size_t copies : {0, 2}) {
            list.add(narrow, name + (copies == 0 ? " is left out" : " fires twice"),
                     [=, id = effect.id](BentHand& hand) {
                         auto& effects =
                             place == Place::Arcanum ? hand.editSpec().arcana : hand.editSpec().houseRules;
                         for (const Effect& own : std::exchange(effects, {})) {
                             effects.insert(effects.end(), own.id == id ? copies : 1, own);
                         }
                     });
        }
    }
    for (const Stage before : allSteps) {
        if (place != Place::Archetype && before > Stage::Pips) {
            change(farFetched, fmt::format("{} fires out of turn, before {}", name, stepName(before)), 1,
                   before);
        }
    }
    for (const Part part : allParts) {
        Amounts without = effect.amounts;
        setAmount(without, part, amountOf({}, part));
        if (without != effect.amounts && without != Amounts{}) {
            list.add(
                wholeStep, fmt::format("{} gives no {}", name, nameOf(part)),
                wrongAmount(place, effect.id, part, amountOf(effect.amounts, part), amountOf({}, part)).bend);
        }
    }
    return list.faults;
}

} // namespace cascade
