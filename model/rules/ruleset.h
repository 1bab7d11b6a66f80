#pragma once

#include "model/scoring/animator.h"
#include "model/scoring/conventions.h"
#include "model/scoring/effect.h"

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace cascade {

struct Law;
struct SimulationRules;

using LawPtr = std::shared_ptr<const Law>;

struct EffectHash {
    size_t operator()(std::pair<Place, Name> effect) const noexcept {
        return std::hash<Name>()(effect.second);
    }
};

/// How the window presents an effect. Either may be empty.
struct Look {
    std::string name;
    /// The path of an image. Only a ruleset that the user chose has one.
    std::string picture;
};

/// A game's numbers and conventions.
struct Ruleset {
    std::string name;
    /// The `meta.build` values that this ruleset is for, in a folder of rulesets.
    std::vector<std::string> builds;
    Conventions conventions;
    /// Written by `calibrate`. It takes ids that it lacks on trust.
    bool learned = false;
    /// A charm or house rule that it lacks may be a modifier, so the whole hand is then taken on trust.
    bool wary = false;
    /// In a learned ruleset, those that it does not state. They are settled from the input.
    OpenConventions open;
    std::optional<double> mercyCap;
    std::optional<int64_t> engineMomentMinChips;
    /// Every id that it knows. Those in `coded` have neutral amounts here. See `ruleOf` and `setRule`.
    std::array<std::map<Name, Amounts>, allPlaces.size()> effects;
    /// The effects that are more than three numbers. Their order changes from run to run, so see
    /// `forEachRule`.
    std::unordered_map<std::pair<Place, Name>, std::shared_ptr<const Rule>, EffectHash> coded;
    /// By the id of a charm or a house rule, or by `ofTheRun` or `ofTheHand`. See model/laws/law.h.
    std::map<Name, std::vector<LawPtr>> laws;
    /// By an effect's id.
    std::map<Name, Look> looks;
    Animator animator;
    /// Only the simulator reads it. Null if the ruleset has no such section.
    std::shared_ptr<const SimulationRules> simulation;

    /// Why an embedded ruleset could not be read. Its hands are errors, not judged by other rules.
    std::string defect;
    /// The text it was read from, so that embedding it loses nothing. Opaque to the model.
    std::string original;
    /// The other members of the record that embedded it, each after a comma. Opaque too.
    std::string siblings;

    std::map<Name, Amounts>& at(Place place) { return effects[static_cast<size_t>(place)]; }
    const std::map<Name, Amounts>& at(Place place) const { return effects[static_cast<size_t>(place)]; }
};
using RulesetPtr = std::shared_ptr<const Ruleset>;

/// Calls `visit(id, rule)` for all in `coded`, by place and id.
template <class Visit> void forEachRule(const Ruleset& rules, const Visit& visit) {
    for (const Place place : allPlaces) {
        for (const auto& effect : rules.at(place)) {
            if (const auto coded = rules.coded.find({place, effect.first}); coded != rules.coded.end()) {
                visit(effect.first, *coded->second);
            }
        }
    }
}

} // namespace cascade
