#pragma once

#include "model/learn/effects/state_survey.h"
#include "model/learn/laws/law_search.h"

#include <mutex>

namespace cascade {

/// The steps among some hands, and what all the laws of steps need to know of them.
class RunSteps {
public:
    struct Step {
        const RunHand* earlier;
        const RunHand* later;
    };

    explicit RunSteps(std::span<const LawSighting> hands);

    const std::vector<Step>& steps() const { return steps_; }
    /// The numbers, flags and texts of the spec itself.
    const std::vector<StateShape>& runState() const { return runState_; }
    /// What a law of this state may read.
    VocabularyFor wordsFor(const Law& law, Breadth reach) const;
    /// The kinds of step that an engine might treat in a way of its own: a push, a boss that leaves, a flag
    /// that is set.
    const std::vector<Requirement>& kinds() const { return kinds_; }
    /// What holds in every step in which a charm arrives. Safe side by side.
    const Condition& shopIsOpen() const;

private:
    void findChanges();
    void findKinds();

    std::vector<Step> steps_;
    std::vector<StepView> owned_;
    /// Of the run, by step.
    std::vector<Viewpoint> views_;
    std::vector<StateShape> runState_;
    std::vector<Feature> changes_;
    std::vector<Requirement> kinds_;
    mutable std::once_flag shopSought_;
    mutable Condition shopIsOpen_;
};

/// A number, a flag or a text, and no list or map.
bool isOneValue(const StateShape& shape);

} // namespace cascade
