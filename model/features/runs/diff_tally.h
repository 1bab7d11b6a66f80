#pragma once

#include "model/features/runs/hand_change.h"
#include "model/features/runs/score_distribution.h"

namespace cascade {

/// What a change did to the scores of some hands.
struct ScoreShift {
    /// Those with a score on both sides.
    uint64_t hands = 0;
    uint64_t gains = 0;
    uint64_t losses = 0;
    ScoreSum sumA;
    ScoreSum sumB;
    /// Of B minus A.
    double least = 0;
    double most = 0;

    void add(int64_t a, int64_t b);
    /// "+120.5 (+11.2%)", a hand on average. Empty without hands, as is `sentence`.
    std::string mean() const;
    /// "18 gain, 0 lose: +120.5 (+11.2%) a hand, from +12 to +960"
    std::string sentence() const;
};

/// The hands that differ in the same ways, and in no other.
struct ChangeGroup {
    Change change = Change::Changed;
    /// Not yet `printable`.
    std::string title;
    /// Its hands have nothing in common: there were too many groups to give them their own.
    bool mixed = false;
    uint64_t hands = 0;
    ScoreShift shift;
    /// The names of its first few hands.
    std::vector<std::string> examples;
};

/// What the comparison of two runs comes to. Hands are added in order.
class DiffTally {
public:
    static constexpr size_t mostGroups = 10'000;

    /// The position of the hand's group, if it differs.
    std::optional<uint16_t> add(const HandChange& change, std::string_view name);

    uint64_t count(Change change) const { return byChange_[static_cast<size_t>(change)]; }
    uint64_t differing() const {
        return count(Change::Changed) + count(Change::Added) + count(Change::Removed);
    }
    /// In order of first appearance.
    const std::vector<ChangeGroup>& groups() const { return groups_; }
    /// Positions in `groups`, the largest first.
    std::vector<uint16_t> bySize() const;
    const ScoreDistribution& scoresA() const { return scoresA_; }
    const ScoreDistribution& scoresB() const { return scoresB_; }

    /// "40 hands: 18 changed in 1 group, 22 the same."
    std::string headline(bool withGroups = true) const;
    /// Who gains and who loses, over all paired hands. Empty if no score moved.
    std::string scoreSentence() const;
    /// Which tracks stood for the hands, and what was not compared.
    std::string coverage() const;

private:
    uint16_t groupOf(const HandChange& change);

    std::array<uint64_t, changeNames.size()> byChange_{};
    uint64_t specsChanged_ = 0;
    uint64_t byScoreAlone_ = 0;
    EnumSet<TrackId> tracksA_;
    EnumSet<TrackId> tracksB_;
    std::vector<ChangeGroup> groups_;
    std::unordered_map<std::string, uint16_t> groupByKey_;
    ScoreShift shift_;
    ScoreDistribution scoresA_;
    ScoreDistribution scoresB_;
};

} // namespace cascade
