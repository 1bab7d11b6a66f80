#include "recorder/replay/chunk_tables.h"

#include "model/scoring/limits.h"

#include <simdjson.h>

namespace cascade::replay {
namespace {

constexpr size_t mostTableRows = size_t{UINT16_MAX} + 1;

template <class Enum> Enum enumerator(unsigned value, size_t count) {
    require(value < count, "it holds a rank, suit, outcome or event type that does not exist");
    return static_cast<Enum>(value);
}

template <class Enum> EnumSet<Enum> setUpTo(uint32_t bits, Enum last) {
    require(bits >> static_cast<unsigned>(last) <= 1, "it holds a field that does not exist");
    return EnumSet<Enum>::fromBits(bits);
}

template <class List, class Row, class Convert>
void readTable(List list, size_t most, std::vector<Row>& table, const Convert& convert) {
    require(list.size() <= most, "a table has more rows than hands can refer to");
    table.clear();
    for (const auto row : list) {
        table.push_back(convert(row));
    }
}

Effect effectFrom(wire::Effect::Reader row, const ChunkTables& tables) {
    Effect effect{.id = rowAt(tables.names, row.getId()), .written = setUpTo(row.getWritten(), Part::XMult)};
    require(!effect.id.empty(), "an effect has no id");
    effect.bare = row.getBare() && effect.written.empty();
    effect.amounts = {effect.written.has(Part::Chips) ? row.getChips() : 0,
                      effect.written.has(Part::Mult) ? finiteNumber(row.getMult()) : 0,
                      effect.written.has(Part::XMult) ? finiteNumber(row.getXMult()) : 1};
    return effect;
}

CardRow cardFrom(wire::Card::Reader row, const ChunkTables& tables) {
    Card card{enumerator<Rank>(row.getRank(), rankCount), enumerator<Suit>(row.getSuit(), suitCount),
              row.getBare()};
    if (row.getSticker() != 0) {
        card.sticker = rowAt(tables.effects, row.getSticker() - 1U);
    }
    return {card, card.sticker.value_or(Effect()).id.text().size()};
}

ValueRow valueFrom(wire::Value::Reader row, const ChunkTables& tables) {
    require(row.getKind() <= static_cast<uint8_t>(ValueKind::Object),
            "it holds a kind of value that does not exist");
    ValueRow value{rowAt(tables.texts, row.getName()), static_cast<ValueKind>(row.getKind()), row.getBits()};
    if (value.kind == ValueKind::String) {
        value.text = rowAt(tables.texts, value.bits);
    } else if (value.kind == ValueKind::Double) {
        finiteNumber(std::bit_cast<double>(value.bits));
    }
    return value;
}

EventShape eventShapeFrom(wire::EventShape::Reader row, const ChunkTables& tables) {
    const FieldSet fields = setUpTo(row.getFields(), Field::Frame);
    const auto name = [&](Field field, uint16_t position) {
        return fields.has(field) ? rowAt(tables.names, position) : Name();
    };
    const Event values{.type = enumerator<EventType>(row.getType(), eventTypeNames.size()),
                       .engineMoment = row.getEngineMoment(),
                       .slot = row.getSlot(),
                       .source = name(Field::Source, row.getSource()),
                       .addChips = row.getAddChips(),
                       .addMult = finiteNumber(row.getAddMult()),
                       .factor = finiteNumber(row.getFactor()),
                       .xMult = finiteNumber(row.getXMult()),
                       .via = name(Field::Via, row.getVia()),
                       .card = row.getCard()};
    require(values.card >= 0 && values.card < int32_t{limits::cards}, "an event's card is out of range");
    EventShape shape{{shapeValues(values, fields), fields, name(Field::Type, row.getUnknownType())},
                     FieldSet::fromBits(row.getStored()) & fields,
                     name(Field::Voice, row.getVoice()),
                     fields.has(Field::SlowMode) && row.getSlowMode(),
                     fields.has(Field::Interrupted) && row.getInterrupted()};
    shape.nameBytes = nameBytesOf(shape.event, shape.voice);
    return shape;
}

TrackShape trackShapeFrom(wire::TrackShape::Reader row, TrackId id, const ChunkTables& tables) {
    TrackShape shape{id,
                     row.getHasScore(),
                     row.getHasSpeed(),
                     row.getHasPreview(),
                     {.hasEvents = row.getHasEvents(), .locale = rowAt(tables.names, row.getLocale())}};
    for (size_t i = 0; i < trackFlags.size(); ++i) {
        if (const unsigned bits = row.getFlags() >> (2 * i); (bits & 1U) != 0) {
            shape.empty.*trackFlags[i] = (bits & 2U) != 0;
        }
    }
    return shape;
}

HandShape handShapeFrom(wire::HandShape::Reader row, const ChunkTables& tables) {
    HandShape shape{row.getRuleset(),    row.getVerbatim(),     row.getHasId(),
                    row.getNumberedId(), row.getHasMeta(),      row.getHasArchetype(),
                    row.getHasValues(),  row.getNumberedMeta(), row.getCutPictures()};
    HandSpec& spec = shape.spec;
    spec.written = setUpTo(row.getWritten(), SpecField::EngineMomentMinChips);
    spec.outcome = enumerator<Outcome>(row.getOutcome(), outcomeNames.size());
    spec.softener = row.getSoftener();
    spec.hitCount = row.getHitCount();
    require(spec.hitCount >= 0, "a hitCount is negative");
    if (spec.written.has(SpecField::MercyCap)) {
        spec.mercyCap = finiteNumber(row.getMercyCap());
    }
    if (spec.written.has(SpecField::EngineMomentMinChips)) {
        spec.engineMomentMinChips = row.getEngineMomentMinChips();
    }
    const auto tracks = row.getTracks();
    require(tracks.size() <= recordedTracks.size(), "it holds a track that does not exist");
    for (unsigned i = 0; i < tracks.size(); ++i) {
        if (tracks[i].getRecorded()) {
            shape.tracks.push_back(trackShapeFrom(tracks[i], recordedTracks[i], tables));
        }
    }
    return shape;
}

} // namespace

void readStrings(wire::Strings::Reader strings, size_t most, std::vector<std::string_view>& table) {
    const auto data = strings.getBytes().asChars();
    std::string_view rest(data.begin(), data.size());
    require(rest.empty() || simdjson::validate_utf8(rest.data(), rest.size()), "a text is not UTF-8");
    readTable(strings.getLengths(), most, table, [&](uint32_t length) {
        require(length <= rest.size(), "a text runs past the end of its table");
        const std::string_view text = rest.substr(0, length);
        rest.remove_prefix(length);
        require(rest.empty() || (static_cast<unsigned char>(rest[0]) & 0xC0U) != 0x80, "a text is not UTF-8");
        return text;
    });
}

void ChunkTables::read(wire::Chunk::Reader chunk) {
    readStrings(chunk.getNames(), mostTableRows, texts);
    readTable(std::span(texts), mostTableRows, names, [](std::string_view text) {
        require(text.size() <= limits::nameBytes, "a name is longer than the limit of 1024 bytes");
        return Name(text);
    });
    readStrings(chunk.getTexts(), mostTexts, texts);
    readTable(chunk.getEffects(), mostTableRows, effects, [&](auto row) { return effectFrom(row, *this); });
    readTable(chunk.getCards(), mostTableRows, cards, [&](auto row) { return cardFrom(row, *this); });
    readTable(chunk.getValues(), mostTableRows, values, [&](auto row) { return valueFrom(row, *this); });
    readTable(chunk.getEventShapes(), mostTableRows, eventShapes,
              [&](auto row) { return eventShapeFrom(row, *this); });
    readTable(chunk.getHandShapes(), mostHandsInChunk, handShapes,
              [&](auto row) { return handShapeFrom(row, *this); });
}

} // namespace cascade::replay
