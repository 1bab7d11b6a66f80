#include "model/hand/track.h"

namespace cascade {

namespace {

FieldSet notesOf(const Event& event) {
    return (event.card != noCard ? FieldSet{Field::Card} : FieldSet{}) |
           (event.via.empty() ? FieldSet{} : FieldSet{Field::Via});
}

} // namespace

void Track::clear() {
    hasEvents = false;
    events.clear();
    beats.clear();
    score.reset();
    slowMode = voiceRecorded = skipped = unfinished = derived = untimed = std::nullopt;
    locale = {};
    speed.reset();
    preview.reset();
}

Track recordedFrom(const Events& events, const Conventions& conventions) {
    Track track{.hasEvents = true};
    track.events.reserve(events.size());
    for (const Event& event : events) {
        FieldSet fields = ownFields(event.type) | notesOf(event);
        if (event.type == EventType::HouseRuleScore && conventions.engineCountsHouseRule) {
            fields.add(Field::EngineMoment);
        }
        track.events.push_back({event, fields});
    }
    return track;
}

Track referenceFrom(const Events& events) {
    Track track;
    referenceFrom(events, track);
    return track;
}

[[gnu::flatten]] void referenceFrom(const Events& events, Track& track) {
    track.clear();
    track.hasEvents = true;
    track.score = finalScore(events);
    track.events.reserve(events.size());
    for (const Event& event : events) {
        track.events.emplace_back(event,
                                  ownFields(event.type) | notesOf(event) | FieldSet{Field::EngineMoment});
    }
}

bool recordsVoice(const Track& track) {
    return track.voiceRecorded.value_or(false) || track.records(Field::Voice);
}

bool speaksEngineLine(const Track& track, size_t position) {
    return track.events[position].has(Field::Voice) && track.beats[position].voice.text() == engineVoice;
}

std::optional<size_t> tapPosition(const Track& track) {
    if (!track.skipped.value_or(false) || track.beats.empty()) {
        return std::nullopt;
    }
    constexpr double twoFramesMs = 35;
    const auto& beats = track.beats;
    const auto passesAtOnce = [&](size_t at) {
        return track.events[at].has(Field::AtMs) && track.events[at + 1].has(Field::AtMs) &&
               beats[at + 1].atMs - beats[at].atMs <= twoFramesMs;
    };
    const size_t last = beats.size() - 1;
    size_t flushed = last;
    while (flushed > 0 && passesAtOnce(flushed - 1)) {
        --flushed;
    }
    if (flushed < last) {
        return std::max<size_t>(flushed, 1) - 1;
    }
    // With no burst to go by, it is the first of the last run of interrupted beats.
    std::optional<size_t> tap;
    for (size_t at = last; at-- > 0 && (!tap || beats[at].interrupted);) {
        tap = beats[at].interrupted ? std::optional(at) : tap;
    }
    return tap;
}

std::optional<size_t> finalScoreAt(const Track& track) {
    for (size_t i = track.events.size(); i > 0; --i) {
        if (track.events[i - 1].is(EventType::FinalScore)) {
            return i - 1;
        }
    }
    return std::nullopt;
}

std::optional<int64_t> scoreOf(const Track& track) {
    if (track.score) {
        return track.score;
    }
    const auto last = finalScoreAt(track);
    if (last && track.events[*last].has(Field::Score)) {
        return track.events[*last].values.score;
    }
    return std::nullopt;
}

} // namespace cascade
