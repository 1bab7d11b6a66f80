#pragma once

#include "model/causes/many_hands/triage_result.h"

namespace cascade {

using Shrunk = tl::expected<Hand, std::string>;

/// The smallest hand that still has the fault, with derived tracks; else why that cannot be shown. The fault
/// is the way in which the game's resolver breaks the steps or the rules, else that of the first finding.
Shrunk shrinkDiagnosed(const Evaluation& evaluation, const std::vector<Finding>& findings,
                       const CheckSettings& settings);

/// The smallest hand on which two builds part at the same kind of place. `right` scored `evaluation`.
Shrunk shrinkBetween(const Evaluation& evaluation, const CheckSettings& right, const CheckSettings& wrong);

} // namespace cascade
