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

/// What the comparison of two runs comes to.
class DiffTally {
public:
    void add(const HandChange& change);

    uint64_t count(Change change) const { return byChange_[static_cast<size_t>(change)]; }
    uint64_t differing() const {
        return count(Change::Changed) + count(Change::Added) + count(Change::Removed);
    }
    /// Of the changed ones, when approving.
    uint64_t withoutGolden() const { return withoutGolden_; }
    /// Over all paired hands.
    const ScoreShift& shift() const { return shift_; }
    const ScoreDistribution& scoresA() const { return scoresA_; }
    const ScoreDistribution& scoresB() const { return scoresB_; }

    /// "40 hands: 18 changed, 22 the same."
    std::string headline() const;
    /// Who gains and who loses, over all paired hands. Empty if no score moved.
    std::string scoreSentence() const;
    /// Which tracks stood for the hands, and what was not compared.
    std::string coverage() const;

private:
    std::array<uint64_t, changeNames.size()> byChange_{};
    uint64_t specsChanged_ = 0;
    uint64_t withoutGolden_ = 0;
    uint64_t byScoreAlone_ = 0;
    EnumSet<TrackId> tracksA_;
    EnumSet<TrackId> tracksB_;
    ScoreShift shift_;
    ScoreDistribution scoresA_;
    ScoreDistribution scoresB_;
};

} // namespace cascade
