#pragma once

#include "model/causes/faults/fault.h"
#include "model/verdict/evaluation.h"

namespace cascade {

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// A hand of the same build and ruleset as the report, with nothing recorded.
Hand questionLike(const Evaluation& report, const HandSpec& spec);

/// Made-up hands round one report, on which faults are tried to see how they differ. Two faults that give the
/// same on all of them are one bug in two wordings.
class Probes {
public:
    enum class Purpose : uint8_t {
        /// They hold only what the game knows, so that its resolver can score them.
        Asking,
        /// They hold made-up effects too, so that every step has something to do.
        Comparing
    };

    /// Each holds `kept`, which may be empty. `sample` lends other effects and run state. `learned`, if not
    /// null, has rules for what the report takes on trust.
    Probes(const Evaluation& report, Name kept, std::span<const EvaluationPtr> sample,
           const RulesetPtr& learned, Purpose purpose, size_t count);

    size_t size() const { return probes_.size(); }
    const HandSpec& question(size_t probe) const { return probes_[probe].question; }

    /// Null is no fault. Counters that go wrong count as totals that do.
    bool differOn(size_t probe, const Fault* a, const Fault* b) const;
    /// On how many hands it shows, of the report and the probes that are unlike it.
    double breadthOf(const Fault& fault) const;
    bool alike(const Fault& a, const Fault& b) const;

private:
    struct Probe {
        HandSpec question;
        /// With nothing on trust.
        HandSpec spec;
        Contributions contributions;
    };
    Events eventsUnder(const Probe& probe, const Fault* fault) const;

    std::vector<Probe> probes_;
    Conventions conventions_;
};

} // namespace cascade
