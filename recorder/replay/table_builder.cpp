#include "recorder/replay/table_builder.h"

#include <bit>

namespace cascade::replay {
namespace {

template <class Value> uint64_t asCell(Value value) {
    if constexpr (std::is_same_v<Value, double>) {
        return std::bit_cast<uint64_t>(value);
    } else {
        return static_cast<uint64_t>(value);
    }
}

template <class... Values> std::array<uint64_t, sizeof...(Values)> rowOf(Values... values) {
    return {asCell(values)...};
}

/// Hands a row's cells, in order, to the setters of a Cap'n Proto struct.
template <class Builder, class... Values>
void fill(Builder builder, std::span<const uint64_t> row, void (Builder::*... setters)(Values)) {
    size_t cell = 0;
    const auto set = [&]<class Value>(void (Builder::*setter)(Value)) {
        if constexpr (std::is_same_v<Value, double>) {
            (builder.*setter)(std::bit_cast<double>(row[cell++]));
        } else {
            (builder.*setter)(static_cast<Value>(row[cell++]));
        }
    };
    (set(setters), ...);
}

} // namespace

uint32_t StringList::add(std::string_view text) {
    bytes += text;
    lengths.push_back(static_cast<uint32_t>(text.size()));
    return static_cast<uint32_t>(lengths.size() - 1);
}

void StringList::writeTo(wire::Strings::Builder strings) const {
    strings.setBytes(kj::arrayPtr(bytes.data(), bytes.size()).asBytes());
    strings.setLengths(asList(lengths));
}

uint32_t StringTable::positionOf(std::string_view text) {
    key_ = text;
    const auto [entry, fresh] = positions_.try_emplace(key_);
    if (fresh) {
        entry->second = list_.add(text);
    }
    return entry->second;
}

TableBuilder::TableBuilder() { names_.add(""); }

uint16_t TableBuilder::name(Name name) {
    if (name.empty()) {
        return 0;
    }
    const auto [entry, fresh] = namePositions_.try_emplace(name);
    if (fresh) {
        entry->second = static_cast<uint16_t>(names_.add(name.text()));
    }
    return entry->second;
}

uint16_t TableBuilder::effect(const Effect& effect) {
    const Amounts neutral;
    const auto from = [&](Part part) -> const Amounts& {
        return effect.written.has(part) ? effect.amounts : neutral;
    };
    return effects_.find(rowOf(name(effect.id), effect.written.bits(), effect.bare && effect.written.empty(),
                               from(Part::Chips).chips, from(Part::Mult).mult, from(Part::XMult).xMult));
}

uint16_t TableBuilder::card(const Card& card) {
    return cards_.find(rowOf(card.rank, card.suit, card.bare && !card.sticker,
                             card.sticker ? effect(*card.sticker) + 1 : 0));
}

uint16_t TableBuilder::value(std::string_view name, const StateValue& value) {
    using enum ValueKind;
    const uint32_t namePosition = text(name);
    const auto rowFor = [&]<class Held>(const Held& held) {
        if constexpr (std::is_same_v<Held, std::monostate>) {
            return rowOf(namePosition, Null, 0);
        } else if constexpr (std::is_same_v<Held, bool>) {
            return rowOf(namePosition, Boolean, held);
        } else if constexpr (std::is_arithmetic_v<Held>) {
            return rowOf(namePosition, std::is_integral_v<Held> ? Integer : Double, held);
        } else if constexpr (std::is_same_v<Held, std::string>) {
            return rowOf(namePosition, String, text(held));
        } else {
            return rowOf(namePosition, std::is_same_v<Held, RunState> ? Object : List, held.size());
        }
    };
    return values_.find(std::visit(rowFor, value.held));
}

uint16_t TableBuilder::eventShape(const EventShape& shape) {
    const Event& values = shape.event.values;
    // One after another, since the order of new names has to be the same with every compiler.
    const uint16_t unknownType = name(shape.event.unknownType);
    const uint16_t source = name(values.source);
    const uint16_t voice = name(shape.voice);
    const uint16_t via = name(values.via);
    return eventShapes_.find(rowOf(shape.event.fields.bits(), values.type, unknownType, source, voice,
                                   values.slot, values.addChips, values.addMult, values.factor, values.xMult,
                                   values.engineMoment, shape.slowMode, shape.interrupted,
                                   shape.stored.bits(), shape.event.has(Field::Card) ? values.card : 0, via));
}

/// 16 bits each of flags and locale, below the five booleans.
uint64_t TableBuilder::trackShape(const Track* track) {
    if (track == nullptr) {
        return 0;
    }
    uint64_t cell = uint64_t{name(track->locale)} << 16U | uint64_t{1} << 32U |
                    asCell(track->hasEvents) << 33U | asCell(track->score.has_value()) << 34U |
                    asCell(track->speed.has_value()) << 35U | asCell(track->preview.has_value()) << 36U;
    for (size_t i = 0; i < trackFlags.size(); ++i) {
        if (const std::optional<bool> flag = track->*trackFlags[i]) {
            cell |= (*flag ? 3U : 1U) << (2 * i);
        }
    }
    return cell;
}

uint16_t TableBuilder::verbatimShape(uint32_t ruleset, bool cutPictures) {
    return handShapes_.find({ruleset, 1, asCell(cutPictures)});
}

uint16_t TableBuilder::handShape(const Hand& hand, uint32_t ruleset, bool numberedId, bool numberedMeta) {
    const HandSpec& spec = hand.spec;
    const std::array tracks{trackShape(hand.track(TrackId::Golden)), trackShape(hand.track(TrackId::Harness)),
                            trackShape(hand.track(TrackId::Ui))};
    return handShapes_.find(
        rowOf(ruleset, false, false, hand.id.has_value(), numberedId, hand.meta != nullptr,
              spec.archetype.has_value(), spec.written.bits(), spec.outcome, spec.softener, spec.hitCount,
              spec.written.has(SpecField::MercyCap) ? spec.mercyCap : 0.0,
              spec.written.has(SpecField::EngineMomentMinChips) ? spec.engineMomentMinChips : 0,
              hasValues(hand), numberedMeta, tracks[0], tracks[1], tracks[2]));
}

bool TableBuilder::nearlyFull() const {
    return std::max({names_.lengths.size(), effects_.positions.size(), cards_.positions.size(),
                     values_.positions.size(), eventShapes_.positions.size()}) >= 32768;
}

void TableBuilder::writeTo(wire::Chunk::Builder chunk) const {
    names_.writeTo(chunk.initNames());
    texts_.writeTo(chunk.initTexts());
    auto effects = chunk.initEffects(static_cast<unsigned>(effects_.positions.size()));
    for (const auto& [row, position] : effects_.positions) {
        using Row = wire::Effect::Builder;
        fill(effects[position], row, &Row::setId, &Row::setWritten, &Row::setBare, &Row::setChips,
             &Row::setMult, &Row::setXMult);
    }
    auto cards = chunk.initCards(static_cast<unsigned>(cards_.positions.size()));
    for (const auto& [row, position] : cards_.positions) {
        using Row = wire::Card::Builder;
        fill(cards[position], row, &Row::setRank, &Row::setSuit, &Row::setBare, &Row::setSticker);
    }
    auto values = chunk.initValues(static_cast<unsigned>(values_.positions.size()));
    for (const auto& [row, position] : values_.positions) {
        using Row = wire::Value::Builder;
        fill(values[position], row, &Row::setName, &Row::setKind, &Row::setBits);
    }
    writeEventShapes(chunk);
    writeHandShapes(chunk);
}

void TableBuilder::writeEventShapes(wire::Chunk::Builder chunk) const {
    auto shapes = chunk.initEventShapes(static_cast<unsigned>(eventShapes_.positions.size()));
    for (const auto& [row, position] : eventShapes_.positions) {
        using Row = wire::EventShape::Builder;
        fill(shapes[position], row, &Row::setFields, &Row::setType, &Row::setUnknownType, &Row::setSource,
             &Row::setVoice, &Row::setSlot, &Row::setAddChips, &Row::setAddMult, &Row::setFactor,
             &Row::setXMult, &Row::setEngineMoment, &Row::setSlowMode, &Row::setInterrupted, &Row::setStored,
             &Row::setCard, &Row::setVia);
    }
}

void TableBuilder::writeHandShapes(wire::Chunk::Builder chunk) const {
    auto shapes = chunk.initHandShapes(static_cast<unsigned>(handShapes_.positions.size()));
    // In order, since each allocates its tracks, and equal hands should give equal bytes.
    std::vector<std::span<const uint64_t>> rows(shapes.size());
    for (const auto& [row, position] : handShapes_.positions) {
        rows[position] = row;
    }
    for (unsigned position = 0; position < rows.size(); ++position) {
        using Row = wire::HandShape::Builder;
        fill(shapes[position], rows[position], &Row::setRuleset, &Row::setVerbatim, &Row::setCutPictures,
             &Row::setHasId, &Row::setNumberedId, &Row::setHasMeta, &Row::setHasArchetype, &Row::setWritten,
             &Row::setOutcome, &Row::setSoftener, &Row::setHitCount, &Row::setMercyCap,
             &Row::setEngineMomentMinChips, &Row::setHasValues, &Row::setNumberedMeta);
        auto tracks = shapes[position].initTracks(recordedTracks.size());
        for (unsigned i = 0; i < tracks.size(); ++i) {
            using TrackRow = wire::TrackShape::Builder;
            const uint64_t cell = rows[position].last(recordedTracks.size())[i];
            fill(tracks[i],
                 rowOf(cell, cell >> 16U, cell >> 32U & 1U, cell >> 33U & 1U, cell >> 34U & 1U,
                       cell >> 35U & 1U, cell >> 36U),
                 &TrackRow::setFlags, &TrackRow::setLocale, &TrackRow::setRecorded, &TrackRow::setHasEvents,
                 &TrackRow::setHasScore, &TrackRow::setHasSpeed, &TrackRow::setHasPreview);
        }
    }
}

} // namespace cascade::replay
