#pragma once

#include "app/cli/command.h"
#include "model/triage/triage_result.h"

namespace cascade::cli {

/// One hand, with what triage makes of it among the others in its files.
struct DiagnosedHand {
    /// The evaluation points into its settings.
    Pass pass;
    Evaluation evaluation;
    std::vector<Finding> findings;
};

/// Says why if there is no such hand.
std::optional<DiagnosedHand> diagnoseHand(const HandOptions& options, const std::string& id,
                                          Console& console);

} // namespace cascade::cli
