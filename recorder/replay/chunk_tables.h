#pragma once

#include "recorder/replay/table_builder.h"

namespace cascade::replay {

struct TrackShape {
    TrackId id = TrackId::Golden;
    bool hasScore = false;
    /// Without events or score.
    Track empty;
};

struct HandShape {
    uint32_t ruleset = 0;
    bool verbatim = false;
    bool hasId = false;
    bool numberedId = false;
    bool hasMeta = false;
    bool hasArchetype = false;
    /// Without cards or effects.
    HandSpec spec;
    std::vector<TrackShape> tracks;
};

/// A chunk's tables, checked and turned into the model's types once, so that hands only copy from them.
struct ChunkTables {
    std::vector<Name> names;
    /// These point into the message.
    std::vector<std::string_view> texts;
    std::vector<Effect> effects;
    std::vector<Card> cards;
    std::vector<EventShape> eventShapes;
    std::vector<HandShape> handShapes;

    /// Throws Malformed.
    void read(wire::Chunk::Reader chunk);
};

template <class Row> const Row& rowAt(const std::vector<Row>& table, size_t position) {
    require(position < table.size(), "it refers past the end of a table");
    return table[position];
}

inline double finiteNumber(double value) {
    require(std::isfinite(value), "a number is not finite");
    return value;
}

} // namespace cascade::replay
