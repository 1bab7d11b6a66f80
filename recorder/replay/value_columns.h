#pragma once

#include "recorder/replay/chunk_tables.h"

/// The part of a chunk that holds what is the game's own: run state and asides.
namespace cascade::replay {

/// Nested ones included.
size_t countValues(const Hand& hand);

class ValueWriter {
public:
    explicit ValueWriter(TableBuilder& tables) : tables_(tables) {}

    /// Returns their weight.
    size_t add(const Hand& hand);
    void writeTo(wire::Chunk::Builder chunk) const;

private:
    void addPart(RecordPart part);
    void addValue(std::string_view name, const StateValue& value);

    TableBuilder& tables_;
    std::vector<uint16_t> valueRefs_;
    std::vector<uint16_t> parts_;
    size_t weight_ = 0;
};

struct ValueColumns {
    Column<uint16_t> valueRefs;
    Column<uint16_t> parts;

    /// Where a hand starts in them.
    struct Cursor {
        uint32_t value = 0;
        uint32_t part = 0;
    };

    /// Overwrites the run state and the asides of a hand whose cards and effects are in place, and returns
    /// their weight. Throws Malformed.
    size_t read(const ChunkTables& tables, Cursor& at, Hand& hand) const;
};

} // namespace cascade::replay
