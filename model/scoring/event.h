#pragma once

#include "model/scoring/effect.h"

#include <algorithm>
#include <vector>

namespace cascade {

/// What an event can record. Replays store these values.
enum class Field : uint8_t {
    Type = 0,
    Source = 1,
    Slot = 2,
    AddChips = 3,
    AddMult = 4,
    Factor = 5,
    XMult = 6,
    EngineMoment = 7,
    Score = 8,
    Chips = 9,
    Mult = 10,
    AtMs = 11,
    ShownChips = 12,
    ShownMult = 13,
    ShownScore = 14,
    Voice = 15,
    SlowMode = 16,
    Interrupted = 17,
    Card = 18,
    Via = 19,
    ShownLabel = 20,
    Speed = 21,
    Frame = 22,
    /// Of a track, and of no event.
    Preview = 23,
};
using FieldSet = EnumSet<Field>;
inline constexpr std::array<std::string_view, 24> fieldNames{
    "type",     "source",      "slot", "addChips", "addMult",     "factor",     "xMult",       "engineMoment",
    "score",    "chips",       "mult", "atMs",     "shown.chips", "shown.mult", "shown.score", "voice",
    "slowMode", "interrupted", "card", "via",      "shown.label", "speed",      "frame",       "preview"};
constexpr std::string_view nameOf(Field field) { return fieldNames[static_cast<size_t>(field)]; }

/// The counters.
inline constexpr FieldSet shownFields{Field::ShownChips, Field::ShownMult, Field::ShownScore};
inline constexpr std::array shownFieldList{Field::ShownChips, Field::ShownMult, Field::ShownScore};
/// The fields that say how an event came about. They are shown, and never compared.
inline constexpr FieldSet noteFields{Field::Card, Field::Via};
/// The fields that describe an event's presentation rather than its values.
inline constexpr FieldSet beatFields =
    shownFields | FieldSet{Field::AtMs,       Field::Voice, Field::SlowMode, Field::Interrupted,
                           Field::ShownLabel, Field::Speed, Field::Frame};

/// A closed set. Replays store these values.
enum class EventType : uint8_t {
    PipScore = 0,
    StickerScore = 1,
    HandArchetypeScore = 2,
    LongGameApplied = 3,
    HouseRuleScore = 4,
    ArcanumAdditive = 5,
    ArcanumMultiplicative = 6,
    MercyCapFire = 7,
    DeathsHesitationFire = 8,
    FinalScore = 9,
};

struct EventKind {
    std::string_view name;
    /// Its number in the game's table of steps.
    std::string_view step;
    /// For tables.
    std::string_view shortName;
    /// What a game records for it, beside the type and the two totals.
    FieldSet carries;
    bool sourceIsCard = false;
};

/// By the value of EventType.
inline constexpr auto eventKinds = [] {
    using enum Field;
    return std::array<EventKind, 10>{{
        {"PipScore", "1", "pips", {Source, Slot, AddChips}, true},
        {"StickerScore", "2", "sticker", {Source, Slot, AddChips, AddMult}},
        {"HandArchetypeScore", "3", "archetype", {Source, AddChips, AddMult}},
        {"LongGameApplied", "3a", "Long Game", {Source, Factor}},
        {"HouseRuleScore", "4", "house rule", {Source, Slot, XMult}},
        {"ArcanumAdditive", "5", "charm", {Source, Slot, AddChips, AddMult}},
        {"ArcanumMultiplicative", "5b", "×mult", {Source, Slot, XMult, EngineMoment}},
        {"MercyCapFire", "6", "mercy cap", {}},
        {"DeathsHesitationFire", "6a", "Hesitation", {Source, Slot}, true},
        {"FinalScore", "7", "final score", {Score}},
    }};
}();

inline constexpr auto eventTypeNames = [] {
    std::array<std::string_view, eventKinds.size()> names{};
    std::ranges::transform(eventKinds, names.begin(), [](const auto& kind) { return kind.name; });
    return names;
}();

constexpr const EventKind& kindOf(EventType type) { return eventKinds[static_cast<size_t>(type)]; }
constexpr std::string_view nameOf(EventType type) { return kindOf(type).name; }
constexpr FieldSet ownFields(EventType type) {
    return kindOf(type).carries | FieldSet{Field::Type, Field::Chips, Field::Mult};
}

constexpr int32_t noCard = -1;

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
    /// The effect that retriggered it, or whose rule it copies.
    Name via;
    /// The position of the card that set it off.
    int32_t card = noCard;

    bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

inline int64_t finalScore(const Events& events) { return events.empty() ? 0 : events.back().score; }

} // namespace cascade
