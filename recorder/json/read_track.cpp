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

class EventReader {
public:
    EventReader(Track& track, Remarks& remarks)
        : track_(track), event_(track.events.emplace_back()), remarks_(remarks) {}

    void read(Element value) {
        const FieldSet seen = eachMember<Field>(
            value, eventKeys, remarks_, [&](Field field, Element member) { readField(field, member); },
            [&](std::string_view name, Element) { remarks_.unknownField(name, "an event", eventKeys); });
        event_.fields |= seen - shownFields - noteFields;
        if (event_.knownType() && kindOf(event_.values.type).sourceIsCard) {
            respellCard();
        }
    }

private:
    void readField(Field field, Element member) {
        Event& values = event_.values;
        switch (field) {
        case Field::Type: readType(member); break;
        case Field::Source: values.source = asName(member); break;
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
        }
    }

    /// Games had fields of these names before we did, so a value of another type stays theirs.
    void readNote(Field field, Element member) {
        remarks_.irregular = true;
        int64_t position = noCard;
        if (field == Field::Via && member.is_string()) {
            event_.values.via = asName(member);
        } else if (field == Field::Card && member.get(position) == simdjson::SUCCESS && position >= 0 &&
                   position < int64_t{limits::cards}) {
            event_.values.card = static_cast<int32_t>(position);
        } else {
            return remarks_.unknownField(nameOf(field), "an event", {});
        }
        event_.fields.add(field);
    }

    void readType(Element member) {
        const std::string_view text = asString(member);
        const auto* const exact = std::find_if(eventTypeNames.begin(), eventTypeNames.end(),
                                               [&](std::string_view name) { return sameText(name, text); });
        if (exact != eventTypeNames.end()) {
            event_.values.type = static_cast<EventType>(exact - eventTypeNames.begin());
        } else if (const auto type = findIgnoringCase<EventType>(eventTypeNames, text)) {
            event_.values.type = *type;
            remarks_.irregular = true;
        } else if (text.empty()) {
            throw BadValue("is empty");
        } else {
            event_.unknownType = asName(member);
            remarks_.unknownType(text, eventTypeNames);
        }
    }

    void readShown(Element value) {
        enum class Key : uint8_t { Chips, Mult, Score };
        static constexpr std::array<std::string_view, 3> keys{"chips", "mult", "score"};
        const auto known = [&](Key key, Element member) {
            std::string& text =
                key == Key::Chips ? beat().chips : (key == Key::Mult ? beat().mult : beat().score);
            remarks_.irregular |= member.is_number();
            text = member.is_number() ? textOf(member) : std::string(asString(member));
            event_.fields.add(
                static_cast<Field>(static_cast<int>(Field::ShownChips) + static_cast<int>(key)));
        };
        const auto other = [&](std::string_view name, Element) {
            remarks_.unknownField(name, "shown", keys);
        };
        if (eachMember<Key>(value, keys, remarks_, known, other).empty()) {
            remarks_.irregular = true;
        }
    }

    /// "th" and "10H" are one card.
    void respellCard() {
        if (const auto card = parseCard(event_.values.source.text())) {
            remarks_.irregular |= event_.values.source != nameOf(*card);
            event_.values.source = nameOf(*card);
        }
    }

    Beat& beat() {
        track_.beats.resize(track_.events.size());
        return track_.beats.back();
    }

    Track& track_;
    RecordedEvent& event_;
    Remarks& remarks_;
};

} // namespace

[[gnu::flatten]] void readTrack(Element value, Track& track, Remarks& remarks) {
    enum class Key : uint8_t {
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
    static constexpr std::array<std::string_view, 9> keys{"events",        "score",   "slowMode",
                                                          "voiceRecorded", "skipped", "unfinished",
                                                          "derived",       "untimed", "locale"};
    const auto known = [&](Key key, Element member) {
        switch (key) {
        case Key::Events:
            track.hasEvents = true;
            eachElement(member, limits::trackEvents,
                        [&](Element event) { EventReader(track, remarks).read(event); });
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
    eachMember<Key>(value, keys, remarks, known,
                    [&](std::string_view name, Element) { remarks.unknownField(name, "a track", keys); });
    if (!track.beats.empty()) {
        track.beats.resize(track.events.size());
    }
}

} // namespace cascade::json
