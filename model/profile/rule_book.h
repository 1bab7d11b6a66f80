#pragma once

#include "model/hand/hand.h"
#include "model/rules/binding.h"

namespace cascade {

enum class RulesSource : uint8_t { Given, Embedded, None };

struct ChosenRules {
    /// Never null. Owned by the RuleBook or by the hand; for `None` it is empty, and leaves all conventions
    /// open.
    const Ruleset* rules = &noRules();
    RulesSource source = RulesSource::None;

    static const Ruleset& noRules();
    const Ruleset* orNull() const { return source != RulesSource::None ? rules : nullptr; }
};

/// Says which ruleset judges a hand: the given one, else the embedded one, else none.
struct RuleBook {
    std::vector<RulesetPtr> given;
    /// `given` is a folder: a hand takes the ruleset that lists its `meta.build`, else the one that
    /// lists no builds, else its embedded one.
    bool byBuild = false;

    tl::expected<ChosenRules, HandError> choose(const Hand& hand) const;
};

/// `"stand-in" (--rules)`, `"v2" (embedded)`, `none`
std::string describe(ChosenRules chosen);

} // namespace cascade
