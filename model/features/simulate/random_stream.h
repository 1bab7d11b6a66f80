#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cascade {

/// Random numbers that depend only on a seed, a hand's number and what they are for, so that neither
/// threads, shards nor another loadout change the cards.
class RandomStream {
public:
    enum class Purpose : uint8_t { Cards, Stickers, HouseRules, Arcana, Softener, Archetype };

    RandomStream(uint64_t seed, uint64_t hand, Purpose purpose);

    /// Uniform, from 0 to `bound` - 1.
    uint32_t below(size_t bound);
    bool chance(double probability);

private:
    uint32_t next();

    std::array<uint32_t, 2> key_;
    std::array<uint32_t, 4> counter_;
    std::array<uint32_t, 4> ready_{};
    size_t left_ = 0;
};

} // namespace cascade
