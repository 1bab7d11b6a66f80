#pragma once

#include "model/hand/track.h"

#include <cmath>

/// What the chunk encoder and decoder have to agree on. Files depend on it, so none of it may change.
namespace cascade::replay {

constexpr size_t mostHandsInChunk = 1024;
/// A chunk's message, once decompressed.
constexpr size_t mostChunkBytes = size_t{64} << 20U;
/// Tables let a small chunk stand for a great deal of text. Its weight is that text's length, with
/// `itemWeight` for each card, effect, event and value.
constexpr size_t mostChunkWeight = size_t{32} << 20U;
constexpr size_t itemWeight = 64;
/// A hand has an id, a meta, a ruleset and three previews, an event four shown texts, and a value two.
constexpr size_t mostTexts = 1 + 6 * mostHandsInChunk + 4 * (mostChunkWeight / itemWeight);
/// The numbers that are taken out of ids and metas stay below this.
constexpr int64_t textNumberLimit = 1'000'000'000'000'000'000;

/// The values that one hand may have in columns. One with more is stored as its JSON.
constexpr size_t mostValuesInHand = 16384;

enum class ValueKind : uint8_t {
    Null = 0,
    Boolean = 1,
    Integer = 2,
    Double = 3,
    String = 4,
    List = 5,
    Object = 6
};

inline constexpr std::array trackFlags{&Track::slowMode,   &Track::voiceRecorded, &Track::skipped,
                                       &Track::unfinished, &Track::derived,       &Track::untimed};

/// Guesses each total from the same track's earlier numbers, so that only surprises take space.
/// It knows no rule of the game: a wrong guess costs eight bytes, never a changed value.
struct RunningTotals {
    int64_t chips = 0;
    double mult = 0;
    double atMs = 0;

    void advance(const Event& event) {
        chips = static_cast<int64_t>(static_cast<uint64_t>(chips) + static_cast<uint64_t>(event.addChips));
        mult = (mult + event.addMult) * event.xMult;
    }
    int64_t score() const {
        const double rounded = static_cast<double>(chips) * mult + 0.5;
        return std::abs(rounded) < 0x1p53 ? static_cast<int64_t>(rounded) : 0;
    }
};

/// The fields that an event shape holds, where they were recorded; neutral values elsewhere.
inline Event shapeValues(const Event& event, FieldSet fields) {
    const Event neutral;
    const auto from = [&](Field field) -> const Event& { return fields.has(field) ? event : neutral; };
    return {.type = from(Field::Type).type,
            .engineMoment = from(Field::EngineMoment).engineMoment,
            .slot = from(Field::Slot).slot,
            .source = from(Field::Source).source,
            .addChips = from(Field::AddChips).addChips,
            .addMult = from(Field::AddMult).addMult,
            .factor = from(Field::Factor).factor,
            .xMult = from(Field::XMult).xMult,
            .via = from(Field::Via).via,
            .card = from(Field::Card).card};
}

inline size_t nameBytesOf(const RecordedEvent& event, Name voice) {
    return event.values.source.text().size() + event.unknownType.text().size() + voice.text().size() +
           event.values.via.text().size();
}

} // namespace cascade::replay
