#pragma once

#include "model/rules/card_set.h"

namespace cascade {

/// Positions in `featureTable`.
enum class FeatureKind : uint8_t {
    Cards,
    Every,
    Total,
    HardTotal,
    Soft,
    Value,
    RankSum,
    Highest,
    Lowest,
    DistinctSuits,
    DistinctColours,
    DistinctRanks,
    SameSuit,
    SameRank,
    Pairs,
    Run,
    Rising,
    Falling,
    Hits,
    Bust,
    Softener,
    MercyCap,
    ChipsSoFar,
    MultSoFar,
    CardsBefore,
    Tray,
    ToLeft,
    ToRight,
    Neighbours,
    HouseRules,
    Held,
    LeftIs,
    RightIs,
    Archetype,
    HouseRule,
    Outcome,
    Score,
    Silenced,
    State,
    Flag,
    Text,
};

/// What a feature is worked out from, beside the hand.
enum class FeatureInput : uint8_t { None, Cards, Ids, State, Step };

/// In the words, `{}` stands for its cards, its ids or its run state.
struct FeatureInfo {
    /// As a ruleset spells it. Run state goes by its path instead.
    std::string_view name;
    FeatureInput input = FeatureInput::None;
    /// For a number: "the total of {}". For a yes or no: "{} is soft".
    std::string_view subject;
    /// For a number, what follows "per". For a yes or no, its denial.
    std::string_view unit;
    bool isFlag = false;
    /// Features with the same family, other than 0, are easily mistaken for one another.
    int family = 0;
};

constexpr size_t featureKindCount = static_cast<size_t>(FeatureKind::Text) + 1;
const std::array<FeatureInfo, featureKindCount>& featureTable();
inline const FeatureInfo& infoOf(FeatureKind kind) { return featureTable()[static_cast<size_t>(kind)]; }

/// One number about a hand. A yes or no is 1 or 0.
struct Feature {
    FeatureKind kind = FeatureKind::Cards;
    CardSet cards;
    /// The ids that it looks for, or the texts, sorted.
    std::vector<Name> ids;
    Name path;
    /// What missing run state counts as.
    double absent = 0;
    /// For a law: how much more it is in the later hand of a step. A text that differs is 1 more.
    bool change = false;

    bool operator==(const Feature&) const = default;
};

inline bool isTotalSoFar(FeatureKind kind) {
    return kind == FeatureKind::ChipsSoFar || kind == FeatureKind::MultSoFar;
}

inline bool isForLawsAlone(const Feature& feature) {
    return feature.change || infoOf(feature.kind).input == FeatureInput::Step;
}

double valueOf(const Feature& feature, const Viewpoint& view);
/// False if it needs a number of the run state, a member of `meta` or a score that was not recorded.
bool isRecorded(const Feature& feature, const Viewpoint& view);

enum class Combination : uint8_t { Alone, Minus, Plus, Times };
inline constexpr std::array<std::string_view, 4> combinationNames{"", "minus", "plus", "times"};

/// A feature, after these operations in this order.
struct Quantity {
    Feature feature;
    Combination with = Combination::Alone;
    Feature other;
    double offset = 0;
    /// Its remainder on division by this. 0 for none.
    int32_t modulo = 0;
    /// How many whole steps of this size it holds. 0 for none.
    int32_t step = 0;

    /// From the values of the two features.
    double from(double first, double second = 0) const;
    bool isPlain() const { return with == Combination::Alone && offset == 0 && modulo == 0 && step == 0; }
    bool operator==(const Quantity&) const = default;
};

double valueOf(const Quantity& quantity, const Viewpoint& view);

} // namespace cascade
