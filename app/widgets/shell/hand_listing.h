#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// Runs `find` in the background, and lists what it finds on the Hands page.
void findAndListHands(Workbench& bench, const QString& title, const Pass& pass,
                      const std::function<std::vector<Origin>(const Pass&)>& find);

} // namespace cascade::gui
