#pragma once

#include "app/tasks/frames/hand_pieces.h"
#include "app/tasks/frames/page_data.h"

/// The cards, charms and plaques on a hand's page.
namespace cascade::page {

Data tableOf(const HandSpec& spec, std::span<const HandPiece> pieces);

/// The ids of the pieces that take part in the event, with spaces between them.
std::string piecesIn(const RecordedEvent& event, std::span<const HandPiece> pieces);

} // namespace cascade::page
