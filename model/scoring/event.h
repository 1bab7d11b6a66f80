#pragma once

#include "model/scoring/effect.h"

#include <vector>

namespace cascade {

/// A closed set. Switches over it have no `default`, so the compiler rejects a forgotten case.
enum class EventType : uint8_t {
    PipScore,
    StickerScore,
    HandArchetypeScore,
    LongGameApplied,
    HouseRuleScore,
    ArcanumAdditive,
    ArcanumMultiplicative,
    MercyCapFire,
    DeathsHesitationFire,
    FinalScore,
};
inline constexpr std::array<std::string_view, 10> eventTypeNames{"PipScore",
                                                                 "StickerScore",
                                                                 "HandArchetypeScore",
                                                                 "LongGameApplied",
                                                                 "HouseRuleScore",
                                                                 "ArcanumAdditive",
                                                                 "ArcanumMultiplicative",
                                                                 "MercyCapFire",
                                                                 "DeathsHesitationFire",
                                                                 "FinalScore"};
constexpr std::string_view nameOf(EventType type) { return eventTypeNames[static_cast<size_t>(type)]; }

/// What an event can record. Replays store these positions, so new fields go at the end.
enum class Field : uint8_t {
    Type,
    Source,
    Slot,
    AddChips,
    AddMult,
    Factor,
    XMult,
    EngineMoment,
    Score,
    Chips,
    Mult,
    AtMs,
    ShownChips,
    ShownMult,
    ShownScore,
    Voice,
    SlowMode,
    Interrupted,
};
using FieldSet = EnumSet<Field>;
inline constexpr std::array<std::string_view, 18> fieldNames{
    "type",        "source",       "slot",        "addChips", "addMult",  "factor",
    "xMult",       "engineMoment", "score",       "chips",    "mult",     "atMs",
    "shown.chips", "shown.mult",   "shown.score", "voice",    "slowMode", "interrupted"};
constexpr std::string_view nameOf(Field field) { return fieldNames[static_cast<size_t>(field)]; }

inline constexpr FieldSet shownFields{Field::ShownChips, Field::ShownMult, Field::ShownScore};
/// The fields that describe an event's presentation rather than its values.
inline constexpr FieldSet beatFields =
    shownFields | FieldSet{Field::AtMs, Field::Voice, Field::SlowMode, Field::Interrupted};

/// One step of a cascade, complete. Members that its type does not own keep their neutral value.
struct Event {
    EventType type = EventType::FinalScore;
    bool engineMoment = false;
    /// Tells a sticker's ×mult from an arcanum's, which the recorded fields cannot.
    bool fromSticker = false;
    int32_t slot = 0;
    Name source;
    int64_t addChips = 0;
    double addMult = 0;
    double factor = 1;
    double xMult = 1;
    int64_t score = 0;
    /// Running totals, after the event.
    int64_t chips = 0;
    double mult = 0;

    bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

constexpr FieldSet listOwnFields(EventType type) {
    using enum Field;
    constexpr FieldSet all{Type, Chips, Mult};
    switch (type) {
    case EventType::PipScore: return all | FieldSet{Source, Slot, AddChips};
    case EventType::StickerScore:
    case EventType::ArcanumAdditive: return all | FieldSet{Source, Slot, AddChips, AddMult};
    case EventType::HandArchetypeScore: return all | FieldSet{Source, AddChips, AddMult};
    case EventType::LongGameApplied: return all | FieldSet{Source, Factor};
    case EventType::HouseRuleScore: return all | FieldSet{Source, Slot, XMult};
    case EventType::ArcanumMultiplicative: return all | FieldSet{Source, Slot, XMult, EngineMoment};
    case EventType::MercyCapFire: return all;
    case EventType::DeathsHesitationFire: return all | FieldSet{Source, Slot};
    case EventType::FinalScore: return all | FieldSet{Score};
    }
    return all;
}

/// The fields that a game records for this type. From a table, since the type is hard to predict.
inline FieldSet ownFields(EventType type) {
    static constexpr auto table = [] {
        std::array<FieldSet, eventTypeNames.size()> fields;
        for (size_t i = 0; i < fields.size(); ++i) {
            fields[i] = listOwnFields(static_cast<EventType>(i));
        }
        return fields;
    }();
    return table[static_cast<size_t>(type)];
}

/// The number of the step in the game's table: "1", "3a", "5b".
constexpr std::string_view stepLabel(EventType type) {
    constexpr std::array labels{"1", "2", "3", "3a", "4", "5", "5b", "6", "6a", "7"};
    return labels[static_cast<size_t>(type)];
}

constexpr bool namesACard(EventType type) {
    return type == EventType::PipScore || type == EventType::DeathsHesitationFire;
}

inline int64_t finalScore(const Events& events) { return events.empty() ? 0 : events.back().score; }

} // namespace cascade
