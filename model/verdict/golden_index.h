#pragma once

#include "model/hand/hand.h"

#include <deque>
#include <unordered_map>

namespace cascade {

/// Goldens from other files, found by equal spec. Specs must be bound, so that one written by id
/// meets one written with its numbers.
class GoldenIndex {
public:
    struct Golden {
        Track track;
        Origin origin;
        /// Those with equal specs have the same number, counted from 0.
        uint32_t spec = 0;
    };

    /// False if another golden for the same spec says something else.
    bool add(const Hand& hand);
    /// Of several for one spec, the one with the hand's id, else the first. Null if there is none.
    const Golden* find(const Hand& hand) const;
    const std::deque<Golden>& all() const { return all_; }
    size_t specs() const { return bySpec_.size(); }

private:
    struct Positions {
        size_t first = 0;
        std::unordered_map<std::string, size_t> othersById;
    };
    std::deque<Golden> all_;
    std::unordered_map<std::string, Positions> bySpec_;
};

} // namespace cascade
