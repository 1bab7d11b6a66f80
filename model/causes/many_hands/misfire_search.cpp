#include "model/causes/many_hands/misfire_search.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/faults/rule_faults.h"
#include "model/causes/one_hand/fitting.h"
#include "model/causes/one_hand/scoring_search.h"
#include "model/learn/effects/learn_rule.h"
#include "model/learn/effects/rule_size.h"
#include "model/rules/rule_edits.h"

#include <cmath>
#include <deque>

namespace cascade {
namespace {

constexpr size_t mostHandsForCandidates = 48;
constexpr size_t mostHandsForNumbers = 8;
constexpr size_t mostFaultsKept = 16;
constexpr size_t mostSubjects = 512;
/// An effect that always gives the same is seen to give two things: one more where a modifier scales it.
constexpr size_t mostFixedAmounts = 2;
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
            if (!amount || from == to || from == amount->base || from == 0) {
                continue;
            }
            if (!amount->per) {
                // A modifier has scaled both.
                Rule other = right;
                other.clauses[clause][static_cast<Gift>(part)]->base = round(amount->base * to / from);
                into.emplace_back(std::move(other), anEdit);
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
    append(plain, silenceFaults(subject.place, subject.id));
    for (const Case* own : std::span(cases).first(std::min(cases.size(), mostHandsForNumbers))) {
        const Match unbent = trial_.run(own->evidence, nullptr);
        for (FaultPtr& fitted : fitAtFirstDifference(own->evidence, Events(trial_.events()), unbent)) {
            if (Subject{fitted->place, fitted->subject} == subject &&
                !isASpecialCase(*fitted, own->evidence.spec)) {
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
    return mapped(distinct, [](const Hypothesis& own) { return own[0]; });
}

HandSpec MisfireSearch::boundToRules(HandSpec spec) const {
    if (learned_) {
        bindTrusted(spec, *learned_);
    }
    return spec;
}

std::vector<Subject> MisfireSearch::subjectsOf(const Case& own) const {
    std::vector<Subject> subjects = mapped(own.report->diagnosis.misfirings->suspects, &Suspect::subject);
    const HandSpec spec = boundToRules(own.evidence.spec);
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        const auto changesOthers = [](const Clause& clause) {
            return clause.modifies && !onlyAlters(clause) && clause.modifies->whom != Whom::Self;
        };
        if (effect.rule != nullptr && std::ranges::any_of(effect.rule->clauses, changesOthers)) {
            addOnce(subjects, Subject{place, effect.id});
        }
    });
    return subjects;
}

/// "+4, not +8" is no bug of an effect that gives 4 for each of something, but what one looks like in some
/// hands.
bool MisfireSearch::isASpecialCase(const Fault& fault, const HandSpec& spec) {
    if (!namesWholeAmounts(fault) && !shiftsAmount(fault)) {
        return false;
    }
    const Subject subject{fault.place, fault.subject};
    const HandSpec bound = boundToRules(spec);
    const auto seat = seatIn(bound, subject);
    const Effect* effect = seat ? effectAt(bound, *seat) : nullptr;
    const std::vector<Amounts> seen =
        subject.place == Place::Arcanum ? amountsSeen(subject) : std::vector<Amounts>();
    // What it rightly gives in other hands points to its condition or its count.
    if (changesAmount(fault) && std::ranges::any_of(seen, [&](const Amounts& own) {
            return amountOf(own, fault.part) == fault.to;
        })) {
        return true;
    }
    if (effect == nullptr || effect->onTrust || (effect->rule != nullptr && effect->rule->alwaysRecorded())) {
        return (learned_ && source_ == Source::Resolver) ||
               (namesWholeAmounts(fault) && seen.size() > mostFixedAmounts);
    }
    const auto flat = effect->rule != nullptr ? flatAmounts(*effect->rule) : effect->amounts;
    if (changesAmount(fault) && flat && amountOf(*flat, fault.part) != fault.from &&
        subject.place == Place::Arcanum) {
        // It names what a modifier made of the amount.
        return true;
    }
    // Slips in its rule say the same, and more.
    return effect->rule != nullptr && std::ranges::any_of(effect->rule->clauses, [&](const Clause& clause) {
               const auto varies = [](const std::optional<Amount>& amount) {
                   return amount && amount->per && amount->table.empty();
               };
               return changesAmount(fault) || shiftsAmount(fault)
                          ? varies(clause[static_cast<Gift>(fault.part)])
                          : std::ranges::any_of(clause.gives, varies);
           });
}

const std::vector<Amounts>& MisfireSearch::amountsSeen(Subject subject) {
    constexpr size_t mostNoted = 16;
    const auto [entry, added] = amountsSeen_.try_emplace(subject);
    std::vector<Amounts>& seen = entry->second;
    for (const EvaluationPtr& hand : added ? sample_ : std::span<const EvaluationPtr>()) {
        const auto seat = seatIn(hand->spec(), subject);
        const Reference& right = hand->verdict.resolverDeparts() ? *hand->expected : *hand;
        for (const Contribution& firing : seat&& seen.size() < mostNoted
                                              ? firingsOf(right.contributions, *seat)
                                              : std::vector<Contribution>()) {
            addOnce(seen, firing.amounts);
        }
    }
    return seen;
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
        if (sightings.size() < mostSightings && hand->verdict.status != Status::Diverged &&
            scores(hand->spec()) && seatIn(hand->spec(), subject)) {
            sight(hand->spec(), hand->contributions);
        }
    }
    if (sightings.size() > cases.size()) {
        rules.push_back(guessRule(sightings));
    }
    std::erase_if(rules,
                  [](const Rule& rule) { return rule.recorded || sizeOf(rule.clauses) > plausibleRuleSize; });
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
    std::ranges::copy_if(cases, std::back_inserter(alone), [&](const Case* own) {
        const auto& suspects = own->report->diagnosis.misfirings->suspects;
        return suspects.size() == 1 && suspects[0].subject == subject;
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
        if (fits > 0 && std::ranges::all_of(mustGive_, [&](const Evidence& own) {
                return trial_.run(own, fault.get()).whole();
            })) {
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

void MisfireSearch::extend(std::span<Report> reports) {
    for (const EvaluationPtr& hand :
         source_ == Source::FaultyResolver ? sample_ : std::span<const EvaluationPtr>()) {
        if (!trial_.run(mustGive_.emplace_back(*hand, TrackId::Resolver), nullptr).whole()) {
            mustGive_.pop_back();
        }
    }
    std::deque<Case> cases;
    std::map<std::pair<Culprit, Subject>, Cases> bySubject;
    for (Report& report : reports) {
        if (Diagnosis& diagnosis = report.diagnosis; diagnosis.misfirings && diagnosis.answers == 0) {
            const Case& own =
                cases.emplace_back(Case{&report, Evidence(*report.evaluation, diagnosis.track)});
            diagnosis.ruleOut([&](const Hypothesis& faults) {
                return std::ranges::any_of(
                    faults, [&](const FaultPtr& fault) { return isASpecialCase(*fault, own.evidence.spec); });
            });
            for (const Subject subject : subjectsOf(own)) {
                bySubject[{diagnosis.accused(), subject}].push_back(&own);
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
}

} // namespace cascade
