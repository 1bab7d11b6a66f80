#pragma once

#include "model/triage/cause_choice.h"

#include <set>

namespace cascade {

/// Fills in `result.groups` and `result.groupsBySignature` from its cases and their chosen causes.
/// `builds` and `platforms` are all that were seen, healthy hands included.
void formGroups(const std::vector<Signature>& signatures, const std::set<std::string>& builds,
                const std::set<std::string>& platforms, TriageResult& result);

} // namespace cascade
