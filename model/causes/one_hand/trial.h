#pragma once

#include "model/causes/faults/fault.h"
#include "model/causes/one_hand/evidence.h"

namespace cascade {

/// Tries hypotheses on evidence, reusing its buffers. A null fault is none.
class Trial {
public:
    Match run(const Evidence& evidence, const Fault* fault) { return run(evidence, Together(&fault, 1)); }
    Match run(const Evidence& evidence, const Hypothesis& faults) {
        return run(evidence, Together(together(faults)));
    }
    /// The same for one definite change, with no other reading of the engine moment tried.
    Match runAsIs(const Evidence& evidence, const Fault* fault) { return runAsIs(evidence, {&fault, 1}); }
    /// Of the last run.
    const Events& events() const { return events_; }

private:
    Match run(const Evidence& evidence, Together faults);
    Match runAsIs(const Evidence& evidence, Together faults);
    void bend(const Evidence& evidence, Together faults);
    Match attempt(const Evidence& evidence);

    BentHand hand_;
    Events events_;
};

} // namespace cascade
