#pragma once

#include "model/hand/hand.h"

#include <unordered_map>

namespace cascade {

/// Goldens from other files, found by equal spec. Specs must be bound, so that one written by id
/// meets one written with its numbers.
class GoldenIndex {
public:
    /// False if another golden for the same spec says something else.
    bool add(const Hand& hand);
    /// Of several for one spec, the one with the hand's id, else the first. Null if there is none.
    const Track* find(const Hand& hand) const;
    bool empty() const { return bySpec_.empty(); }

private:
    struct Goldens {
        Track first;
        /// Only those that differ from `first`.
        std::unordered_map<std::string, Track> othersById;
    };
    std::unordered_map<std::string, Goldens> bySpec_;
};

} // namespace cascade
