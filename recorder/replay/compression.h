#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cascade::replay {

/// A Cap'n Proto message, which has to be aligned to words.
using Message = std::vector<uint64_t>;

struct ChunkMessages {
    Message columns;
    /// Empty if it has none, or they are not at hand.
    Message pictures;
};

std::string compress(const Message& message);
/// Refuses one that would be larger than `mostChunkBytes`.
tl::expected<void, std::string> decompress(std::string_view payload, Message& message);

uint64_t checksumOf(std::string_view bytes);

} // namespace cascade::replay
