#pragma once

#include "model/diagnose/fault.h"

namespace cascade {

/// The faults that name no effect and fit no number: steps, conditions, arithmetic, conventions.
const Faults& generalFaults();

/// This effect left out, doubled, moved, or short of one of its parts.
Faults effectFaults(Place place, const Effect& effect);

/// "the magician", "the foil sticker"
std::string effectName(Place place, Name id);

/// Gives every such effect whose `part` is `from` the value `to`.
Fault wrongAmount(Place place, Name id, Part part, double from, double to);
Fault wrongPips(EnumSet<Rank> ranks, int64_t pips);
Fault wrongCap(double from, double to);
Fault wrongLongGameStep(double step);
Fault wrongLongGameClamp(int32_t hits);
/// The engine threshold is `to`, or further from `from` still.
Fault wrongThreshold(int64_t from, int64_t to);

double amountOf(const Amounts& amounts, Part part);
void setAmount(Amounts& amounts, Part part, double value);

} // namespace cascade
