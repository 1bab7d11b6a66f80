#pragma once

#include "model/diagnose/evidence.h"

namespace cascade {

/// What one hand's evidence alone says about one culprit.
struct Diagnosis {
    Culprit culprit = Culprit::Harness;
    /// Each reproduces the culprit's track in every recorded field.
    std::vector<Hypothesis> fits;
    /// The track follows the cascade closely enough for a fit to be a proof. A bare score never does.
    bool canProve = false;
    /// More than one field is wrong, so a fitted number is borne out by something it was not fitted to.
    bool corroborated = false;
    /// Where it first goes wrong: "the chips of a PipScore".
    Name symptom;
    /// The track's score less the right one.
    double points = 0;
};

/// One for each culprit of a diverging hand.
std::vector<Diagnosis> diagnose(const Evaluation& evaluation);

/// The track that holds what `culprit` got wrong.
TrackId trackOf(Culprit culprit);

/// What `culprit`'s track would hold for `spec` under the hypothesis, marked as derived. The rules and
/// slow mode are those of `evaluation`.
std::optional<Track> trackUnder(const Hypothesis& faults, Culprit culprit, const HandSpec& spec,
                                const Evaluation& evaluation);

} // namespace cascade
