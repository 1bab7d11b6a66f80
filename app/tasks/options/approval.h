#pragma once

#include "recorder/files/problem.h"

namespace cascade {

/// Whether this user lets that project file run that command. Approvals are kept among the user's own
/// settings, so that none can arrive with a project. `projectPath` is as in GameFit.
bool isApproved(const std::string& projectPath, const std::string& command);
OrProblem<void> approve(const std::string& projectPath, const std::string& command);

} // namespace cascade
