#include "recorder/replay/value_columns.h"

#include "model/scoring/limits.h"
#include "model/text/short_text.h"

namespace cascade::replay {
namespace {

/// Calls `visit(name, value)` for what a list or an object holds.
template <class Visit> void forEachHeld(const StateValue& value, const Visit& visit) {
    if (const auto* items = value.as<StateValue::List>()) {
        for (const StateValue& item : *items) {
            visit(std::string_view(), item);
        }
    } else if (const auto* fields = value.as<RunState>()) {
        for (const StateField& field : *fields) {
            visit(field.name, field.value);
        }
    }
}

size_t countWithin(const StateValue& value) {
    size_t count = 1;
    forEachHeld(value, [&](std::string_view, const StateValue& held) { count += countWithin(held); });
    return count;
}

std::vector<std::pair<RecordPart, const RunState*>> runStatesOf(const HandSpec& spec) {
    std::vector<std::pair<RecordPart, const RunState*>> states;
    const auto note = [&](RecordPart part, const RunState& state) {
        if (!state.empty()) {
            states.emplace_back(part, &state);
        }
    };
    note({RecordPart::Kind::Spec}, spec.runState);
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        note(RecordPart::ofCard(slot), spec.state(spec.cards[slot].state));
    }
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        note(RecordPart::ofEffect(place, slot), spec.state(effect.state));
    });
    return states;
}

class ValueReader {
public:
    ValueReader(const ValueColumns& columns, const ChunkTables& tables, ValueColumns::Cursor& at)
        : columns_(columns), tables_(tables), at_(at) {}

    size_t read(Hand& hand) {
        HandSpec& spec = hand.spec;
        bool specHasState = false;
        for (size_t left = reserve(nextNumber(), 0); left > 0; --left) {
            const RecordPart part = nextPart();
            specHasState |= part.kind == RecordPart::Kind::Spec;
            RunState& state = part.kind == RecordPart::Kind::Spec ? spec.runState : entryState(part, spec);
            const size_t fields = nextNumber();
            require(fields > 0, "a run state is empty");
            readFields(state, fields, depthOf(part));
        }
        if (!specHasState) {
            spec.runState.clear();
        }
        hand.asides.resize(reserve(nextNumber(), 1));
        for (Aside& aside : hand.asides) {
            aside.part = nextPart();
            readField(aside.field, depthOf(aside.part));
        }
        return values_ * itemWeight + bytes_;
    }

private:
    size_t nextNumber() { return columns_.parts.next(at_.part); }

    RecordPart nextPart() {
        const size_t kind = nextNumber();
        require(kind <= static_cast<size_t>(RecordPart::Kind::UiEvent), "it names a part that no record has");
        return {static_cast<RecordPart::Kind>(kind), static_cast<uint16_t>(nextNumber())};
    }

    /// How deep the part's object lies in its record.
    static size_t depthOf(RecordPart part) {
        constexpr std::array<size_t, 13> depths{1, 2, 4, 5, 3, 4, 4, 2, 2, 2, 4, 4, 4};
        return depths[static_cast<size_t>(part.kind)];
    }

    /// Counts values before any room is made for them.
    size_t reserve(uint64_t count, size_t valuesEach) {
        require(count <= mostValuesInHand && (values_ += count * valuesEach) <= mostValuesInHand,
                "a hand is past the limit of 16,384 values");
        return count;
    }

    static RunState& entryState(RecordPart part, HandSpec& spec) {
        uint16_t* entry = nullptr;
        const auto consider = [&](RecordPart own, auto& cardOrEffect) {
            if (own == part && !cardOrEffect.bare) {
                entry = &cardOrEffect.state;
            }
        };
        if (part.position < spec.cards.size()) {
            consider(RecordPart::ofCard(part.position), spec.cards[part.position]);
        }
        forEachEffect(spec, [&](Place place, size_t slot, Effect& effect) {
            consider(RecordPart::ofEffect(place, slot), effect);
        });
        require(entry != nullptr && *entry == 0, "a run state belongs to no card or effect");
        *entry = static_cast<uint16_t>(spec.entryStates.size() + 1);
        return spec.entryStates.emplace_back();
    }

