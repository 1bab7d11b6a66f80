#include "model/profile/rule_book.h"

#include <fmt/format.h>

namespace cascade {

const Ruleset& ChosenRules::noRules() {
    static const Ruleset none{.open = OpenConventions().set()};
    return none;
}

tl::expected<ChosenRules, HandError> RuleBook::choose(const Hand& hand) const {
    const std::string_view build = byBuild ? hand.metaValue("build") : "";
    const Ruleset* general = nullptr;
    for (const RulesetPtr& rules : given) {
        if (!byBuild || contains(rules->builds, build)) {
            return ChosenRules{rules.get(), RulesSource::Given};
        }
        general = rules->builds.empty() ? rules.get() : general;
    }
    if (general != nullptr) {
        return ChosenRules{general, RulesSource::Given};
    }
    if (hand.embeddedRules && !hand.embeddedRules->defect.empty()) {
        return tl::unexpected(
            HandError{"", "its embedded ruleset is unreadable: " + hand.embeddedRules->defect});
    }
    if (hand.embeddedRules) {
        return ChosenRules{hand.embeddedRules.get(), RulesSource::Embedded};
    }
    if (byBuild) {
        return tl::unexpected(
            HandError{"meta.build",
                      build.empty() ? "is needed to choose a ruleset from the --rules folder"
                                    : fmt::format("no ruleset in the --rules folder lists \"{}\"", build)});
    }
    return ChosenRules();
}

std::string describe(ChosenRules chosen) {
    if (chosen.source == RulesSource::None) {
        return "none";
    }
    return fmt::format("\"{}\" ({})", chosen.rules->name,
                       chosen.source == RulesSource::Given ? "--rules" : "embedded");
}

} // namespace cascade
