#pragma once

#include "model/rules/rule.h"
#include "model/scoring/steps.h"

#include <deque>

namespace cascade {

/// One hand whose spec, contributions, conventions and steps a fault may edit. Reused from trial to trial.
class BentHand {
public:
    using Run = std::function<void(Tally&, Firings)>;
    using Choice = std::function<bool(const Contribution&)>;

    /// `spec` must outlive the trial.
    void reset(const HandSpec& spec, const Contributions& firings, const Conventions& given);
    /// False if it cannot be scored so.
    bool resolveInto(Events& events) const;

    const HandSpec& spec() const { return *spec_; }
    /// These give a private copy, made on first use.
    HandSpec& editSpec();
    Steps& editSteps();
    /// The contributions stay as they are.
    void giveRule(Seat seat, const Rule& rule);
    /// Runs the rules again. What has no rule stays as it was.
    void rescore();
    const Conventions& conventions() const { return conventions_; }
    void setConventions(const Conventions& conventions);

    void replace(StepId id, Run run);
    /// `then` runs after the step.
    void follow(StepId id, std::function<void(Tally&)> then);
    /// `then` runs after every event, whose totals become what it leaves in the tally.
    void followEachEvent(const std::function<void(Tally&)>& then);
    /// `before` may be `Final`, for the very end of the arithmetic.
    void move(StepId id, StepId before);

    /// Removes the chosen contributions, and returns them.
    std::vector<Contribution> take(const Choice& chosen);
    void repeat(const Choice& chosen);
    /// Puts contributions into a queue, each by its slot.
    void merge(const std::vector<Contribution>& firings, Queue queue);
    void fireBefore(StepId id, std::vector<Contribution> firings);
    template <class Edit> void editEach(const Edit& edit) {
        for (auto& queue : contributions) {
            std::ranges::for_each(queue, edit);
        }
    }

    Contributions contributions;
    /// If not empty, the cascade whose running totals the rules read.
    Events totals;

private:
    const HandSpec* spec_ = nullptr;
    HandSpec editedSpec_;
    std::deque<Rule> givenRules_;
    Conventions conventions_;
    bool stepsEdited_ = false;
    Steps editedSteps_;
};

} // namespace cascade
