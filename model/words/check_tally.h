#pragma once

#include "model/words/coverage.h"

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
    /// So many that the ruleset is more likely wrong than the game.
    bool mostDiverge() const;
    uint64_t goldensJoined() const { return coverage_.goldensJoined(); }
    uint64_t withoutGolden() const { return coverage_.withoutGolden(); }
    uint64_t withGolden() const { return hands() - count(Status::Error) - withoutGolden(); }
    /// "3 hands have no golden, and 1 golden has no hand." Empty if there is none of either, or the settings
    /// have no goldens.
    std::string goldenGaps(const CheckSettings& settings) const;

    /// "90 hands: 30 agree, 60 diverge (harness 40, ui 20)."
    std::string headline() const;
    /// These follow the headline, and are empty if there is nothing to say. Not yet `printable`.
    std::string notChecked(const CheckSettings& settings, size_t room = Coverage::oneLine) const {
        return coverage_.gaps(settings, room);
    }
    /// `ifSomeDiverge` is what to do about those, unless the ruleset is more likely wrong than the game.
    std::string nextStep(const CheckSettings& settings, std::string_view ifSomeDiverge = {}) const;
    /// All that was compared and all that was not, a sentence a line. Not yet `printable`.
    std::vector<std::string> coverage(const CheckSettings& settings) const {
        return coverage_.lines(settings);
    }

private:
    std::array<uint64_t, statusNames.size()> byStatus_{};
    std::array<uint64_t, allCulprits.size()> byCulprit_{};
    Coverage coverage_;
};

} // namespace cascade
