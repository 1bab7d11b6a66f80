#include "model/rules/rule.h"

#include "model/scoring/dart_math.h"

#include <cmath>

namespace cascade {

double Amount::at(double count) const {
    constexpr double mostFactors = 1024;
    double value = base;
    if (!table.empty()) {
        const double row = std::isnan(count)
                               ? 0
                               : std::clamp(count - tableStart, 0.0, static_cast<double>(table.size() - 1));
        value = table[static_cast<size_t>(row)];
    } else if (growth == Growth::Linear) {
        value += rate * count / divisor;
    } else if (count != std::floor(count) || count < 0 || count > mostFactors) {
        value *= std::pow(rate, count);
    } else if (growth == Growth::Power) {
        // Dart multiplies a square and a cube out.
        value *= count == 2 ? rate * rate : (count == 3 ? rate * rate * rate : std::pow(rate, count));
    } else {
        for (int factor = 0; factor < count; ++factor) {
            value *= rate;
        }
    }
    return std::min(std::max(value, least), most);
}

double valueOf(const Amount& amount, const Viewpoint& view) {
    return amount.per ? amount.at(valueOf(*amount.per, view)) : amount.base;
}

bool Rule::retriggers() const {
    return std::ranges::any_of(clauses,
                               [](const Clause& clause) { return clause[Gift::Repeats].has_value(); });
}

bool Rule::copies() const {
    return std::ranges::any_of(clauses, [](const Clause& clause) { return clause.copies.has_value(); });
}

bool Rule::saysNothing() const {
    return alwaysRecorded() &&
           std::ranges::all_of(clauses, [](const Clause& own) { return !own.modifies || onlyAlters(own); });
}

Rule flatRule(const Amounts& amounts) {
    Clause clause;
    for (const auto& [gift, value] :
         {std::pair(Gift::Chips, static_cast<double>(amounts.chips)), std::pair(Gift::Mult, amounts.mult),
          std::pair(Gift::XMult, amounts.xMult)}) {
        if (value != neutralAmount(gift)) {
            clause[gift] = Amount{value};
        }
    }
    return {{clause}};
}

std::optional<Amounts> flatAmounts(const Rule& rule) {
    if (rule.clauses.size() != 1 || rule.recorded) {
        return std::nullopt;
    }
    Clause rest = rule.clauses[0];
    const auto take = [&](Gift gift) {
        return rest[gift] && !rest[gift]->per ? std::exchange(rest[gift], {})->base : neutralAmount(gift);
    };
    const Amounts amounts{clampToInt(take(Gift::Chips)), take(Gift::Mult), take(Gift::XMult)};
    return rest == Clause() ? std::optional(amounts) : std::nullopt;
}

Rule ruleOf(const Effect& effect) {
    if (effect.onTrust) {
        return asRecorded();
    }
    return effect.rule != nullptr ? *effect.rule : flatRule(effect.amounts);
}

std::optional<Rule> ruleOf(const Ruleset& rules, Place place, Name id) {
    if (const auto coded = rules.coded.find({place, id}); coded != rules.coded.end()) {
        return *coded->second;
    }
    const auto flat = rules.at(place).find(id);
    return flat != rules.at(place).end() ? std::optional(flatRule(flat->second)) : std::nullopt;
}

void setRule(Ruleset& rules, Place place, Name id, Rule rule) {
    const auto flat = flatAmounts(rule);
    rules.at(place)[id] = flat.value_or(Amounts());
    if (flat) {
        rules.coded.erase({place, id});
    } else {
        rules.coded[{place, id}] = std::make_shared<const Rule>(std::move(rule));
    }
}

std::vector<Name> stateReadBy(Rule rule) {
    // With no run state nothing is silenced by it, as in most hands of a game.
    std::erase_if(rule.clauses,
                  [](const Clause& own) { return own.modifies && own.modifies->whom == Whom::Self; });
    std::vector<Name> paths;
    const auto readBy = [&](const CardSet& cards) {
        paths.insert(paths.end(), {cards.from, cards.suitOf, cards.rankOf});
    };
    forEachQuantity(rule, [&](const Quantity& quantity) {
        for (const Feature* feature : {&quantity.feature, &quantity.other}) {
            paths.push_back(feature->path);
            readBy(feature->cards);
        }
    });
    for (const Clause& clause : rule.clauses) {
        readBy(clause.each.value_or(CardSet()));
    }
    std::erase_if(paths, [](Name path) { return path.empty() || contains(handCardNames, path.text()); });
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

} // namespace cascade
