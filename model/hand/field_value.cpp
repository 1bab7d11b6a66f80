#include "model/hand/field_value.h"

#include "model/text/numbers.h"

#include <bit>

namespace cascade {

FieldValue valueOf(const Track& track, size_t position, Field field) {
    const RecordedEvent& event = track.events[position];
    if (!event.has(field)) {
        return {};
    }
    const Event& values = event.values;
    switch (field) {
    case Field::Type: return std::string(event.knownType() ? nameOf(values.type) : event.unknownType.text());
    case Field::Source: return std::string(values.source.text());
    case Field::Slot: return int64_t{values.slot};
    case Field::AddChips: return values.addChips;
    case Field::AddMult: return values.addMult;
    case Field::Factor: return values.factor;
    case Field::XMult: return values.xMult;
    case Field::EngineMoment: return values.engineMoment;
    case Field::Score: return values.score;
    case Field::Chips: return values.chips;
    case Field::Mult: return values.mult;
    case Field::Card: return int64_t{values.card};
    case Field::Via: return std::string(values.via.text());
    case Field::AtMs: return track.beats[position].atMs;
    case Field::ShownChips:
    case Field::ShownMult:
    case Field::ShownScore: return track.beats[position].shown(field);
    case Field::Voice: return std::string(track.beats[position].voice.text());
    case Field::SlowMode: return track.beats[position].slowMode;
    case Field::Interrupted: return track.beats[position].interrupted;
    }
    return {};
}

bool doublesAgree(double a, double b, bool exact) {
    if (exact) {
        return std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
    }
    const double difference = std::abs(a - b);
    return a == b || (std::isfinite(difference) && difference <= 1e-9 * std::max(std::abs(a), std::abs(b)));
}

[[gnu::noinline]] FieldSet differingFields(const Event& a, const Event& b, FieldSet among, bool exact) {
    FieldSet differing;
    const auto note = [&](Field field, bool same) { differing |= same ? FieldSet{} : FieldSet{field}; };
    note(Field::Source, a.source == b.source);
    note(Field::Slot, a.slot == b.slot);
    note(Field::AddChips, a.addChips == b.addChips);
    note(Field::EngineMoment, a.engineMoment == b.engineMoment);
    note(Field::Score, a.score == b.score);
    note(Field::Chips, a.chips == b.chips);
    const auto noteDouble = [&](Field field, double x, double y) {
        note(field, !among.has(field) || doublesAgree(x, y, exact));
    };
    noteDouble(Field::AddMult, a.addMult, b.addMult);
    noteDouble(Field::Factor, a.factor, b.factor);
    noteDouble(Field::XMult, a.xMult, b.xMult);
    noteDouble(Field::Mult, a.mult, b.mult);
    return differing & among;
}

std::string readable(const FieldValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "yes" : "no";
    }
    if (const auto* integer = std::get_if<int64_t>(&value)) {
        return grouped(*integer);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return readable(*real);
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "none";
}

std::pair<std::string, std::string> readablePair(const FieldValue& a, const FieldValue& b) {
    if (std::holds_alternative<double>(a) && std::holds_alternative<double>(b) && a != b) {
        return readablePair(std::get<double>(a), std::get<double>(b));
    }
    return {readable(a), readable(b)};
}

} // namespace cascade
