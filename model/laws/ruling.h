#pragma once

#include "model/laws/law.h"
#include "model/laws/run_hand.h"

namespace cascade {

/// One law, held to one step or one hand.
struct Ruling {
    enum class Result : uint8_t { Kept, Broken, Unchecked };

    /// An effect's id, `ofTheRun` or `ofTheHand`.
    Name owner;
    LawPtr law;
    Result result = Result::Unchecked;
    /// The owner has just arrived, so the law says where it starts.
    bool arrival = false;
    /// The move that was due; null where the state should have stayed.
    const Move* move = nullptr;
    /// Any of them may be none. Where several texts would do, `expected` is the first.
    FieldValue from;
    FieldValue expected;
    FieldValue actual;
    /// For a broken step that a RunFollower found.
    std::shared_ptr<const RunHand> earlier;
    std::shared_ptr<const RunHand> later;

    bool broken() const { return result == Result::Broken; }
    /// The owner, if that is an effect.
    Name subject() const { return owner == ofTheRun() || owner == ofTheHand() ? Name() : owner; }
};
using Rulings = std::vector<Ruling>;

/// Appends one for each law of the run, and of each effect that the later hand holds.
///
/// A step is not judged across two rulesets, beside an effect that a wary ruleset lacks, or for a charm that
/// either hand holds twice, since nothing tells the copies apart.
void ruleOnStep(const RunHand& earlier, const RunHand& later, Rulings& into);
/// The same for one law.
Ruling rulingOnStep(Name owner, const LawPtr& law, const RunHand& earlier, const RunHand& later);

/// Appends one for each law of a hand that this bound one breaks.
void findBrokenLaws(const HandSpec& spec, const Ruleset& rules, Rulings& into);
Ruling rulingOnHand(const LawPtr& law, const HandSpec& spec);

/// The one archetype that the law gives these cards; none if there is no law, or it does not tell.
std::optional<Name> archetypeByLaw(const HandSpec& spec, const Ruleset& rules);

} // namespace cascade
