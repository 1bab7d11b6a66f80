#include "model/scoring/limits.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

namespace cascade::json {
namespace {

/// Field's names and positions, except that "shown" is one member here.
constexpr auto eventKeys = [] {
    auto keys = fieldNames;
    keys[static_cast<size_t>(Field::ShownChips)] = "shown";
    return keys;
}();

enum class TrackKey : uint8_t {
    Events,
    Score,
    SlowMode,
    VoiceRecorded,
    Skipped,
    Unfinished,
    Derived,
    Untimed,
    Locale
};
constexpr std::array<std::string_view, 9> trackKeys{
    "events", "score", "slowMode", "voiceRecorded", "skipped", "unfinished", "derived", "untimed", "locale"};

[[gnu::noinline]] void keepUnknown(const RecordPart& part, std::string_view name, Value& value,
                                   Remarks& remarks) {
    setAside(part, name, value, remarks);
    warnOfUnknown(part, name, remarks);
}

class EventReader {
public:
    EventReader(TrackId id, Track& track, Remarks& remarks)
        : part_(RecordPart::ofEvent(id, track.events.size())), track_(track),
          event_(track.events.emplace_back()), remarks_(remarks) {}

    void read(Value& value) {
        const FieldSet seen = eachMember<Field>(
            value, eventKeys, [&](Field field, Value& member) { readField(field, member); },
            [&](std::string_view name, Value& member) { keepUnknown(part_, name, member, remarks_); },
            settingAside(part_, remarks_));
        event_.fields |= seen - shownFields - noteFields;
        // "th" and "10H" are one card.
        if (sourceCard_ != event_.values.source && !sourceCard_.empty() && event_.knownType() &&
            kindOf(event_.values.type).sourceIsCard) {
            event_.values.source = sourceCard_;
            remarks_.irregular = true;
        }
    }

private:
    void readField(Field field, Value& member) {
        Event& values = event_.values;
        switch (field) {
        case Field::Type: readType(member); break;
        case Field::Source: {
            const Word& word = asWord(member);
            values.source = word.name;
            sourceCard_ = word.card;
            break;
        }
        case Field::Slot: values.slot = asSmallInteger(member, std::numeric_limits<int32_t>::min()); break;
        case Field::AddChips: values.addChips = asInteger(member); break;
        case Field::AddMult: values.addMult = asNumber(member, remarks_); break;
        case Field::Factor: values.factor = asNumber(member, remarks_); break;
        case Field::XMult: values.xMult = asNumber(member, remarks_); break;
        case Field::EngineMoment: values.engineMoment = asBool(member); break;
        case Field::Score: values.score = asInteger(member); break;
        case Field::Chips: values.chips = asInteger(member); break;
        case Field::Mult: values.mult = asNumber(member, remarks_); break;
        case Field::Card:
        case Field::Via: readNote(field, member); break;
        case Field::AtMs: beat().atMs = asNumber(member, remarks_); break;
        case Field::ShownChips: readShown(member); break;
        case Field::ShownMult:
        case Field::ShownLabel:
        case Field::ShownScore: throw BadValue(R"(belongs inside "shown")");
        case Field::Voice: beat().voice = asName(member); break;
        case Field::SlowMode: beat().slowMode = asBool(member); break;
        case Field::Interrupted: beat().interrupted = asBool(member); break;
        case Field::Speed: beat().speed = asNumber(member, remarks_); break;
        case Field::Frame: beat().frame = asString(member); break;
        case Field::Preview: throw BadValue("belongs to the track");
        }
    }

    /// Games had fields of these names before we did, so a value of another type stays theirs.
    void readNote(Field field, Value& member) {
        int64_t position = noCard;
        if (field == Field::Via && isString(member)) {
            event_.values.via = asName(member);
        } else if (field == Field::Card && member.get_int64().get(position) == simdjson::SUCCESS &&
                   position >= 0 && position < int64_t{limits::cards}) {
            event_.values.card = static_cast<int32_t>(position);
        } else {
            return keepUnknown(part_, nameOf(field), member, remarks_);
        }
        event_.fields.add(field);
    }

    void readType(Value& member) {
        const Word& word = asWord(member);
        word.type ? void(event_.values.type = *word.type) : readOtherType(word.name);
    }

    [[gnu::noinline]] void readOtherType(Name name) {
        if (const auto type = findIgnoringCase<EventType>(eventTypeNames, name.text())) {
            event_.values.type = *type;
            remarks_.irregular = true;
        } else if (name.empty()) {
            throw BadValue("is empty");
        } else {
            event_.unknownType = name;
            remarks_.unknownType(name.text(), eventTypeNames);
        }
    }

    void readShown(Value& value) {
        enum class Key : uint8_t { Chips, Mult, Score };
        static constexpr std::array<std::string_view, 3> keys{"chips", "mult", "score"};
        const auto known = [&](Key key, Value& member) {
            std::string& text =
                key == Key::Chips ? beat().chips : (key == Key::Mult ? beat().mult : beat().score);
            remarks_.irregular |= isNumber(member);
            text = isNumber(member) ? std::string_view(textOf(treeOf(member))) : asString(member);
            event_.fields.add(
                static_cast<Field>(static_cast<int>(Field::ShownChips) + static_cast<int>(key)));
        };
        const auto drop = [&](std::string_view, Value& member) {
            passOver(member, remarks_);
            remarks_.irregular = true;
        };
        const auto other = [&](std::string_view name, Value& member) {
            drop(name, member);
            remarks_.unknownField(name, "shown", keys);
        };
        if (eachMember<Key>(value, keys, known, other, drop).empty()) {
            remarks_.irregular = true;
        }
    }

    Beat& beat() { return track_.beatFor(part_.position); }

    Name sourceCard_;
    RecordPart part_;
    Track& track_;
    RecordedEvent& event_;
    Remarks& remarks_;
};

} // namespace

void warnOfUnknown(RecordPart part, std::string_view name, Remarks& remarks) {
    if (part.kind >= RecordPart::Kind::GoldenEvent) {
        const bool ourName = name == nameOf(Field::Card) || name == nameOf(Field::Via);
        remarks.unknownField(name, "an event", ourName ? Keys() : Keys(eventKeys));
    } else if (part.kind >= RecordPart::Kind::GoldenTrack) {
        remarks.unknownField(name, "a track", trackKeys);
    }
}

[[gnu::flatten]] void readTrack(Value& value, TrackId id, Track& track, Remarks& remarks) {
    using Key = TrackKey;
    const RecordPart part = RecordPart::ofTrack(id);
    const auto known = [&](Key key, Value& member) {
        switch (key) {
        case Key::Events:
            track.hasEvents = true;
            eachElement(member, limits::trackEvents,
                        [&](Value& event) { EventReader(id, track, remarks).read(event); });
            break;
        case Key::Score: track.score = asInteger(member); break;
        case Key::SlowMode: track.slowMode = asBool(member); break;
        case Key::VoiceRecorded: track.voiceRecorded = asBool(member); break;
        case Key::Skipped: track.skipped = asBool(member); break;
        case Key::Unfinished: track.unfinished = asBool(member); break;
        case Key::Derived: track.derived = asBool(member); break;
        case Key::Untimed: track.untimed = asBool(member); break;
        case Key::Locale:
            track.locale = asName(member);
            remarks.irregular |= track.locale.empty();
            break;
        }
    };
    eachMember<Key>(
        value, trackKeys, known,
        [&](std::string_view name, Value& member) { keepUnknown(part, name, member, remarks); },
        settingAside(part, remarks));
    track.evenOutBeats();
}

} // namespace cascade::json
