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
    case Field::ShownLabel: return track.beats[position].label;
    case Field::Speed: return track.beats[position].speed;
    case Field::Frame: return track.beats[position].frame;
    case Field::Preview: break;
    }
    return {};
}

bool doublesAgree(double a, double b, bool exact) {
    if (exact) {
        return std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
    }
    const double difference = std::abs(a - b);
    return a == b || (std::isfinite(difference) &&
                      difference <= relativeTolerance * std::max(std::abs(a), std::abs(b)));
}

FieldSet differingFields(const Event& a, const Event& b, FieldSet among, bool exact) {
    uint32_t differing = 0;
    const auto note = [&](Field field, bool same) {
        differing |= uint32_t{!same} << static_cast<unsigned>(field);
    };
    const auto noteDoubles = [&](bool toTheBit) {
        note(Field::AddMult, doublesAgree(a.addMult, b.addMult, toTheBit));
        note(Field::Factor, doublesAgree(a.factor, b.factor, toTheBit));
        note(Field::XMult, doublesAgree(a.xMult, b.xMult, toTheBit));
        note(Field::Mult, doublesAgree(a.mult, b.mult, toTheBit));
    };
    // A healthy track has the very same bits, which are quicker to compare.
    noteDoubles(true);
    if ((differing & among.bits()) != 0 && !exact) {
        differing = 0;
        noteDoubles(false);
    }
    note(Field::Source, a.source == b.source);
    note(Field::Slot, a.slot == b.slot);
    note(Field::AddChips, a.addChips == b.addChips);
    note(Field::EngineMoment, a.engineMoment == b.engineMoment);
    note(Field::Score, a.score == b.score);
    note(Field::Chips, a.chips == b.chips);
    return FieldSet::fromBits(differing) & among;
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
