#pragma once

#include "model/words/verdict_words.h"
#include "tests/support/hands.h"

namespace cascade::testing {

/// "agrees", "unchecked", "error", or the blame: "ui, harness".
std::string blameOf(const Evaluation& judged);

/// A hand with faultless tracks, for a test to spoil and then judge.
struct Scene {
    explicit Scene(std::string_view spec = workedExample);

    HandSpec spec;
    std::optional<Track> golden;
    std::optional<Track> harness;
    std::optional<Track> ui;
    CheckSettings settings = demoSettings();

    /// What a game would record if it took the hand to be as `edit` makes it.
    template <class Edit> Track scoredAs(const Edit& edit) const {
        HandSpec other = spec;
        edit(other);
        return healthyHarness(other);
    }
    /// The harness, with a UI that is faithful to it.
    void play(const Track& track);
    /// Makes the UI's beat `position` last `ms`, and shifts the later ones.
    void hold(size_t position, double ms);

    Evaluation judged() const;
    std::string blame() const { return blameOf(judged()); }
    std::string sentence() const { return sentenceOf(judged()); }
    /// The findings that are no echoes, as "4 value addChips; 7 missing type".
    std::string causes(TrackId track, TrackId against) const;
};

/// Removes events, and their beats.
void dropEvents(Track& track, size_t position, size_t count = 1);
/// As if the game recorded only these fields.
void keepFields(Track& track, FieldSet fields);

} // namespace cascade::testing
