#include "model/verdict/evaluation.h"

#include "model/profile/input_survey.h"
#include "model/reference/completed_track.h"
#include "model/text/numbers.h"
#include "model/verdict/reference.h"
#include "model/words/verdict_words.h"
#include <fmt/format.h>

namespace cascade {
namespace {

/// Keeps the buffers.
void forget(Assessment& assessment) {
    assessment.chosen = {};
    assessment.notes.clear();
    assessment.contributions.clear();
    assessment.events.clear();
    assessment.blanks = {};
    assessment.witness.reset();
    assessment.trustedLimits = {};
    assessment.gameTrack.reset();
    assessment.expected.reset();
    assessment.verdict = {};
    assessment.goldenJoined = false;
}

void prepare(Evaluation& evaluation, const CheckSettings& settings, Depth depth) {
    Hand& hand = evaluation.hand;
    const auto chosen = settings.rules.choose(hand);
    if (!chosen) {
        evaluation.error = chosen.error();
        return;
    }
    evaluation.chosen = *chosen;
    evaluation.conventions = evaluation.rules().conventions;
    if (depth >= Depth::Resolve && skipsTheDemo(evaluation, settings)) {
        return chooseSources(evaluation, settings, std::nullopt);
    }
    bool otherSpelling = false;
    auto bound = bind(hand.spec, evaluation.rules(), evaluation.notes, &otherSpelling);
    // A game's ids are its own, however like the demo's they look.
    if (otherSpelling &&
        (chosen->source != RulesSource::Demo || (!settings.gameResolver && !witnessOf(hand, true) &&
                                                 !hasForeignId(hand.spec, evaluation.rules())))) {
        respellIds(hand, evaluation.rules());
        evaluation.notes.clear();
        bound = bind(hand.spec, evaluation.rules(), evaluation.notes);
    }
    if (const Track* golden = settings.goldens ? settings.goldens->find(hand) : nullptr) {
        hand.addTrack(TrackId::Golden) = *golden;
        evaluation.goldenJoined = true;
    }
    if (depth == Depth::Judge && bound && carriesItsNumbers(evaluation, settings) &&
        agreesAtOnce(evaluation, settings) && evaluation.verdict.status == Status::Agrees) {
        return;
    }
    if (depth >= Depth::Resolve) {
        chooseSources(evaluation, settings, bound ? std::nullopt : std::optional(bound.error()));
    } else if (chosen->source == RulesSource::Demo && witnessOf(hand, !bound)) {
        evaluation.notes.clear();
    } else if (!bound && !settings.gameResolver && !settings.recordedAmounts) {
        evaluation.error = bound.error();
    }
}

Comparison departure(const Evaluation& evaluation) {
    CompareContext context = evaluation.context();
    context.conventions = evaluation.expected->conventions;
    context.options.exact = false;
    return compare(evaluation.expected->track, *evaluation.gameTrack, context, false);
}

void pinResolver(Evaluation& evaluation) {
    Verdict& verdict = evaluation.verdict;
    verdict.pinned = true;
    verdict.status = verdict.status == Status::Unchecked ? Status::Agrees : verdict.status;
    if (Comparison comparison = evaluation.expected ? departure(evaluation) : Comparison();
        !comparison.agrees()) {
        verdict.pairs.push_back({TrackId::Resolver, TrackId::Rules, std::move(comparison)});
        verdict.blame.add(Culprit::Resolver);
        verdict.status = Status::Diverged;
    }
}

void judgeTracks(Evaluation& evaluation, const CheckSettings& settings) {
    if (evaluation.expected || !judgePlainly(evaluation)) {
        evaluation.verdict = judge(evaluation.hand, evaluation.resolverTrack(), evaluation.context());
    }
    if (evaluation.witness && evaluation.verdict.status == Status::Diverged) {
        doubtTrustedAmounts(evaluation, settings);
    }
    if (evaluation.gameTrack && evaluation.rules().learned) {
        pinResolver(evaluation);
    }
}

} // namespace

std::shared_ptr<InputSurvey> freshSurvey() { return std::make_shared<InputSurvey>(); }

Track Evaluation::resolverTrack() const {
    if (gameTrack && (expected || blanks.any())) {
        return completed(*gameTrack, hand.spec, conventions);
    }
    return blanks.any() ? withoutBlanks(referenceFrom(events), blanks) : referenceFrom(events);
}

Track Evaluation::resolverRecord() const {
    if (gameTrack) {
        return *gameTrack;
    }
    return blanks.any() ? withoutBlanks(recordedFrom(events, conventions), blanks)
                        : recordedFrom(events, conventions);
}

Track Evaluation::trackOf(TrackId id) const {
    if (id == TrackId::Resolver || id == TrackId::Rules) {
        return id == TrackId::Rules ? expected->track : resolverTrack();
    }
    return *hand.track(id);
}

int64_t Evaluation::score() const {
    return gameTrack ? scoreOf(*gameTrack).value_or(finalScore(events)) : finalScore(events);
}

std::string Evaluation::sentence() const {
    if (error) {
        return "This hand cannot be checked: " + (error->field.empty() ? "" : error->field + ": ") +
               error->cause;
    }
    const bool trusted =
        witness && verdict.status == Status::Agrees && events.size() > 1 && !contributions.unknown.empty();
    return verdictSentence(verdict, hand, [this](TrackId id) { return trackOf(id); }) +
           (trusted ? fmt::format(" The amounts of {} are taken on trust.",
                                  counted(contributions.unknown.size(), "effect"))
                    : "");
}

std::string Evaluation::auditFinding() const {
    const Comparison comparison = expected ? departure(*this) : Comparison();
    return comparison.agrees() ? "" : describe(firstCause(comparison), expected->track, *gameTrack);
}

std::vector<Lane> Evaluation::lanes() const {
    if (error) {
        return {};
    }
    std::vector<Lane> lanes = lanesOf(hand, resolverTrack(), verdict, context());
    if (verdict.find(TrackId::Resolver, TrackId::Rules) != nullptr) {
        addLane(lanes, "Learned rules", expected->track, 0, context());
    }
    return lanes;
}

void evaluate(std::span<Evaluation> hands, const CheckSettings& settings, Depth depth) {
    for (Evaluation& evaluation : hands) {
        forget(evaluation);
        evaluation.options = settings.compare;
        if (!evaluation.error && depth >= Depth::Bind) {
            prepare(evaluation, settings, depth);
        }
    }
    if (settings.gameResolver && depth >= Depth::Resolve) {
        settings.gameResolver->resolve(hands);
    }
    for (Evaluation& evaluation : hands) {
        if (evaluation.verdict.status == Status::Agrees ||
            (!evaluation.error && depth == Depth::Judge && !evaluation.gameTrack &&
             agreesAtOnce(evaluation, settings))) {
            continue;
        }
        if (!evaluation.error && depth >= Depth::Resolve) {
            evaluation.gameTrack ? referToGame(evaluation, settings) : referToRules(evaluation, settings);
        }
        if (evaluation.error) {
            evaluation.verdict.status = Status::Error;
        } else if (depth == Depth::Judge) {
            judgeTracks(evaluation, settings);
        }
    }
}

Evaluation evaluate(Hand hand, const CheckSettings& settings, Depth depth) {
    Evaluation evaluation{{std::move(hand)}};
    evaluate(std::span(&evaluation, 1), settings, depth);
    return evaluation;
}

} // namespace cascade
