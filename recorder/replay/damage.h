#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace cascade::replay {

/// One stretch of a replay that could not be read.
struct Damage {
    enum class Kind : uint8_t {
        /// Changed, added or removed bytes.
        Corrupt,
        /// The file ends too early.
        Cut,
        /// A recorder died in the middle of a write.
        TornRecording,
        /// Hands that were not written in this order.
        OutOfOrder,
        NeedsNewerReader,
    };
    Kind kind = Kind::Corrupt;
    uint64_t offset = 0;
    uint64_t bytes = 0;
    /// How many hands were written before the missing ones.
    uint64_t handsBefore = 0;
    /// None if the file no longer says.
    std::optional<uint64_t> missingHands;

    std::string text() const;
};

} // namespace cascade::replay
