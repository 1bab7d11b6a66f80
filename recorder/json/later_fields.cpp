#include "recorder/json/later_fields.h"

namespace cascade {

bool isOursNow(const Aside& aside) {
    if (aside.part.kind < RecordPart::Kind::GoldenTrack) {
        return false;
    }
    const bool ofEvent = aside.part.kind >= RecordPart::Kind::GoldenEvent;
    const auto& [name, value] = aside.field;
    const auto* text = value.as<std::string>();
    const auto* integer = value.as<int64_t>();
    const auto* real = value.as<double>();
    if (name == nameOf(Field::Speed)) {
        return (integer != nullptr && *integer > 0) || (real != nullptr && isSpeed(*real));
    }
    if (ofEvent) {
        return name == nameOf(Field::Frame) && text != nullptr && isFrame(*text);
    }
    return name == nameOf(Field::Preview) && (text != nullptr || integer != nullptr || real != nullptr);
}

} // namespace cascade