    const ValueRow& nextRow() {
        const ValueRow& row = rowAt(tables_.values, columns_.valueRefs.next(at_.value));
        bytes_ += row.name.size() + row.text.size();
        require(bytes_ <= limits::recordBytes, "a hand expands past the limit of 4 MiB");
        return row;
    }

    /// True if its name changed.
    bool readField(StateField& field, size_t depth) {
        const ValueRow& row = nextRow();
        const bool renamed = overwrite(field.name, row.name);
        readValue(row, field.value, depth);
        return renamed;
    }

    void readFields(RunState& state, uint64_t count, size_t depth) {
        // The fields of the last hand were in order.
        bool changed = count > state.size();
        state.resize(reserve(count, 1));
        for (StateField& field : state) {
            changed |= readField(field, depth);
        }
        require(!changed || std::ranges::is_sorted(state, {}, &StateField::name),
                "the fields of a run state are out of order");
    }

    void readValue(const ValueRow& row, StateValue& value, size_t depth) {
        require(row.kind < ValueKind::List || depth < limits::nesting,
                "a value is nested deeper than the limit of 64 levels");
        switch (row.kind) {
        case ValueKind::Null: value.held = std::monostate(); break;
        case ValueKind::Boolean: value.held = row.bits != 0; break;
        case ValueKind::Integer: value.held = static_cast<int64_t>(row.bits); break;
        case ValueKind::Double: value.held = std::bit_cast<double>(row.bits); break;
        case ValueKind::String: overwrite(value.make<std::string>(), row.text); break;
        case ValueKind::Object: readFields(value.make<RunState>(), row.bits, depth + 1); break;
        case ValueKind::List:
            value.make<StateValue::List>().resize(reserve(row.bits, 1));
            for (StateValue& item : value.make<StateValue::List>()) {
                readValue(nextRow(), item, depth + 1);
            }
        }
    }

    const ValueColumns& columns_;
    const ChunkTables& tables_;
    ValueColumns::Cursor& at_;
    size_t values_ = 0;
    size_t bytes_ = 0;
};

} // namespace

size_t countValues(const Hand& hand) {
    size_t count = 0;
    const auto addAll = [&](const RunState& state) {
        for (const StateField& field : state) {
            count += countWithin(field.value);
        }
    };
    addAll(hand.spec.runState);
    std::for_each(hand.spec.entryStates.begin(), hand.spec.entryStates.end(), addAll);
    for (const Aside& aside : hand.asides) {
        count += countWithin(aside.field.value);
    }
    return count;
}

size_t ValueWriter::add(const Hand& hand) {
    weight_ = 0;
    const auto states = runStatesOf(hand.spec);
    parts_.push_back(static_cast<uint16_t>(states.size()));
    for (const auto& [part, state] : states) {
        addPart(part);
        parts_.push_back(static_cast<uint16_t>(state->size()));
        for (const StateField& field : *state) {
            addValue(field.name, field.value);
        }
    }
    parts_.push_back(static_cast<uint16_t>(hand.asides.size()));
    for (const Aside& aside : hand.asides) {
        addPart(aside.part);
        addValue(aside.field.name, aside.field.value);
    }
    return weight_;
}

void ValueWriter::addPart(RecordPart part) {
    parts_.insert(parts_.end(), {static_cast<uint16_t>(part.kind), part.position});
}

void ValueWriter::addValue(std::string_view name, const StateValue& value) {
    valueRefs_.push_back(tables_.value(name, value));
    const auto* text = value.as<std::string>();
    weight_ += itemWeight + name.size() + (text != nullptr ? text->size() : 0);
    forEachHeld(value, [&](std::string_view heldName, const StateValue& held) { addValue(heldName, held); });
}

void ValueWriter::writeTo(wire::Chunk::Builder chunk) const {
    chunk.setValueRefs(asList(valueRefs_));
    chunk.setParts(asList(parts_));
}

size_t ValueColumns::read(const ChunkTables& tables, Cursor& at, Hand& hand) const {
    return ValueReader(*this, tables, at).read(hand);
}

} // namespace cascade::replay
