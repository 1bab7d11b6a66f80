#include "model/scoring/limits.h"
#include "model/text/spelling.h"
#include "recorder/json/later_fields.h"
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
    Locale,
    Speed,
    Preview
};
constexpr std::array<std::string_view, 11> trackKeys{"events",  "score",      "slowMode", "voiceRecorded",
                                                     "skipped", "unfinished", "derived",  "untimed",
                                                     "locale",  "speed",      "preview"};

[[gnu::noinline]] void keepUnknown(const RecordPart& part, std::string_view name, Value& value,
                                   Remarks& remarks) {
    setAside(part, name, value, remarks);
    warnOfUnknown(part, name, remarks);
}

/// Nothing if the value is the game's own, which is then still to be read.
std::optional<double> speedIn(Value& value, Remarks& remarks) {
    const double number = isNumber(value) ? asNumber(value, remarks) : 0;
    return isSpeed(number) ? std::optional(number) : std::nullopt;
}

bool isShownText(Value& value) { return isString(value) || isNumber(value); }

void readShownText(Value& value, std::string& text, Remarks& remarks) {
    remarks.irregular |= isNumber(value);
    text = isNumber(value) ? std::string_view(textOf(treeOf(value))) : asString(value);
}

/// These are recorded only if the value is of our type.
constexpr FieldSet sharedWithGames =
    noteFields | FieldSet{Field::ShownLabel, Field::Speed, Field::Frame, Field::Preview};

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
        event_.fields |= seen - shownFields - sharedWithGames;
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
        case Field::ShownScore: throw BadValue(R"(belongs inside "shown")");
        case Field::Voice: beat().voice = asName(member); break;
        case Field::SlowMode: beat().slowMode = asBool(member); break;
        case Field::Interrupted: beat().interrupted = asBool(member); break;
        case Field::Speed: readSpeed(member); break;
        case Field::Frame: readFrame(member); break;
        case Field::ShownLabel:
        case Field::Preview: keepUnknown(part_, nameOf(field), member, remarks_); break;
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

    [[gnu::noinline]] void readSpeed(Value& member) {
        const auto speed = speedIn(member, remarks_);
        if (!speed) {
            return keepUnknown(part_, nameOf(Field::Speed), member, remarks_);
        }
        beat().speed = *speed;
        event_.fields.add(Field::Speed);
    }

    /// A string can be read only once, so it is set aside and taken back if it is ours.
    [[gnu::noinline]] void readFrame(Value& member) {
        Aside aside{part_, {std::string(nameOf(Field::Frame))}};
        readStateValue(member, aside.field.value, remarks_);
        if (isOursNow(aside)) {
            beat().frame = std::move(aside.field.value.make<std::string>());
            event_.fields.add(Field::Frame);
            return;
        }
        warnOfUnknown(part_, aside.field.name, remarks_);
        if (remarks_.asides != nullptr) {
            remarks_.asides->push_back(std::move(aside));
        }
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
        enum class Key : uint8_t { Chips, Mult, Score, Label };
        static constexpr std::array<std::string_view, 4> keys{"chips", "mult", "score", "label"};
        const auto drop = [&](std::string_view, Value& member) {
            passOver(member, remarks_);
            remarks_.irregular = true;
        };
        const auto other = [&](std::string_view name, Value& member) {
            drop(name, member);
            remarks_.unknownField(name, "shown", name == keys.back() ? Keys() : Keys(keys));
        };
        const auto known = [&](Key key, Value& member) {
            if (key != Key::Label) {
                readShownText(member,
                              key == Key::Chips ? beat().chips
                                                : (key == Key::Mult ? beat().mult : beat().score),
                              remarks_);
                event_.fields.add(shownFieldList[static_cast<size_t>(key)]);
            } else if (isShownText(member)) {
                readShownText(member, beat().label, remarks_);
                event_.fields.add(Field::ShownLabel);
            } else {
                other(keys.back(), member);
            }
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
    // A name of ours with a value of the game's is no misspelling.
    const auto suggestions = [&](Keys keys) { return positionOf(name, keys) < keys.size() ? Keys() : keys; };
    if (part.kind >= RecordPart::Kind::GoldenEvent) {
        remarks.unknownField(name, "an event", suggestions(eventKeys));
    } else if (part.kind >= RecordPart::Kind::GoldenTrack) {
        remarks.unknownField(name, "a track", suggestions(trackKeys));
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
        case Key::Speed:
            track.speed = speedIn(member, remarks);
            if (!track.speed) {
                keepUnknown(part, nameOf(Field::Speed), member, remarks);
            }
            break;
        case Key::Preview:
            isShownText(member) ? readShownText(member, track.preview.emplace(), remarks)
                                : keepUnknown(part, nameOf(Field::Preview), member, remarks);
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
