#pragma once

#include "model/rules/condition.h"
#include "recorder/json/json_values.h"

/// The parts of a rule that look at a hand. They throw BadValue.
namespace cascade::json {

/// For `eachMember` on a ruleset's small closed objects, where an unknown member would silently
/// change every score.
struct RefuseUnknown {
    Keys keys;
    [[noreturn]] void operator()(std::string_view name, Element) const;
};

/// Far above real use, for each list in a rule.
constexpr size_t mostRuleParts = 64;

Name readStatePath(std::string_view path);
CardSet readCardSet(Element value, Remarks& remarks);
/// `"gold"`, or `{"of": "cards", "suits": ["H"], "step": 2}`.
Quantity readQuantity(Element value, Remarks& remarks);
/// Without `allowsState`, a name that is no feature's is an error rather than run state.
Condition readCondition(Element value, Remarks& remarks, bool allowsState = true);

/// Whether a path needs `$spec.` before it, not to be taken for a word of ours or a slip for one.
bool looksLikeFeature(std::string_view path);

} // namespace cascade::json
