#include "recorder/output/ruleset_splice.h"

#include "recorder/json/object_text.h"
#include "recorder/json/rule_json.h"

namespace cascade {
namespace {

/// Empty if it is absent or null. So is each member of an empty text.
std::string_view valueIn(std::string_view object, std::string_view name) {
    const ObjectText owner(object);
    const auto member = owner.find(name);
    return member && owner.valueOf(*member) != "null" ? owner.valueOf(*member) : "";
}

std::string withValue(std::string_view object, std::string_view name, std::string_view json) {
    const ObjectText owner(object.empty() ? "{}" : object);
    return json.empty() ? owner.without(name) : owner.with(name, json);
}

} // namespace

std::string_view memberOf(std::string_view ruleset, RulesetMember member) {
    const std::string_view wrapped = valueIn(ruleset, "ruleset");
    const std::string_view bare = wrapped.empty() ? ruleset : wrapped;
    return valueIn(member.section.empty() ? bare : valueIn(bare, member.section), member.name);
}

std::string withMember(std::string_view ruleset, RulesetMember member, std::string_view json) {
    const std::string_view wrapped = valueIn(ruleset, "ruleset");
    const std::string_view bare = wrapped.empty() ? ruleset : wrapped;
    const std::string edited =
        member.section.empty()
            ? withValue(bare, member.name, json)
            : withValue(bare, member.section, withValue(valueIn(bare, member.section), member.name, json));
    return wrapped.empty() ? edited : withValue(ruleset, "ruleset", edited);
}

std::string withRule(std::string_view ruleset, Place place, Name id, const Rule& rule) {
    const RulesetMember effect{tableNameOf(place), id.text()};
    return withMember(ruleset, effect,
                      withValue(ruleJson(rule), "notes", valueIn(memberOf(ruleset, effect), "notes")));
}

} // namespace cascade
