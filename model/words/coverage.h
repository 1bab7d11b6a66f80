#pragma once

#include "model/verdict/evaluation.h"

#include <set>

namespace cascade {

/// How much of a run was compared, and how much taken on trust. Parts add up to the whole. The sentences are
/// in coverage_words.cpp.
class Coverage {
public:
    static constexpr size_t mostTrustedNamed = 200;
    static constexpr size_t oneLine = 85;

    void add(const Evaluation& evaluation);
    void add(const Coverage& other);

    /// What was checked, what was not and what was trusted, a line each. Not yet `printable`.
    std::vector<std::string> lines(const CheckSettings& settings) const;
    /// The largest gaps: as many as fit in `room` characters, and at least the first. Empty if there is none.
    std::string gaps(const CheckSettings& settings, size_t room) const;
    bool trustsEffects() const { return !trusted_.empty(); }
    bool hasLearnedRules() const { return learned_; }
    bool wantsRules() const { return withoutRules_ && trustsEffects(); }

    uint64_t goldensJoined() const { return goldensJoined_; }
    uint64_t withoutGolden() const { return hands_ - withGolden_; }
    /// Those of `settings.goldens` that no hand has.
    uint64_t unusedGoldens(const CheckSettings& settings) const;

private:
    /// Hands whose track had the same fields to compare, and the same compared.
    struct Kind {
        FieldSet due;
        FieldSet compared;
        uint64_t hands = 0;
    };
    struct TrackTally {
        std::vector<Kind> kinds;
        FieldSet ignored;

        void count(const Kind& kind);
        uint64_t hands() const;
        /// In how many hands any of these was compared, and in how many it was due.
        std::pair<uint64_t, uint64_t> doneAndDue(FieldSet fields) const;
    };

    void noteRules(const std::string& description);
    void noteTrust(const Evaluation& evaluation);
    std::string checkedLine(const CheckSettings& settings) const;
    std::vector<std::string> uncheckedSteps(const CheckSettings& settings) const;
    std::vector<std::string> notCompared(const CheckSettings& settings) const;
    std::string trustLine(const CheckSettings& settings) const;
    std::string aspectsOf(TrackId track, bool compared) const;

    std::array<TrackTally, recordedTracks.size()> tracks_{};
    uint64_t hands_ = 0;
    TextCount texts_;
    uint64_t hitches_ = 0;
    uint64_t cutShort_ = 0;
    uint64_t blanks_ = 0;
    uint64_t handsWithTrust_ = 0;
    uint64_t goldensJoined_ = 0;
    uint64_t withGolden_ = 0;
    /// By the numbers that GoldenIndex gives them.
    std::set<uint32_t> joinedSpecs_;
    uint64_t answers_ = 0;
    std::set<std::pair<StepNumber, Name>> bends_;
    std::set<std::pair<Place, Name>> trusted_;
    /// By hash, to spare most hands a search of `trusted_`.
    std::array<std::pair<Place, Name>, 251> lately_{};
    EnumSet<TrackId> witnesses_;
    TrustedLimits trustedLimits_;
    std::vector<std::string> rulesets_;
    const Ruleset* lastRules_ = nullptr;
    bool withoutRules_ = false;
    bool learned_ = false;
    /// Some hand is of a run; some hand has laws for its steps.
    bool inRuns_ = false;
    bool withLaws_ = false;
};

} // namespace cascade
