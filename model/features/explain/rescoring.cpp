#include "model/features/explain/rescoring.h"

#include "model/features/explain/carry_over.h"
#include "model/rules/rule.h"
#include "model/scoring/steps.h"

namespace cascade {
namespace {

Conventions statedOver(Conventions settled, const Ruleset& rules) {
    for (size_t i = 0; i < conventionCount; ++i) {
        if (const ConventionField& field = conventionFields()[i]; !rules.open[i]) {
            field.set(settled, field.get(rules.conventions));
        }
    }
    return settled;
}

} // namespace

void rescoreUnder(ChosenRules other, Evaluation& hand) {
    const Ruleset& rules = *other.rules;
    HandSpec& before = hand.played ? *hand.played : hand.played.emplace(hand.hand.spec);
    HandSpec after = before;
    hand.chosen = other;
    hand.notes.clear();
    if (const auto bound = bind(after, rules, hand.notes); !bound) {
        hand.error = bound.error();
        return;
    }
    const TrustedLimits& limits = hand.sources.limits = hand.sources.limits.norIn(rules);
    after.mercyCap = limits.cap ? before.mercyCap : after.mercyCap;
    after.engineMomentMinChips = limits.threshold ? before.engineMomentMinChips : after.engineMomentMinChips;
    const Conventions conventions = statedOver(hand.conventions, rules);
    bool same = conventions == hand.conventions && after.mercyCap == before.mercyCap &&
                after.engineMomentMinChips == before.engineMomentMinChips;
    forEachEffect(before, [&](Place place, size_t slot, Effect& effect) {
        const Effect& now = *effectAt(after, place, slot);
        same = same && ruleOf(effect) == ruleOf(now);
        // Repeats that a new rule accounts for must not be carried over on trust as well.
        effect = effect.onTrust ? now : effect;
    });
    // An untouched hand keeps the game's own last bits.
    if (!same) {
        const auto ran = carryOver(hand, after).and_then([&](Contributions fired) {
            hand.contributions = std::move(fired);
            return runSevenSteps(after, hand.contributions, conventions, hand.events);
        });
        hand.error = ran ? std::nullopt : std::optional(ran.error());
    }
    hand.conventions = conventions;
    before = std::move(after);
    std::vector<BindingNote> alreadyNoted;
    std::ignore = bind(hand.hand.spec, rules, alreadyNoted);
}

} // namespace cascade
