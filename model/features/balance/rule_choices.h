#pragma once

#include "model/features/balance/effect_census.h"

/// What a form can offer in place of the ruleset's syntax.
namespace cascade {

struct QuantityGroup {
    std::string_view title;
    std::vector<Quantity> quantities;
};

/// What a rule could count or test in this game. No group is empty. `rules` may be null.
std::vector<QuantityGroup> quantitiesFor(const EffectCensus& census, const Ruleset* rules);

/// Whether a condition asks it yes or no, and not how much.
bool isYesOrNo(const Quantity& quantity);
/// A requirement to start from.
Requirement requirementOn(const Quantity& quantity);

enum class Comparator : uint8_t { Is, AtLeast, AtMost, Between, IsNot, Below, Above, Outside };
inline constexpr std::array<std::string_view, 8> comparatorWords{
    "is", "is at least", "is at most", "is from", "is not", "is below", "is above", "is not from"};

Comparator comparatorOf(const Requirement& requirement);
/// Keeps its number, as far as the comparator has room for it.
void setComparator(Requirement& requirement, Comparator comparator);

/// Makes a fixed amount one for each of `per`, or the reverse, keeping the number that a card would show.
void setPer(Amount& amount, Gift gift, const std::optional<Quantity>& per);

} // namespace cascade
