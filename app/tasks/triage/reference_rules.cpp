#include "app/tasks/triage/reference_rules.h"

namespace cascade {

RulesetPtr learnReferenceRules(std::span<const EvaluationPtr>, const CheckSettings&) {
    return std::make_shared<const Ruleset>();
}

} // namespace cascade
