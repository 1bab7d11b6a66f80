#pragma once

namespace cascade::gui {

class HandRowsView;

/// Presents the view to a screen reader as a table. A cell exists only once it has been asked for. Call it
/// before the view is given a name, or Qt will have presented it as a plain scrolling area.
void speakRowsOf(HandRowsView& view);
/// Tells a screen reader that the view's current row has the focus.
void announceCurrentRow(HandRowsView& view);

} // namespace cascade::gui
