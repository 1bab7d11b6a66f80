#include "app/session/playback/beat_times.h"

#include "model/hand/pace.h"

#include <algorithm>

namespace cascade::gui {
namespace {

TimedBeats untimedBeats(const Timeline& timeline, size_t lane) {
    TimedBeats beats(timeline.lanes[lane].track.events.size());
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        if (const int position = timeline.rows[row].cells[lane].position; position >= 0) {
            beats[static_cast<size_t>(position)] = {static_cast<int>(row), position};
        }
    }
    return beats;
}

double beatMs(const Pace& pace, const Animator& animator, std::optional<bool> slowMode = {}) {
    // A stranger's speed must not stop the clock.
    constexpr double mostFactor = 1000;
    return animator.beat(slowMode.value_or(pace.slowMode())) /
           (pace.speed() > 0 ? std::clamp(pace.speed(), 1 / mostFactor, mostFactor) : 1);
}

} // namespace

std::optional<size_t> uiLaneOf(const Timeline& timeline) {
    const auto found = std::find_if(timeline.lanes.begin(), timeline.lanes.end(),
                                    [](const Lane& lane) { return lane.id == TrackId::Ui; });
    return found != timeline.lanes.end() ? std::optional(static_cast<size_t>(found - timeline.lanes.begin()))
                                         : std::nullopt;
}

TimedBeats expectedBeats(const Timeline& timeline, size_t lane, const Animator& animator,
                         std::optional<bool> slowMode) {
    if (timeline.lanes.empty()) {
        return {};
    }
    const auto uiLane = uiLaneOf(timeline);
    const Track noUi;
    Pace pace(uiLane ? timeline.lanes[*uiLane].track : noUi);
    TimedBeats beats = untimedBeats(timeline, lane);
    double now = 0;
    for (TimedBeat& beat : beats) {
        if (const int shown =
                uiLane ? timeline.rows[static_cast<size_t>(beat.row)].cells[*uiLane].position : -1;
            shown >= 0) {
            pace.reach(static_cast<size_t>(shown));
        }
        const bool engine =
            timeline.lanes[lane].track.events[static_cast<size_t>(beat.position)].values.engineMoment;
        beat.atMs = now;
        beat.lengthMs = beatMs(pace, animator, slowMode) * (engine ? animator.playbackSlowdown() : 1);
        now += beat.lengthMs;
    }
    return beats;
}

TimedBeats recordedBeats(const Timeline& timeline, const Animator& animator, std::optional<bool> slowMode) {
    const auto lane = uiLaneOf(timeline);
    if (!lane) {
        return {};
    }
    const Track& ui = timeline.lanes[*lane].track;
    TimedBeats beats;
    for (TimedBeat beat : untimedBeats(timeline, *lane)) {
        if (const auto at = static_cast<size_t>(beat.position); ui.events[at].has(Field::AtMs)) {
            beat.atMs = ui.beats[at].atMs;
            beats.push_back(beat);
        }
    }
    std::stable_sort(beats.begin(), beats.end(),
                     [](const TimedBeat& a, const TimedBeat& b) { return a.atMs < b.atMs; });
    constexpr double aDayMs = 86'400'000;
    Pace pace(ui);
    double recordedMs = beats.empty() ? 0 : beats.front().atMs;
    double now = 0;
    for (TimedBeat& beat : beats) {
        const double stretch = slowMode ? beatMs(pace, animator, slowMode) / beatMs(pace, animator) : 1;
        now += (beat.atMs - recordedMs) * stretch;
        recordedMs = beat.atMs;
        beat.atMs = now = std::min(now, aDayMs);
        pace.reach(static_cast<size_t>(beat.position));
    }
    for (size_t i = 0; i < beats.size(); ++i) {
        beats[i].lengthMs =
            i + 1 < beats.size() ? beats[i + 1].atMs - beats[i].atMs : beatMs(pace, animator, slowMode);
    }
    return beats;
}

const TimedBeat* beatAt(const TimedBeats& beats, double ms) {
    const auto after = std::partition_point(beats.begin(), beats.end(),
                                            [ms](const TimedBeat& beat) { return beat.atMs <= ms; });
    return after != beats.begin() ? &*std::prev(after) : nullptr;
}

int positionUpTo(const Timeline& timeline, size_t lane, int row) {
    for (; row >= 0; --row) {
        if (const int position = timeline.rows[static_cast<size_t>(row)].cells[lane].position;
            position >= 0) {
            return position;
        }
    }
    return -1;
}

int rowOfEvent(const Timeline& timeline, size_t lane, int position) {
    const auto found = std::find_if(timeline.rows.begin(), timeline.rows.end(), [&](const TimelineRow& row) {
        return row.cells[lane].position == position;
    });
    return found != timeline.rows.end() ? static_cast<int>(found - timeline.rows.begin()) : -1;
}

} // namespace cascade::gui
