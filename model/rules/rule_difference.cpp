#include "model/rules/feature_words.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

using Differences = std::vector<std::string>;

/// `verb` is such as "fires for", and `denial` "does not fire for".
std::string cardsDifference(const CardSet& from, const CardSet& to, std::string_view verb,
                            std::string_view denial) {
    const auto named = [](const CardSet& cards) {
        return isDefinite(cards) ? oneCardWords(cards) : cardWords(cards, true);
    };
    const auto byMembers = [&](auto CardSet::*member) -> std::string {
        CardSet change = from;
        change.*member = to.*member;
        const auto gained = to.*member - from.*member;
        const auto lost = from.*member - to.*member;
        if (change != to || (from.*member).empty() || (to.*member).empty() ||
            gained.empty() == lost.empty() || from.others) {
            return {};
        }
        change.*member = gained | lost;
        change.only = CardPick::All;
        return lost.empty() ? fmt::format("{} {} too", verb, named(change))
                            : fmt::format("{} {}", denial, named(change));
    };
    const std::string words = byMembers(&CardSet::suits) + byMembers(&CardSet::ranks);
    return words.empty() ? fmt::format("{} {}, not {}", verb, named(to), named(from)) : words;
}

bool differsInCardsAlone(Quantity from, const Quantity& to) {
    from.feature.cards = to.feature.cards;
    return from == to && (to.feature.kind == FeatureKind::Cards || to.feature.kind == FeatureKind::Every);
}

/// By how much `to` overcounts, if that is all that differs.
std::optional<double> miscount(const Amount& from, Amount to) {
    if (!from.per || !to.per || from.rate == 0 || !from.table.empty()) {
        return std::nullopt;
    }
    double shift = to.per->offset - from.per->offset;
    if (from.growth == Growth::Linear && from.per->step == 0 && from.base == 0) {
        shift += (std::exchange(to.base, from.base) - from.base) * from.divisor / from.rate;
    } else if (from.growth == Growth::Linear &&
               std::abs(std::abs(to.base - from.base) - std::abs(from.rate)) < 1e-9) {
        shift += (std::exchange(to.base, from.base) - from.base) / from.rate;
    }
    to.per->offset = from.per->offset;
    const double whole = std::round(shift);
    return to == from && whole != 0 && std::abs(shift - whole) < 1e-9 ? std::optional(whole) : std::nullopt;
}

std::string amountDifference(Gift gift, const std::optional<Amount>& from, const std::optional<Amount>& to) {
    const std::string_view verb = gift == Gift::Repeats ? "retriggers" : "gives";
    if (!from || !to) {
        return to ? fmt::format("also {} {}", verb, amountWords(gift, *to))
                  : "does not give " + amountWords(gift, *from);
    }
    if (const auto shift = miscount(*from, *to)) {
        if (const int32_t step = from->per->step;
            step > 2 && (*shift == step - 1 || *shift == std::floor(step / 2.0))) {
            return fmt::format("rounds {} ÷ {} {}, not down", subjectWords({from->per->feature}), step,
                               *shift == step - 1 ? "up" : "to the nearest");
        }
        Quantity counted = *from->per;
        counted.offset = *shift;
        counted.step = 0;
        const bool asItIs = from->base == 0 && from->rate == from->divisor && from->per->isPlain();
        return fmt::format("{} {}", asItIs ? verb : "counts", subjectWords(counted));
    }
    Amount recounted = *from;
    recounted.per = to->per;
    if (from->per && to->per && recounted == *to) {
        if (differsInCardsAlone(*from->per, *to->per)) {
            return cardsDifference(from->per->feature.cards, to->per->feature.cards, "counts",
                                   "does not count");
        }
        Quantity defaulted = *from->per;
        defaulted.feature.absent = to->per->feature.absent;
        return defaulted == *to->per
                   ? fmt::format("takes {} as {} when it is absent", subjectWords({defaulted.feature}),
                                 readable(defaulted.feature.absent))
                   : fmt::format("counts {}, not {}", subjectWords(*to->per), subjectWords(*from->per));
    }
    Amount bounded = *to;
    bounded.least = std::isinf(to->least) ? from->least : to->least;
    bounded.most = std::isinf(to->most) ? from->most : to->most;
    if (bounded == *from) {
        const bool ceiling = to->most != from->most;
        return "does not stop at " + amountWords(gift, {ceiling ? from->most : from->least});
    }
    const std::string now = amountWords(gift, *to);
    const std::string before = amountWords(gift, *from);
    return now == before ? fmt::format("works {} out another way", now)
                         : fmt::format("{} {}, not {}", verb, now, before);
}

