#include "model/compare/alignment.h"

#include "model/hand/field_value.h"

#include <algorithm>

namespace cascade {
namespace {

using EventSpan = std::span<const RecordedEvent>;

bool sameType(const RecordedEvent& a, const RecordedEvent& b) {
    return !a.has(Field::Type) || !b.has(Field::Type) ||
           (a.unknownType == b.unknownType && (!a.knownType() || a.values.type == b.values.type));
}

bool sameValues(const RecordedEvent& a, const RecordedEvent& b) {
    return differingFields(a.values, b.values, comparableFields(a, b), false).empty();
}

/// The same step under a wrong source or a wrong slot, but not both.
bool misnamed(const RecordedEvent& a, const RecordedEvent& b) {
    constexpr FieldSet naming{Field::Source, Field::Slot};
    return sameType(a, b) &&
           differingFields(a.values, b.values, comparableFields(a, b) & naming, false) != naming;
}

void link(Alignment& alignment, size_t index, size_t position) {
    alignment.links[position].reference = static_cast<int>(index);
    alignment.positions[index] = static_cast<int>(position);
}

/// A longest common subsequence. Equal values break ties, which places a dropped event rightly
/// even in a track that records no sources.
void linkInOrder(Alignment& alignment, EventSpan reference, EventSpan subject, size_t start) {
    const size_t rows = reference.size() - start;
    const size_t columns = subject.size() - start;
    const auto worth = [&](size_t row, size_t column) -> uint32_t {
        const RecordedEvent& a = reference[start + row];
        const RecordedEvent& b = subject[start + column];
        constexpr uint32_t step = 1U << 16U;
        return sameStep(a, b) ? step + (sameValues(a, b) ? 1 : 0) : 0;
    };
    std::vector<uint32_t> table((rows + 1) * (columns + 1));
    const auto best = [&](size_t row, size_t column) -> uint32_t& {
        return table[row * (columns + 1) + column];
    };
    for (size_t row = rows; row-- > 0;) {
        for (size_t column = columns; column-- > 0;) {
            best(row, column) = std::max({best(row + 1, column + 1) + worth(row, column),
                                          best(row + 1, column), best(row, column + 1)});
        }
    }
    for (size_t row = 0, column = 0; row < rows && column < columns;) {
        const uint32_t here = worth(row, column);
        if (here > 0 && best(row, column) == best(row + 1, column + 1) + here) {
            link(alignment, start + row++, start + column++);
        } else if (best(row, column) == best(row + 1, column)) {
            ++row;
        } else {
            ++column;
        }
    }
}

void linkMoved(Alignment& alignment, EventSpan reference, EventSpan subject) {
    for (size_t position = 0; position < subject.size(); ++position) {
        Alignment::Link& own = alignment.links[position];
        for (size_t index = 0; index < reference.size() && own.reference == Alignment::none; ++index) {
            if (alignment.positions[index] == Alignment::none &&
                sameStep(reference[index], subject[position])) {
                link(alignment, index, position);
                own.moved = true;
            }
        }
    }
}

void linkMisnamedAndPlace(Alignment& alignment, EventSpan reference, EventSpan subject) {
    size_t next = 0;
    for (size_t position = 0; position < subject.size(); ++position) {
        Alignment::Link& own = alignment.links[position];
        own.standsAt = static_cast<int>(next);
        if (own.reference == Alignment::none && next < reference.size() &&
            alignment.positions[next] == Alignment::none && misnamed(reference[next], subject[position])) {
            link(alignment, next, position);
        }
        if (own.reference != Alignment::none && !own.moved) {
            next = static_cast<size_t>(own.reference) + 1;
        }
    }
}

[[gnu::noinline]] Alignment alignOtherSteps(EventSpan reference, EventSpan subject) {
    Alignment alignment{.links = std::vector<Alignment::Link>(subject.size()),
                        .positions = std::vector<int>(reference.size(), Alignment::none)};
    size_t start = 0;
    for (; start < std::min(reference.size(), subject.size()) && sameStep(reference[start], subject[start]) &&
           sameValues(reference[start], subject[start]);
         ++start) {
        link(alignment, start, start);
    }
    linkInOrder(alignment, reference, subject, start);
    linkMoved(alignment, reference, subject);
    linkMisnamedAndPlace(alignment, reference, subject);
    return alignment;
}

} // namespace

bool sameStep(const RecordedEvent& a, const RecordedEvent& b) {
    const auto same = [&](Field field, bool equal) { return equal || !comparableFields(a, b).has(field); };
    return sameType(a, b) && same(Field::Source, a.values.source == b.values.source) &&
           same(Field::Slot, a.values.slot == b.values.slot);
}

[[gnu::flatten]] Alignment align(EventSpan reference, EventSpan subject) {
    return std::ranges::equal(reference, subject, [](const auto& a, const auto& b) { return sameStep(a, b); })
               ? Alignment{.sameSteps = true}
               : alignOtherSteps(reference, subject);
}

} // namespace cascade
