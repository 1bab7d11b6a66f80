#pragma once

#include "model/diagnose/variation.h"
#include "model/rules/resolver.h"

#include <functional>

namespace cascade {

/// One hand under rules that faults may bend. Reused from trial to trial.
class BentHand {
public:
    /// `spec` must outlive the trial.
    void reset(const HandSpec& spec, const Conventions& given) {
        spec_ = &spec;
        conventions = given;
        rules = {};
    }
    const HandSpec& spec() const { return *spec_; }
    /// A private copy, made on first use.
    HandSpec& editSpec() {
        if (spec_ != &edited_) {
            edited_ = *spec_;
            spec_ = &edited_;
        }
        return edited_;
    }
    /// False if the bent rules cannot score it.
    bool resolveInto(Events& events) const { return resolve(*spec_, conventions, rules, events).has_value(); }

    Conventions conventions;
    Variation rules;

private:
    const HandSpec* spec_ = nullptr;
    HandSpec edited_;
};

/// The ways an animator goes wrong. They group by kind, wherever in the hand they strike.
enum class ScreenFault : uint8_t {
    None,
    Dropped,
    StopsEarly,
    Doubled,
    Swapped,
    Reordered,
    CountersLag,
    CountersLead,
    CountersTruncate,
    CounterStuck,
    SlowModeIgnored,
    SlowModeStuck,
    NoSlowdown,
    WrongTempo,
    CutShort,
    HeldLong,
    VoiceMissing,
    VoiceMisplaced,
};

/// One way for a game to be wrong: a hypothesis for triage, and a mutation for `strength`.
struct Fault {
    /// A clause such as "the magician gives +3 mult, not +4". Faults that share it are readings of one
    /// bug, and group together.
    Name cause;
    /// What it takes for granted: about 1 for a slip, 2 with a number fitted to the evidence.
    double assumptions = 1;
    /// Empty for a screen fault.
    std::function<void(BentHand&)> bend;
    /// It changes which events fire, or when, which leaves open how the engine moment is then decided.
    bool reshapes = false;

    /// For a fitted number: which one. Many values for one parameter mean that it is no constant.
    Name parameter;
    /// For a fitted number: the suit, slot or hit count it was seen with, on which it may really depend.
    std::optional<int> circumstance;
    /// For a threshold that the evidence only bounds: the fault with the largest one covers the others.
    std::optional<int64_t> bound;

    ScreenFault screen = ScreenFault::None;
    /// The event that a screen fault strikes, if it strikes one.
    size_t victim = 0;

    bool fitted() const { return !parameter.empty(); }
};
using FaultPtr = std::shared_ptr<const Fault>;
using Faults = std::vector<FaultPtr>;

/// One fault, or two together.
using Hypothesis = Faults;

/// The events of `spec` under all of a hypothesis's scoring faults; none if it cannot be scored so.
std::optional<Events> resolveUnder(const Hypothesis& faults, const HandSpec& spec,
                                   const Conventions& conventions);

} // namespace cascade
