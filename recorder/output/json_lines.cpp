#include "recorder/output/json_lines.h"

#include "model/rules/ruleset.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/format.h>

namespace cascade {

void switchRuleset(std::string& out, RulesetPtr& current, const RulesetPtr& wanted) {
    if (current == wanted) {
        return;
    }
    if (!current || !wanted || embeddedText(*current) != embeddedText(*wanted)) {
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

std::string handLines(const Hand& hand) {
    std::string lines;
    RulesetPtr none;
    appendHandLine(lines, none, hand);
    return lines;
}

std::string standaloneRecord(const Hand& hand) {
    std::string record = handJson(hand);
    if (hand.embeddedRules) {
        record.insert(record.size() - 1,
                      fmt::format(R"(,"{}":{})", ownRulesetKey, embeddableJson(*hand.embeddedRules)));
    }
    return record;
}

} // namespace cascade
