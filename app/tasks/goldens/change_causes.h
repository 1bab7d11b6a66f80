#pragma once

#include "app/tasks/goldens/run_comparison.h"
#include "model/causes/many_hands/fault_pool.h"
#include "model/features/runs/change_report.h"

namespace cascade {

/// Finds the causes of a comparison by triaging its changed hands, a few thousand at a time. A hand that the
/// causes explained so far give exactly needs no search.
///
/// An effect has one rule, so all that triage says of one effect is one cause. It takes the words that most
/// of its hands got, and is explained only if they all did.
class CauseFinder {
public:
    explicit CauseFinder(RunComparison& comparison) : comparison_(comparison) {}

    /// For each of the comparison's hands, as it is added.
    void note(const HandChange& change);
    /// Reads the hands again, and fills in the causes. Of `pass` it takes the threads and the cancellation.
    void finish(const Pass& pass);

private:
    struct Noted {
        std::optional<int64_t> scoreA;
        std::optional<int64_t> scoreB;
        /// Positions in `findings_`.
        std::vector<uint32_t> findings;
    };
    /// The faults of the explained findings, for reports of one direction.
    struct Known {
        std::vector<Rivals> bugs;
        std::map<const Fault*, uint32_t> findings;
    };

    uint32_t findingFor(ChangeCause cause);
    /// Where the sides are scored by different rulesets.
    void takeEditedRules();
    /// False unless the explained findings give the hand in just one way.
    bool giveKnownCauses(uint32_t hand, const ChangeReport& report);
    /// A hand may have been triaged before one of its causes was explained.
    void revisitUnexplained();
    /// Returns how many of `waiting` it has dealt with.
    size_t triageSome(std::span<const uint32_t> waiting, std::span<const Evaluation> unchanged,
                      const Pass& pass);
    void take(const TriageResult& result, bool reversed);
    /// The position among the comparison's causes of each finding.
    std::vector<uint32_t> formCauses();
    void count(const std::vector<uint32_t>& causeOfFinding);
    void measureShifts(const Pass& pass);
    void giveExamples();

    RunComparison& comparison_;
    std::deque<Noted> noted_;
    std::vector<uint32_t> diagnosable_;
    std::vector<ChangeCause> findings_;
    std::unordered_map<std::string, uint32_t> findingByKey_;
    std::array<Known, 2> known_;
    /// By hand, where no fault gives it: the effects that fire otherwise.
    std::unordered_map<uint32_t, std::vector<Subject>> suspects_;
};

} // namespace cascade
