#include "app/tasks/triage/reference_rules.h"

#include "app/tasks/triage/run_calibration.h"

namespace cascade {

RulesetPtr learnReferenceRules(std::span<const EvaluationPtr> hands, const std::set<Subject>& about,
                               const CheckSettings& settings) {
    const auto holds = [](const EvaluationPtr& hand, Subject subject) {
        return seatIn(hand->hand.spec, subject).has_value();
    };
    std::vector<Hand> taught;
    for (const EvaluationPtr& hand : hands) {
        // With nobody to ask, only the other hands show what the subjects' company does.
        if (!settings.gameResolver ||
            std::ranges::any_of(about, [&](Subject own) { return holds(hand, own); })) {
            taught.emplace_back().spec = hand->hand.spec;
            (taught.back().addTrack(TrackId::Harness) = hand->resolverTrack()).derived.reset();
        }
    }
    for (const Subject subject : about) {
        const auto holders = filtered(hands, [&](const EvaluationPtr& own) { return holds(own, subject); });
        // A few reports have a few trays, and the rule has to be told from its company.
        constexpr size_t enough = 200;
        if (settings.gameResolver && !holders.empty() && holders.size() < enough) {
            const Probes probes(*holders.front(), subject.id, std::span(holders).first(1), nullptr,
                                Probes::Purpose::Asking, enough - holders.size());
            for (size_t i = 0; i < probes.size(); ++i) {
                taught.emplace_back().spec = probes.question(i);
            }
        }
    }
    CalibrationTerms terms;
    for (const auto& [place, id] : about) {
        terms.about.emplace(place, id);
    }
    Pass pass;
    pass.settings = settings;
    Ruleset rules = calibrateHands(std::move(taught), pass, terms).calibration.rules;
    // Its doubts are there to keep a rule from accusing. These only word a fault, which has to give the hand
    // anyway.
    for (const Place place : {Place::HouseRule, Place::Arcanum}) {
        for (const Name id : mapped(rules.at(place), [](const auto& entry) { return entry.first; })) {
            Rule rule = withoutDoubts(*ruleOf(rules, place, id));
            const bool hasWords =
                std::ranges::any_of(rule.clauses, [](const Clause& own) { return !own.modifies; });
            if (hasWords && rule.alwaysRecorded() && about.contains({place, id})) {
                rule.recorded.reset();
            }
            setRule(rules, place, id, rule);
        }
    }
    return std::make_shared<const Ruleset>(std::move(rules));
}

} // namespace cascade
