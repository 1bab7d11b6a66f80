#include "model/features/simulate/simulation_rules.h"

#include "model/rules/rule.h"
#include "model/scoring/limits.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::vector<std::pair<Place, Name>> effectsNamedIn(const SimulationRules& simulation) {
    std::vector<std::pair<Place, Name>> named;
    for (const EarnedArchetype& archetype : simulation.archetypes) {
        named.emplace_back(Place::Archetype, archetype.id);
    }
    for (const Place place : allPlaces) {
        for (const auto& entry : simulation.conditions[static_cast<size_t>(place)]) {
            named.emplace_back(place, entry.first);
        }
    }
    for (const Name id : simulation.loadout.houseRules.fixed.value_or(std::vector<Name>())) {
        named.emplace_back(Place::HouseRule, id);
    }
    for (const Name id : simulation.loadout.arcana.fixed.value_or(std::vector<Name>())) {
        named.emplace_back(Place::Arcanum, id);
    }
    return named;
}

} // namespace

Holding fixedHolding(std::string_view list) {
    std::vector<Name> ids;
    for (size_t start = list.find_first_not_of(", "); start != std::string_view::npos && list != "none";) {
        const size_t comma = list.find(',', start);
        const std::string_view id = list.substr(start, comma - start);
        ids.emplace_back(id.substr(0, id.find_last_not_of(' ') + 1));
        start = list.find_first_not_of(", ", comma);
    }
    return {.fixed = std::move(ids)};
}

SimulationRules simulationOf(const Ruleset& rules) {
    return rules.simulation ? *rules.simulation : SimulationRules();
}

bool isLeftOut(const Ruleset& rules, Place place, Name id) {
    const auto coded = rules.coded.find({place, id});
    return place != Place::Archetype && coded != rules.coded.end() && !stateReadBy(*coded->second).empty();
}

std::vector<std::string> effectsLeftOut(const SimulationRules& simulation, const Ruleset& rules) {
    const auto mayHold = [](const Holding& holding, Name id) {
        return holding.fixed ? std::ranges::count(*holding.fixed, id) > 0 : holding.count.most > 0;
    };
    const Loadout& loadout = simulation.loadout;
    std::vector<std::string> ids;
    for (const Place place : allPlaces) {
        for (const auto& entry : rules.at(place)) {
            const Name id = entry.first;
            if (isLeftOut(rules, place, id) &&
                (place == Place::Sticker
                     ? loadout.stickerChance > 0
                     : mayHold(place == Place::Arcanum ? loadout.arcana : loadout.houseRules, id))) {
                ids.emplace_back(id.text());
            }
        }
    }
    return ids;
}

std::vector<std::string> stateNotDealt(const Ruleset& rules) {
    std::map<std::vector<Name>, std::vector<std::string>> readers;
    std::vector<std::string> recorded;
    forEachRule(rules, [&](Name id, const Rule& rule) {
        if (rule.recorded) {
            recorded.emplace_back(id.text());
        }
    });
    for (const auto& entry : rules.at(Place::Archetype)) {
        if (const auto paths = stateReadBy(*ruleOf(rules, Place::Archetype, entry.first)); !paths.empty()) {
            readers[paths].emplace_back(entry.first.text());
        }
    }
    std::vector<std::string> sentences;
    for (const auto& [paths, ids] : readers) {
        std::vector<std::string> fields;
        for (const Name path : paths) {
            fields.emplace_back(path.text());
        }
        sentences.push_back(
            fmt::format("{} is not dealt, so it counts as absent for {}", listed(fields), listed(ids)));
    }
    if (!recorded.empty()) {
        sentences.push_back(fmt::format(
            "what is \"as recorded\" has no amounts, and is only dealt for the game's resolver: {}",
            listed(recorded)));
    }
    return sentences;
}

tl::expected<void, HandError> validate(const SimulationRules& simulation, const Ruleset& rules) {
    const auto refuse = [](const char* field, std::string cause) {
        return tl::unexpected(HandError{field, std::move(cause)});
    };
    if (rules.at(Place::Archetype).empty()) {
        return refuse("archetypes", "the ruleset has none, and a hand needs one to score");
    }
    for (const auto& [place, id] : effectsNamedIn(simulation)) {
        if (!rules.at(place).contains(id)) {
            std::vector<std::string_view> known =
                mapped(rules.at(place), [&](const auto& entry) { return entry.first.text(); });
            return refuse("simulation", fmt::format("the ruleset has no {} \"{}\"{}", nameOf(place),
                                                    id.text(), didYouMean(id.text(), known)));
        }
    }
    if (!simulation.archetypes.empty() && !simulation.archetypes.back().when.always()) {
        return refuse("simulation.archetypes",
                      "the last must have no condition, so that every hand earns one");
    }
    const auto most = [](const Holding& holding) { return holding.fixed ? holding.fixed->size() : 0; };
    if (most(simulation.loadout.arcana) > limits::arcana ||
        most(simulation.loadout.houseRules) > limits::houseRules) {
        return refuse("simulation.loadout", fmt::format("is past the limit of {} charms and {} house rules",
                                                        limits::arcana, limits::houseRules));
    }
    return {};
}

} // namespace cascade
