#pragma once

#include "model/causes/one_hand/suspects.h"

namespace cascade {

/// Where a track first goes wrong.
struct Symptom {
    DivergenceKind kind = DivergenceKind::Value;
    Field field = Field::Type;
    /// The event's type, where that matters.
    Name type;

    /// "value/addChips/PipScore"
    std::string key() const;
};

Symptom symptomOf(const Divergence& found, const Track& reference, const Track& subject);

/// What one hand's evidence alone says about one culprit.
struct Diagnosis {
    Culprit culprit = Culprit::Harness;
    /// The track that holds what it got wrong.
    TrackId track = TrackId::Harness;
    /// Each reproduces that track in every recorded field.
    std::vector<Hypothesis> fits;
    /// Those that did too, until other evidence ruled them out.
    std::vector<Hypothesis> ruledOut;
    /// The track follows the cascade closely enough for a fit to be a proof. A bare score never does.
    bool canProve = false;
    /// Nothing tells that this track is the wrong one, rather than the one that was trusted.
    bool undecided = false;
    Symptom symptom;
    /// Set if the track follows the steps, so that only what fired in it is wrong.
    std::optional<Misfirings> misfirings;
    /// The track's score less the right one.
    double points = 0;
    /// How many answers of the game's resolver bear the fits out. They have ruled out all other faults.
    size_t answers = 0;

    /// The suspects, and then their accomplices.
    std::vector<Suspect> implicated() const;
    void ruleOut(const std::function<bool(const Hypothesis&)>& isRefuted);
    /// A bug in the game's resolver is the same bug as in the harness of a build that had it.
    Culprit accused() const { return track == TrackId::Resolver ? Culprit::Harness : culprit; }
};

/// One for each culprit of a diverging hand.
std::vector<Diagnosis> diagnose(const Evaluation& evaluation);

/// The track that holds what `culprit` gets wrong.
TrackId trackOf(Culprit culprit, const Evaluation& evaluation);

/// What `culprit`'s track would hold for this hand under the hypothesis, marked as derived.
std::optional<Track> trackUnder(const Hypothesis& faults, Culprit culprit, const Evaluation& evaluation,
                                bool slowMode);

/// The same beside a recording, in its own mode; none if that cannot be staged.
std::optional<Track> hypothesisTrack(const Hypothesis& faults, Culprit culprit, const Evaluation& evaluation);

} // namespace cascade
