#pragma once

#include "model/hand/hand.h"
#include "model/rules/ruleset.h"

namespace cascade {

enum class Certainty : uint8_t { Settled, Bounded, Unseen, Varies };
constexpr std::string_view nameOf(Certainty certainty) {
    constexpr std::array names{"settled", "bounded", "never seen", "varies"};
    return names[static_cast<size_t>(certainty)];
}

/// What the evidence says about one value of a ruleset.
struct Inference {
    /// Its path in the ruleset: "arcana.magician", "conventions.rounding".
    std::string subject;
    Certainty certainty = Certainty::Unseen;
    std::string detail;
};

struct Calibration {
    Ruleset rules;
    std::vector<Inference> inferences;
    /// The hands with events that it learnt from, and how many of them its ruleset reproduces.
    size_t hands = 0;
    size_t reproduced = 0;
};

/// More hands would add time and no certainty.
constexpr size_t mostCalibrationHands = 20'000;

/// The track that calibration learns from: harness, else golden, else UI, if it has events with numbers.
const Track* calibrationTrack(const Hand& hand);

/// Infers a ruleset by majority, so that a minority of faulty hands does not sway it. The hands need not
/// be bound, and each has a `calibrationTrack`.
Calibration calibrate(const std::vector<Hand>& hands);

} // namespace cascade
