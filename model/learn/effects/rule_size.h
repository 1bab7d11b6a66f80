#pragma once

#include "model/rules/rule.h"

/// Roughly how many bits it takes to pick a thing out from all that a designer might have written.
/// The search prefers the smaller rule, and trusts one only if it explains more bits than it takes.
namespace cascade {

/// About two conditions and an amount, which is as much as fits on a card.
constexpr double plausibleRuleSize = 48;

/// What a sighting that a rule gets wrong costs it.
constexpr double exceptionBits = 10;

/// What a finding has to save. Luck then gives one like it in about one case in a thousand.
constexpr double luckBits = 10;

double sizeOf(double number);
double sizeOf(const CardSet& cards);
double sizeOf(const Quantity& quantity);
double sizeOf(const Condition& condition);
double sizeOf(const Amount& amount);
double sizeOf(std::span<const Clause> clauses);

/// The bits that tell which `some` of `all` things are marked.
double bitsToMark(size_t some, size_t all);

} // namespace cascade
