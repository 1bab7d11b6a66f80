#pragma once

#include "model/hand/hand.h"
#include "model/rules/binding.h"

namespace cascade {

/// `None` stands in for the demo wherever a recording or the game's resolver gives the amounts.
enum class RulesSource : uint8_t { Given, Embedded, Demo, None };

struct ChosenRules {
    /// Owned by the RuleBook or by the hand.
    const Ruleset* rules = nullptr;
    RulesSource source = RulesSource::Demo;
};

/// Says which ruleset judges a hand: the given one, else the embedded one, else the demo.
struct RuleBook {
    std::vector<RulesetPtr> given;
    /// `given` is a folder: a hand takes the ruleset that lists its `meta.build`, else the one that
    /// lists no builds, else its embedded one.
    bool byBuild = false;
    RulesetPtr demo;

    tl::expected<ChosenRules, HandError> choose(const Hand& hand) const;
};

/// `"stand-in" (--rules)`, `"v2" (embedded)`, `the demo ruleset`
std::string describe(ChosenRules chosen);

} // namespace cascade
