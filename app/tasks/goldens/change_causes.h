#pragma once

#include "app/tasks/goldens/run_diff.h"
#include "model/features/runs/diff_tally.h"

namespace cascade {

/// One independent change between two runs, with all the hands that it touches.
struct ChangeCause {
    std::string key;
    /// "the fool: +4 mult → +5 mult". Not yet `printable`.
    std::string title;
    /// The id of the effect that changed; empty if none did.
    Name subject;
    bool explained = false;
    uint64_t hands = 0;
    ScoreShift shift;
    std::vector<std::string> examples;

    /// The line of `diff --by-cause --json`.
    std::string jsonLine() const;
};

/// Diagnoses the hands that differ as triage would, with run A as the reference and run B as the report.
class ChangeCauses {
public:
    /// Each hand of the diff, in order.
    void note(const DiffedHand& hand);
    /// Reads the noted hands again. Of `pass` it takes the threads and the cancellation.
    void diagnose(const RunPair& runs, const Pass& pass);

    /// The largest first.
    const std::vector<ChangeCause>& causes() const { return causes_; }
    /// Positions in `causes`, for the hand that was the `index`th to differ.
    const std::vector<uint32_t>& causesOf(size_t index) const { return sets_[differing_[index].set]; }

private:
    struct Differing {
        HandPair pair;
        std::optional<int64_t> scoreA;
        std::optional<int64_t> scoreB;
        uint32_t set = 0;
    };

    uint32_t causeFor(ChangeCause cause);
    uint32_t setOf(std::vector<uint32_t> causes);
    void count(const RunPair& runs);

    std::vector<Differing> differing_;
    /// The first hands, changed or not, with their position among the differing ones.
    std::vector<std::pair<HandPair, std::optional<uint32_t>>> toRead_;
    std::vector<ChangeCause> causes_;
    std::unordered_map<std::string, uint32_t> causeByKey_;
    std::vector<std::vector<uint32_t>> sets_;
    std::map<std::vector<uint32_t>, uint32_t> setByCauses_;
    uint64_t noted_ = 0;
};

} // namespace cascade
