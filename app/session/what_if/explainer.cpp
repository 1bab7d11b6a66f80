#include "app/session/what_if/explainer.h"

namespace cascade::gui {
namespace {

/// None where the game's own resolver disagrees with ours, which would explain another score.
std::optional<Explanation> explanationOf(const Evaluation& hand) {
    auto explained = explain(hand.hand.spec, hand.conventions);
    if (!explained ||
        (hand.gameTrack &&
         !compare(referenceFrom(explained->events), *hand.gameTrack, hand.context(), false).agrees())) {
        return std::nullopt;
    }
    return std::move(*explained);
}

} // namespace

Explainer::Explainer(const Cursor& cursor, const WhatIf& whatIf, Jobs& jobs) : whatIf_(whatIf), jobs_(jobs) {
    connect(&cursor, &Cursor::timelineChanged, this, &Explainer::follow);
}

void Explainer::follow() {
    constexpr auto title = "Explaining";
    constexpr size_t eventsWithinAFrame = 64;
    if (std::exchange(subject_, whatIf_.subject()) == whatIf_.subject()) {
        return;
    }
    jobs_.cancel(title);
    explanation_.reset();
    if (subject_ && !subject_->evaluation.error) {
        if (subject_->evaluation.events.size() <= eventsWithinAFrame) {
            explanation_ = explanationOf(subject_->evaluation);
        } else {
            jobs_.run(
                {.title = title, .outlivesHands = true},
                [subject = subject_](JobControl&) { return explanationOf(subject->evaluation); },
                [this](std::optional<Explanation> explained) {
                    explanation_ = std::move(explained);
                    emit changed();
                });
        }
    }
    emit changed();
}

} // namespace cascade::gui
