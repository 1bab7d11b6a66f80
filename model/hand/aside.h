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
    // The kinds are in the order of Place, and of TrackId.
    static constexpr RecordPart ofEffect(Place place, size_t slot) { return nth(Kind::Sticker, place, slot); }
    static constexpr RecordPart ofTrack(TrackId track) { return nth(Kind::GoldenTrack, track, 0); }
    static constexpr RecordPart ofEvent(TrackId track, size_t position) {
        return nth(Kind::GoldenEvent, track, position);
    }

    auto operator<=>(const RecordPart&) const = default;

private:
    template <class Enum> static constexpr RecordPart nth(Kind first, Enum which, size_t position) {
        return {static_cast<Kind>(static_cast<int>(first) + static_cast<int>(which)),
                static_cast<uint16_t>(position)};
    }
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
