#include "model/check/evaluation.h"

#include "model/compare/recorded_amounts.h"
#include "model/compare/verdict_words.h"
#include "model/rules/resolver.h"

namespace cascade {
namespace {

void prepare(Evaluation& evaluation, const CheckSettings& settings) {
    Hand& hand = evaluation.hand;
    const auto chosen = settings.rules.choose(hand);
    if (!chosen) {
        evaluation.error = chosen.error();
        return;
    }
    evaluation.chosen = *chosen;
    evaluation.conventions = evaluation.rules().conventions;
    auto bound = bind(hand.spec, evaluation.rules(), evaluation.notes);
    if (const Track* golden = settings.goldens ? settings.goldens->find(hand) : nullptr) {
        hand.addTrack(TrackId::Golden) = *golden;
        evaluation.goldenJoined = true;
    }
    const Track* harness = hand.track(TrackId::Harness);
    if (settings.recordedAmounts && harness != nullptr && harness->hasEvents) {
        takeRecordedAmounts(hand.spec, *harness, evaluation.conventions);
        evaluation.amountsTaken = true;
        evaluation.notes.clear();
        bound = bind(hand.spec, evaluation.rules(), evaluation.notes);
    }
    if (!bound && !settings.gameResolver) {
        evaluation.error = bound.error();
    }
}

void judgeTracks(Evaluation& evaluation) {
    if (!evaluation.gameTrack) {
        if (auto plain = plainAgreement(evaluation.hand, evaluation.events, evaluation.options)) {
            evaluation.verdict = std::move(*plain);
            return;
        }
    }
    evaluation.verdict = judge(evaluation.hand, evaluation.resolverTrack(), evaluation.context());
}

} // namespace

Track Evaluation::resolverTrack() const { return gameTrack ? *gameTrack : referenceFrom(events); }

int64_t Evaluation::score() const { return gameTrack ? scoreOf(*gameTrack).value_or(0) : finalScore(events); }

std::string Evaluation::sentence() const {
    if (error) {
        return "This hand cannot be checked: " + (error->field.empty() ? "" : error->field + ": ") +
               error->cause;
    }
    return verdictSentence(verdict, hand, resolverTrack());
}

std::vector<Lane> Evaluation::lanes() const {
    return error ? std::vector<Lane>() : lanesOf(hand, resolverTrack(), verdict, context());
}

void evaluate(std::span<Evaluation> hands, const CheckSettings& settings, Depth depth) {
    for (Evaluation& evaluation : hands) {
        evaluation.chosen = {};
        evaluation.notes.clear();
        evaluation.events.clear();
        evaluation.gameTrack.reset();
        evaluation.verdict = {};
        evaluation.goldenJoined = evaluation.amountsTaken = false;
        evaluation.options = settings.compare;
        if (!evaluation.error && depth >= Depth::Bind) {
            prepare(evaluation, settings);
        }
        if (!evaluation.error && depth >= Depth::Resolve) {
            const auto resolved = resolve(evaluation.hand.spec, evaluation.conventions, evaluation.events);
            if (!resolved && !settings.gameResolver) {
                evaluation.error = resolved.error();
            }
        }
    }
    if (settings.gameResolver && depth >= Depth::Resolve) {
        settings.gameResolver->resolve(hands);
    }
    for (Evaluation& evaluation : hands) {
        if (evaluation.error) {
            evaluation.verdict.status = Status::Error;
        } else if (depth == Depth::Judge) {
            judgeTracks(evaluation);
        }
    }
}

Evaluation evaluate(Hand hand, const CheckSettings& settings, Depth depth) {
    Evaluation evaluation;
    evaluation.hand = std::move(hand);
    evaluate(std::span(&evaluation, 1), settings, depth);
    return evaluation;
}

} // namespace cascade
