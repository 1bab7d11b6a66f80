#pragma once

#include "app/session/hands/run_index.h"
#include "app/session/played_run/counters.h"
#include "model/verdict/evaluation.h"

#include <atomic>

namespace cascade::gui {

/// What the window keeps of one hand of a run. Its texts are not yet `printable`.
struct PlayedHand {
    HandIndex index = 0;
    /// `meta.hand`
    int64_t number = 0;
    Outcome outcome = Outcome::Win;
    int64_t score = 0;
    Status status = Status::Unchecked;
    /// How many hands the run lacks just before it.
    uint64_t missingBefore = 0;
    /// Another hand has its number, as after loading an older save.
    bool repeated = false;
    /// It directly follows the hand listed before it, so laws apply between the two.
    bool follows = false;
    /// Charms, since the hand listed before it.
    std::vector<Name> arrived;
    std::vector<Name> left;
    std::vector<Counter> counters;
    /// Each law that it or the step to it breaks, as what was seen.
    std::vector<std::string> breaches;

    /// Null if it has none of that name.
    const Counter* counter(std::string_view name) const;
    /// The first whose step is broken; null if none is.
    const Counter* brokenCounter() const;
};

/// A run, or the part of a long one that is round one hand.
struct PlayedRun {
    /// As in `RunPlace`.
    uint64_t key = 0;
    /// `meta.run`
    std::string name;
    /// By rising number.
    std::vector<PlayedHand> hands;
    /// How many open hands of the run come before these, and after.
    size_t earlier = 0;
    size_t later = 0;

    std::optional<size_t> positionOf(HandIndex hand) const;
};

/// How far `readRun` goes to each side. Few games have runs of half this length.
constexpr size_t mostHandsToASide = 150;

/// Decodes the hands of the run round `centre`, which must have a place in `index`, and rules on their steps.
PlayedRun readRun(HandIndex centre, const RunIndex& index, const HandStore& store,
                  const CheckSettings& settings, const std::atomic<bool>& cancelled);

} // namespace cascade::gui
