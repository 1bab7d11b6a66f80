#pragma once

#include "app/widgets/shell/workbench.h"

#include <functional>
#include <string>

namespace cascade::gui {

/// Asks where the goldens go and of which hands, writes them, and makes that file the Goldens setting. `done`
/// gets what was written, in words that are not yet `printable`.
void askToMakeGoldens(Workbench& bench, const std::function<void(const std::string&)>& done);

} // namespace cascade::gui
