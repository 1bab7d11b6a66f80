#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/learn_rule.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/separation.h"
#include "model/rules/rule_edits.h"

#include <cmath>
#include <map>

namespace cascade {
namespace {

/// How many bits it takes to list what the effect did, hand by hand, with no rule.
double bitsToList(Sightings sightings) {
    std::map<std::vector<double>, size_t> outcomes;
    for (const Sighting& sighting : sightings) {
        std::vector<double> outcome;
        for (const Contribution& firing : sighting.fired) {
            const auto& [chips, mult, xMult] = firing.amounts;
            outcome.insert(outcome.end(), {static_cast<double>(chips), tidied(mult), tidied(xMult)});
        }
        if (sighting.repeats) {
            outcome.insert(outcome.end(), sighting.repeats->begin(), sighting.repeats->end());
        }
        std::ranges::replace_if(
            outcome, [](double value) { return std::isnan(value); }, 0);
        ++outcomes[outcome];
    }
    double bits = 0;
    for (const auto& entry : outcomes) {
        const auto count = static_cast<double>(entry.second);
        bits += count * std::log2(static_cast<double>(sightings.size()) / count);
    }
    return bits;
}

/// The size of all in it that looks at the hand. Its numbers would have to be told with no rule, too.
double sizeOfLogic(Rule rule) {
    const double whole = sizeOf(rule.clauses);
    for (Clause& clause : rule.clauses) {
        clause = {.gives = clause.gives};
        for (auto& amount : clause.gives) {
            amount = amount ? std::optional(Amount{amount->per ? amount->rate : amount->base}) : std::nullopt;
        }
    }
    return whole - sizeOf(rule.clauses);
}

bool beatsChance(const DraftRule& draft, Sightings sightings, size_t exceptions) {
    const double logic = sizeOfLogic(draft.rule);
    const double margin = draft.heldOut ? 8 : 20;
    return draft.followsSiblings || logic == 0 ||
           bitsToList(sightings) - bitsToMark(exceptions, sightings.size()) >= logic + margin;
}

/// Whether some part of it says less than it takes, since only a few sightings bear it out.
bool hasLuckyPart(const Rule& rule, Sightings sightings, size_t exceptions) {
    constexpr size_t few = 5;
    const auto edits = editsOf(rule, sightings[0].seat.place);
    return std::ranges::any_of(edits, [&](const RuleEdit& edit) {
        const double saved = sizeOfLogic(rule) - sizeOfLogic(edit.rule);
        if (edit.kind != EditKind::Dropped || saved <= 0) {
            return false;
        }
        const size_t without = exceptionsTo(edit.rule, sightings, exceptions + few).size();
        return without > exceptions && without <= exceptions + few &&
               bitsToMark(without - exceptions, sightings.size()) < saved + 6;
    });
}

/// The sightings that a rule gets wrong, and what might account for them.
class ExceptionInquiry {
public:
    ExceptionInquiry(const Rule& rule, Sightings sightings, const std::vector<size_t>& positions)
        : rule_(rule), sightings_(sightings) {
        for (size_t i = 0; i < sightings.size(); ++i) {
            (std::ranges::binary_search(positions, i) ? wrong_ : right_).push_back(&sightings[i]);
        }
    }

    /// They keep to some builds or files, and the others have none.
    bool keepToSomeBatches() const {
        std::map<Name, size_t> wrongIn;
        for (const Sighting* sighting : wrong_) {
            ++wrongIn[sighting->hand->batch];
        }
        const auto inThose = static_cast<size_t>(std::ranges::count_if(
            sightings_, [&](const Sighting& own) { return wrongIn.contains(own.hand->batch); }));
        const double share = static_cast<double>(inThose) / static_cast<double>(sightings_.size());
        return share < 0.45 && std::pow(share, static_cast<double>(wrong_.size() - wrongIn.size())) < 0.01;
    }

    /// One or two slips of a programmer's give them all, and show in a minority of the hands where they
    /// could. A dropped or reversed condition is no proof: any branch that we cannot express looks like one.
    bool lookLikeSlips() const {
        std::vector<Rule> slips = nearbyNumbers();
        for (RuleEdit& edit : editsOf(rule_, sightings_[0].seat.place)) {
            if (edit.kind != EditKind::Dropped && edit.kind != EditKind::Negated &&
                edit.kind != EditKind::Kind && edit.kind != EditKind::Shape) {
                slips.push_back(std::move(edit.rule));
            }
        }
        Group left = wrong_;
        for (int round = 0; round < 2 && !left.empty(); ++round) {
            const Rule* best = nullptr;
            size_t most = 0;
            for (const Rule& slip : slips) {
                const size_t shown = countReproduced(slip, left);
                const size_t hidden = shown > most ? right_.size() - countReproduced(slip, right_) : 0;
                // One that would change every hand which fires says no more than a dropped condition.
                if (shown > most && hidden >= 2 * shown &&
                    (changesAmounts(slip, left) || hidden * 4 <= 3 * right_.size())) {
                    best = &slip;
                    most = shown;
                }
            }
            if (best == nullptr || (most < 3 && most < wrong_.size())) {
                return false;
            }
            std::erase_if(left, [&](const Sighting* own) { return reproduces(*best, *own); });
        }
        return left.empty();
    }

