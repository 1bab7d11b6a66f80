#pragma once

#include "model/rules/rule.h"

namespace cascade {

enum class EditKind : uint8_t {
    /// An amount, a rate, a step or a ceiling is a little more or less, or a ceiling is gone.
    Number,
    /// A count is one too many or too few, or absent run state counts as something else.
    Offset,
    Bound,
    /// A requirement, or a whole clause.
    Dropped,
    Negated,
    Feature,
    /// A suit, a rank or an id more or fewer, or another position.
    Cards,
    /// Another neighbour.
    Target,
    /// Chips for mult, a sum for a product, once for each.
    Kind,
    /// How it makes its events: zeros, repeats, whose state a copy reads.
    Shape,
};

struct RuleEdit {
    Rule rule;
    EditKind kind = EditKind::Number;
};

/// The rules that are one slip away from this one, which suit its place. `differenceOf(rule, edit.rule)`
/// says each in words. `paths` are other numbers of the run state, which it may read by mistake.
std::vector<RuleEdit> editsOf(const Rule& rule, Place place, std::span<const Name> paths = {});

} // namespace cascade
