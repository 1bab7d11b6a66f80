#include "recorder/output/json_lines.h"

#include "recorder/json/hand_json.h"
#include "recorder/json/ruleset_text.h"

namespace cascade {

void switchRuleset(std::string& out, RulesetPtr& current, const RulesetPtr& wanted) {
    if (current == wanted) {
        return;
    }
    if (!current || !wanted || current->original != wanted->original) {
        out += embeddedRulesetJson(wanted.get());
        out += '\n';
    }
    current = wanted;
}

void appendHandLine(std::string& out, RulesetPtr& current, const Hand& hand) {
    switchRuleset(out, current, hand.embeddedRules);
    appendHandJson(out, hand);
    out += '\n';
}

} // namespace cascade
