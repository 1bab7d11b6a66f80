#pragma once

#include "model/verdict/coverage.h"

namespace cascade {

/// The counts behind a run's closing summary. Tallies of parts add up to the tally of the whole.
class CheckTally {
public:
    void add(const Evaluation& evaluation);
    void add(const CheckTally& other);

    uint64_t hands() const;
    uint64_t count(Status status) const { return byStatus_[static_cast<size_t>(status)]; }
    uint64_t count(Culprit culprit) const { return byCulprit_[static_cast<size_t>(culprit)]; }
    uint64_t checked() const { return count(Status::Agrees) + count(Status::Diverged); }
    uint64_t goldensJoined() const { return coverage_.goldensJoined(); }
    /// Then the ruleset is more likely wrong than the game.
    bool mostDiverge() const;

    /// "90 hands: 30 agree, 60 diverge (harness 40, ui 20)."
    std::string headline() const;
    /// What was compared and what was not, a sentence a line. Not yet `printable`.
    std::vector<std::string> coverage(const CheckSettings& settings) const;

private:
    std::array<uint64_t, statusNames.size()> byStatus_{};
    std::array<uint64_t, allCulprits.size()> byCulprit_{};
    Coverage coverage_;
    /// Answers of the game's resolver that the steps would not have given, and the first few in words.
    uint64_t auditFindings_ = 0;
    std::vector<std::string> firstAuditFindings_;
};

} // namespace cascade
