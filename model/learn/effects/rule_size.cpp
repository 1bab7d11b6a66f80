#include "model/learn/effects/rule_size.h"

#include <bit>
#include <cmath>

namespace cascade {
namespace {

double sizeOfRanks(EnumSet<Rank> ranks) {
    const uint32_t bits = ranks.bits();
    if (ranks == faceRanks || ranks == EnumSet{Rank::Ace} || ranks == ranksFrom(Rank::Ten, Rank::King)) {
        return 4;
    }
    if (std::has_single_bit(bits)) {
        return 5;
    }
    const bool unbroken = std::has_single_bit((bits >> std::countr_zero(bits)) + 1);
    return unbroken ? 7.5 : std::min(13.0, 6.0 + std::popcount(bits));
}

double sizeOfSuits(EnumSet<Suit> suits) {
    const bool colour =
        suits == EnumSet{Suit::Hearts, Suit::Diamonds} || suits == EnumSet{Suit::Spades, Suit::Clubs};
    return colour || std::has_single_bit(suits.bits()) ? 3.5 : 6;
}

/// An effect's own state is the likeliest thing for it to read.
double sizeOfPath(Name path) {
    const std::string_view text = path.text();
    if (text.find("$id") != std::string_view::npos || text.starts_with("$self")) {
        return 2;
    }
    return 3.5 + static_cast<double>(std::ranges::count(text, '.')) +
           (text.starts_with('$') || text.ends_with("$slot") ? 1.5 : 0);
}

double sizeOfFeature(const Feature& feature) {
    using enum FeatureKind;
    double size =
        (feature.change ? 1 : 0) + sizeOf(feature.cards) + 3 * static_cast<double>(feature.ids.size());
    if (!feature.path.empty()) {
        return size + sizeOfPath(feature.path) + (feature.absent == 0 ? 0 : sizeOf(feature.absent));
    }
    switch (feature.kind) {
    case Cards: return size + (feature.cards == CardSet() ? 3.2 : 1.5);
    case Every: return size + 1.4;
    case Total:
    case Hits:
    case Outcome:
    case Tray: return size + 3;
    case HardTotal: return size + (feature.cards.position == CardPosition::This ? 2 : 4);
    case Archetype:
    case Soft:
    case Bust: return size + 4;
    default: return size + 5;
    }
}

} // namespace

double sizeOf(double number) {
    double digits = std::abs(number);
    double size = number < 0 ? 2 : 1;
    for (int places = 0; places < 9 && std::abs(digits - std::round(digits)) > 1e-7; ++places) {
        digits *= 10;
        size += 1;
    }
    const bool round = digits >= 10 && std::fmod(std::round(digits), 5) == 0;
    return size + std::log2(1 + std::min(round ? digits / 4 : digits, 1e12));
}

double sizeOf(const CardSet& cards) {
    using enum CardPosition;
    double size = (cards.ranks.empty() ? 0 : sizeOfRanks(cards.ranks)) +
                  (cards.suits.empty() ? 0 : sizeOfSuits(cards.suits));
    if (cards.position != Any) {
        size += cards.position == This ? 1 : (cards.position == First || cards.position == Last ? 3.5 : 4.5);
    }
    for (const Name path : {cards.suitOf, cards.rankOf, cards.from}) {
        size += path.empty() ? 0 : sizeOfPath(path);
    }
    return size + (cards.stickered ? 4 : 0) + (cards.sticker.empty() ? 0 : 5) + (cards.others ? 3 : 0) +
           (cards.only == CardPick::All ? 0 : 4);
}

double sizeOf(const Quantity& quantity) {
    double size = sizeOfFeature(quantity.feature);
    if (quantity.with != Combination::Alone) {
        size += sizeOfFeature(quantity.other) + (quantity.with == Combination::Minus ? 3 : 4);
    }
    for (const double number : {quantity.offset, double(quantity.modulo), double(quantity.step)}) {
        size += number == 0 ? 0 : 1 + sizeOf(number);
    }
    return size;
}

double sizeOf(const Condition& condition) {
    double size = 0;
    for (const auto& way : condition.ways) {
        size += 1;
        for (const Requirement& requirement : way) {
            const bool range = requirement.least != requirement.most && !std::isinf(requirement.least) &&
                               !std::isinf(requirement.most);
            size += sizeOf(requirement.quantity) + (requirement.negated ? 1 : 0) +
                    (infoOf(requirement.quantity.feature.kind).isFlag ? 2 : (range ? 8 : 4.5));
        }
    }
    return size;
}

double sizeOf(const Amount& amount) {
    if (!amount.per) {
        return sizeOf(amount.base);
    }
    if (!amount.table.empty()) {
        // Longer than the line through any three points.
        double size = sizeOf(*amount.per) + exceptionBits;
        for (const double entry : amount.table) {
            size += sizeOf(entry);
        }
        return size;
    }
    double size = sizeOf(amount.base) + sizeOf(*amount.per) + sizeOf(amount.rate) +
                  (amount.divisor == 1 ? 0 : sizeOf(amount.divisor));
    for (const double bound : {amount.least, amount.most}) {
        size += std::isinf(bound) ? 0 : 2 + sizeOf(bound);
    }
    return size;
}

double sizeOf(std::span<const Clause> clauses) {
    double size = 0;
    for (const Clause& clause : clauses) {
        size +=
            2 + sizeOf(clause.when) + (clause.each ? 2 + sizeOf(*clause.each) : 0) + (clause.again ? 1 : 0);
        for (const auto& amount : clause.gives) {
            size += amount ? sizeOf(*amount) : 0;
        }
        if (const auto& how = clause.modifies) {
            size += 4 + sizeOf(how->cards) + sizeOf(CardSet{how->asRanks, how->asSuits}) + sizeOf(how->pips) +
                    (how->whom == Whom::Slot ? 2 : 0);
            for (const double factor : how->by) {
                size += factor == 1 ? 0 : sizeOf(factor);
            }
        }
        if (const auto& copy = clause.copies) {
            size += 4 + 2 * std::popcount(copy->skips.bits()) + (copy->reads == CopyReads::Theirs ? 0 : 2);
        }
    }
    return size;
}

double bitsToMark(size_t some, size_t all) {
    if (some == 0 || some >= all) {
        return 0;
    }
    const auto marked = static_cast<double>(some);
    const auto count = static_cast<double>(all);
    return marked * std::log2(count / marked) + (count - marked) * std::log2(count / (count - marked));
}

} // namespace cascade
