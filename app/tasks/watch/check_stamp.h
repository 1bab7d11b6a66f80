#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

/// What tells one outcome of checking a hand from another, without keeping the hand. Its hashes hold within
/// one process only.
struct HandStamp {
    explicit HandStamp(const Evaluation& evaluation);

    Name file;
    uint64_t ordinal = 0;
    /// The same when other hands come or go, and under any ruleset.
    size_t identity = 0;
    /// Shared by the hands of one run. A hand with a golden stands alone.
    size_t report = 0;
    /// Of the reference's events.
    size_t scoring = 0;
    /// Of who is blamed, and of the scores that were recorded.
    size_t judgement = 0;
    Status status = Status::Error;
    bool hasGolden = false;
};

/// One triage group.
struct BugStamp {
    std::string key;
    std::vector<std::string> formerKeys;
    std::string cause;
    /// The id of the effect at fault; empty if none is.
    std::string subject;
    std::optional<bool> inResolver;
    /// Positions in CheckStamp::hands.
    std::set<size_t> hands;
};

/// What one check came to, to be held against the next.
struct CheckStamp {
    /// Keeps memory flat. More are not triaged unasked either.
    static constexpr size_t mostHands = 100'000;

    /// `triage` is of the same hands, or null.
    CheckStamp(std::vector<HandStamp> checked, uint64_t errorCount, const TriageResult* triage);

    /// False if every hand has an error, as under a resolver that does not start.
    bool tellsAnything() const;

    std::vector<HandStamp> hands;
    uint64_t errors = 0;
    std::vector<BugStamp> bugs;
    /// Each hand that diverges is in one of `bugs`.
    bool triaged = false;
};

/// Checks and triages a pass whose profile is settled, with none of its problems reported. None if it has too
/// many hands.
std::optional<CheckStamp> stampCheck(Pass pass);

} // namespace cascade
