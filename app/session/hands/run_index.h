#pragma once

#include "model/laws/run_hand.h"
#include "recorder/input/hand_store.h"

namespace cascade::gui {

/// Hands that follow each other both in a store and in their run. A run that was recorded in order is one
/// of these for each block, and a shuffled one is one for each hand.
struct RunStretch {
    RunPlace start;
    HandIndex first = 0;
    HandIndex count = 0;
};

/// Adds a hand that comes after all those in `stretches`.
void extendStretches(std::vector<RunStretch>& stretches, HandIndex hand, RunPlace place);

/// Where the open hands stand in their runs. Copies share their contents, so a job can take one.
class RunIndex {
public:
    /// The stretches of one block, which count their hands from its `first`.
    void append(std::vector<RunStretch> stretches, HandIndex first);

    std::optional<RunPlace> placeOf(HandIndex hand) const;

    struct Member {
        int64_t number = 0;
        HandIndex hand = 0;

        auto operator<=>(const Member&) const = default;
    };
    /// By rising number. It goes through the whole index.
    std::vector<Member> membersOf(uint64_t run) const;

    /// Gathers each run where its first hand is, and puts the hands of no run last. Within a run they go
    /// `byNumber`, or else keep their order.
    void groupByRun(std::vector<HandIndex>& hands, bool byNumber) const;

private:
    /// None is empty.
    std::vector<std::shared_ptr<const std::vector<RunStretch>>> blocks_;
};

} // namespace cascade::gui
