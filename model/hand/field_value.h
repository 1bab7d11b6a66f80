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

/// Within a relative 1e-9, or with equal bits if `exact`.
bool doublesAgree(double a, double b, bool exact);
/// The fields that both events record and that mean something for their type.
FieldSet comparableFields(const RecordedEvent& a, const RecordedEvent& b);
FieldSet differingFields(const Event& a, const Event& b, FieldSet among, bool exact);

/// For people: grouped integers, doubles without noise, "none".
std::string readable(const FieldValue& value);
/// Two different values never read the same.
std::pair<std::string, std::string> readablePair(const FieldValue& a, const FieldValue& b);

} // namespace cascade
