#include "model/text/spelling.h"
#include "recorder/json/read_condition.h"
#include "recorder/json/read_law.h"
#include "recorder/json/read_rule.h"
#include "recorder/json/read_simulation.h"
#include "recorder/json/record_parts.h"
#include "recorder/json/ruleset_looks.h"

#include <fmt/format.h>

namespace cascade::json {
namespace {

constexpr size_t mostBuilds = 10'000;

/// Returns those that it states.
OpenConventions readConventions(Element value, Conventions& conventions, Remarks& remarks) {
    enum class Key : uint8_t {};
    const auto fields = conventionFields();
    std::array<std::string_view, conventionCount> keys;
    std::transform(fields.begin(), fields.end(), keys.begin(), [](const auto& field) { return field.name; });
    const auto known = [&](Key key, Element member) {
        const ConventionField& field = fields[static_cast<size_t>(key)];
        if (member.is_string()) {
            return field.set(conventions, asChoice(member, field.values, remarks));
        }
        const std::string text = member.is_number() ? std::to_string(asInteger(member)) : textOf(member);
        const auto found = findIgnoringCase<size_t>(field.values, text);
        if (!found) {
            wrongType(member, fmt::format("{} or {}", field.values[0], field.values[1]));
        }
        field.set(conventions, *found);
    };
    return eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys}).bits();
}

void readAnimator(Element value, Animator& animator, Remarks& remarks) {
    enum class Key : uint8_t { Beat, SlowBeat, Slowdown, Tolerance, ShownRounding };
    static constexpr std::array<std::string_view, 5> keys{"beatMs", "slowBeatMs", "engineSlowdown",
                                                          "toleranceMs", "shownRounding"};
    static constexpr std::array<std::string_view, 2> roundings{"nearest", "floor"};
    const auto within = [&](Element member, double least, double most) {
        const double number = asNumber(member, remarks);
        if (number < least || number > most) {
            wrongType(member, fmt::format("from {} to {}", least, most));
        }
        return number;
    };
    constexpr double minute = 60'000;
    const auto known = [&](Key key, Element member) {
        switch (key) {
        case Key::Beat: animator.beatMs = within(member, 1, minute); break;
        case Key::SlowBeat: animator.slowBeatMs = within(member, 1, minute); break;
        case Key::Slowdown: animator.engineSlowdown = within(member, 1, 100); break;
        case Key::Tolerance: animator.toleranceMs = within(member, 0, minute); break;
        case Key::ShownRounding:
            animator.shownRounding = static_cast<Rounding>(asChoice(member, roundings, remarks));
            break;
        }
    };
    eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
}

void readEffectTable(Element value, Place place, Ruleset& rules, Remarks& remarks) {
    for (const auto entry : asObject(value)) {
        if (entry.value.is_null()) {
            continue;
        }
        try {
            readRule(entry.value, place, Name(entry.key), rules, remarks);
        } catch (BadValue& bad) {
            bad.prepend(entry.key);
            throw;
        }
    }
}

} // namespace

Ruleset readRuleset(Element value, Remarks& remarks, const QDir* folder) {
    enum class Key : uint8_t {
        Stickers,
        Archetypes,
        HouseRules,
        Arcana,
        Name,
        Builds,
        Conventions,
        MercyCap,
        Threshold,
        Animator,
        Schema,
        Notes,
        Simulation,
        Learned,
        Wary,
        Laws,
        Looks
    };
    static constexpr std::array<std::string_view, 17> keys{
        "stickers",    "archetypes", "houseRules",
        "arcana",      "name",       "builds",
        "conventions", "mercyCap",   "engineMomentMinChips",
        "animator",    "$schema",    "notes",
        "simulation",  "learned",    "wary",
        "laws",        looksKey};
    Ruleset rules{.original = textOf(value)};
    OpenConventions stated;
    const auto known = [&](Key key, Element member) {
        switch (key) {
        case Key::Stickers:
        case Key::Archetypes:
        case Key::HouseRules:
        case Key::Arcana: readEffectTable(member, static_cast<Place>(key), rules, remarks); break;
        case Key::Name: rules.name = asString(member); break;
        case Key::Builds:
            eachElement(member, mostBuilds, [&](Element build) {
                rules.builds.push_back(build.is_number() ? textOf(build) : std::string(asString(build)));
            });
            break;
        case Key::Laws: readLaws(member, rules, remarks); break;
        case Key::Looks: readLooks(member, folder, rules, remarks); break;
        case Key::Wary: rules.wary = asBool(member); break;
        case Key::Learned: rules.learned = asBool(member); break;
        case Key::Conventions: stated = readConventions(member, rules.conventions, remarks); break;
        case Key::MercyCap: rules.mercyCap = asNumber(member, remarks); break;
        case Key::Threshold: rules.engineMomentMinChips = asInteger(member); break;
        case Key::Animator: readAnimator(member, rules.animator, remarks); break;
        case Key::Simulation:
            rules.simulation = std::make_shared<const SimulationRules>(readSimulation(member, remarks));
            break;
        case Key::Schema:
        case Key::Notes: break;
        }
    };
    eachMember<Key>(value, keys, remarks, known, [&](std::string_view name, Element) {
        if (name == "spec" || name == "cards") {
            throw BadValue("belongs to a hand; this is not a ruleset");
        }
        remarks.unknownField(name, "a ruleset", keys);
    });
    rules.open = rules.learned ? ~stated : OpenConventions();
    if (rules.name.empty()) {
        rules.name = "unnamed";
    }
    return rules;
}

} // namespace cascade::json
