#include "model/learn/effects/build_differences.h"

#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_size.h"
#include "model/rules/rule_words.h"

#include <map>

namespace cascade {

std::optional<LearnedRule> differenceOfBuilds(const DraftRule& forAll, Sightings sightings) {
    std::map<Name, std::vector<Sighting>> byBuild;
    for (const Sighting& sighting : sightings) {
        byBuild[sighting.hand->batch].push_back(sighting);
    }
    auto builds = mapped(byBuild, [](const auto& entry) { return Sightings(entry.second); });
    std::ranges::stable_sort(builds, std::greater(), &Sightings::size);
    const double together = costOf(forAll.rule, sightings);
    // Each rule, with the builds that follow it.
    std::vector<std::pair<Rule, std::string>> rules;
    double apart = luckBits;
    for (size_t i = 0; i < builds.size() && builds.size() > 1 && apart < together; ++i) {
        auto* same = firstWhere(
            rules, [&](const auto& entry) { return exceptionsTo(entry.first, builds[i], 0).empty(); });
        if (same == nullptr) {
            same = &rules.emplace_back(sketchRule(builds[i]).rule, builds[i][0].hand->batch.text());
            apart +=
                exceptionsTo(same->first, builds[i], 0).empty() ? sizeOf(same->first.clauses) : unbounded;
        }
    }
    if (rules.size() < 2 || apart >= together) {
        return std::nullopt;
    }
    LearnedRule result{
        .grasp = Grasp::BuildsDiffer, .rule = rules[0].first, .sightings = sightings.size(), .draft = forAll};
    result.rule.recorded = Condition();
    for (const auto& [rule, build] : rules) {
        result.example += (result.example.empty() ? "in " : ", but in ") + build + " " + sentenceOf(rule);
    }
    return result;
}

} // namespace cascade
