#include "tests/support/rules.h"

#include "recorder/json/ruleset_text.h"

#include <stdexcept>

namespace cascade::testing {

Ruleset rulesetFrom(std::string_view json) {
    std::vector<Problem> warnings;
    auto rules = parseRuleset(json, "test", warnings);
    if (!rules || !warnings.empty()) {
        throw std::runtime_error((rules ? warnings[0] : rules.error()).text() + " in " + std::string(json));
    }
    return std::move(*rules);
}

Rule ruleFrom(std::string_view json) {
    return *ruleOf(rulesetFrom(R"({"arcana": {"it": )" + std::string(json) + "}}"), Place::Arcanum,
                   Name("it"));
}

std::string rulesetFault(std::string_view json) {
    std::vector<Problem> warnings;
    const auto rules = parseRuleset(json, "test", warnings);
    return rules ? "" : rules.error().field + ": " + rules.error().cause;
}

} // namespace cascade::testing
