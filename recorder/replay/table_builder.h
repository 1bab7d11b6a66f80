#pragma once

#include "model/hand/hand.h"
#include "recorder/replay/capnp_message.h"

#include <unordered_map>

namespace cascade::replay {

/// An event less its totals and texts.
struct EventShape {
    RecordedEvent event;
    /// The totals that are not what RunningTotals guesses.
    FieldSet stored;
    Name voice;
    bool slowMode = false;
    bool interrupted = false;
    /// Worked out once, when a chunk is read.
    size_t nameBytes = 0;
};

inline bool hasValues(const Hand& hand) {
    return !hand.spec.runState.empty() || !hand.spec.entryStates.empty() || !hand.asides.empty();
}

struct StringList {
    uint32_t add(std::string_view text);
    void writeTo(wire::Strings::Builder strings) const;
    std::string bytes;
    std::vector<uint32_t> lengths;
};

/// Holds each distinct text once, the empty one first.
class StringTable {
public:
    StringTable() { positionOf(""); }

    uint32_t positionOf(std::string_view text);
    void writeTo(wire::Strings::Builder strings) const { list_.writeTo(strings); }

private:
    StringList list_;
    std::unordered_map<std::string, uint32_t> positions_;
    std::string key_;
};

/// Gives each distinct part of a chunk's hands a position in its table.
class TableBuilder {
public:
    TableBuilder();

    uint32_t text(std::string_view text) { return texts_.positionOf(text); }
    uint16_t effect(const Effect& effect);
    uint16_t card(const Card& card);
    /// Without what it holds.
    uint16_t value(std::string_view name, const StateValue& value);
    uint16_t eventShape(const EventShape& shape);
    uint16_t handShape(const Hand& hand, uint32_t ruleset, bool numberedId, bool numberedMeta);
    /// Of a hand that is stored as its JSON.
    uint16_t verbatimShape(uint32_t ruleset, bool cutPictures);

    /// One more hand could run past what 16 bits can refer to.
    bool nearlyFull() const;
    void writeTo(wire::Chunk::Builder chunk) const;

private:
    /// Rows are kept as bits, so that 0.0 and -0.0 differ.
    template <size_t Width> struct Table {
        using Row = std::array<uint64_t, Width>;
        struct Hash {
            size_t operator()(const Row& row) const {
                return checksumOf({reinterpret_cast<const char*>(row.data()), sizeof(row)});
            }
        };
        uint16_t find(const Row& row) {
            return positions.try_emplace(row, static_cast<uint16_t>(positions.size())).first->second;
        }
        std::unordered_map<Row, uint16_t, Hash> positions;
    };

    uint16_t name(Name name);
    uint64_t trackShape(const Track* track);
    void writeEventShapes(wire::Chunk::Builder chunk) const;
    void writeHandShapes(wire::Chunk::Builder chunk) const;

    StringList names_;
    std::unordered_map<Name, uint16_t> namePositions_;
    StringTable texts_;
    Table<6> effects_;
    Table<4> cards_;
    Table<3> values_;
    Table<16> eventShapes_;
    Table<18> handShapes_;
};

} // namespace cascade::replay
