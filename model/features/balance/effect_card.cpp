#include "model/features/balance/effect_card.h"

#include "model/rules/rule_words.h"
#include "model/text/numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace cascade {

Assurance EffectCard::assurance() const {
    if (record.broke > 0) {
        return Assurance::Broken;
    }
    if (!overridden() && (!rule || rule->alwaysRecorded())) {
        return Assurance::NoRule;
    }
    if (record.checked == 0) {
        return Assurance::Unchecked;
    }
    return record.checked < fewestSightings ? Assurance::Thin : Assurance::Sure;
}

std::string EffectCard::sentence() const {
    if (overridden() && !edit) {
        return record.commonNumbers ? sentenceOf(flatRule(*record.commonNumbers))
                                    : "differs from hand to hand";
    }
    const std::optional<Rule>& present = edit ? edit : rule;
    return present && sentenceOf(*present) != sentenceOf(asRecorded()) ? sentenceOf(*present)
                                                                       : "taken as recorded";
}

std::string EffectCard::assuranceWords() const {
    switch (assurance()) {
    case Assurance::Broken: return "broken in " + counted(record.broke, "hand");
    case Assurance::NoRule: return "no rule";
    case Assurance::Unchecked: return "not checked";
    case Assurance::Thin: return "only " + counted(record.checked, "hand");
    case Assurance::Sure: break;
    }
    return "holds";
}

std::string EffectCard::assuranceSentence() const {
    const std::string checked = counted(record.checked, "hand");
    switch (assurance()) {
    case Assurance::Broken:
        return fmt::format("The game breaks the rule in {} of the {} checked.",
                           grouped(static_cast<int64_t>(record.broke)), checked);
    case Assurance::NoRule:
        return "It has no rule, so its amounts are taken on trust. A retrigger counts as its own only if the "
               "recording says so.";
    case Assurance::Unchecked: return "No hand has events that could be held to the rule.";
    case Assurance::Thin:
        return fmt::format("The rule holds in the {} checked: too few to be sure.", checked);
    case Assurance::Sure: break;
    }
    return fmt::format("The rule holds in all {} checked.", checked);
}

std::string EffectCard::firingWords() const {
    if (record.held == 0) {
        return "in no hand that scores";
    }
    if (record.fired == 0 && rule && rule->modifies()) {
        return "has no event, in " + counted(record.held, "hand");
    }
    const double share = 100 * static_cast<double>(record.fired) / static_cast<double>(record.held);
    const bool allOrNone = record.fired == 0 || record.fired == record.held;
    return fmt::format("fires in {:.0f}% of {}", allOrNone ? share : std::clamp(std::round(share), 1.0, 99.0),
                       counted(record.held, "hand"));
}

std::vector<EffectCard> cardsOf(const EffectCensus& census, const Ruleset* rules,
                                const RuleChanges& changes) {
    std::map<EffectId, EffectRecord> records = census.effects;
    for (const auto& change : changes) {
        records.try_emplace(change.first);
    }
    if (rules != nullptr) {
        for (const Place place : allPlaces) {
            for (const auto& entry : rules->at(place)) {
                records.try_emplace({place, entry.first});
            }
        }
    }
    std::vector<EffectCard> cards;
    for (const auto& [id, record] : records) {
        const auto change = changes.find(id);
        cards.push_back({id, rules != nullptr ? ruleOf(*rules, id.first, id.second) : std::nullopt,
                         change != changes.end() ? std::optional(change->second) : std::nullopt, record});
    }
    return cards;
}

std::string headlineOf(const std::vector<EffectCard>& cards, uint64_t hands) {
    const auto among = [&](EnumSet<Assurance> wanted) {
        return static_cast<uint64_t>(std::ranges::count_if(
            cards, [&](const EffectCard& card) { return wanted.has(card.assurance()); }));
    };
    std::vector<std::string> parts;
    for (const auto& [count, one, many] :
         {std::tuple(among({Assurance::Broken}), "breaks its rule", "break their rules"),
          std::tuple(among({Assurance::Sure, Assurance::Thin}), "keeps its rule", "keep their rules"),
          std::tuple(among({Assurance::NoRule}), "has no rule", "have no rule"),
          std::tuple(among({Assurance::Unchecked}), "is not checked", "are not checked")}) {
        if (count > 0) {
            parts.push_back(counted(count, one, many));
        }
    }
    return fmt::format("{} in {}{}{}.", counted(cards.size(), "effect"), counted(hands, "hand"),
                       parts.empty() ? "" : ": ", fmt::join(parts, ", "));
}

} // namespace cascade
