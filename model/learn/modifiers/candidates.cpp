#include "model/learn/modifiers/candidates.h"

#include "model/learn/effects/curve_fit.h"

#include <bit>
#include <cmath>

namespace cascade {
namespace {

constexpr EnumSet<Suit> redSuits{Suit::Hearts, Suit::Diamonds};
constexpr EnumSet<Suit> blackSuits{Suit::Spades, Suit::Clubs};

std::vector<Modifying> forEachWhom(const Modifier& modifier, Manner manner) {
    if (modifier.flag) {
        return {{manner, Whom::Self}};
    }
    std::vector<Modifying> all;
    for (size_t whom = 0; whom < static_cast<size_t>(Whom::Pips); ++whom) {
        all.push_back({manner, static_cast<Whom>(whom)});
    }
    std::erase_if(all, [](const Modifying& own) { return own.whom == Whom::Self; });
    constexpr int32_t slotsOfATray = 5;
    for (int32_t slot = 1; slot < slotsOfATray; ++slot) {
        all.push_back({manner, Whom::Slot, slot});
    }
    return all;
}

/// The sets of ranks, or of suits, that a designer might name. Of two that do as well, the earlier is taken.
std::vector<CardSet> facesOfCards() {
    using enum Rank;
    std::vector<CardSet> sets{{.suits = redSuits},
                              {.suits = blackSuits},
                              {.suits = redSuits | blackSuits},
                              {faceRanks},
                              {ranksFrom(Ten, King)},
                              {ranksFrom(Two, Ten)},
                              {{Two, Four, Six, Eight, Ten}},
                              {{Ace, Three, Five, Seven, Nine}}};
    for (const Suit suit : membersOf(redSuits | blackSuits)) {
        sets.insert(sets.begin(), {.suits = {suit}});
    }
    for (const Rank rank : membersOf(ranksFrom(Ace, King))) {
        sets.push_back({{rank}});
    }
    return sets;
}

std::vector<CardSet> cardsTouchedBy(const Modifier& modifier) {
    if (!modifier.flag && modifier.id.first == Place::Sticker) {
        return {{.position = CardPosition::This}};
    }
    std::vector<CardSet> sets{{},
                              {.position = CardPosition::First},
                              {.position = CardPosition::Last},
                              {.position = CardPosition::Dealt},
                              {.position = CardPosition::Drawn},
                              {.stickered = true},
                              {.only = CardPick::Highest},
                              {.only = CardPick::Lowest}};
    append(sets, facesOfCards());
    return sets;
}

/// By how much each exception has more of each part than its rule gives.
std::vector<std::array<double, allParts.size()>> factorsIn(std::span<const Trying> exceptions) {
    std::vector<std::array<double, allParts.size()>> factors;
    std::vector<Contribution> due;
    for (const Trying& own : exceptions) {
        due.clear();
        if (const Sighting* seen = own.sighting; seen != nullptr && !seen->fired.empty()) {
            addFirings(*seen->view().effect()->rule, seen->hand->spec, seen->seat, seen->hand->play, due);
        }
        for (size_t i = 0; i < due.size() && due.size() == own.sighting->fired.size(); ++i) {
            const Amounts& from = due[i].amounts;
            const Amounts& to = own.sighting->fired[i].amounts;
            // Chips lose their fraction, so their factor is known only roughly.
            constexpr double twentieths = 20;
            const double chips = from.chips != 0 ? std::round(twentieths * static_cast<double>(to.chips) /
                                                              static_cast<double>(from.chips)) /
                                                       twentieths
                                                 : 1;
            const double mult = from.mult != 0 ? tidied(to.mult / from.mult) : 1;
            for (const auto& by : {std::array{chips, 1.0, 1.0},
                                   {1, mult, 1},
                                   {chips, chips, 1},
                                   {mult, mult, 1},
                                   {1, 1, tidied(to.xMult / from.xMult)}}) {
                if (by != Modifying().by && std::isfinite(by[1] + by[2])) {
                    addOnce(factors, by);
                }
            }
        }
    }
    return factors;
}

/// Each wrong number of pips as a constant, as so many more, and as so many times as many.
std::vector<Amount> pipsIn(const RuledHands& hands, std::span<const Trying> exceptions) {
    const Quantity own{{FeatureKind::HardTotal, {.position = CardPosition::This}}};
    std::vector<Amount> amounts;
    for (const Trying& trying :
         filtered(exceptions, [](const Trying& one) { return one.sighting == nullptr; })) {
        const Observation& hand = hands.hands()[trying.hand];
        for (const Contribution& firing : hand.fired[Queue::Cards]) {
            const auto seen = static_cast<double>(firing.amounts.chips);
            const double usual = hardPips(hand.spec.cards[static_cast<size_t>(firing.slot)].rank);
            if (firing.type == EventType::PipScore && seen != usual) {
                addOnce(amounts, {seen});
                addOnce(amounts, {seen - usual, own, 1});
                addOnce(amounts, {0, own, std::round(2 * seen / usual) / 2});
            }
        }
    }
    return amounts;
}

} // namespace

std::vector<Modifying> candidatesFor(const Modifier& modifier, const RuledHands& hands,
                                     std::span<const Trying> exceptions) {
    std::vector<Modifying> all = forEachWhom(modifier, Manner::Silences);
    for (const auto& by : factorsIn(exceptions)) {
        for (Modifying how : forEachWhom(modifier, Manner::Scales)) {
            how.by = by;
            all.push_back(how);
        }
    }
    const auto readsCards = [](const Trying& own) {
        return own.sighting != nullptr && !flatAmounts(*own.sighting->view().effect()->rule);
    };
    const bool mayRecount = std::ranges::any_of(exceptions, readsCards);
    const std::vector<Amount> pips = modifier.flag ? std::vector<Amount>() : pipsIn(hands, exceptions);
    for (const CardSet& cards : cardsTouchedBy(modifier)) {
        for (const Amount& amount : pips) {
            all.push_back({.manner = Manner::Pips, .cards = cards, .pips = amount});
        }
        const Modifying counts{
            .manner = Manner::Counts, .whom = modifier.flag ? Whom::Self : Whom::Others, .cards = cards};
        for (const int32_t times : mayRecount ? std::vector{0, 2, 3} : std::vector<int>()) {
            all.emplace_back(counts).times = times;
        }
        // One rank is seldom made another, and there are many such pairs.
        for (const CardSet& as : mayRecount && !std::has_single_bit(cards.ranks.bits())
                                     ? facesOfCards()
                                     : std::vector<CardSet>()) {
            Modifying& how = all.emplace_back(counts);
            how.asRanks = as.ranks;
            how.asSuits = as.suits;
        }
    }
    return all;
}

} // namespace cascade
