#include "recorder/game/resolver_answer.h"

#include "model/scoring/steps.h"
#include "recorder/json/field_map.h"

#include <limits>

namespace cascade {
namespace {

struct AnswerReading {
    tl::expected<Track, HandError> track;
    size_t unknownNames = 0;
};

AnswerReading readingOf(std::string_view line, HandParser& parser) {
    parser.forgetWarnings();
    auto track = parser.parseTrack(line);
    const size_t unknown =
        track && track->hasEvents ? parser.takeWarnings().size() : std::numeric_limits<size_t>::max();
    return {std::move(track), unknown};
}

bool holdsEffect(const HandSpec& spec, Name id) {
    bool held = false;
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) { held |= effect.id == id; });
    return held;
}

} // namespace

tl::expected<Track, HandError> readAnswer(std::string_view line, const HandSpec& spec, const FieldMap* map,
                                          HandParser& parser) {
    std::string buffer;
    const std::string_view renamed = map != nullptr ? map->apply(line, buffer, FieldMap::Scope::Track) : line;
    if (renamed == line) {
        return parser.parseTrack(line);
    }
    AnswerReading plain = readingOf(line, parser);
    AnswerReading mapped = readingOf(renamed, parser);
    if (mapped.unknownNames < plain.unknownNames) {
        return std::move(mapped.track);
    }
    // With our fields, it may still call the effects by the game's names.
    for (size_t i = 0;
         plain.track && mapped.track && i < std::min(plain.track->events.size(), mapped.track->events.size());
         ++i) {
        Name& source = plain.track->events[i].values.source;
        if (const Name ours = mapped.track->events[i].values.source;
            !holdsEffect(spec, source) && holdsEffect(spec, ours)) {
            source = ours;
        }
    }
    return std::move(plain.track);
}

std::string_view emptinessOf(const Track& answer, const HandSpec& spec) {
    constexpr FieldSet numbers{Field::AddChips, Field::AddMult, Field::Factor, Field::XMult,
                               Field::Score,    Field::Chips,   Field::Mult};
    if (answer.events.empty()) {
        return spec.outcome == Outcome::Win && !spec.cards.empty() && answer.score.value_or(0) == 0
                   ? "it has no events, though the hand is a win"
                   : "";
    }
    FieldSet told = answer.score ? FieldSet{Field::Score} : FieldSet{};
    for (const RecordedEvent& event : answer.events) {
        told |= event.fields & numbers;
    }
    if (told.empty()) {
        return "its events have no amount, total or score under a name that we know (see --map)";
    }
    const auto tells = [&](FieldSet either) { return told.has(Field::Score) || !(told & either).empty(); };
    const bool givesScore = tells({Field::Chips, Field::AddChips}) && tells({Field::Mult, Field::AddMult});
    return givesScore || !scores(spec)
               ? ""
               : "it has no score, nor both the chips and the mult that would give one (see --map)";
}

} // namespace cascade
