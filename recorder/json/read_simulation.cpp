#include "recorder/json/read_simulation.h"

#include "model/scoring/limits.h"
#include "recorder/json/read_condition.h"

#include <fmt/format.h>

namespace cascade::json {
namespace {

/// `3`, or `{"min": 2, "max": 4}` with either end left out.
CountRange readCountRange(Element value, Remarks& remarks) {
    if (value.is_number()) {
        const int exactly = asSmallInteger(value, 0);
        return {exactly, exactly};
    }
    enum class Key : uint8_t { Min, Max };
    static constexpr std::array<std::string_view, 2> keys{"min", "max"};
    CountRange range;
    const auto known = [&](Key key, Element member) {
        (key == Key::Min ? range.least : range.most) = asSmallInteger(member, 0);
    };
    eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
    if (range.least > range.most) {
        throw BadValue("has a min above its max");
    }
    return range;
}

EarnedArchetype readEarnedArchetype(Element value, Remarks& remarks) {
    if (value.is_string()) {
        return {.id = asName(value)};
    }
    enum class Key : uint8_t { Id, When };
    static constexpr std::array<std::string_view, 2> keys{"id", "when"};
    EarnedArchetype archetype;
    const auto known = [&](Key key, Element member) {
        if (key == Key::Id) {
            archetype.id = asName(member);
        } else {
            archetype.when = readCondition(member, remarks, false);
        }
    };
    if (!eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys}).has(Key::Id)) {
        throw BadValue("has no \"id\"");
    }
    return archetype;
}

void readConditionsByPlace(Element value, SimulationRules& simulation, Remarks& remarks) {
    enum class Key : uint8_t {};
    static constexpr std::array<std::string_view, 3> keys{"stickers", "houseRules", "arcana"};
    static constexpr std::array places{Place::Sticker, Place::HouseRule, Place::Arcanum};
    const auto known = [&](Key key, Element member) {
        auto& conditions = simulation.conditions[static_cast<size_t>(places[static_cast<size_t>(key)])];
        for (const auto entry : asObject(member)) {
            try {
                if (!entry.value.is_null()) {
                    conditions[Name(entry.key)] = readCondition(entry.value, remarks, false);
                }
            } catch (BadValue& bad) {
                bad.prepend(entry.key);
                throw;
            }
        }
    };
    eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
}

Holding readHolding(Element value, size_t limit, Remarks& remarks) {
    if (!value.is_array()) {
        return {.count = readCountRange(value, remarks)};
    }
    std::vector<Name> ids;
    eachElement(value, limit, [&](Element id) { ids.push_back(asName(id)); });
    return {.fixed = std::move(ids)};
}

Loadout readLoadout(Element value, Remarks& remarks) {
    enum class Key : uint8_t { Stickers, Softener, HouseRules, Arcana };
    static constexpr std::array<std::string_view, 4> keys{"stickerChance", "softenerChance", "houseRules",
                                                          "arcana"};
    const auto chance = [&](Element member) {
        const double number = asNumber(member, remarks);
        if (number < 0 || number > 1) {
            wrongType(member, "from 0 to 1");
        }
        return number;
    };
    Loadout loadout;
    const auto known = [&](Key key, Element member) {
        switch (key) {
        case Key::Stickers: loadout.stickerChance = chance(member); break;
        case Key::Softener: loadout.softenerChance = chance(member); break;
        case Key::HouseRules: loadout.houseRules = readHolding(member, limits::houseRules, remarks); break;
        case Key::Arcana: loadout.arcana = readHolding(member, limits::arcana, remarks); break;
        }
    };
    eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
    return loadout;
}

} // namespace

SimulationRules readSimulation(Element value, Remarks& remarks) {
    enum class Key : uint8_t { Decks, Soft17, Policy, Archetypes, When, Loadout };
    static constexpr std::array<std::string_view, 6> keys{"decks", "dealerHitsSoft17", "policy", "archetypes",
                                                          "when",  "loadout"};
    constexpr size_t mostArchetypes = 1000;
    SimulationRules simulation{.original = simdjson::to_string(value)};
    const auto known = [&](Key key, Element member) {
        switch (key) {
        case Key::Decks:
            simulation.decks = asSmallInteger(member, 1);
            if (simulation.decks > SimulationRules::mostDecks) {
                wrongType(member, fmt::format("from 1 to {}", SimulationRules::mostDecks));
            }
            break;
        case Key::Soft17: simulation.dealerHitsSoft17 = asBool(member); break;
        case Key::Policy:
            simulation.policy = static_cast<Policy>(asChoice(member, policyNames, remarks));
            break;
        case Key::Archetypes:
            eachElement(member, mostArchetypes, [&](Element element) {
                simulation.archetypes.push_back(readEarnedArchetype(element, remarks));
            });
            break;
        case Key::When: readConditionsByPlace(member, simulation, remarks); break;
        case Key::Loadout: simulation.loadout = readLoadout(member, remarks); break;
        }
    };
    eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
    return simulation;
}

} // namespace cascade::json
