#pragma once

#include "model/learn/modifiers/modifier_study.h"

namespace cascade {

using Tryings = std::vector<Trying>;

inline Tryings exceptionsAmong(const Tryings& all) { return filtered(all, std::mem_fn(&Trying::wrong)); }

/// A study under way, with its hands bound to its drafts and modifiers, so that a modifier's clauses can be
/// changed and tried. Private to this folder.
class Hearing {
public:
    Hearing(RuledHands& ruled, StudyResult& result) : hands(ruled), study(result) {}

    /// After the drafts, or several modifiers, have changed.
    void bindToDrafts();
    /// After this one's clauses have.
    void rebind(const Modifier& modifier);

    std::vector<uint32_t> handsWith(const Modifier& modifier) const;
    /// Only a draft that fits all its sightings can testify against a modifier. So can the pips.
    bool isReliable(const EffectId& id) const;
    /// To reliable drafts, in these hands.
    Tryings exceptionsIn(std::span<const uint32_t> some);

    RuledHands& hands;
    StudyResult& study;

private:
    RuleTable drafts_;
};

/// Replaces a suspect's clauses with what it does to the other rules: none if it is cleared. In
/// describing.cpp.
void describe(Modifier& modifier, Hearing& hearing);

/// Takes on trust, in the modifier's hands, the narrowest kind of effect that has all these exceptions.
/// `byName` allows for one rule that it treats in a way of its own. This and the next two are in
/// covering.cpp.
void cover(Modifier& modifier, Tryings exceptions, bool byName, Hearing& hearing);
/// Covers the exceptions in modifiers' hands, to rules that have none elsewhere.
void coverWhatIsLeft(Hearing& hearing);
/// Takes each rule that still fails a hand out of force, and returns how many failures there were. Pips that
/// nothing accounts for are put down to the charms and house rules that most of those hands hold.
size_t contradictRules(Hearing& hearing);

} // namespace cascade
