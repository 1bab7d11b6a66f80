#pragma once

#include "recorder/files/problem.h"
#include "recorder/replay/damage.h"

#include <vector>

class QIODevice;

namespace cascade::replay {

/// What a replay's frames say, without decoding a hand.
struct Summary {
    uint64_t bytes = 0;
    /// In whole chunks.
    uint64_t hands = 0;
    uint64_t chunks = 0;
    /// The oldest format that can read it; none if its header is damaged.
    std::optional<uint16_t> version;
    /// A recorder is writing it, or was killed.
    bool live = false;
    std::vector<Damage> damage;

    /// None if the file no longer says.
    std::optional<uint64_t> missingHands() const;
};

/// Checks every checksum.
Summary scanReplay(QIODevice& device);
/// From the index alone, so it cannot know of damage inside a chunk.
OrProblem<Summary> summaryByIndex(const std::string& path);

} // namespace cascade::replay