std::string requirementDifference(const Requirement& from, const Requirement& to) {
    if (Requirement{to.quantity, from.least, from.most, from.negated} == to) {
        if (differsInCardsAlone(from.quantity, to.quantity)) {
            return cardsDifference(from.quantity.feature.cards, to.quantity.feature.cards, "counts",
                                   "does not count");
        }
        if (!infoOf(to.quantity.feature.kind).isFlag &&
            subjectWords(from.quantity) != subjectWords(to.quantity)) {
            return "tests " + subjectWords(to.quantity);
        }
    }
    return fmt::format("fires if {}, not if {}", requirementWords(to), requirementWords(from));
}

template <class Item> std::vector<Item> lackedBy(const std::vector<Item>& others, std::vector<Item> items) {
    std::erase_if(items, [&](const Item& item) { return contains(others, item); });
    return items;
}

std::string conditionDifference(const Condition& from, const Condition& to) {
    if (from.always() || to.always()) {
        return to.always() ? "no longer tests whether " + conditionWords(from)
                           : "fires only if " + conditionWords(to);
    }
    const Condition gained{lackedBy(from.ways, to.ways)};
    const Condition lost{lackedBy(to.ways, from.ways)};
    if (gained.always() != lost.always()) {
        return lost.always() ? "also fires if " + conditionWords(gained)
                             : "does not fire if " + conditionWords(lost);
    }
    if (gained.ways.size() == 1 && lost.ways.size() == 1) {
        const auto added = lackedBy(lost.ways[0], gained.ways[0]);
        const auto dropped = lackedBy(gained.ways[0], lost.ways[0]);
        if (added.empty() != dropped.empty()) {
            return added.empty() ? conditionDifference({{dropped}}, {}) : conditionDifference({}, {{added}});
        }
        if (added.size() == 1 && dropped.size() == 1) {
            return requirementDifference(dropped[0], added[0]);
        }
    }
    return fmt::format("fires if {}, not if {}", conditionWords(to), conditionWords(from));
}

bool sameKindOfClause(const Clause& a, const Clause& b) {
    return a.copies.has_value() == b.copies.has_value() && a.modifies.has_value() == b.modifies.has_value() &&
           a.otherwise == b.otherwise && a[Gift::Repeats].has_value() == b[Gift::Repeats].has_value();
}

void addClauseDifferences(const Clause& from, const Clause& to, Differences& into) {
    if (from.modifies != to.modifies) {
        into.push_back(fmt::format("follows “{}”, not “{}”", clauseWords(to), clauseWords(from)));
        return;
    }
    if (from.each.has_value() != to.each.has_value()) {
        into.push_back(fmt::format("gives {}, not {}", clauseWords(to), clauseWords(from)));
        return;
    }
    if (from.copies && from.copies->target != to.copies->target) {
        into.push_back(fmt::format("copies {}", copyTargetWords(to.copies->target)));
    }
    if (from.each != to.each) {
        into.push_back(from[Gift::Repeats]
                           ? cardsDifference(*from.each, *to.each, "retriggers", "does not retrigger")
                           : cardsDifference(*from.each, *to.each, "fires for", "does not fire for"));
    }
    const auto changed = filtered(allGifts, [&](Gift gift) { return from[gift] != to[gift]; });
    const Gift* lost = firstWhere(changed, [&](Gift gift) { return !to[gift]; });
    const Gift* gained = firstWhere(changed, [&](Gift gift) { return !from[gift]; });
    if (changed.size() == 2 && lost != nullptr && gained != nullptr) {
        into.push_back(fmt::format("gives {}, not {}", amountWords(*gained, *to[*gained]),
                                   amountWords(*lost, *from[*lost])));
    } else {
        append(into,
               mapped(changed, [&](Gift gift) { return amountDifference(gift, from[gift], to[gift]); }));
    }
    if (from.when != to.when) {
        into.push_back(conditionDifference(from.when, to.when));
    }
}

} // namespace

std::string differenceOf(const Rule& from, const Rule& to) {
    if (from == to) {
        return {};
    }
    Differences differences;
    if (from.recorded == to.recorded && std::ranges::equal(from.clauses, to.clauses, sameKindOfClause)) {
        for (size_t i = 0; i < from.clauses.size(); ++i) {
            addClauseDifferences(from.clauses[i], to.clauses[i], differences);
        }
    } else if (sentenceOf(from) != sentenceOf(to)) {
        return to.clauses.empty() && !to.recorded
                   ? "does nothing"
                   : fmt::format("follows “{}”, not “{}”", sentenceOf(to), sentenceOf(from));
    }
    for (const std::string& remark : lackedBy(finePrintOf(from), finePrintOf(to))) {
        differences.push_back("differs in that " + remark);
    }
    if (differences.empty()) {
        for (const std::string& remark : lackedBy(finePrintOf(to), finePrintOf(from))) {
            differences.push_back("breaks the rule that " + remark);
        }
    }
    differences.erase(std::unique(differences.begin(), differences.end()), differences.end());
    return differences.empty() ? "orders its events another way" : listed(differences);
}

} // namespace cascade
