#pragma once

#include "app/session/what_if/draft.h"
#include "app/widgets/shell/workbench.h"

#include <QMenu>

namespace cascade::gui {

/// What acts on a row of the timeline, as an item of the what-if's draft.
std::optional<DraftItem> itemOnRow(Session& session, int row);
/// The first row on which it acts; none if it is silent.
std::optional<int> rowOfItem(Session& session, DraftItem item);

/// Mutes the charm in that slot of the what-if's draft, or brings it back.
void toggleMute(Workbench& bench, size_t slot);

/// Moves the charm in that slot of what is scored, which lacks the muted charms, to the place of another.
void moveCharm(WhatIf& whatIf, size_t from, size_t to);

/// What the what-if can do without a card or an effect of its draft, and where that leads. With `sticker`, a
/// card stands for its sticker.
void addPartActions(QMenu& menu, Workbench& bench, DraftItem item, bool sticker = false);

} // namespace cascade::gui
