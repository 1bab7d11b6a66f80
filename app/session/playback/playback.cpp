#include "app/session/playback/playback.h"

#include <chrono>

namespace cascade::gui {

Playback::Playback(Cursor& cursor, const WhatIf& whatIf) : cursor_(cursor), whatIf_(whatIf) {
    constexpr int frameMs = 16;
    now_ = [] {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
            .count();
    };
    frame_.setInterval(frameMs);
    frame_.setTimerType(Qt::PreciseTimer);
    connect(&frame_, &QTimer::timeout, this, &Playback::tick);
    connect(&cursor, &Cursor::handChanged, this, [this] {
        slowMode_ = recordedSlowMode() ? std::nullopt : slowMode_;
        row_ = -2;
    });
    connect(&cursor, &Cursor::timelineChanged, this, [this] {
        schedule();
        // A lane that a feature adds must not stop what is playing.
        row_ = playing() && row_ >= 0 ? cursor_.row() : -2;
    });
    connect(&cursor, &Cursor::rowChanged, this, [this] {
        if (cursor_.row() != row_) {
            followRow();
        }
    });
}

std::optional<bool> Playback::recordedSlowMode() const {
    const Track* ui = cursor_.hand() != nullptr ? cursor_.hand()->hand.track(TrackId::Ui) : nullptr;
    return ui != nullptr && ui->hasEvents ? std::optional(ui->slowMode.value_or(false)) : std::nullopt;
}

bool Playback::slowMode() const { return slowMode_.value_or(recordedSlowMode().value_or(false)); }

void Playback::schedule() {
    const Timeline& timeline = cursor_.timeline();
    const Animator animator = timeline.lanes.empty() ? Animator() : cursor_.hand()->rules().animator;
    expected_ = expectedBeats(timeline, lane(), animator, slowMode_);
    recorded_ = recordedBeats(timeline, animator, slowMode_);
}

void Playback::followRow() {
    frame_.stop();
    byTime_ = false;
    row_ = cursor_.row();
    const int position = expected_.empty() ? -1 : positionUpTo(cursor_.timeline(), lane(), row_);
    timeMs_ = position >= 0 ? expected_[static_cast<size_t>(position)].atMs : 0;
    emit changed();
}

double Playback::durationMs() const {
    const auto end = [](const TimedBeats& beats) {
        return beats.empty() ? 0 : beats.back().atMs + beats.back().lengthMs;
    };
    return expected_.empty() ? 0 : std::max(end(expected_), end(recorded_));
}

size_t Playback::lane() const {
    const std::vector<Lane>& lanes = cursor_.timeline().lanes;
    if (lanes.empty() || whatIf_.subjectLane() > 0) {
        return whatIf_.subjectLane();
    }
    const size_t approved = lanes[0].against.value_or(0);
    return lanes[approved].track.events.empty() ? 0 : approved;
}

std::optional<double> Playback::beatProgress() const {
    const TimedBeat* beat = playing() && !reducedMotion_ ? beatAt(expected_, timeMs_) : nullptr;
    if (beat == nullptr || timeMs_ >= beat->atMs + beat->lengthMs) {
        return std::nullopt;
    }
    return (timeMs_ - beat->atMs) / beat->lengthMs;
}

void Playback::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    emit changed();
}

int Playback::seenPosition() const {
    if (const TimedBeat* beat = byTime_ ? beatAt(recorded_, timeMs_) : nullptr) {
        return beat->position;
    }
    const auto lane = uiLaneOf(cursor_.timeline());
    return lane ? positionUpTo(cursor_.timeline(), *lane, cursor_.row()) : -1;
}

void Playback::moveTo(double ms) {
    timeMs_ = std::clamp(ms, 0.0, durationMs());
    byTime_ = true;
    if (const TimedBeat* beat = beatAt(expected_, timeMs_)) {
        row_ = beat->row;
        cursor_.setRow(row_);
    }
    emit changed();
}

void Playback::play() {
    if (expected_.empty()) {
        return;
    }
    lastTick_ = now_();
    frame_.start();
    moveTo(timeMs_ >= (byTime_ ? durationMs() : expected_.back().atMs) ? 0 : timeMs_);
}

void Playback::pause() {
    frame_.stop();
    emit changed();
}

void Playback::seek(double ms) {
    frame_.stop();
    moveTo(ms);
}

void Playback::stepTo(int row) {
    cursor_.setRow(row);
    followRow();
}

void Playback::tick() {
    if (!playing()) {
        return;
    }
    const double now = now_();
    const double next = timeMs_ + (now - std::exchange(lastTick_, now)) * speed_;
    if (next >= durationMs()) {
        frame_.stop();
    }
    moveTo(next);
}

void Playback::setSpeed(double speed) {
    tick();
    speed_ = speed;
    emit changed();
}

void Playback::setSlowMode(bool slow) {
    const bool wasPlaying = playing();
    slowMode_ = slow == recordedSlowMode() ? std::nullopt : std::optional(slow);
    schedule();
    followRow();
    if (wasPlaying) {
        play();
    }
}

} // namespace cascade::gui
