#include "model/diagnose/fault_families.h"
#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"

#include <fmt/core.h>

namespace cascade {
namespace {

Fault fittedFault(const std::string& parameter, const std::string& cause,
                  std::function<void(BentHand&)> bend) {
    return {.cause = Name(cause), .assumptions = 2, .bend = std::move(bend), .parameter = Name(parameter)};
}

} // namespace

double amountOf(const Amounts& amounts, Part part) {
    return part == Part::Chips ? static_cast<double>(amounts.chips)
                               : (part == Part::Mult ? amounts.mult : amounts.xMult);
}

void setAmount(Amounts& amounts, Part part, double value) {
    switch (part) {
    case Part::Chips: amounts.chips = clampToInt(value); break;
    case Part::Mult: amounts.mult = value; break;
    case Part::XMult: amounts.xMult = value; break;
    }
}

std::string effectName(Place place, Name id) {
    return place == Place::Arcanum ? fmt::format("the {}", id.text())
                                   : fmt::format("the {} {}", id.text(), nameOf(place));
}

Fault wrongAmount(Place place, Name id, Part part, double from, double to) {
    const std::string name = effectName(place, id);
    const auto [right, wrong] = readablePair(from, to);
    const auto sign = [](double value) { return value < 0 ? "" : "+"; };
    return fittedFault(fmt::format("{}'s {}", name, nameOf(part)),
                       part == Part::XMult ? fmt::format("{} multiplies by {}, not {}", name, wrong, right)
                                           : fmt::format("{} gives {}{} {}, not {}{}", name, sign(to), wrong,
                                                         nameOf(part), sign(from), right),
                       [=](BentHand& hand) {
                           forEachEffect(hand.editSpec(), [&](Place where, size_t, Effect& effect) {
                               if (where == place && effect.id == id &&
                                   amountOf(effect.amounts, part) == from) {
                                   setAmount(effect.amounts, part, to);
                               }
                           });
                       });
}

Fault wrongPips(EnumSet<Rank> ranks, int64_t pips) {
    auto first = Rank::Ace;
    while (!ranks.has(first)) {
        first = static_cast<Rank>(static_cast<int>(first) + 1);
    }
    const bool several = ranks != EnumSet<Rank>{first};
    const std::string cards =
        several ? "a face card"
                : fmt::format("{} {}", first == Rank::Ace || first == Rank::Eight ? "an" : "a",
                              spokenName(first));
    Fault fault =
        fittedFault("a rank's pips", fmt::format("{} counts {} pips, not {}", cards, pips, hardPips(first)),
                    [=](BentHand& hand) {
                        for (size_t i = 0; i < rankCount; ++i) {
                            hand.rules.pips[i] = ranks.has(static_cast<Rank>(i)) ? pips : hand.rules.pips[i];
                        }
                    });
    fault.assumptions += several ? 0.1 : 0;
    return fault;
}

Fault wrongCap(double from, double to) {
    return fittedFault("the mercy cap",
                       fmt::format("the mercy cap is {}, not {}", readable(to),
                                   from == noMercyCap ? "absent" : readable(from)),
                       [=](BentHand& hand) {
                           if (hand.spec().mercyCap == from) {
                               hand.editSpec().mercyCap = to;
                           }
                       });
}

Fault wrongLongGameStep(double step) {
    return fittedFault("the Long Game's step",
                       fmt::format("the Long Game grows by {} a hit, not 0.3", readable(step)),
                       [=](BentHand& hand) { hand.rules.longGameStep = step; });
}

Fault wrongLongGameClamp(int32_t hits) {
    return fittedFault(
        "the Long Game's clamp",
        fmt::format("the Long Game is clamped at {}, not 3", counted(static_cast<uint64_t>(hits), "hit")),
        [=](BentHand& hand) { hand.rules.longGameClamp = hits; });
}

Fault wrongThreshold(int64_t from, int64_t to) {
    Fault fault = fittedFault(
        "the engine threshold",
        to > from
            ? fmt::format(
                  "the engine moment is missing: its threshold is higher than {} chips, if it fires at all",
                  grouped(from))
            : fmt::format("the engine moment's threshold is lower than {} chips", grouped(from)),
        [=](BentHand& hand) {
            if (hand.spec().engineMomentMinChips == from) {
                hand.editSpec().engineMomentMinChips = to;
            }
        });
    fault.bound = to > from ? to : ~to;
    return fault;
}

} // namespace cascade
