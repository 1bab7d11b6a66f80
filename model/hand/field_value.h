#pragma once

#include "model/hand/track.h"

#include <bit>
#include <cmath>
#include <variant>

namespace cascade {

/// The value of any one field; `monostate` for none.
using FieldValue = std::variant<std::monostate, bool, int64_t, double, std::string>;

/// The fields that hold an event's values, in the order they are compared and written.
inline constexpr std::array valueFields{Field::Source, Field::Slot,  Field::AddChips,     Field::AddMult,
                                        Field::Factor, Field::XMult, Field::EngineMoment, Field::Score,
                                        Field::Chips,  Field::Mult};

FieldValue valueOf(const Track& track, size_t position, Field field);

/// Within a relative 1e-9, or with equal bits if `exact`.
bool doublesAgree(double a, double b, bool exact);
/// The fields that mean something for an event of this type.
constexpr FieldSet comparableFields(EventType type) {
    return ownFields(type) | FieldSet{Field::EngineMoment};
}
/// The fields that both events record and that mean something for their type.
inline FieldSet comparableFields(const RecordedEvent& a, const RecordedEvent& b) {
    const FieldSet both = (a.fields & b.fields) - beatFields - noteFields;
    const RecordedEvent& typed = a.knownType() ? a : b;
    return typed.knownType() ? both & comparableFields(typed.values.type) : both;
}

FieldSet differingFields(const Event& a, const Event& b, FieldSet among, bool exact);

/// `differingFields(…).empty()`, and quick for the event of a healthy track, which has the very same bits.
inline bool fieldsAgree(const Event& a, const Event& b, FieldSet among, bool exact) {
    const auto apart = [](auto x, auto y) { return std::bit_cast<uint64_t>(x) ^ std::bit_cast<uint64_t>(y); };
    const auto when = [&](Field field, uint64_t bits) { return bits & -uint64_t{among.has(field)}; };
    const uint64_t bits = uint64_t{a.source != b.source} | apart(a.addChips, b.addChips) |
                          when(Field::AddMult, apart(a.addMult, b.addMult)) | apart(a.factor, b.factor) |
                          apart(a.xMult, b.xMult) | apart(a.score, b.score) |
                          when(Field::Chips, apart(a.chips, b.chips)) |
                          when(Field::Mult, apart(a.mult, b.mult));
    return (bits == 0 && a.slot == b.slot && a.engineMoment == b.engineMoment) ||
           differingFields(a, b, among, exact).empty();
}

/// For people: grouped integers, doubles without noise, "none".
std::string readable(const FieldValue& value);
/// Two different values never read the same.
std::pair<std::string, std::string> readablePair(const FieldValue& a, const FieldValue& b);

} // namespace cascade
