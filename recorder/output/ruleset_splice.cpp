#include "recorder/output/ruleset_splice.h"

#include "recorder/json/object_text.h"
#include "recorder/json/rule_json.h"

namespace cascade {
namespace {

/// An absent or null member is an empty object.
std::string_view objectIn(const ObjectText& owner, std::string_view name) {
    const auto member = owner.find(name);
    return member && owner.valueOf(*member) != "null" ? owner.valueOf(*member) : "{}";
}

std::string withRuleInTable(const ObjectText& ruleset, Place place, Name id, const Rule& rule) {
    const ObjectText table(objectIn(ruleset, tableNameOf(place)));
    const ObjectText old(objectIn(table, id.text()));
    std::string entry = ruleJson(rule);
    if (const auto notes = old.find("notes")) {
        entry = ObjectText(entry).with("notes", old.valueOf(*notes));
    }
    return ruleset.with(tableNameOf(place), table.with(id.text(), entry));
}

} // namespace

std::string withRule(std::string_view ruleset, Place place, Name id, const Rule& rule) {
    const ObjectText whole(ruleset);
    const auto wrapped = whole.find("ruleset");
    return wrapped
               ? whole.with("ruleset", withRuleInTable(ObjectText(whole.valueOf(*wrapped)), place, id, rule))
               : withRuleInTable(whole, place, id, rule);
}

} // namespace cascade
