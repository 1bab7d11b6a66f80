#include "model/features/balance/rule_choices.h"

#include <cmath>

namespace cascade {
namespace {

void offer(QuantityGroup& group, Feature feature) {
    constexpr size_t mostInGroup = 200;
    const Quantity quantity{std::move(feature)};
    if (group.quantities.size() < mostInGroup && !contains(group.quantities, quantity)) {
        group.quantities.push_back(quantity);
    }
}

QuantityGroup runStateIn(const EffectCensus& census, const Ruleset* rules) {
    QuantityGroup state{"Run state"};
    for (const Name path : census.numbers) {
        offer(state, {.kind = FeatureKind::State, .path = path});
    }
    for (const Name path : census.flags) {
        offer(state, {.kind = FeatureKind::Flag, .path = path});
    }
    if (rules == nullptr) {
        return state;
    }
    forEachRule(*rules, [&](Name, const Rule& rule) {
        forEachQuantity(rule, [&](const Quantity& read) {
            if (!read.feature.path.empty() || !read.feature.cards.from.empty()) {
                offer(state, read.feature);
            }
        });
    });
    return state;
}

} // namespace

std::vector<QuantityGroup> quantitiesFor(const EffectCensus& census, const Ruleset* rules) {
    QuantityGroup cards{"The cards"};
    QuantityGroup hand{"The hand and the tray"};
    for (size_t kind = 0; kind < featureKindCount; ++kind) {
        if (const FeatureInput input = featureTable()[kind].input;
            input == FeatureInput::Cards || input == FeatureInput::None) {
            offer(input == FeatureInput::Cards ? cards : hand, {static_cast<FeatureKind>(kind)});
        }
    }
    QuantityGroup archetypes{"The archetype"};
    QuantityGroup houseRules{"The house rule"};
    QuantityGroup held{"Another charm"};
    for (const auto& entry : census.effects) {
        const auto& [place, id] = entry.first;
        if (place == Place::Archetype) {
            offer(archetypes, {.kind = FeatureKind::Archetype, .ids = {id}});
        } else if (place == Place::HouseRule) {
            offer(houseRules, {.kind = FeatureKind::HouseRule, .ids = {id}});
        } else if (place == Place::Arcanum) {
            offer(held, {.kind = FeatureKind::Held, .ids = {id}});
        }
    }
    std::vector groups{cards, hand, runStateIn(census, rules), archetypes, houseRules, held};
    std::erase_if(groups, [](const QuantityGroup& group) { return group.quantities.empty(); });
    return groups;
}

bool isYesOrNo(const Quantity& quantity) {
    return quantity.isPlain() && infoOf(quantity.feature.kind).isFlag;
}

Requirement requirementOn(const Quantity& quantity) {
    const FeatureKind kind = quantity.feature.kind;
    const bool isTotal = kind == FeatureKind::Total || kind == FeatureKind::HardTotal;
    return {quantity, isTotal ? 17.0 : 1.0};
}

Comparator comparatorOf(const Requirement& requirement) {
    using enum Comparator;
    const auto& [quantity, least, most, negated] = requirement;
    if (least == most) {
        return negated ? IsNot : Is;
    }
    if (std::isinf(most)) {
        return negated ? Below : AtLeast;
    }
    if (std::isinf(least)) {
        return negated ? Above : AtMost;
    }
    return negated ? Outside : Between;
}

void setComparator(Requirement& requirement, Comparator comparator) {
    using enum Comparator;
    auto& [quantity, least, most, negated] = requirement;
    const double low = std::isfinite(least) ? least : (std::isfinite(most) ? most : 0);
    const double high = std::isfinite(most) ? most : low;
    negated = comparator >= IsNot;
    least = comparator == AtMost || comparator == Above ? -unbounded : low;
    if (comparator == AtLeast || comparator == Below) {
        most = unbounded;
    } else if (comparator == Between || comparator == Outside) {
        most = std::max(high, low + 1);
    } else {
        most = comparator == Is || comparator == IsNot ? low : high;
    }
}

void setPer(Amount& amount, Gift gift, const std::optional<Quantity>& per) {
    if (amount.per && per) {
        amount.per = per;
    } else if (per) {
        amount = {neutralAmount(gift), per, amount.base, 1,
                  gift == Gift::XMult ? Growth::Power : Growth::Linear};
    } else if (amount.per) {
        const double fixed = amount.base != neutralAmount(gift) ? amount.base : amount.at(1);
        amount = {gift == Gift::Chips || gift == Gift::Repeats ? std::trunc(fixed) : fixed};
    }
}

} // namespace cascade
