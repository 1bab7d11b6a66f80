#include "app/session/playback/beat_times.h"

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
    const auto uiLane = slowMode ? std::nullopt : uiLaneOf(timeline);
    bool slow = uiLane ? timeline.lanes[*uiLane].track.slowMode.value_or(false) : slowMode.value_or(false);
    TimedBeats beats = untimedBeats(timeline, lane);
    double now = 0;
    for (TimedBeat& beat : beats) {
        if (const int shown =
                uiLane ? timeline.rows[static_cast<size_t>(beat.row)].cells[*uiLane].position : -1;
            shown >= 0) {
            const Track& ui = timeline.lanes[*uiLane].track;
            const auto at = static_cast<size_t>(shown);
            slow = ui.events[at].has(Field::SlowMode) ? ui.beats[at].slowMode : slow;
        }
        const bool engine =
            timeline.lanes[lane].track.events[static_cast<size_t>(beat.position)].values.engineMoment;
        beat.atMs = now;
        now += animator.beat(slow) * (engine ? animator.playbackSlowdown() : 1);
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
    bool wasSlow = ui.slowMode.value_or(false);
    double recordedMs = beats.empty() ? 0 : beats.front().atMs;
    double now = 0;
    for (TimedBeat& beat : beats) {
        const double stretch = slowMode ? animator.beat(*slowMode) / animator.beat(wasSlow) : 1;
        now += (beat.atMs - recordedMs) * stretch;
        recordedMs = beat.atMs;
        beat.atMs = now = std::min(now, aDayMs);
        const auto at = static_cast<size_t>(beat.position);
        wasSlow = ui.events[at].has(Field::SlowMode) ? ui.beats[at].slowMode : wasSlow;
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
