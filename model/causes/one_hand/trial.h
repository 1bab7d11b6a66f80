#pragma once

#include "model/causes/faults/fault.h"
#include "model/causes/one_hand/evidence.h"

namespace cascade {

/// Tries hypotheses on evidence, reusing its buffers.
class Trial {
public:
    /// Null faults are none.
    Match run(const Evidence& evidence, const Fault* first, const Fault* second = nullptr);
    /// The same for one definite change, with no other reading of the engine moment tried.
    Match runAsIs(const Evidence& evidence, const Fault* first, const Fault* second = nullptr);
    /// Of the last run.
    const Events& events() const { return events_; }

private:
    void bend(const Evidence& evidence, const Fault* first, const Fault* second, bool reshaping = true);
    Match attempt(const Evidence& evidence);

    BentHand hand_;
    Events events_;
};

} // namespace cascade
