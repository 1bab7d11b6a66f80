#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// Comes back with the files, options, page and hand that were left in `project`; if that is empty, with
/// the last work, whichever project it was in.
void resumeWork(Workbench& bench, const std::string& project = {});

/// Takes the project's options, and goes back to the files that were last open in it, if there were any.
void switchToProject(Workbench& bench, const std::string& path);

} // namespace cascade::gui
