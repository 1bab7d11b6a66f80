#include "recorder/output/embed_rules.h"

namespace cascade {

void embedGivenRules(Hand& hand, const RuleBook& book) {
    if (book.given.empty()) {
        return;
    }
    const Ruleset* chosen = book.choose(hand).value_or(ChosenRules()).rules;
    for (const RulesetPtr& rules : book.given) {
        if (rules.get() == chosen) {
            hand.embeddedRules = rules;
        }
    }
}

} // namespace cascade
