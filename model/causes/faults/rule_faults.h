#pragma once

#include "model/causes/faults/fault.h"
#include "model/rules/binding.h"
#include "model/rules/rule.h"

/// Faults that are another rule for one effect. `learned`, if not null, has the rules of the effects whose
/// amounts a hand takes from a resolver or on trust.
namespace cascade {

/// The effect follows `other` and not `right`, and so do its copies.
Fault wrongRule(Place place, Name id, const Rule& right, Rule other, double assumptions,
                const RulesetPtr& learned);

/// This effect fires though it is silenced; and so does any.
Faults silenceFaults(Place place, Name id);

/// For the `rule` of a fault of another kind: the hand is scored by the learned rules first, so that it is
/// known which firings copy which.
std::shared_ptr<const RuleChange> scoringBy(const RulesetPtr& learned);

} // namespace cascade
