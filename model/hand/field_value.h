#pragma once

#include "model/hand/track.h"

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

/// Far more than doing the same arithmetic in another order can cost, and far less than any designer's
/// number.
constexpr double relativeTolerance = 1e-9;

/// Within `relativeTolerance`, or with equal bits if `exact`.
bool doublesAgree(double a, double b, bool exact);
/// The fields that mean something for an event of this type.
constexpr FieldSet comparableFields(EventType type) {
    return ownFields(type) | FieldSet{Field::EngineMoment};
}
/// The fields of `truth` that `other` can be held to: those that it records, and that mean something for the
/// type of either.
inline FieldSet knownFields(const RecordedEvent& truth, const RecordedEvent& other) {
    const FieldSet recorded = truth.fields - beatFields - noteFields;
    const RecordedEvent& typed = truth.knownType() ? truth : other;
    return typed.knownType() ? recorded & comparableFields(typed.values.type) : recorded;
}
inline FieldSet comparableFields(const RecordedEvent& a, const RecordedEvent& b) {
    return knownFields(a, b) & b.fields;
}

FieldSet differingFields(const Event& a, const Event& b, FieldSet among, bool exact);

/// For people: grouped integers, doubles without noise, "none".
std::string readable(const FieldValue& value);
/// Two different values never read the same.
std::pair<std::string, std::string> readablePair(const FieldValue& a, const FieldValue& b);

} // namespace cascade
