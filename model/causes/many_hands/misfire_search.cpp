#include "model/causes/many_hands/misfire_search.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/one_hand/fitting.h"
#include "model/causes/one_hand/scoring_search.h"

#include "model/causes/faults/rule_faults.h"
#include "model/learn/effects/learn_rule.h"
#include "model/rules/rule_edits.h"

#include <cmath>
#include <deque>

namespace cascade {
namespace {

constexpr size_t mostHandsForCandidates = 48;
constexpr size_t mostHandsForNumbers = 8;
constexpr size_t mostFaultsKept = 16;
constexpr size_t mostSubjects = 512;
/// One edit is chosen among hundreds, so it takes more for granted than one fitted number.
constexpr double anEdit = 2.2;
/// The whole language can fit a few hands by luck.
constexpr double aNewRule = 6;

void addNumberPaths(const RunState& state, std::vector<Name>& paths) {
    constexpr size_t mostPaths = 24;
    for (const auto& [name, value] : state) {
        if ((value.as<int64_t>() != nullptr || value.as<double>() != nullptr) && paths.size() < mostPaths) {
            paths.emplace_back(name);
        }
    }
}

/// That is a wrong amount, which needs no rule to be said.
bool onlyAnotherConstant(const Rule& right, Rule other) {
    if (right.clauses.size() != 1 || other.clauses.size() != 1) {
        return false;
    }
    for (const Part part : allParts) {
        const auto& due = right.clauses[0][static_cast<Gift>(part)];
        auto& given = other.clauses[0][static_cast<Gift>(part)];
        given = due && given && !due->per && !given->per ? due : given;
    }
    return other == right;
}

/// The rule with each of its numbers moved as one hand's first firing was.
void addRescaled(const Rule& right, const Amounts& due, const Amounts& seen,
                 std::vector<std::pair<Rule, double>>& into) {
    const auto round = [](double value) { return std::round(value * 1e6) / 1e6; };
    for (size_t clause = 0; clause < right.clauses.size(); ++clause) {
        for (const Part part : allParts) {
            const auto& amount = right.clauses[clause][static_cast<Gift>(part)];
            const double from = amountOf(due, part);
            const double to = amountOf(seen, part);
            if (!amount || !amount->per || from == to || from == amount->base) {
                continue;
            }
            Rule steeper = right;
            steeper.clauses[clause][static_cast<Gift>(part)]->rate =
                round(amount->rate * (to - amount->base) / (from - amount->base));
            into.emplace_back(std::move(steeper), anEdit + 0.1);
            Rule shifted = right;
            shifted.clauses[clause][static_cast<Gift>(part)]->base = round(amount->base + to - from);
            into.emplace_back(std::move(shifted), anEdit + 0.1);
        }
    }
}

} // namespace

std::vector<std::pair<Rule, double>> MisfireSearch::otherRules(Subject subject, const Rule& right,
                                                               const Cases& cases) const {
    std::vector<Name> paths;
    addNumberPaths(cases.front()->evidence.spec.runState, paths);
    std::vector<std::pair<Rule, double>> rules;
    for (RuleEdit& edit : editsOf(right, subject.place, paths)) {
        if (edit.kind != EditKind::Number || !onlyAnotherConstant(right, edit.rule)) {
            rules.emplace_back(std::move(edit.rule), anEdit);
        }
    }
    for (const Case* own : std::span(cases).first(std::min(cases.size(), mostHandsForNumbers))) {
        const Seat seat = *seatIn(own->evidence.spec, subject);
        const auto due = firingsOf(own->evidence.contributions, seat);
        const auto seen = firingsOf(own->report->diagnosis.misfirings->recorded, seat);
        for (size_t i = 0; i < std::min<size_t>({due.size(), seen.size(), 2}); ++i) {
            addRescaled(right, due[i].amounts, seen[i].amounts, rules);
        }
    }
    return rules;
}

Faults MisfireSearch::plainFaults(Subject subject, const Cases& cases) {
    Faults plain = effectFaults(subject.place, subject.id);
    for (const Case* own : std::span(cases).first(std::min(cases.size(), mostHandsForNumbers))) {
        const Match unbent = trial_.run(own->evidence, nullptr);
        for (FaultPtr& fitted : fitAtFirstDifference(own->evidence, Events(trial_.events()), unbent)) {
            if (Subject{fitted->place, fitted->subject} == subject) {
                plain.push_back(std::move(fitted));
            }
        }
    }
    const auto byLearnedRules = scoringBy(learned_);
    std::vector<Hypothesis> distinct;
    for (const FaultPtr& fault : plain) {
        Fault prepared = *fault;
        prepared.rule = byLearnedRules;
        addOnce(distinct, {shared(std::move(prepared))});
    }
    Faults candidates = mapped(distinct, [](const Hypothesis& own) { return own[0]; });

    return candidates;
}

HandSpec MisfireSearch::boundToRules(HandSpec spec) const {
    if (learned_) {
        bindTrusted(spec, *learned_);
    }
    return spec;
}

/// From the faulty hands alone; and with the healthy ones too, in case the whole run has the bug.
std::vector<Rule> MisfireSearch::rulesLearnedAfresh(Subject subject, const Cases& cases) const {
    constexpr size_t mostSightings = 300;
    std::deque<Observation> hands;
    std::vector<Sighting> sightings;
    const auto sight = [&](const HandSpec& spec, const Contributions& fired) {
        const Observation& hand = hands.emplace_back(boundToRules(spec), fired);
        creditRepeats(sightings.emplace_back(hand, *seatIn(spec, subject)));
    };
    for (const Case* own : cases) {
        sight(own->evidence.spec, own->report->diagnosis.misfirings->recorded);
    }
    std::vector<Rule> rules{guessRule(sightings)};
    for (const EvaluationPtr& hand : sample_) {
        if (sightings.size() < mostSightings && hand->verdict.status == Status::Agrees &&
            scores(hand->spec()) && seatIn(hand->spec(), subject)) {
            sight(hand->spec(), hand->contributions);
        }
    }
    if (sightings.size() > cases.size()) {
        rules.push_back(guessRule(sightings));
    }
    std::erase_if(rules, [](const Rule& rule) { return rule.recorded.has_value(); });
    return rules;
}

Faults MisfireSearch::search(Subject subject, const Cases& cases) {
    Faults candidates = plainFaults(subject, cases);
    const HandSpec spec = boundToRules(cases.front()->evidence.spec);
    const Seat seat = *seatIn(spec, subject);
    const Effect& effect = *effectAt(spec, seat);
    if (effect.onTrust) {
        return bestOf(candidates, cases);
    }
    const Rule right = ruleOf(effect);
    std::set<std::string> keys{keyOf(right)};
    const auto add = [&](Rule rule, double assumptions) {
        if (keys.insert(keyOf(rule)).second) {
            candidates.push_back(
                shared(wrongRule(subject.place, subject.id, right, std::move(rule), assumptions, learned_)));
        }
    };
    for (auto& [rule, assumptions] : otherRules(subject, right, cases)) {
        add(std::move(rule), assumptions);
    }
    candidates = bestOf(candidates, cases);

    // Where another effect misfires too, no one rule can fit.
    Cases alone;
    std::ranges::copy_if(cases, std::back_inserter(alone), [](const Case* own) {
        return own->report->diagnosis.misfirings->suspects.size() == 1;
    });
    const auto fits = [&](const Case* own) {
        return !candidates.empty() && trial_.run(own->evidence, candidates[0].get()).whole();
    };
    if (static_cast<double>(alone.size()) < aNewRule || std::ranges::all_of(alone, fits)) {
        return candidates;
    }
    for (Rule& rule : rulesLearnedAfresh(subject, alone)) {
        add(std::move(rule), aNewRule);
    }
    return bestOf(candidates, cases);
}

Faults MisfireSearch::bestOf(const Faults& candidates, const Cases& cases) {
    std::vector<std::pair<size_t, FaultPtr>> ranked;
    for (const FaultPtr& fault : candidates) {
        const auto fits = std::ranges::count_if(
            cases, [&](const Case* own) { return trial_.run(own->evidence, fault.get()).whole(); });
        if (fits > 0) {
            ranked.emplace_back(fits, fault);
        }
    }
    std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) {
        return std::pair(b.first, a.second->assumptions()) < std::pair(a.first, b.second->assumptions());
    });
    Faults best;
    for (const auto& [fits, fault] : ranked) {
        if (best.size() < mostFaultsKept && fits * 4 >= ranked.front().first) {
            best.push_back(fault);
        }
    }
    return best;
}

