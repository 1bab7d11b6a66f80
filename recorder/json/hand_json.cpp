#include "recorder/json/hand_json.h"

namespace cascade {
namespace {

void writeState(JsonWriter& json, const RunState& state);

void writeStateValue(JsonWriter& json, const StateValue& value) {
    std::visit(
        [&]<class Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, RunState>) {
                writeState(json.beginObject(), held);
                json.endObject();
            } else if constexpr (std::is_same_v<Held, StateValue::List>) {
                json.beginArray();
                for (const StateValue& item : held) {
                    writeStateValue(json, item);
                }
                json.endArray();
            } else {
                json.value(FieldValue(held));
            }
        },
        value.held);
}

void writeState(JsonWriter& json, const RunState& state) {
    for (const auto& [name, value] : state) {
        writeStateValue(json.key(name), value);
    }
}

void writeEffect(JsonWriter& json, const HandSpec& spec, const Effect& effect) {
    if (effect.bare && effect.written.empty()) {
        json.value(effect.id.text());
        return;
    }
    json.beginObject().member("id", effect.id.text());
    if (effect.written.has(Part::Chips)) {
        json.member("chips", effect.amounts.chips);
    }
    if (effect.written.has(Part::Mult)) {
        json.member("mult", effect.amounts.mult);
    }
    if (effect.written.has(Part::XMult)) {
        json.member("xMult", effect.amounts.xMult);
    }
    writeState(json, spec.state(effect.state));
    json.endObject();
}

void writeCard(JsonWriter& json, const HandSpec& spec, const Card& card) {
    if (card.bare && !card.sticker) {
        json.value(nameOf(card).text());
        return;
    }
    json.beginObject().member("rank", nameOf(card.rank)).member("suit", nameOf(card.suit));
    if (card.sticker) {
        writeEffect(json.key("sticker"), spec, *card.sticker);
    }
    writeState(json, spec.state(card.state));
    json.endObject();
}

void writeEvent(JsonWriter& json, const Track& track, size_t position) {
    const RecordedEvent& event = track.events[position];
    const auto write = [&](Field field, std::string_view key) {
        if (event.has(field)) {
            json.member(key, valueOf(track, position, field));
        }
    };
    json.beginObject();
    if (event.has(Field::Type)) {
        json.member("type", event.knownType() ? nameOf(event.values.type) : event.unknownType.text());
    }
    for (const Field field : valueFields) {
        write(field, nameOf(field));
    }
    for (const Field field : {Field::Card, Field::Via, Field::AtMs}) {
        write(field, nameOf(field));
    }
    if (!(event.fields & shownFields).empty()) {
        json.key("shown").beginObject();
        write(Field::ShownChips, "chips");
        write(Field::ShownMult, "mult");
        write(Field::ShownScore, "score");
        json.endObject();
    }
    for (const Field field : {Field::Voice, Field::SlowMode, Field::Interrupted}) {
        write(field, nameOf(field));
    }
    json.endObject();
}

} // namespace

void writeSpec(JsonWriter& json, const HandSpec& spec) {
    const auto member = [&](SpecField field, bool differs, std::string_view key, const auto& value) {
        if (spec.written.has(field) || differs) {
            json.member(key, value);
        }
    };
    const auto effects = [&](SpecField field, std::string_view key, const std::vector<Effect>& list) {
        if (spec.written.has(field) || !list.empty()) {
            json.key(key).beginArray();
            for (const Effect& effect : list) {
                writeEffect(json, spec, effect);
            }
            json.endArray();
        }
    };
    json.beginObject().key("cards").beginArray();
    for (const Card& card : spec.cards) {
        writeCard(json, spec, card);
    }
    json.endArray();
    member(SpecField::Outcome, spec.outcome != Outcome::Win, "outcome", nameOf(spec.outcome));
    member(SpecField::HitCount, spec.hitCount != 0, "hitCount", spec.hitCount);
    if (spec.archetype) {
        writeEffect(json.key("archetype"), spec, *spec.archetype);
    }
    effects(SpecField::HouseRules, "houseRules", spec.houseRules);
    effects(SpecField::Arcana, "arcana", spec.arcana);
    member(SpecField::Softener, spec.softener, "softener", spec.softener);
    member(SpecField::MercyCap, false, "mercyCap", spec.mercyCap);
    member(SpecField::EngineMomentMinChips, false, "engineMomentMinChips", spec.engineMomentMinChips);
    writeState(json, spec.runState);
    json.endObject();
}

void writeEvents(JsonWriter& json, const Track& track) {
    json.beginArray();
    for (size_t position = 0; position < track.events.size(); ++position) {
        writeEvent(json, track, position);
    }
    json.endArray();
}

void writeTrack(JsonWriter& json, const Track& track) {
    const auto member = [&](std::string_view key, const auto& maybe) {
        if (maybe) {
            json.member(key, *maybe);
        }
    };
    json.beginObject();
    member("derived", track.derived);
    member("slowMode", track.slowMode);
    member("voiceRecorded", track.voiceRecorded);
    member("untimed", track.untimed);
    member("skipped", track.skipped);
    member("unfinished", track.unfinished);
    if (!track.locale.empty()) {
        json.member("locale", track.locale.text());
    }
    if (track.hasEvents) {
        writeEvents(json.key("events"), track);
    }
    member("score", track.score);
    json.endObject();
}

void appendHandJson(std::string& out, const Hand& hand) {
    if (!hand.original.empty()) {
        out += hand.original;
        return;
    }
    JsonWriter json(out);
    json.beginObject();
    if (hand.id) {
        json.member("id", *hand.id);
    }
    if (hand.meta) {
        json.key("meta").raw(hand.meta->original);
    }
    writeSpec(json.key("spec"), hand.spec);
    for (const TrackId id : recordedTracks) {
        if (const Track* track = hand.track(id)) {
            writeTrack(json.key(nameOf(id)), *track);
        }
    }
    json.endObject();
}

std::string handJson(const Hand& hand) {
    std::string out;
    appendHandJson(out, hand);
    return out;
}

} // namespace cascade
