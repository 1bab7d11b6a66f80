#include "model/features/runs/run_side.h"

#include "model/features/explain/rescoring.h"
#include "model/text/spelling.h"

namespace cascade {
namespace {

void forgetNumbersOf(const RuleBook& book, Hand& hand) {
    const auto chosen = book.choose(hand);
    if (!chosen) {
        return;
    }
    const Ruleset& rules = *chosen->rules;
    HandSpec& spec = hand.spec;
    hand.original.clear();
    forEachEffect(spec, [&](Place place, size_t, Effect& effect) {
        const auto known = rules.at(place).find(effect.id);
        if (!effect.written.empty() && !rules.coded.contains({place, effect.id}) &&
            known != rules.at(place).end() && known->second == effect.amounts) {
            effect.written = {};
        }
    });
    if (rules.mercyCap == spec.mercyCap) {
        spec.written.remove(SpecField::MercyCap);
    }
    if (rules.engineMomentMinChips.value_or(0) == spec.engineMomentMinChips) {
        spec.written.remove(SpecField::EngineMomentMinChips);
    }
}

void bindIfPossible(Evaluation& evaluation, const CheckSettings& settings) {
    evaluation.chosen = settings.rules.choose(evaluation.hand).value_or(ChosenRules());
    evaluation.conventions = evaluation.rules().conventions;
    evaluation.notes.clear();
    std::ignore = bind(evaluation.hand.spec, evaluation.rules(), evaluation.notes, OnTrust::WhatRulesLack);
}

void takeGoldenFromElsewhere(Evaluation& evaluation, const CheckSettings& settings) {
    evaluation.hand.removeTracks();
    evaluate(std::span(&evaluation, 1), settings, Depth::Bind);
    evaluation.notes.clear();
    if (settings.rules.choose(evaluation.hand)) {
        evaluation.error.reset();
    }
}

bool hasCharmRules(const RuleBook& book) {
    return std::ranges::any_of(
        book.given, [](const RulesetPtr& rules) { return rules->learned || !rules->coded.empty(); });
}

/// A recording is read by the rules that it was made under: edited ones would misread its conventions.
void resolveForRun(std::span<Evaluation> hands, const RunSide& side) {
    if (!side.replacing || side.settings.gameResolver || !hasCharmRules(side.settings.rules) ||
        side.replacing->given == side.settings.rules.given) {
        evaluate(hands, side.settings, Depth::Resolve);
        for (Evaluation& hand : hands) {
            if (side.rulesWin && !hand.error && hand.expected) {
                static_cast<Reference&>(hand) = *std::exchange(hand.expected, std::nullopt);
                hand.gameTrack.reset();
            }
        }
        return;
    }
    CheckSettings asRecorded = side.settings;
    asRecorded.rules = *side.replacing;
    for (Evaluation& hand : hands) {
        if (hand.error) {
            evaluate(std::span(&hand, 1), side.settings, Depth::Resolve);
            continue;
        }
        evaluate(std::span(&hand, 1), asRecorded, Depth::Resolve);
        const auto edited = side.settings.rules.choose(hand.hand);
        if (edited && !hand.error && !hand.blanks.from) {
            rescoreUnder(*edited, hand);
        } else {
            hand.error.reset();
            evaluate(std::span(&hand, 1), side.settings, Depth::Resolve);
        }
    }
}

} // namespace

TrackId RunSide::trackFor(const Hand& hand) const {
    if (track) {
        return *track;
    }
    if (hand.track(TrackId::Golden) != nullptr) {
        return TrackId::Golden;
    }
    return hand.track(TrackId::Harness) != nullptr ? TrackId::Harness : TrackId::Resolver;
}

RunSides rebalanced(RunSides sides) {
    sides.a.replacing = sides.b.replacing = sides.a.settings.rules;
    return sides;
}

RunSides withRulesDeciding(RunSides sides) {
    // Numbers reach a game's resolver in the spec, though it may not heed them. Rules cannot reach it.
    sides.a.rulesWin = sides.b.rulesWin = true;
    if (hasCharmRules(sides.b.settings.rules)) {
        sides.a.settings.gameResolver = sides.b.settings.gameResolver = nullptr;
    }
    return sides;
}

std::string trackList(EnumSet<TrackId> tracks) {
    std::vector<std::string> names;
    for (const TrackId id :
         {TrackId::Golden, TrackId::Harness, TrackId::Ui, TrackId::Resolver, TrackId::Rules}) {
        if (tracks.has(id)) {
            names.emplace_back(nameOf(id));
        }
    }
    return names.empty() ? "nothing" : listed(names, "or");
}

void prepareForRun(std::span<Evaluation> hands, const RunSide& side) {
    // Neighbours that need resolving go together, since a game's resolver is quicker at many.
    size_t first = 0;
    for (size_t i = 0; i <= hands.size(); ++i) {
        if (i < hands.size() && (hands[i].error || side.trackFor(hands[i].hand) == TrackId::Resolver)) {
            if (side.replacing && !hands[i].error) {
                forgetNumbersOf(*side.replacing, hands[i].hand);
            }
            continue;
        }
        if (i > first) {
            resolveForRun(hands.subspan(first, i - first), side);
        }
        if (i < hands.size() && side.track == TrackId::Golden && side.settings.goldens) {
            takeGoldenFromElsewhere(hands[i], side.settings);
        } else if (i < hands.size()) {
            bindIfPossible(hands[i], side.settings);
        }
        first = i + 1;
    }
}

const Track* trackInRun(const Evaluation& evaluation, TrackId id, Track& scratch) {
    if (id != TrackId::Resolver && id != TrackId::Rules) {
        return evaluation.hand.track(id);
    }
    scratch = evaluation.trackOf(id);
    return &scratch;
}

std::optional<int64_t> runScore(const Track& track) {
    const bool nothingHappened = track.hasEvents && track.events.empty() && !track.mayStopEarly();
    return nothingHappened ? track.score.value_or(0) : scoreOf(track);
}

} // namespace cascade
