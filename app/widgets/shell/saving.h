#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// Runs `save` off the window's thread, and says how it went. `path` is what `askWhereToSave` gave, so
/// nothing happens if it is empty.
void saveInBackground(Workbench& bench, const QString& path,
                      const std::function<OrProblem<void>(JobControl&)>& save,
                      const std::function<void()>& onSaved = {});

} // namespace cascade::gui
