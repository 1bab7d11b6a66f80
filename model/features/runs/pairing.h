#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace cascade {

/// A position in a run, for a hand that the run does not have.
constexpr uint32_t noHand = std::numeric_limits<uint32_t>::max();

/// Positions in the two runs; `noHand` for the run that lacks the hand.
struct HandPair {
    uint32_t a = noHand;
    uint32_t b = noHand;
};

/// Stands for an id while pairing. Hands without one all have the same key.
uint64_t pairingKey(const std::optional<std::string>& id);

/// For each hand of A, the position in B of the one with its key, or `noHand`. Hands that share a key
/// pair in order.
std::vector<uint32_t> pairByKey(std::vector<uint64_t> keysA, std::vector<uint64_t> keysB);

} // namespace cascade
