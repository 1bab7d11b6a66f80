#pragma once

#include "model/learn/effects/learning_terms.h"

#include <set>

namespace cascade {

/// An effect, or a flag in the run state, that is taken to change how other effects work.
struct Modifier {
    /// Unless it is a flag.
    EffectId id;
    /// As each charm sees it. Its clauses then go into every charm's rule.
    std::optional<Requirement> flag;
    std::vector<Clause> clauses;

    bool isIn(const Observation& hand) const;
    Clause clause(const Modifying& how) const {
        return {.when = flag ? onlyIf(*flag) : Condition(), .modifies = how};
    }
    bool sameAs(const Modifier& other) const { return id == other.id && flag == other.flag; }
};

/// One effect's rule, held to one hand. The cards' pips count as an effect with no id.
struct Trying {
    uint32_t hand = 0;
    /// Null for the pips.
    const Sighting* sighting = nullptr;
    bool wrong = false;

    EffectId victim() const {
        return sighting != nullptr ? EffectId(sighting->seat.place, sighting->view().effect()->id)
                                   : EffectId();
    }
};

using RuleTable = std::map<EffectId, Rule>;

/// Each effect's own rule, with the clauses of its modifier.
RuleTable withModifiers(RuleTable own, std::span<const Modifier> modifiers);

/// Those that give anything in any hand.
std::set<EffectId> effectsThatFire(const std::vector<Observation>& hands);

/// The hands, bound to rules that can be changed and tried again.
class RuledHands {
public:
    explicit RuledHands(std::vector<Observation> hands);
    RuledHands(const RuledHands&) = delete;

    const std::vector<Observation>& hands() const { return hands_; }
    /// `rules` has every effect of the hands.
    void bindTo(const RuleTable& rules);
    /// The same, but far quicker, for rules that differ only in their modifiers. Only `tryOn` heeds them.
    void replaceModifiers(const RuleTable& rules);
    const Rule& ruleOf(const EffectId& id) const { return rules_.at(id); }

    /// Appends all that the rules say anything of.
    void tryOn(uint32_t hand, std::vector<Trying>& into);
    std::vector<Trying> tryOnAll();

private:
    std::vector<Observation> hands_;
    std::vector<std::vector<Sighting>> sightings_;
    RuleTable rules_;
};

} // namespace cascade
