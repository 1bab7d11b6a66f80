#include "model/learn/modifiers/hearing.h"

namespace cascade {

void Hearing::bindToDrafts() {
    for (const auto& [id, effect] : study.effects) {
        drafts_[id] = effect.draft.rule;
    }
    hands.bindTo(withModifiers(drafts_, study.modifiers));
}

void Hearing::rebind(const Modifier& modifier) {
    hands.replaceModifiers(withModifiers(
        modifier.flag ? drafts_ : RuleTable{{modifier.id, drafts_.at(modifier.id)}}, study.modifiers));
}

std::vector<uint32_t> Hearing::handsWith(const Modifier& modifier) const {
    std::vector<uint32_t> own;
    for (uint32_t hand = 0; hand < hands.hands().size(); ++hand) {
        if (modifier.isIn(hands.hands()[hand])) {
            own.push_back(hand);
        }
    }
    return own;
}

bool Hearing::isReliable(const EffectId& id) const {
    return id == EffectId() ||
           (study.effects.at(id).exceptions == 0 && study.effects.at(id).grasp != Grasp::BuildsDiffer);
}

Tryings Hearing::exceptionsIn(std::span<const uint32_t> some) {
    Tryings tryings;
    for (const uint32_t hand : some) {
        hands.tryOn(hand, tryings);
    }
    std::erase_if(tryings, [&](const Trying& own) { return !own.wrong || !isReliable(own.victim()); });
    return tryings;
}

} // namespace cascade
