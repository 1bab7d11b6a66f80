#pragma once

#include "model/laws/ruling.h"

namespace cascade::gui {

/// A number, flag or text that a hand may carry on to the next: a piece of run state, or an amount that the
/// spec gives a charm. Its texts are not yet `printable`.
struct Counter {
    /// The same in every hand of a run: "gold", "chariot.counter".
    std::string name;
    /// Both as its StateLeaf has them. Empty for an amount, and for what the spec leaves out.
    std::string label;
    std::string text;
    FieldValue value;
    Name owner;
    /// Null if it has none.
    LawPtr law;

    /// In the hand before, if that is known and has it.
    FieldValue before;
    /// On the step to this hand, if it has a law and the hand before is known.
    std::optional<Ruling> ruling;

    bool changed() const;
    bool broken() const { return ruling && ruling->broken(); }
    /// None where no law ruled.
    FieldValue expected() const;
};

inline bool isGiven(const FieldValue& value) { return !std::holds_alternative<std::monostate>(value); }
/// A flag is 0 or 1. None for a text.
std::optional<double> numberOf(const FieldValue& value);

/// Those of a bound spec. What is on its cards is not carried on, and is left out.
std::vector<Counter> countersOf(const HandSpec& spec, const Ruleset& rules);

/// "3 → 4", or just its value if that has not changed.
std::string changeWords(const Counter& counter);
/// The law behind its change: "gains 1 after a win", "no law", "≠ should be 64: loses 4 a hand". Empty if it
/// has not changed and need not have.
std::string lawWords(const Counter& counter);

} // namespace cascade::gui
