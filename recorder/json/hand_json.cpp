#include "recorder/json/hand_json.h"
#include <algorithm>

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

using Asides = std::span<const Aside>;

bool inPartOrder(const Aside& a, const Aside& b) { return a.part < b.part; }

/// Closes the object after its own of the `asides`, which are `inPartOrder`.
void endPart(JsonWriter& json, RecordPart part, Asides asides) {
    const auto [first, last] = std::equal_range(asides.begin(), asides.end(), Aside{part}, inPartOrder);
    for (const Aside& aside : std::span(first, last)) {
        writeStateValue(json.key(aside.field.name), aside.field.value);
    }
    json.endObject();
}

void writeEffect(JsonWriter& json, const HandSpec& spec, Place place, size_t slot, Asides asides) {
    const Effect& effect = *effectAt(spec, place, slot);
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
    endPart(json, RecordPart::ofEffect(place, slot), asides);
}

void writeCard(JsonWriter& json, const HandSpec& spec, size_t slot, Asides asides) {
    const Card& card = spec.cards[slot];
    if (card.bare && !card.sticker) {
        json.value(nameOf(card).text());
        return;
    }
    json.beginObject().member("rank", nameOf(card.rank)).member("suit", nameOf(card.suit));
    if (card.sticker) {
        writeEffect(json.key("sticker"), spec, Place::Sticker, slot, asides);
    }
    writeState(json, spec.state(card.state));
    endPart(json, RecordPart::ofCard(slot), asides);
}

void writeEventMembers(JsonWriter& json, const Track& track, size_t position) {
    const RecordedEvent& event = track.events[position];
    const auto write = [&](Field field, std::string_view key) {
        if (event.has(field)) {
            json.member(key, valueOf(track, position, field));
        }
    };
    if (event.has(Field::Type)) {
        json.member("type", event.knownType() ? nameOf(event.values.type) : event.unknownType.text());
    }
    for (const Field field : valueFields) {
        write(field, nameOf(field));
    }
    for (const Field field : {Field::Card, Field::Via, Field::AtMs}) {
        write(field, nameOf(field));
    }
    if (!(event.fields & shownFields).empty() || event.has(Field::ShownLabel)) {
        json.key("shown").beginObject();
        write(Field::ShownChips, "chips");
        write(Field::ShownMult, "mult");
        write(Field::ShownScore, "score");
        write(Field::ShownLabel, "label");
        json.endObject();
    }
    for (const Field field :
         {Field::Voice, Field::SlowMode, Field::Speed, Field::Interrupted, Field::Frame}) {
        write(field, nameOf(field));
    }
}

void writeEvents(JsonWriter& json, const Track& track, TrackId id, Asides asides) {
    json.beginArray();
    for (size_t position = 0; position < track.events.size(); ++position) {
        writeEventMembers(json.beginObject(), track, position);
        endPart(json, RecordPart::ofEvent(id, position), asides);
    }
    json.endArray();
}

void writeSpec(JsonWriter& json, const HandSpec& spec, Asides asides) {
    const auto member = [&](SpecField field, bool differs, std::string_view key, const auto& value) {
        if (spec.written.has(field) || differs) {
            json.member(key, value);
        }
    };
    const auto effects = [&](SpecField field, std::string_view key, Place place, size_t count) {
        if (spec.written.has(field) || count > 0) {
            json.key(key).beginArray();
            for (size_t slot = 0; slot < count; ++slot) {
                writeEffect(json, spec, place, slot, asides);
            }
            json.endArray();
        }
    };
    json.beginObject().key("cards").beginArray();
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        writeCard(json, spec, slot, asides);
    }
    json.endArray();
    member(SpecField::Outcome, spec.outcome != Outcome::Win, "outcome", nameOf(spec.outcome));
    member(SpecField::HitCount, spec.hitCount != 0, "hitCount", spec.hitCount);
    if (spec.archetype) {
        writeEffect(json.key("archetype"), spec, Place::Archetype, 0, asides);
    }
    effects(SpecField::HouseRules, "houseRules", Place::HouseRule, spec.houseRules.size());
    effects(SpecField::Arcana, "arcana", Place::Arcanum, spec.arcana.size());
    member(SpecField::Softener, spec.softener, "softener", spec.softener);
    member(SpecField::MercyCap, false, "mercyCap", spec.mercyCap);
    member(SpecField::EngineMomentMinChips, false, "engineMomentMinChips", spec.engineMomentMinChips);
    writeState(json, spec.runState);
    endPart(json, {RecordPart::Kind::Spec}, asides);
}

void writeTrack(JsonWriter& json, const Track& track, TrackId id, Asides asides) {
    const auto member = [&](std::string_view key, const auto& maybe) {
        if (maybe) {
            json.member(key, *maybe);
        }
    };
    json.beginObject();
    member("derived", track.derived);
    member("slowMode", track.slowMode);
    member("speed", track.speed);
    member("voiceRecorded", track.voiceRecorded);
    member("untimed", track.untimed);
    member("skipped", track.skipped);
    member("unfinished", track.unfinished);
    if (!track.locale.empty()) {
        json.member("locale", track.locale.text());
    }
    member("preview", track.preview);
    if (track.hasEvents) {
        writeEvents(json.key("events"), track, id, asides);
    }
    member("score", track.score);
    endPart(json, RecordPart::ofTrack(id), asides);
}

} // namespace

void writeSpec(JsonWriter& json, const HandSpec& spec) { writeSpec(json, spec, {}); }

void writeEvents(JsonWriter& json, const Track& track) { writeEvents(json, track, TrackId::Harness, {}); }

void writeTrack(JsonWriter& json, const Track& track) { writeTrack(json, track, TrackId::Harness, {}); }

void appendHandJson(std::string& out, const Hand& hand) {
    if (!hand.original.empty()) {
        out += hand.original;
        return;
    }
    std::vector<Aside> asides = hand.asides;
    std::stable_sort(asides.begin(), asides.end(), inPartOrder);
    JsonWriter json(out);
    json.beginObject();
    if (hand.id) {
        json.member("id", *hand.id);
    }
    if (hand.meta) {
        json.key("meta").raw(hand.meta->original);
    }
    writeSpec(json.key("spec"), hand.spec, asides);
    for (const TrackId id : recordedTracks) {
        if (const Track* track = hand.track(id)) {
            writeTrack(json.key(nameOf(id)), *track, id, asides);
        }
    }
    endPart(json, {}, asides);
}

std::string handJson(const Hand& hand) {
    std::string out;
    appendHandJson(out, hand);
    return out;
}

} // namespace cascade
