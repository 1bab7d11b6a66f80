#pragma once

#include "model/hand/hand.h"
#include "model/learn/learn_game.h"

namespace cascade {

/// The first four are for numbers and conventions, the rest for effects.
enum class Certainty : uint8_t {
    Settled,
    Bounded,
    Unseen,
    Varies,
    Learned,
    LearnedExcept,
    TooRare,
    Unproven,
    NotEnforced,
    NotUnderstood
};
constexpr std::string_view nameOf(Certainty certainty) {
    constexpr std::array names{"settled",      "bounded",         "never seen",      "varies",
                               "learned",      "learned in part", "seen too rarely", "unproven",
                               "not enforced", "not understood"};
    return names[static_cast<size_t>(certainty)];
}

/// What the evidence says about one value of a ruleset.
struct Inference {
    /// Its path in the ruleset: "arcana.magician", "conventions.rounding".
    std::string subject;
    Certainty certainty = Certainty::Unseen;
    std::string detail;
    /// For a law: where it says nothing.
    std::string finePrint;
};

struct Calibration {
    Ruleset rules;
    std::vector<Inference> inferences;
    std::vector<std::string> warnings;
    /// The hands with events that it was given, and how many of them its ruleset reproduces.
    size_t hands = 0;
    size_t reproduced = 0;
    /// Those that do not follow the seven steps, and so teach nothing.
    size_t setAside = 0;
    /// Hands that it made up for the game's resolver.
    size_t experiments = 0;
};

/// More hands would add time and little certainty.
constexpr size_t mostCalibrationHands = 20'000;

/// The track that calibration learns from: harness, else golden, else UI, if it has events with numbers.
const Track* calibrationTrack(const Hand& hand);

struct CalibrationTerms {
    /// The game's answer to each spec, if it has one. It then stands in for the hands' own tracks.
    std::function<std::vector<std::optional<Track>>(const std::vector<HandSpec>&)> resolver;
    SideBySide sideBySide = inTurn;
    bool learnsLaws = false;
    /// The effects to ask the resolver about; empty for all.
    std::set<EffectId> about;
};

/// Learns a ruleset. Hands that break the seven steps are set aside. A rule is enforced only if it fits all
/// the others, and is shorter than the list of what the effect did by more than luck would give. The hands
/// need not be bound; those with nothing to learn from are left out.
Calibration calibrate(std::vector<Hand> hands, const CalibrationTerms& terms = {});

} // namespace cascade
