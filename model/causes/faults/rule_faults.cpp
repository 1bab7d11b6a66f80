#include "model/causes/faults/rule_faults.h"

#include "model/reference/trust.h"
#include "model/rules/resolver.h"
#include "model/rules/rule_words.h"

namespace cascade {
namespace {

constexpr FaultKind otherRule{
    "rule/{effect}/{rule}", "{effect} {rule}", assumes::slip, [](const Fault&, BentHand&) {}, false,
    "{effect}'s rule"};

/// What has no rule stays as it was.
std::function<void(BentHand&)> rescoring(const RulesetPtr& learned, Place place = {}, Name id = {},
                                         std::shared_ptr<const Rule> rule = {}) {
    return [learned, place, id, rule = std::move(rule)](BentHand& hand) {
        HandSpec& spec = hand.editSpec();
        if (learned) {
            bindTrusted(spec, *learned);
        }
        forEachEffect(spec, [&](Place own, size_t, Effect& effect) {
            if (rule && own == place && effect.id == id) {
                effect.rule = rule.get();
                effect.onTrust = false;
            }
        });
        Contributions known;
        contribute(spec, known);
        std::vector<ReadFiring> before;
        for (const auto& queue : hand.contributions) {
            for (const Contribution& firing : queue) {
                before.push_back({firing, before.size()});
            }
        }
        takeOnTrust(spec, known, before, hand.contributions);
    };
}

} // namespace

Fault wrongRule(Place place, Name id, const Rule& right, Rule other, double assumptions,
                const RulesetPtr& learned) {
    RuleChange change{keyOf(other), differenceOf(right, other), sentenceOf(right), sentenceOf(other),
                      assumptions};
    change.apply = rescoring(learned, place, id, std::make_shared<const Rule>(std::move(other)));
    return {.kind = &otherRule,
            .place = place,
            .subject = id,
            .rule = std::make_shared<const RuleChange>(std::move(change))};
}

std::shared_ptr<const RuleChange> scoringBy(const RulesetPtr& learned) {
    return learned ? std::make_shared<const RuleChange>(RuleChange{.apply = rescoring(learned)}) : nullptr;
}

} // namespace cascade
