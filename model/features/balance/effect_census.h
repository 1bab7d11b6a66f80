#pragma once

#include "model/learn/learn_game.h"
#include "model/verdict/evaluation.h"

#include <set>

namespace cascade {

/// What one effect did in one hand that scored. Two of a kind count as one.
struct EffectDeed {
    EffectId effect;
    /// By the reference: it has an event, or it made a card score again.
    bool fired = false;
    /// Its share of the score, as `explain` gives it.
    int64_t points = 0;
    /// Those that the hand carries for it, if the ruleset has others.
    std::optional<Amounts> ownNumbers;
    /// Whether the game's events are what its rule gives. None if they do not tell.
    std::optional<bool> keptRule;
};

/// The hand has been judged. None for a hand that does not score, or whose score cannot be shared out.
std::vector<EffectDeed> deedsIn(const Evaluation& evaluation, const CheckSettings& settings);

enum class Conduct : uint8_t { Fired, Silent, BrokeRule };
bool shows(const EffectDeed& deed, Conduct conduct);

/// One effect over the scoring hands that hold it.
struct EffectRecord {
    uint64_t held = 0;
    uint64_t fired = 0;
    /// The hands that carry numbers of their own for it, and those numbers if they are the same in all.
    uint64_t ownNumbers = 0;
    std::optional<Amounts> commonNumbers;
    /// The hands whose events were held to its rule, and those of them that break it.
    uint64_t checked = 0;
    uint64_t broke = 0;
    double points = 0;

    void add(const EffectRecord& other);
    uint64_t count(Conduct conduct) const;
    /// Its mean share of the score in a hand that holds it, which is not what removing it would cost.
    double worth() const { return held > 0 ? points / static_cast<double>(held) : 0; }
};

/// What every effect did over a run.
struct EffectCensus {
    uint64_t hands = 0;
    std::map<EffectId, EffectRecord> effects;
    /// Some fields of the specs' run state that a rule could read.
    std::set<Name> numbers;
    std::set<Name> flags;

    void add(const Evaluation& evaluation, const CheckSettings& settings);
    void add(const EffectCensus& other);
};

} // namespace cascade
