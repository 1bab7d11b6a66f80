#pragma once

#include "recorder/replay/table_builder.h"

#include <QtEndian>
#include <capnp/any.h>

namespace cascade::replay {

struct TrackShape {
    TrackId id = TrackId::Golden;
    bool hasScore = false;
    bool hasSpeed = false;
    bool hasPreview = false;
    /// Without events, score, speed or preview.
    Track empty;
};

struct HandShape {
    uint32_t ruleset = 0;
    bool verbatim = false;
    bool hasId = false;
    bool numberedId = false;
    bool hasMeta = false;
    bool hasArchetype = false;
    bool hasValues = false;
    bool numberedMeta = false;
    bool cutPictures = false;
    /// Without cards or effects.
    HandSpec spec;
    std::vector<TrackShape> tracks;
};

struct CardRow {
    Card card;
    size_t nameBytes = 0;
};

struct ValueRow {
    std::string_view name;
    ValueKind kind = ValueKind::Null;
    /// As in the schema, but that a string's are `text`.
    uint64_t bits = 0;
    std::string_view text;
};

/// A chunk's tables, checked and turned into the model's types once, so that hands only copy from them.
struct ChunkTables {
    std::vector<Name> names;
    /// These point into the message.
    std::vector<std::string_view> texts;
    std::vector<Effect> effects;
    std::vector<CardRow> cards;
    std::vector<ValueRow> values;
    std::vector<EventShape> eventShapes;
    std::vector<HandShape> handShapes;

    /// Throws Malformed.
    void read(wire::Chunk::Reader chunk);
};

/// The texts point into the message. Throws Malformed.
void readStrings(wire::Strings::Reader strings, size_t most, std::vector<std::string_view>& table);

template <class Table> const auto& rowAt(const Table& table, size_t position) {
    require(position < table.size(), "it refers past the end of a table");
    return table[position];
}

/// A list of numbers, read in place: Cap'n Proto's own accessor costs more than the work on each.
template <class Value> class Column {
public:
    Column() = default;
    explicit Column(typename capnp::List<Value>::Reader list) : size_(list.size()) {
        const auto bytes = capnp::AnyList::Reader(list).getRawBytes();
        require(bytes.size() == size_ * sizeof(Value), "a column holds another kind of value");
        bytes_ = bytes.begin();
    }

    size_t size() const { return size_; }
    Value next(uint32_t& position) const {
        require(position < size_, "a column ends early");
        return qFromLittleEndian<Value>(bytes_ + sizeof(Value) * position++);
    }

private:
    const kj::byte* bytes_ = nullptr;
    size_t size_ = 0;
};

inline double finiteNumber(double value) {
    require(std::isfinite(value), "a number is not finite");
    return value;
}

} // namespace cascade::replay
