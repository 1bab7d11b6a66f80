#pragma once

#include "model/triage/triage_result.h"

namespace cascade {

/// The evidence that some cases share, and what is concluded from it.
struct Signature {
    Diagnosis diagnosis;
    uint64_t count = 0;
    std::shared_ptr<const Evaluation> example;

    /// One of `diagnosis.fits`; empty if it stays unexplained.
    Hypothesis chosen;
    Standing standing = Standing::Unexplained;
    /// Set when its number fits only because each hand gets its own.
    Name varyingParameter;
};

/// A hand that was scored rightly.
struct HealthyHand {
    HandSpec spec;
    Conventions conventions;
};

/// Gives each signature the fit that explains the most reports with the fewest assumptions, and says how
/// far the evidence carries it. A fault that would have shown on the healthy hands is the less likely.
void chooseCauses(std::vector<Signature>& signatures, const std::vector<HealthyHand>& healthy);

} // namespace cascade
