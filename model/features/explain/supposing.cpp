#include "model/features/explain/supposing.h"

#include "model/features/explain/carry_over.h"
#include "model/scoring/steps.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// A bend stays while its effect is held, and the card, or the number of hits, is still there.
void keepBends(const Evaluation& recorded, Evaluation& variant) {
    const HandSpec& before = recorded.hand.spec;
    HandSpec& after = *variant.played;
    const std::vector<Name> held = possibleBenders(after);
    for (Bend bend : recorded.bends) {
        const StepNumber number = bend.seen.number;
        const Name card =
            nameOf(number == StepNumber::Pips ? before.cards[bend.seen.slot] : before.cards.back());
        for (size_t slot = 0; slot < after.cards.size() && contains(held, bend.effect); ++slot) {
            const bool sameCard = nameOf(after.cards[slot]) == card;
            const bool last = slot + 1 == after.cards.size();
            const std::array stays{sameCard, last && after.hitCount == before.hitCount, last && sameCard,
                                   last};
            if (stays[static_cast<size_t>(number)]) {
                bend.seen.slot = static_cast<uint16_t>(slot);
                bendTo(variant.bends.emplace_back(bend).seen, after);
            }
        }
    }
}

bool haveSameCards(const HandSpec& a, const HandSpec& b) {
    return std::ranges::equal(a.cards, b.cards,
                              [](const Card& x, const Card& y) { return nameOf(x) == nameOf(y); });
}

/// Other cards make the archetype that the law gives them, unless the user has chosen one.
void followTheCards(const Evaluation& recorded, OnTrust trust, HandSpec& spec) {
    const HandSpec& original = recorded.hand.spec;
    const bool chosen =
        !spec.archetype || !original.archetype || spec.archetype->id != original.archetype->id;
    const auto id =
        chosen || haveSameCards(spec, original) ? std::nullopt : archetypeByLaw(spec, recorded.rules());
    if (id && id != spec.archetype->id) {
        HandSpec other = spec;
        other.archetype = Effect{.id = *id, .bare = true, .state = spec.archetype->state};
        if (std::vector<BindingNote> notes; bind(other, recorded.rules(), notes, trust)) {
            spec = std::move(other);
        }
    }
}

void scoreLike(const Evaluation& recorded, Evaluation& variant) {
    variant.chosen = recorded.chosen;
    variant.conventions = recorded.conventions;
    variant.options = recorded.options;
    const OnTrust trust = std::min(recorded.sources.effects, OnTrust::WhatRulesLack);
    if (const auto bound = bind(variant.hand.spec, recorded.rules(), variant.notes, trust); !bound) {
        variant.error = bound.error();
        return;
    }
    HandSpec& spec = variant.played.emplace(variant.hand.spec);
    followTheCards(recorded, trust, spec);
    if (recorded.sources.effects == OnTrust::Everything) {
        forEachEffect(spec, [](Place, size_t, Effect& effect) { effect.onTrust = effect.written.empty(); });
    }
    const TrustedLimits unwritten = TrustedLimits::notIn(spec);
    const TrustedLimits& limits =
        variant.sources.limits = {unwritten.cap && recorded.sources.limits.cap,
                                  unwritten.threshold && recorded.sources.limits.threshold};
    spec.mercyCap = limits.cap ? recorded.spec().mercyCap : spec.mercyCap;
    spec.engineMomentMinChips =
        limits.threshold ? recorded.spec().engineMomentMinChips : spec.engineMomentMinChips;
    keepBends(recorded, variant);
    const auto ran = carryOver(recorded, spec).and_then([&](Contributions fired) {
        variant.contributions = std::move(fired);
        return runSevenSteps(spec, variant.contributions, variant.conventions, variant.events);
    });
    variant.error = ran ? std::nullopt : std::optional(ran.error());
}

} // namespace

Hand variantOf(const Hand& hand, HandSpec spec) {
    Hand variant;
    variant.embeddedRules = hand.embeddedRules;
    variant.meta = hand.metaValue("build").empty() ? nullptr : hand.meta;
    variant.spec = std::move(spec);
    return variant;
}

std::vector<Evaluation> suppose(const Evaluation& recorded, std::vector<Hand> variants,
                                const CheckSettings& settings) {
    std::vector<Evaluation> results(variants.size());
    for (size_t i = 0; i < results.size(); ++i) {
        results[i].hand = std::move(variants[i]);
    }
    if (settings.gameResolver || (recorded.error && !overflowed(recorded))) {
        evaluate(results, settings);
        return results;
    }
    for (Evaluation& variant : results) {
        scoreLike(recorded, variant);
        variant.verdict.status = variant.error ? Status::Error : Status::Unchecked;
    }
    return results;
}

std::vector<std::string> mayReact(const Evaluation& variant) {
    std::vector<std::string> ids;
    if (variant.gameTrack || variant.events.size() <= 1) {
        return ids;
    }
    for (const Seat seat : variant.contributions.unknown) {
        const std::string id(effectAt(variant.spec(), seat)->id.text());
        if ((seat.place == Place::Arcanum || seat.place == Place::HouseRule) && !contains(ids, id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool mayMeetTheCap(const Evaluation& variant, const Evaluation& recorded) {
    return !variant.gameTrack && variant.sources.limits.cap && variant.spec().mercyCap == noMercyCap &&
           recorded.witness && !variant.events.empty() && !recorded.events.empty() &&
           variant.events.back().mult > recorded.events.back().mult;
}

bool restsOnTrust(const Evaluation& variant, const Evaluation& recorded) {
    return !mayReact(variant).empty() || mayMeetTheCap(variant, recorded);
}

std::vector<std::string> assumptionsOf(const Evaluation& variant, const Evaluation& recorded) {
    std::vector<std::string> sentences;
    if (variant.error || variant.events.size() <= 1) {
        return sentences;
    }
    const HandSpec& spec = variant.hand.spec;
    const HandSpec& original = recorded.hand.spec;
    const Name asked = spec.archetype.value_or(Effect()).id;
    const Effect scored = variant.spec().archetype.value_or(Effect());
    const bool byLaw = !variant.gameTrack && archetypeByLaw(spec, recorded.rules()) == scored.id;
    if (scored.id != asked) {
        sentences.push_back(fmt::format(
            "{} the archetype {}{}.", byLaw ? "These cards make" : "The game makes", scored.id.text(),
            byLaw && scored.state != 0
                ? fmt::format(", taken to have the same {}", stateText(spec.state(scored.state)))
                : ""));
    } else if (!variant.gameTrack && !byLaw && !haveSameCards(spec, original) &&
               asked == original.archetype.value_or(Effect()).id) {
        sentences.push_back(fmt::format("The archetype is assumed to stay {}.", asked.text()));
    }
    std::vector<std::string> ids = mayReact(variant);
    const bool otherState = spec.runState != original.runState || spec.entryStates != original.entryStates;
    const auto& unknown = variant.contributions.unknown;
    if (!variant.gameTrack && otherState && contains(unknown, Seat{Place::Archetype})) {
        ids.emplace_back(asked.text());
    }
    if (!ids.empty()) {
        sentences.push_back(
            fmt::format("The true score is not known: {} {} no rule, and {} taken to fire as recorded.",
                        listed(ids), ids.size() == 1 ? "has" : "have", ids.size() == 1 ? "is" : "are"));
    }
    if (mayMeetTheCap(variant, recorded)) {
        sentences.emplace_back("The mercy cap is not known, and may be lower than this mult.");
    }
    return sentences;
}

} // namespace cascade
