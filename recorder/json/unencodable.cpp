#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <charconv>
#include <limits>

namespace cascade::json {
namespace {

std::optional<double> nonFiniteNamed(Element value) {
    const std::string_view text = value.is_string() ? asString(value) : "";
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (text == "NaN") {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return text == "Infinity" ? infinity : (text == "-Infinity" ? -infinity : std::optional<double>());
}

/// The event that a path such as "harness.events[2].mult" leads to, and the track that has it.
std::optional<std::pair<TrackId, size_t>> eventNamed(std::string_view path, const Hand& hand) {
    for (const TrackId id : recordedTracks) {
        const std::string start = std::string(nameOf(id)) + ".events[";
        size_t position = 0;
        if (hand.track(id) != nullptr && path.starts_with(start) &&
            std::from_chars(path.data() + start.size(), path.data() + path.size(), position).ec ==
                std::errc() &&
            position < hand.track(id)->events.size()) {
            return std::pair(id, position);
        }
    }
    return std::nullopt;
}

double* doubleOf(Event& event, Field field) {
    switch (field) {
    case Field::AddMult: return &event.addMult;
    case Field::Factor: return &event.factor;
    case Field::XMult: return &event.xMult;
    case Field::Mult: return &event.mult;
    default: return nullptr;
    }
}

} // namespace

void restoreUnencodable(Element places, Hand& hand, Remarks& remarks) {
    for (const auto [path, description] : asObject(places)) {
        const auto number = nonFiniteNamed(description);
        const auto field = findIgnoringCase<Field>(fieldNames, path.substr(path.rfind('.') + 1));
        if (!number || !field) {
            continue;
        }
        const auto place = eventNamed(path, hand);
        RecordedEvent* event = place ? &hand.editTrack(place->first).events[place->second] : nullptr;
        if (event != nullptr && event->has(*field)) {
            continue;
        }
        const bool ofAnEffect = path.starts_with("spec.archetype.") || path.starts_with("spec.arcana[") ||
                                path.starts_with("spec.houseRules[") || path.starts_with("spec.cards[");
        if (double* value = event != nullptr ? doubleOf(event->values, *field) : nullptr) {
            *value = *number;
            event->fields.add(*field);
            remarks.irregular = true;
        } else if ((event != nullptr || ofAnEffect) &&
                   FieldSet{Field::AddChips, Field::Chips, Field::Score, Field::Mult, Field::XMult}.has(
                       *field)) {
            throw BadValue(fmt::format("was {} in the game, as meta.unencodable says", asString(description)),
                           std::string(path.substr(0, 80)));
        }
    }
}

} // namespace cascade::json
