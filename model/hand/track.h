#pragma once

#include "model/scoring/conventions.h"
#include "model/scoring/event.h"

#include <optional>

namespace cascade {

/// An event as someone recorded it: any field may be absent, and the type may be one we do not know.
struct RecordedEvent {
    Event values;
    /// Which of `values`, and of the Beat beside it, were recorded.
    FieldSet fields;
    Name unknownType;

    bool has(Field field) const { return fields.has(field); }
    bool knownType() const { return has(Field::Type) && unknownType.empty(); }
    bool is(EventType type) const { return knownType() && values.type == type; }
    bool operator==(const RecordedEvent&) const = default;
};

/// How the animator presented one event.
struct Beat {
    double atMs = 0;
    std::string chips;
    std::string mult;
    std::string score;
    Name voice;
    bool slowMode = false;
    bool interrupted = false;
    /// What popped up, such as "+40 Chips".
    std::string label;
    /// The game's speed from this beat on.
    double speed = 1;
    /// The screen at the end of the beat, as a `data:` URI. It is a stranger's, and is never compared.
    std::string frame;

    /// `field` is one of `shownFields`.
    const std::string& shown(Field field) const {
        return field == Field::ShownChips ? chips : (field == Field::ShownMult ? mult : score);
    }
    bool operator==(const Beat&) const = default;
};

constexpr std::string_view engineVoice = "engineMoment";

/// One witness's account of a hand.
struct Track {
    /// Whether `events` was recorded at all. An empty list is a claim; an absent one is not.
    bool hasEvents = false;
    std::vector<RecordedEvent> events;
    /// One for each event, or none if no event has any of `beatFields`.
    std::vector<Beat> beats;
    std::optional<int64_t> score;

    std::optional<bool> slowMode;
    std::optional<bool> voiceRecorded;
    std::optional<bool> skipped;
    std::optional<bool> unfinished;
    /// Computed by us (by `shrink`, say), so not evidence.
    std::optional<bool> derived;
    /// Its beats have no set length, as with reduced motion.
    std::optional<bool> untimed;
    Name locale;
    /// The player's game speed: beats last their length divided by it.
    std::optional<double> speed;
    /// The score that the screen promised before the hand was played.
    std::optional<std::string> preview;

    bool mayStopEarly() const { return skipped.value_or(false) || unfinished.value_or(false); }
    /// The first event of a type; null if there is none.
    const RecordedEvent* first(EventType type) const {
        return firstWhere(events, [&](const RecordedEvent& event) { return event.is(type); });
    }
    bool records(Field field) const {
        return std::ranges::any_of(events, [&](const RecordedEvent& event) { return event.has(field); });
    }
    /// For a reader, which goes front to back: the beat of the event at `position`, made if need be.
    Beat& beatFor(size_t position) {
        while (beats.size() <= position) {
            beats.emplace_back();
        }
        return beats[position];
    }
    /// Once all are read: if any event has a beat, each gets one.
    void evenOutBeats() {
        if (!beats.empty()) {
            beats.resize(events.size());
        }
    }
    /// Empties the track and keeps its buffers.
    void clear();
    bool operator==(const Track&) const = default;
};

/// `Rules` is what a game's own resolver is held to, and nothing that a user can choose.
enum class TrackId : uint8_t { Golden, Harness, Ui, Resolver, Rules };
inline constexpr std::array recordedTracks{TrackId::Golden, TrackId::Harness, TrackId::Ui};
inline constexpr std::array<std::string_view, 4> trackNames{"golden", "harness", "ui", "resolver"};
constexpr std::string_view nameOf(TrackId track) {
    return track == TrackId::Rules ? "rules" : trackNames[static_cast<size_t>(track)];
}
/// As a sentence or a heading names it: "harness", "UI".
constexpr std::string_view spokenName(TrackId track) { return track == TrackId::Ui ? "UI" : nameOf(track); }

/// Resolved events with the fields that a game would record, for writing out.
Track recordedFrom(const Events& events, const Conventions& conventions);
/// Resolved events as the standard that others are held to: no event may claim an engine moment
/// that it does not have.
Track referenceFrom(const Events& events);
/// The same, into a track whose buffers are kept.
void referenceFrom(const Events& events, Track& track);

/// Whether a beat without the dealer's line was recorded as silent.
bool recordsVoice(const Track& track);
bool speaksEngineLine(const Track& track, size_t position);
/// The beat on which the player skipped. The rest may come at once, and without the dealer's line.
std::optional<size_t> tapPosition(const Track& track);

/// The position of the last FinalScore.
std::optional<size_t> finalScoreAt(const Track& track);
/// The track's `score`, else its FinalScore's. Text on screen does not count.
std::optional<int64_t> scoreOf(const Track& track);

} // namespace cascade