void MisfireSearch::tryPairs(const Case& own) {
    constexpr size_t mostTriedEach = 3;
    Diagnosis& diagnosis = own.report->diagnosis;
    Faults likely;
    for (const Suspect& suspect : diagnosis.misfirings->suspects) {
        const Faults& found = found_[{diagnosis.culprit, suspect.subject}];
        likely.insert(likely.end(), found.begin(),
                      found.begin() + static_cast<ptrdiff_t>(std::min(found.size(), mostTriedEach)));
    }
    likely.resize(std::min(likely.size(), 8 * mostTriedEach));
    for (auto first = likely.begin(); first != likely.end(); ++first) {
        for (auto second = first + 1; second != likely.end(); ++second) {
            if ((*first)->subject != (*second)->subject &&
                trial_.run(own.evidence, first->get(), second->get()).whole()) {
                addOnce(diagnosis.fits, {*first, *second});
            }
        }
    }
}

void MisfireSearch::extend(std::span<Report> reports) {
    std::deque<Case> cases;
    std::map<std::pair<Culprit, Subject>, Cases> bySubject;
    for (Report& report : reports) {
        if (const Diagnosis& diagnosis = report.diagnosis; diagnosis.misfirings) {
            cases.push_back({&report, Evidence(*report.evaluation, diagnosis.track)});
            for (const Suspect& suspect : diagnosis.misfirings->suspects) {
                bySubject[{diagnosis.culprit, suspect.subject}].push_back(&cases.back());
            }
        }
    }
    for (auto& [key, own] : bySubject) {
        // Hands in which nothing else misfires say most about it.
        Cases telling = own;
        std::ranges::stable_partition(
            telling, [](const Case* one) { return one->report->diagnosis.misfirings->suspects.size() == 1; });
        telling.resize(std::min(telling.size(), mostHandsForCandidates));
        if (found_.size() >= mostSubjects && !found_.contains(key)) {
            continue;
        }
        Faults& found = found_[key];
        if (bestOf(found, telling).empty()) {
            found = search(key.second, telling);
        }
        for (const Case* one : own) {
            std::vector<Hypothesis> fits;
            for (const FaultPtr& fault : found) {
                if (trial_.run(one->evidence, fault.get()).whole()) {
                    fits.push_back({fault});
                }
            }
            for (Hypothesis& earlier : one->report->diagnosis.fits) {
                addOnce(fits, std::move(earlier));
            }
            one->report->diagnosis.fits = std::move(fits);
        }
    }
    for (const Case& own : cases) {
        auto& fits = own.report->diagnosis.fits;
        if (own.report->diagnosis.misfirings->suspects.size() > 1 &&
            std::ranges::none_of(fits, [](const Hypothesis& faults) {
                return faults.size() == 1 && !faults[0]->subject.empty();
            })) {
            tryPairs(own);
        }
    }
}

} // namespace cascade
