#pragma once

#include "app/session/what_if/draft.h"
#include "model/features/explain/shares.h"

/// Edits move and mute things, so one charm can have three slots: in the recorded hand, in the draft, and in
/// the spec that gets scored. These functions translate between them.
namespace cascade::gui {

/// The card's name, or the effect's id. Empty if the spec has no such item.
Name idOf(const HandSpec& spec, DraftItem item);

/// The item that a share of the score, or a piece of the table, stands for. None for a step.
std::optional<DraftItem> itemOf(Share::Kind kind, size_t slot);

/// What acts in the event. None for the steps' own events, and for one that the spec does not bear out.
std::optional<DraftItem> itemBehind(const RecordedEvent& event, const HandSpec& spec);

/// An item of `from` in `to`: the second tower of one is the second of the other. None if it is gone.
std::optional<DraftItem> sameItemIn(const HandSpec& to, const HandSpec& from, DraftItem item);

/// From an item of `specOf(draft)`, which lacks the muted charms.
DraftItem inDraft(const Draft& draft, DraftItem scored);

/// An event of the recorded hand, with the slot and the card that it has in `specOf(draft)`. None if what
/// acts in it is muted or gone.
std::optional<RecordedEvent> afterEdits(RecordedEvent event, const HandSpec& recorded, const Draft& draft);

} // namespace cascade::gui
