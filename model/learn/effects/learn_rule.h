#pragma once

#include "model/learn/effects/sighting.h"

namespace cascade {

enum class Grasp : uint8_t { Learned, LearnedExcept, TooRare, NotUnderstood };

struct LearnedRule {
    Grasp grasp = Grasp::TooRare;
    /// "As recorded" unless it was learned; for `LearnedExcept`, as recorded where it fails.
    Rule rule = asRecorded();
    size_t sightings = 0;
    size_t firings = 0;
    /// The sightings that the best rule found does not reproduce. If it was learned, they were taken for
    /// faults, or are among those left to the recording.
    size_t exceptions = 0;

    bool learned() const { return grasp == Grasp::Learned || grasp == Grasp::LearnedExcept; }
};

/// With fewer, nothing is searched for.
constexpr size_t fewestSightings = 20;

/// A rule that has been searched for and not yet judged.
struct DraftRule {
    Rule rule;
    /// It was found without a quarter of the sightings, and then did as well on those.
    bool heldOut = false;
    /// Its quantities are those that its siblings were seen to use, so luck is no reason for its fit.
    bool followsSiblings = false;
    /// It grew to fit the hands that were held out, and would grow again.
    bool patchwork = false;
};

/// Amounts and retriggers. A `previous` rule is kept if it has no exception.
DraftRule draftRule(Sightings sightings, const Rule* previous = nullptr);

/// Decides how far a draft can be relied on. `exceptions` are positions in `sightings`. In a `faultyInput`,
/// which has shown other faults, a few exceptions need no explanation.
LearnedRule judgeRule(const DraftRule& draft, Sightings sightings, const std::vector<size_t>& exceptions,
                      bool faultyInput = false);

/// The best rule of any kind for one effect, however few the sightings, and unjudged. Their specs are bound
/// to the rules of the other effects.
Rule guessRule(Sightings sightings);

/// Sets `repeats` to those of the hand that the bound rules of its other effects do not account for.
void creditRepeats(Sighting& sighting);

} // namespace cascade