    /// A condition that holds in all of them and in few others.
    std::optional<Separation> whereTheyAre() const {
        const auto viewsOf = [](const Group& group) {
            return mapped(group, [&](const Sighting* sighting) { return sighting->view(); });
        };
        const auto found = separate(viewsOf(wrong_), viewsOf(right_));
        if (!found || found->chance > 0.002 || (found->these + found->others) * 5 > sightings_.size() * 2) {
            return std::nullopt;
        }
        // A fence drawn tightly round these exceptions would miss the next one.
        const auto& ways = found->condition.ways;
        const bool simple =
            ways.size() <= 2 && std::ranges::all_of(ways, [](const auto& way) { return way.size() == 1; });
        return simple ? found : std::nullopt;
    }

private:
    using Group = std::vector<const Sighting*>;

    static size_t countReproduced(const Rule& rule, const Group& group) {
        return static_cast<size_t>(
            std::ranges::count_if(group, [&](const Sighting* own) { return reproduces(rule, *own); }));
    }

    std::vector<Contribution> firingsOf(const Rule& rule, const Sighting& sighting) const {
        std::vector<Contribution> firings;
        addFirings(rule, sighting.hand->spec, sighting.seat, &sighting.hand->triggers, firings);
        return firings;
    }
    bool changesAmounts(const Rule& slip, const Group& group) const {
        return rule_.copies() || std::ranges::any_of(group, [&](const Sighting* own) {
                   return !own->fired.empty() && firingsOf(rule_, *own).size() == own->fired.size() &&
                          reproduces(slip, *own);
               });
    }

    /// With a fixed amount as an exception has it, if that is a stale number rather than a jackpot.
    std::vector<Rule> nearbyNumbers() const {
        std::vector<Rule> rules;
        for (const Sighting* sighting : {wrong_.front(), wrong_.back()}) {
            for (const Contribution& firing : sighting->fired) {
                const std::array seen{static_cast<double>(firing.amounts.chips), firing.amounts.mult,
                                      firing.amounts.xMult};
                for (size_t i = 0; i < rule_.clauses.size() * seen.size() && rules.size() < 24; ++i) {
                    const auto& amount = rule_.clauses[i / seen.size()].gives[i % seen.size()];
                    const double value = seen[i % seen.size()];
                    if (amount && !amount->per && value / amount->base > 0.5 && value / amount->base < 2) {
                        rules.emplace_back(rule_).clauses[i / seen.size()].gives[i % seen.size()]->base =
                            value;
                    }
                }
            }
        }
        return rules;
    }

    const Rule& rule_;
    Sightings sightings_;
    Group wrong_;
    Group right_;
};

/// Silence in a few dozen hands is as likely to be a rare condition as nothing at all.
size_t fewestSilentSightings(Place place) {
    return place == Place::Arcanum || place == Place::HouseRule ? 150 : fewestSightings;
}

} // namespace

LearnedRule judgeRule(const DraftRule& draft, Sightings sightings, const std::vector<size_t>& exceptions,
                      bool faultyInput) {
    const size_t count = sightings.size();
    const auto firings = static_cast<size_t>(
        std::ranges::count_if(sightings, [](const Sighting& own) { return !own.silent(); }));
    LearnedRule result{.sightings = count, .firings = firings, .exceptions = exceptions.size()};
    if (count < (draft.followsSiblings ? fewestSightings / 2 : fewestSightings) ||
        (firings == 0 && exceptions.empty() && count < fewestSilentSightings(sightings[0].seat.place))) {
        return result;
    }
    Rule rule = draft.rule;
    if (draft.patchwork) {
        result.grasp = Grasp::NotUnderstood;
        return result;
    }
    if (!exceptions.empty()) {
        result.grasp = firings * 2 < fewestSightings && firings > 0 ? Grasp::TooRare : Grasp::NotUnderstood;
        // A rule that is long and still has exceptions has more likely been fitted round something else.
        constexpr double mostLogicWithExceptions = 32;
        if (exceptions.size() * 2 > firings ||
            (sizeOfLogic(rule) > mostLogicWithExceptions && !draft.followsSiblings)) {
            return result;
        }
        const ExceptionInquiry inquiry(draft.rule, sightings, exceptions);
        if (!inquiry.keepToSomeBatches()) {
            const auto where = inquiry.whereTheyAre();
            const bool systematic = where && where->these >= where->others;
            const bool faults =
                !systematic && exceptions.size() * 3 <= count &&
                (inquiry.lookLikeSlips() || (faultyInput && !where && exceptions.size() * 10 <= firings));
            if (!faults && !where) {
                return result;
            }
            rule.recorded = faults ? rule.recorded : where->condition;
        }
    }
    if (!beatsChance(draft, sightings, exceptions.size()) ||
        (!draft.followsSiblings && hasLuckyPart(draft.rule, sightings, exceptions.size()))) {
        result.grasp = exceptions.empty() ? Grasp::TooRare : result.grasp;
        return result;
    }
    result.grasp = rule.recorded ? Grasp::LearnedExcept : Grasp::Learned;
    result.rule = std::move(rule);
    return result;
}

} // namespace cascade
