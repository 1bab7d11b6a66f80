#pragma once

#include "app/session/hands/run_index.h"
#include "app/session/jobs/jobs.h"
#include "recorder/input/hand_store.h"

namespace cascade::gui {

/// Called from several threads at once.
using HandPredicate = std::function<bool(const Evaluation&)>;

/// What made a hand diverge, in a few words. Called from several threads at once.
using CauseFinder = std::function<std::string(const Evaluation&)>;

enum class SortKey : uint8_t { Position, Verdict, Name, Run, Score, PlayerSaw, Cause };

/// Which hands of a run of blocks to list, and in what order.
struct HandQuery {
    std::vector<BlockPtr> blocks;
    /// Of the first block's first hand.
    HandIndex first = 0;
    CheckSettings settings;
    HandPredicate filter;
    /// Rising. Null for all hands.
    std::shared_ptr<const std::vector<HandIndex>> within;
    SortKey key = SortKey::Position;
    bool descending = false;
    /// Needed to sort by cause.
    CauseFinder causeOf;
    /// Set to keep the hands of each run together.
    std::optional<RunIndex> groupedBy;
};

/// Decodes the blocks in one pass, keeping only each hand's index and sort key.
std::vector<HandIndex> answer(const HandQuery& query, JobControl& job);

} // namespace cascade::gui
