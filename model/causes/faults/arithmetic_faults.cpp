#include "model/causes/faults/catalog.h"
#include "model/scoring/hand_total.h"

/// Pips, precision and rounding.
namespace cascade {
namespace {

/// The score is worked out from `product(chips × mult)`.
void bendProduct(BentHand& hand, double (*product)(double)) {
    hand.follow(StepId::Final, [=](Tally& tally) {
        if (std::isfinite(tally.product())) {
            tally.events.back().score = scoreOf(product(tally.product()), tally.halved, tally.conventions);
        }
    });
}

double asFloat(double value) {
    return std::abs(value) <= std::numeric_limits<float>::max()
               ? static_cast<double>(static_cast<float>(value))
               : value;
}

/// Its readings: whether the events report narrowed amounts too, and whether the product is narrowed.
void keepInFloat(const Fault& fault, BentHand& hand) {
    if ((fault.reading & 1) != 0) {
        hand.editEach([](Contribution& firing) {
            firing.amounts.mult = firing.type == EventType::HandArchetypeScore ? firing.amounts.mult
                                                                               : asFloat(firing.amounts.mult);
            firing.amounts.xMult = asFloat(firing.amounts.xMult);
        });
    }
    hand.followEachEvent([amountsToo = (fault.reading & 1) != 0](Tally& tally) {
        tally.mult = asFloat(tally.mult);
        tally.events.back().addMult =
            amountsToo ? asFloat(tally.events.back().addMult) : tally.events.back().addMult;
    });
    if ((fault.reading & 2) != 0) {
        bendProduct(hand, asFloat);
    }
}

template <bool Cuts> void keepDecimals(const Fault& fault, BentHand& hand) {
    hand.followEachEvent([scale = std::pow(10.0, fault.to)](Tally& tally) {
        if (tally.events.back().type != EventType::FinalScore) {
            tally.mult = (Cuts ? std::trunc(tally.mult * scale) : std::round(tally.mult * scale)) / scale;
        }
    });
}

void keepIn32Bits(const Fault&, BentHand& hand) {
    hand.followEachEvent([](Tally& tally) {
        tally.chips = static_cast<int32_t>(tally.chips);
        tally.events.back().score = static_cast<int32_t>(tally.events.back().score);
    });
}

template <int64_t Most> void saturateAt(const Fault&, BentHand& hand) {
    hand.follow(StepId::Final,
                [](Tally& tally) { tally.events.back().score = std::min(tally.events.back().score, Most); });
}

/// JavaScript prints the fewest digits that tell a double from its neighbours, and fills up with zeros.
void printAsDouble(const Fault&, BentHand& hand) {
    hand.follow(StepId::Final, [](Tally& tally) {
        int64_t& score = tally.events.back().score;
        const int64_t exact = score;
        for (int64_t unit = 10; unit <= 1000 && std::abs(static_cast<double>(exact)) < 0x1p62; unit *= 10) {
            const int64_t rounded = (exact + (exact < 0 ? -unit : unit) / 2) / unit * unit;
            score = static_cast<double>(rounded) == static_cast<double>(exact) ? rounded : score;
        }
    });
}

/// `pips(card, right)` is what each card then gives.
template <class Pips> void recountPips(BentHand& hand, const Pips& pips) {
    for (Contribution& firing : hand.contributions[Queue::Cards]) {
        if (firing.type == EventType::PipScore) {
            firing.amounts.chips =
                pips(hand.spec().cards[static_cast<size_t>(firing.slot)], firing.amounts.chips);
        }
    }
}

void recountRank(const Fault& fault, BentHand& hand) {
    recountPips(hand, [&](const Card& card, int64_t right) {
        return card.rank == static_cast<Rank>(fault.item) ? clampToInt(fault.to) : right;
    });
}

void countAceSoftly(const Fault&, BentHand& hand) {
    const auto& cards = hand.spec().cards;
    const auto ace = std::ranges::find_if(cards, [](const Card& card) { return card.rank == Rank::Ace; });
    const bool soft = HandTotal(cards).soft();
    recountPips(hand, [&](const Card& card, int64_t right) { return soft && &card == &*ace ? 11 : right; });
}

constexpr std::array<FaultKind, 9> arithmeticKinds{{
    {"rounding/ceiling", "the score is rounded up (ceiling), not to the nearest", assumes::slip,
     [](const Fault&, BentHand& hand) {
         bendProduct(hand, [](double product) { return std::ceil(product); });
     }},
    {"rounding/half-even", "the score's halves are rounded to even", assumes::wholeStep,
     [](const Fault&, BentHand& hand) {
         bendProduct(hand, [](double product) { return std::nearbyint(product); });
     }},
    {"rounding/half-down", "the score's halves are rounded down", assumes::sweeping,
     [](const Fault&, BentHand& hand) {
         bendProduct(hand, [](double product) { return std::ceil(product - 0.5); });
     }},
    {"int32", "chips and score are kept in 32-bit integers, which overflow", assumes::slip, keepIn32Bits},
    {"score-saturates/signed", "the score sticks at 2,147,483,647, the largest in 32 bits", assumes::slip,
     saturateAt<INT32_MAX>},
    {"score-saturates/unsigned", "the score sticks at 4,294,967,295, the largest in 32 bits", assumes::slip,
     saturateAt<UINT32_MAX>},
    {"score-as-double", "the score passed through a double, as every number does in a web build",
     assumes::slip, printAsDouble},
    // Other card games count these so, which makes them slips and not fitted numbers.
    {"pips/soft-ace", "an Ace counts 11 pips where that does not bust, not always 1", assumes::slip + 0.05,
     countAceSoftly},
    {"pips/faces-by-rank", "Jack, Queen and King count 11, 12 and 13 pips, not 10", assumes::sweeping,
     [](const Fault&, BentHand& hand) {
         recountPips(hand, [](const Card& card, int64_t) { return static_cast<int64_t>(card.rank) + 1; });
     }},
}};

constexpr FaultKind inFloat{"float32", "mult is kept in a 32-bit float", assumes::sweeping, keepInFloat};
constexpr FaultKind multRounded{"mult-rounded/{to}", "mult is rounded to {decimals} at each step",
                                assumes::sweeping, keepDecimals<false>};
constexpr FaultKind multCut{"mult-cut/{to}", "mult is cut to {decimals} at each step", assumes::sweeping,
                            keepDecimals<true>};
constexpr FaultKind aceEleven{"pips/{rank}/{to}", "{rank} counts {to} pips, not {from}", assumes::slip,
                              recountRank};
constexpr FaultKind rankPips{aceEleven.key, aceEleven.sentence,  assumes::aNumber, recountRank,
                             false,         "the pips of {rank}"};
constexpr FaultKind facePips{"pips/faces/{to}",
                             "a face card counts {to} pips, not 10",
                             assumes::aNumber + 0.1,
                             [](const Fault& fault, BentHand& hand) {
                                 recountPips(hand, [&](const Card& card, int64_t right) {
                                     return faceRanks.has(card.rank) ? clampToInt(fault.to) : right;
                                 });
                             },
                             false,
                             "the pips of a face card"};
constexpr FaultKind suitPips{"pips/{suit}/off-by/{to}",
                             "{suit} count {size} {more} than their pips",
                             assumes::aNumber + 0.2,
                             [](const Fault& fault, BentHand& hand) {
                                 recountPips(hand, [&](const Card& card, int64_t right) {
                                     return card.suit == static_cast<Suit>(fault.item)
                                                ? wrappingAdd(right, clampToInt(fault.to))
                                                : right;
                                 });
                             },
                             false,
                             "the pips of {suit}"};

} // namespace

void addArithmeticFaults(Faults& faults) {
    addEach(faults, arithmeticKinds);
    faults.push_back(shared(wrongPips(Rank::Ace, 11)));
    for (int i = 0; i < 4; ++i) {
        faults.push_back(shared({.kind = &multRounded, .to = static_cast<double>(i)}));
        faults.push_back(shared({.kind = &multCut, .to = static_cast<double>(i)}));
        faults.push_back(shared({.kind = &inFloat, .reading = i}));
    }
}

Fault wrongPips(Rank rank, int64_t pips) {
    return {.kind = rank == Rank::Ace && pips == 11 ? &aceEleven : &rankPips,
            .item = static_cast<uint8_t>(rank),
            .from = static_cast<double>(hardPips(rank)),
            .to = static_cast<double>(pips)};
}

Fault wrongFacePips(int64_t pips) { return {.kind = &facePips, .to = static_cast<double>(pips)}; }

Fault suitPipsOffBy(Suit suit, int64_t by) {
    return {.kind = &suitPips, .item = static_cast<uint8_t>(suit), .to = static_cast<double>(by)};
}

} // namespace cascade
