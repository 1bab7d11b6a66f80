#pragma once

#include "model/verdict/evaluation.h"

namespace cascade::gui {

/// The score that a hand ended on for the player: the text on screen if that was recorded, else the UI's
/// number.
struct SeenScore {
    /// Empty without a UI track that gets to a score.
    std::string text;
    std::optional<int64_t> value;
    /// The hand diverges, and this is not the reference's score.
    bool wrong = false;
};

SeenScore seenScore(const Evaluation& evaluation);

} // namespace cascade::gui
