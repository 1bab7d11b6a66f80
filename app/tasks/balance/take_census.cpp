#include "app/tasks/balance/take_census.h"

namespace cascade {
namespace {

RulesetPtr rulesetOf(const Evaluation& evaluation, const RuleBook& book) {
    switch (evaluation.chosen.source) {
    case RulesSource::Given: return *std::ranges::find(book.given, evaluation.chosen.rules, &RulesetPtr::get);
    case RulesSource::Embedded: return evaluation.hand.embeddedRules;
    case RulesSource::None: break;
    }
    return nullptr;
}

/// By the text of the ruleset, which `RunCensus::rules` keeps alive.
using CensusByRules = std::map<std::string_view, RunCensus>;

RunCensus& censusUnder(const RulesetPtr& rules, CensusByRules& all) {
    const auto [entry, added] = all.try_emplace(rules ? std::string_view(rules->original) : "");
    if (added) {
        entry->second.rules = rules;
    }
    return entry->second;
}

} // namespace

bool isJudgedBy(const Evaluation& evaluation, const RulesetPtr& rules) {
    return rules ? evaluation.rules().original == rules->original
                 : evaluation.chosen.source == RulesSource::None;
}

RunCensus takeCensus(Pass pass) {
    const RuleBook& book = pass.settings.rules;
    RunCensus largest{.rules = book.given.empty() ? nullptr : book.given.front()};
    std::optional<Problem> firstError;
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError() && !firstError) {
            firstError = problem;
        }
    };
    CensusByRules all;
    const PassResult read = runPass<CensusByRules>(
        pass,
        [&](const Evaluation& evaluation, CensusByRules& part) {
            if (!evaluation.error) {
                censusUnder(rulesetOf(evaluation, book), part).census.add(evaluation, pass.settings);
            }
        },
        [&](const CensusByRules& part, const Block&) {
            for (const auto& entry : part) {
                censusUnder(entry.second.rules, all).census.add(entry.second.census);
            }
        });
    uint64_t hands = 0;
    for (const auto& entry : all) {
        hands += entry.second.census.hands;
        if (entry.second.census.hands > largest.census.hands) {
            largest = entry.second;
        }
    }
    largest.leftOut = hands - largest.census.hands;
    largest.firstError = std::move(firstError);
    largest.errors = read.errors;
    return largest;
}

} // namespace cascade
