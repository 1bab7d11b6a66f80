#pragma once

#include "model/compare/shown_text.h"
#include "model/hand/track.h"

namespace cascade {

/// Holds the text that popped up for a beat, such as "+20 Chips +4 Mult" or "×1.5", to the event at `index`
/// of a track.
///
/// A pop-up may say many things that are no amount: "Lucky 7", "+$3", "Again ×2". So a number accuses only if
/// a sign or a word marks it as chips, mult or a factor, the event gives that kind of thing or the word is
/// plain, and no way to tell what the event did gives that number.
TextVerdict judgePopUp(std::string_view label, const Track& track, size_t index, Reading reading,
                       Rounding rounding, std::string_view locale);

} // namespace cascade
