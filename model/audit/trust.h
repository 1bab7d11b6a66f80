#pragma once

#include "model/audit/read_back.h"

namespace cascade {

/// Fills `into` with the `known` firings, and with those `read` from a track for the effects that are
/// unknown, all in the order that the documentation fixes. False if the amounts of one were not told.
bool takeOnTrust(const HandSpec& spec, const Contributions& known, const std::vector<ReadFiring>& read,
                 Contributions& into);

} // namespace cascade
