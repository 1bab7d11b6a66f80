#pragma once

#include "model/hand/field_value.h"

namespace cascade {

/// `State` is a broken law. That is a Ruling and no Divergence, but reports and filters name it among these.
enum class DivergenceKind : uint8_t { Value, Missing, Extra, Order, Shown, Timing, Voice, State };
inline constexpr std::array<std::string_view, 8> divergenceKindNames{"value", "missing", "extra", "order",
                                                                     "shown", "timing",  "voice", "state"};
constexpr std::string_view nameOf(DivergenceKind kind) {
    return divergenceKindNames[static_cast<size_t>(kind)];
}

/// One way in which a subject track differs from its reference.
struct Divergence {
    DivergenceKind kind = DivergenceKind::Value;
    /// `Type` for a missing, extra or misplaced event; `AtMs` for a gap between beats.
    Field field = Field::Type;
    /// In the reference, from 0.
    int index = 0;
    /// In the subject; -1 for a missing event or a track's bare score.
    int position = -1;
    FieldValue expected;
    FieldValue actual;
    /// It only carries an earlier error forward.
    bool echo = false;

    bool structural() const { return field == Field::Type; }
};

} // namespace cascade
