#include "model/learn/effects/rule_refining.h"

#include "model/learn/effects/rule_size.h"
#include "model/rules/rule_edits.h"

namespace cascade {
namespace {

/// The rules that are one clause, or one piece of fine print, shorter.
std::vector<Rule> shorterForms(const Rule& rule, Place place) {
    std::vector<Rule> forms;
    for (RuleEdit& edit : editsOf(rule, place)) {
        if (edit.kind == EditKind::Dropped && sizeOf(edit.rule.clauses) < sizeOf(rule.clauses)) {
            forms.push_back(std::move(edit.rule));
        }
    }
    for (size_t i = 0; i < rule.clauses.size(); ++i) {
        const Clause& clause = rule.clauses[i];
        if (clause.showsZero) {
            forms.emplace_back(rule).clauses[i].showsZero.reset();
        }
        for (size_t way = 0; way < clause.when.ways.size(); ++way) {
            for (size_t at = 0; at < clause.when.ways[way].size(); ++at) {
                const Requirement& own = clause.when.ways[way][at];
                if (own.quantity.isPlain() && own.quantity.feature.kind == FeatureKind::Cards &&
                    own.least > 0 && own.most < unbounded && !own.negated) {
                    forms.emplace_back(rule).clauses[i].when.ways[way][at].most = unbounded;
                }
            }
        }
        const auto standsAlone = [&](size_t at) {
            return !rule.clauses[at].otherwise &&
                   (at + 1 == rule.clauses.size() || !rule.clauses[at + 1].otherwise) &&
                   !rule.clauses[at].copies && !rule.clauses[at][Gift::Repeats];
        };
        for (size_t other = i + 1; other < rule.clauses.size(); ++other) {
            const Clause& later = rule.clauses[other];
            if (standsAlone(i) && standsAlone(other) && clause.when == later.when &&
                clause.each == later.each) {
                Rule& form = forms.emplace_back(rule);
                for (const Gift gift : allGifts) {
                    form.clauses[i][gift] = clause[gift] ? clause[gift] : later[gift];
                }
                form.clauses[i].showsZero =
                    clause.showsZero == later.showsZero ? clause.showsZero : std::nullopt;
                form.clauses.erase(form.clauses.begin() + static_cast<ptrdiff_t>(other));
            }
        }
    }
    if (rule.oneEvent) {
        forms.emplace_back(rule).oneEvent = false;
    }
    if (rule.clauses.empty()) {
        forms.push_back(flatRule({}));
    }
    return forms;
}

} // namespace

double costOf(const Rule& rule, Sightings sightings, double most) {
    const double size = sizeOf(rule.clauses);
    const size_t allowed =
        most == unbounded ? SIZE_MAX : static_cast<size_t>(std::max(0.0, most - size) / exceptionBits);
    return size + exceptionBits * static_cast<double>(exceptionsTo(rule, sightings, allowed).size());
}

Rule polished(Rule rule, Sightings sightings) {
    constexpr int mostEdits = 6;
    constexpr size_t probes = 24;
    for (int round = 0; round < mostEdits; ++round) {
        const std::vector<size_t> wrong = exceptionsTo(rule, sightings);
        double lowest = sizeOf(rule.clauses) + exceptionBits * static_cast<double>(wrong.size());
        std::optional<Rule> better;
        for (RuleEdit& edit :
             wrong.empty() ? std::vector<RuleEdit>() : editsOf(rule, sightings[0].seat.place)) {
            bool mends = false;
            for (size_t i = 0; i < wrong.size() && !mends; i += wrong.size() / probes + 1) {
                mends = reproduces(edit.rule, sightings[wrong[i]]);
            }
            if (const double cost = mends ? costOf(edit.rule, sightings, lowest) : unbounded; cost < lowest) {
                lowest = cost;
                better = std::move(edit.rule);
            }
        }
        if (!better) {
            break;
        }
        rule = std::move(*better);
    }
    return rule;
}

Rule pruned(Rule rule, Sightings sightings) {
    const auto fired = static_cast<size_t>(
        std::ranges::count_if(sightings, [](const Sighting& own) { return !own.silent(); }));
    const auto bitsWith = [&](const Rule& own) {
        const size_t exceptions = exceptionsTo(own, sightings).size();
        return exceptions * 2 > fired ? unbounded
                                      : sizeOf(own.clauses) + bitsToMark(exceptions, fired + exceptions);
    };
    for (bool shorter = !exceptionsTo(rule, sightings, 0).empty(); shorter;) {
        shorter = false;
        double lowest = bitsWith(rule);
        for (RuleEdit& edit : editsOf(Rule(rule), sightings[0].seat.place)) {
            const bool drops =
                edit.kind == EditKind::Dropped && sizeOf(edit.rule.clauses) < sizeOf(rule.clauses);
            if (const double bits = drops ? bitsWith(edit.rule) : unbounded; bits < lowest) {
                lowest = bits;
                rule = std::move(edit.rule);
                shorter = true;
            }
        }
    }
    return rule;
}

Rule simplified(Rule rule, Sightings sightings) {
    const size_t exceptions = exceptionsTo(rule, sightings).size();
    for (bool shorter = !sightings.empty(); shorter;) {
        std::vector<Rule> forms = shorterForms(rule, sightings[0].seat.place);
        const auto found = std::ranges::find_if(forms, [&](const Rule& form) {
            return exceptionsTo(form, sightings, exceptions).size() <= exceptions;
        });
        shorter = found != forms.end();
        if (shorter) {
            rule = std::move(*found);
        }
    }
    return rule;
}

} // namespace cascade
