#pragma once

#include "model/hand/track.h"
#include "model/scoring/run_state.h"

namespace cascade {

/// One JSON object of a record.
struct RecordPart {
    /// Replays store these values.
    enum class Kind : uint8_t {
        Record = 0,
        Spec = 1,
        Card = 2,
        Sticker = 3,
        Archetype = 4,
        HouseRule = 5,
        Arcanum = 6,
        GoldenTrack = 7,
        HarnessTrack = 8,
        UiTrack = 9,
        GoldenEvent = 10,
        HarnessEvent = 11,
        UiEvent = 12,
    };

    Kind kind = Kind::Record;
    /// In its list. A sticker has its card's.
    uint16_t position = 0;

    static constexpr RecordPart ofCard(size_t slot) { return {Kind::Card, static_cast<uint16_t>(slot)}; }
    static constexpr RecordPart ofEffect(Place place, size_t slot) {
        constexpr std::array kinds{Kind::Sticker, Kind::Archetype, Kind::HouseRule, Kind::Arcanum};
        return {kinds[static_cast<size_t>(place)], static_cast<uint16_t>(slot)};
    }
    static constexpr RecordPart ofTrack(TrackId track) {
        constexpr std::array kinds{Kind::GoldenTrack, Kind::HarnessTrack, Kind::UiTrack};
        return {kinds[static_cast<size_t>(track)]};
    }
    static constexpr RecordPart ofEvent(TrackId track, size_t position) {
        constexpr std::array kinds{Kind::GoldenEvent, Kind::HarnessEvent, Kind::UiEvent};
        return {kinds[static_cast<size_t>(track)], static_cast<uint16_t>(position)};
    }

    auto operator<=>(const RecordPart&) const = default;
};

/// A member that means nothing to us, kept so that writing the record loses nothing: a `null`, or an unknown
/// field of the record, a track or an event.
struct Aside {
    RecordPart part;
    StateField field;

    bool concerns(TrackId track) const {
        return part.kind == RecordPart::ofTrack(track).kind ||
               part.kind == RecordPart::ofEvent(track, 0).kind ||
               (part.kind == RecordPart::Kind::Record && field.name == nameOf(track));
    }
};

} // namespace cascade
