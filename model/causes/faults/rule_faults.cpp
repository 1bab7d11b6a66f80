#include "model/causes/faults/rule_faults.h"

#include "model/rules/modification.h"
#include "model/rules/rule_words.h"
#include "model/text/spelling.h"

namespace cascade {
namespace {

constexpr FaultKind otherRule{
    "rule/{effect}/{rule}", "{effect} {rule}", assumes::slip, [](const Fault&, BentHand&) {}, true,
    "{effect}'s rule"};

/// A learned ruleset doubts the company that it seldom saw. Where its rules give the hand all the same, they
/// hold there, and so a fault in one of them can show.
void dropIdleDoubts(BentHand& hand) {
    const HandSpec spec = hand.spec();
    const Contributions firings = hand.contributions;
    Events doubted;
    hand.resolveInto(doubted);
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        if (effect.rule != nullptr) {
            hand.giveRule(seat, withoutDoubts(*effect.rule));
        }
    });
    hand.rescore();
    if (Events sure; !hand.resolveInto(sure) || sure != doubted) {
        hand.editSpec() = spec;
        hand.contributions = firings;
    }
}

/// Takes away the silencing that reaches the fault's subject, or any effect if it has none.
template <bool OnlyByAFlag> void ignoreSilence(const Fault& fault, BentHand& hand) {
    std::vector<Modification> modifications;
    findModifications(hand.spec(), modifications);
    bool any = false;
    for (const Modification& own : modifications) {
        bool ignored = false;
        forEachSeat(hand.spec(), [&](Seat seat, const Effect& effect) {
            ignored |=
                (fault.subject.empty() || effect.id == fault.subject) && reaches(own, hand.spec(), seat);
        });
        if (ignored && own.how->manner == Manner::Silences && (!OnlyByAFlag || own.how->whom == Whom::Self)) {
            Rule rule = *effectAt(hand.spec(), own.by)->rule;
            std::erase_if(rule.clauses, [&](const Clause& clause) { return clause.modifies == *own.how; });
            hand.giveRule(own.by, rule);
            any = true;
        }
    }
    if (any) {
        hand.rescore();
    }
}

constexpr FaultKind effectUnsilenced{"unsilenced/{effect}", "{effect} fires though it is silenced",
                                     assumes::slip, ignoreSilence<false>, true};
constexpr FaultKind allUnsilenced{"unsilenced", "silenced charms fire", assumes::sweeping,
                                  ignoreSilence<false>, true};
constexpr FaultKind flagIgnored{"unsilenced/by-a-flag", "charms fire though a flag has disabled them",
                                assumes::wholeStep, ignoreSilence<true>, true};

std::function<void(BentHand&)> rescoring(const RulesetPtr& learned, Place place = {}, Name id = {},
                                         std::shared_ptr<const Rule> rule = {}) {
    return [learned, place, id, rule = std::move(rule)](BentHand& hand) {
        HandSpec& spec = hand.editSpec();
        if (learned) {
            bindTrusted(spec, *learned);
        }
        if (rule && std::ranges::any_of(hand.contributions.unknown, [&](Seat seat) {
                return seat.place == place && effectAt(spec, seat)->id == id;
            })) {
            dropIdleDoubts(hand);
        }
        forEachEffect(spec, [&](Place own, size_t, Effect& effect) {
            if (rule && own == place && effect.id == id) {
                effect.rule = rule.get();
                effect.onTrust = false;
            }
        });
        hand.rescore();
    };
}

std::string inBrackets(const std::vector<std::string>& remarks) {
    return remarks.empty() ? "" : " (" + listed(remarks) + ")";
}

} // namespace

Fault wrongRule(Place place, Name id, const Rule& right, Rule other, double assumptions,
                const RulesetPtr& learned) {
    RuleChange change{keyOf(other), differenceOf(right, other), sentenceOf(right), sentenceOf(other),
                      assumptions};
    if (change.before == change.after) {
        change.before += inBrackets(finePrintOf(right));
        change.after += inBrackets(finePrintOf(other));
    }
    change.right = std::make_shared<const Rule>(right);
    change.other = std::make_shared<const Rule>(std::move(other));
    change.apply = rescoring(learned, place, id, change.other);
    return {.kind = &otherRule,
            .place = place,
            .subject = id,
            .rule = std::make_shared<const RuleChange>(std::move(change))};
}

Faults silenceFaults(Place place, Name id) {
    return {shared({.kind = &effectUnsilenced, .place = place, .subject = id}), shared({&flagIgnored}),
            shared({&allUnsilenced})};
}

std::shared_ptr<const RuleChange> scoringBy(const RulesetPtr& learned) {
    return learned ? std::make_shared<const RuleChange>(RuleChange{.apply = rescoring(learned)}) : nullptr;
}

} // namespace cascade
