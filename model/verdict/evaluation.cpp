#include "model/verdict/evaluation.h"

#include "model/reference/completed_track.h"
#include "model/verdict/asking.h"
#include "model/verdict/check.h"

namespace cascade {
namespace {

/// Keeps the buffers.
void forget(Assessment& assessment) {
    assessment.chosen = {};
    assessment.sources = {};
    assessment.notes.clear();
    assessment.played.reset();
    assessment.bends.clear();
    assessment.contributions.clear();
    assessment.events.clear();
    assessment.blanks = {};
    assessment.witness.reset();
    assessment.gameTrack.reset();
    assessment.gameBends.clear();
    assessment.expected.reset();
    assessment.verdict.pairs.clear();
    assessment.verdict = {.pairs = std::move(assessment.verdict.pairs)};
    assessment.possibleBends.clear();
    assessment.joinedGolden = nullptr;
}

/// Goldens are found by the bound spec, and may be the witness that decides how it is bound.
void joinGolden(Evaluation& evaluation, const GoldenIndex& goldens) {
    Hand& hand = evaluation.hand;
    respellIds(hand, evaluation.rules());
    std::vector<BindingNote> none;
    std::ignore = bind(hand.spec, evaluation.rules(), none, OnTrust::WhatRulesLack);
    evaluation.joinedGolden = goldens.find(hand);
    if (evaluation.joinedGolden != nullptr) {
        hand.addTrack(TrackId::Golden) = evaluation.joinedGolden->track;
    }
}

/// Chooses the ruleset and the sources, and fills in what the spec leaves to the ruleset.
tl::expected<void, HandError> bindHand(Evaluation& evaluation, const CheckSettings& settings,
                                       const GoldenIndex* goldens, bool hasAnswer) {
    Hand& hand = evaluation.hand;
    return settings.rules.choose(hand).and_then([&](ChosenRules chosen) {
        evaluation.chosen = chosen;
        evaluation.conventions = chosen.rules->conventions;
        if (goldens != nullptr) {
            joinGolden(evaluation, *goldens);
        }
        evaluation.sources = sourcesFor(hand, chosen.orNull(), hasAnswer, settings.recordedAmounts);
        bool otherSpelling = false;
        auto bound =
            bind(hand.spec, *chosen.rules, evaluation.notes, evaluation.sources.effects, &otherSpelling);
        if (otherSpelling) {
            respellIds(hand, *chosen.rules);
        }
        return bound;
    });
}

} // namespace

Track Evaluation::resolverTrack() const {
    return gameTrack && (expected || blanks.any()) ? completed(*gameTrack, spec(), conventions) : track();
}

Track Evaluation::resolverRecord() const {
    return gameTrack ? *gameTrack : withoutBlanks(recordedFrom(events, conventions), blanks);
}

Track Evaluation::trackOf(TrackId id) const {
    if (id == TrackId::Resolver || id == TrackId::Rules) {
        return id == TrackId::Rules ? expected->track() : resolverTrack();
    }
    return *hand.track(id);
}

int64_t Evaluation::score() const {
    return gameTrack ? scoreOf(*gameTrack).value_or(finalScore(events)) : finalScore(events);
}

bool Evaluation::leftItsGolden() const {
    const bool onlyTheHarnessSays = verdict.undecided.has(Culprit::Golden) && witness == TrackId::Harness;
    return verdict.blame.has(Culprit::Golden) && (gameTrack || onlyTheHarnessSays);
}

std::vector<Lane> Evaluation::lanes() const {
    if (error) {
        return {};
    }
    std::vector<Lane> lanes = lanesOf(hand, resolverTrack(), verdict, context());
    const bool goldenKeepsToTheRules = verdict.find(TrackId::Golden, TrackId::Rules) != nullptr;
    if (verdict.resolverDeparts() && !goldenKeepsToTheRules) {
        addLane(lanes, sources.resolverDecides ? "Steps" : "Rules", expected->track(), 0, context());
        holdFirstLaneTo(lanes.size() - 1, lanes, context());
    } else if (goldenKeepsToTheRules || leftItsGolden()) {
        holdFirstLaneTo(
            static_cast<size_t>(std::ranges::find(lanes, TrackId::Golden, &Lane::id) - lanes.begin()), lanes,
            context());
    }
    return lanes;
}

const Track* trustedTrack(const Evaluation& evaluation) {
    if (evaluation.gameTrack) {
        return &*evaluation.gameTrack;
    }
    const auto witness = witnessOf(evaluation.hand);
    return witness ? evaluation.hand.track(*witness) : nullptr;
}

ReferenceTerms termsFor(const Evaluation& evaluation, const Profile& profile) {
    ReferenceTerms terms{evaluation.rules(), profile, evaluation.sources};
    if (evaluation.gameTrack) {
        // The UI shows another build's events, and the user's --exact is about the recorded tracks.
        terms.answerBends = &evaluation.gameBends;
    } else {
        terms.audit = {evaluation.options.exact, evaluation.rules().animator.shownRounding,
                       evaluation.hand.track(TrackId::Ui)};
    }
    return terms;
}

void evaluate(std::span<Evaluation> hands, const CheckSettings& settings, Depth depth) {
    for (Evaluation& evaluation : hands) {
        forget(evaluation);
        evaluation.options = settings.compare;
        if (!evaluation.error && depth >= Depth::Bind) {
            if (auto bound =
                    bindHand(evaluation, settings, settings.goldens.get(), settings.gameResolver != nullptr);
                !bound) {
                evaluation.error = std::move(bound.error());
            }
        }
    }
    if (settings.gameResolver && depth == Depth::Ask) {
        settings.gameResolver->resolveAndRemember(hands);
    } else if (settings.gameResolver && depth > Depth::Ask) {
        settings.gameResolver->resolve(hands);
        askAboutBends(hands, settings);
    }
    for (Evaluation& evaluation : hands) {
        if (!evaluation.error && depth >= Depth::Resolve) {
            check(evaluation, settings.profile, depth == Depth::Judge);
        }
        if (evaluation.error) {
            evaluation.verdict.status = Status::Error;
        }
    }
}

void evaluateAgainst(const Track& answer, Evaluation& evaluation, const CheckSettings& settings,
                     Depth depth) {
    evaluation.options = settings.compare;
    if (auto bound = bindHand(evaluation, settings, nullptr, true); !bound) {
        evaluation.error = std::move(bound.error());
        return;
    }
    evaluation.gameTrack = answer;
    check(evaluation, settings.profile, depth == Depth::Judge);
}

bool evaluateAsChange(const Track& approved, Evaluation& evaluation, const CheckSettings& settings) {
    evaluation.options = settings.compare;
    return bindHand(evaluation, settings, nullptr, true) &&
           checkAgainst(approved, evaluation, settings.profile);
}

Evaluation evaluate(Hand hand, const CheckSettings& settings, Depth depth) {
    Evaluation evaluation{{std::move(hand)}};
    evaluate(std::span(&evaluation, 1), settings, depth);
    return evaluation;
}

} // namespace cascade
