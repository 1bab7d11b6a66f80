#pragma once

#include "model/causes/faults/fault.h"

/// Every kind of fault, and the faults of each. A kind is one row in one of the files that define these.
namespace cascade {

/// The faults that name no effect and fit no number: steps, conditions, arithmetic, conventions.
const Faults& generalFaults();
void addOrderFaults(Faults& faults);
void addLongGameFaults(Faults& faults);
void addTriggerFaults(Faults& faults);
void addArithmeticFaults(Faults& faults);

/// This effect left out and doubled, in that order; then moved, or with a part lost or misused.
Faults effectFaults(Place place, Name id);
/// Each of its firings that gives `from` gives `to`. An archetype's mult is the plain one.
Fault wrongAmount(Place place, Name id, Part part, double from, double to);
bool changesAmount(const Fault& fault);
/// It speaks of an effect as if that always gave the same.
bool namesWholeAmounts(const Fault& fault);
bool shiftsAmount(const Fault& fault);
/// How many different hands have to show it. What was fitted takes hands to fit, and then one more.
double handsToBearOut(const Fault& fault);
/// Each of its firings gives `by` more, whatever it gave.
Fault amountOffBy(Place place, Name id, Part part, double by);
Fault wrongAmounts(Place place, Name id, const Amounts& amounts);
/// An arcanum that is not in the tray fires all the same.
Fault firesUnheld(Name id, int32_t slot, const Amounts& amounts);

/// The game's resolver gives this effect other firings each time. No hand can be scored again with that.
Fault impure(Place place, Name id);

Fault wrongPips(Rank rank, int64_t pips);
Fault wrongFacePips(int64_t pips);
Fault suitPipsOffBy(Suit suit, int64_t by);
Fault wrongCap(double from, double to);
Fault capOffBy(double by);
Fault wrongLongGameStep(double step);
Fault wrongLongGameClamp(int32_t hits);
/// The engine threshold is `to`, or further from `from` still.
Fault wrongThreshold(int64_t from, int64_t to);
bool boundsThreshold(const Fault& fault);
Fault thresholdOffBy(int64_t by);

/// With `presentation` unset, a lost, doubled or misplaced event is a fault of a log.
Fault screenFault(ScreenFault kind, size_t victim, bool presentation);
/// The ways in which counters keep their own totals wrongly.
const Faults& counterFaults();

void setAmount(Amounts& amounts, Part part, double value);

/// For the tables: a fault of each kind, as it stands.
inline void addEach(Faults& faults, std::span<const FaultKind> kinds) {
    for (const FaultKind& kind : kinds) {
        faults.push_back(shared({&kind}));
    }
}

} // namespace cascade
