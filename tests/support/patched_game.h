#pragma once

#include <string>

namespace cascade::testing {

/// A game with three charms to patch and one to break, beside a copier, a booster and one that reads the
/// chips so far.
struct PatchedGame {
    int jesterMult = 4;
    double anvilTimes = 2;
    int minerChips = 25;
    /// The rose is meant to count hearts alone.
    bool roseCountsDiamonds = false;

    static PatchedGame patched(bool withTheBug = false) { return {5, 1.75, 35, withTheBug}; }

    std::string rules() const;
    /// JSON Lines with a harness, by bare ids. The specs are the same whatever the patch, and "h0" holds all
    /// four charms and a heart and a diamond.
    std::string run(size_t hands) const;
};

} // namespace cascade::testing
