#include "app/session/what_if/explainer.h"

namespace cascade::gui {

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
    if (subject_ && (!subject_->evaluation.error || overflowed(subject_->evaluation))) {
        const bool brief = subject_->evaluation.events.size() <= eventsWithinAFrame;
        const auto work = [subject = subject_] { return explain(subject->evaluation, *subject->settings); };
        if (brief && !subject_->settings->gameResolver &&
            subject_->evaluation.hand.spec.arcana.size() <= eventsWithinAFrame) {
            explanation_ = work();
        } else {
            jobs_.run(
                {.title = title, .outlivesHands = true, .quiet = brief},
                [work](JobControl&) { return work(); },
                [this](Explanation explained) {
                    explanation_ = std::move(explained);
                    emit changed();
                });
        }
    }
    emit changed();
}

} // namespace cascade::gui
