#pragma once

#include "model/hand/track.h"

namespace cascade {

/// The type as recorded, known or not; "?" if there is none.
std::string_view typeName(const RecordedEvent& event);
/// What events are aligned by: "PipScore 5S #0".
std::string eventKey(const RecordedEvent& event);
/// Who acts, for a sentence: "the Ace of spades", "the magician", "the mercy cap".
std::string actorOf(const RecordedEvent& event);
/// The step itself, for a sentence: "the tower's ×mult", "the foil sticker".
std::string stepOf(const RecordedEvent& event);
/// What it does, from the fields it records: "+40 chips +5.2 mult", "×2", "score 3,497".
std::string amountsOf(const RecordedEvent& event);

} // namespace cascade
