#pragma once

#include "model/features/balance/effect_census.h"

namespace cascade {

/// How far the hands bear an effect's rule out.
enum class Assurance : uint8_t { Broken, NoRule, Unchecked, Thin, Sure };

/// An effect as the Charms page shows it. Its texts are not yet `printable`.
struct EffectCard {
    EffectId effect;
    /// None if the ruleset lacks it.
    std::optional<Rule> rule;
    /// What the user has made of that.
    std::optional<Rule> edit;
    EffectRecord record;

    /// Every hand has numbers of its own for it, so no rule would reach it.
    bool overridden() const { return record.held > 0 && record.ownNumbers == record.held; }
    Assurance assurance() const;
    /// Its rule as it stands: "+3 mult for each heart".
    std::string sentence() const;
    /// "holds in 779 hands", "broken in 12 of 779"
    std::string assuranceWords() const;
    /// The same as a sentence, with what follows from it.
    std::string assuranceSentence() const;
    /// "fires in 62% of 779 hands"
    std::string firingWords() const;
};

using RuleChanges = std::map<EffectId, Rule>;

/// One for each effect of the census, the ruleset or the changes. `rules` may be
/// null. The demo's effects count only if the hands hold them.
std::vector<EffectCard> cardsOf(const EffectCensus& census, const Ruleset* rules, const RuleChanges& changes);

/// "40 effects in 8,000 hands: 38 rules hold, 2 are broken."
std::string headlineOf(const std::vector<EffectCard>& cards, uint64_t hands);

} // namespace cascade
