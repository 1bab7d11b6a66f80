#pragma once

#include "app/widgets/shell/workbench.h"

#include <QMenu>

namespace cascade::gui {

/// What can be done with the current hand: explain, what if, shrink, export a test, bookmark, copy.
void addHandActions(QMenu& menu, Workbench& bench);

/// Where a card or an effect leads: the hands with it, and its place on the Charms page. `id` is the raw one,
/// since a filter has to match it.
void addSourceActions(QMenu& menu, Workbench& bench, const QString& id);

} // namespace cascade::gui
