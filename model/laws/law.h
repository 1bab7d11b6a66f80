#pragma once

#include "model/hand/field_value.h"
#include "model/rules/rule.h"
#include "model/rules/ruleset.h"

/// What the game's **engine** does, as data. docs/charms.md is the manual.
///
/// The resolver scores whatever spec it is given, so a counter that the engine failed to reset is scored
/// faithfully by every track. A **law** says what the spec should have been. Most are about a **step**, two
/// hands in a row of one run, and say how one piece of state moves. The laws of a hand say what the engine
/// calls its cards.
namespace cascade {

/// The owners of laws that are no effect's.
Name ofTheRun();
Name ofTheHand();

/// The member of a ruleset that lists them.
constexpr std::string_view lawsSection = "laws";

/// What the laws of a hand are about, by the spec's names for them.
enum class HandFact : uint8_t { Outcome, Archetype, HitCount };
inline constexpr std::array<std::string_view, 3> handFactNames{"outcome", "archetype", "hitCount"};

/// The state becomes `keeps` × itself + `amount`. So it gains with 1, and is set with 0.
struct Move {
    Condition when;
    double keeps = 1;
    Amount amount;
    /// For a text, in place of that: it is any of these.
    std::vector<Name> oneOf;
    /// Texts that will do as well where a later move gives them, since it is not known which comes first.
    std::vector<Name> yieldsTo;

    bool operator==(const Move&) const = default;
};

struct Law {
    /// A path, or one of `handFactNames`.
    Name state;
    /// The first that holds says what happens. If none does, state stays as it is, and a hand is not judged.
    std::vector<Move> moves;
    /// For state that is a text: it counts as its position here, and wraps round.
    std::vector<Name> cycle;
    bool isFlag = false;
    /// In a charm that has just arrived.
    std::optional<double> starts;
    /// What it counts as where the spec leaves it out.
    std::optional<double> absent;
    /// Where this holds the charm may have been sold and bought again, so it may be back at its start.
    std::optional<Condition> rebought;
    /// Where this holds the law says nothing.
    std::optional<Condition> unchecked;

    bool enforced() const { return !unchecked || !unchecked->always(); }
    /// The number that stands for its state. None if the hand lacks it, or has a text that is not in the
    /// cycle.
    std::optional<double> numberIn(const Viewpoint& view) const;
    /// The reverse: a text, a flag or a number.
    FieldValue valueOf(double number) const;
    /// Null if none holds.
    const Move* moveFor(const Viewpoint& view) const;
    /// `move` may be null.
    double after(const Move* move, double from, const Viewpoint& view) const;
    /// False where it is `unchecked`, or needs something that was not recorded.
    bool speaksOf(const Viewpoint& view) const;

    bool operator==(const Law&) const = default;
};

/// Those under which it holds. None if it asks about anything else, or about nothing.
EnumSet<Outcome> outcomesOf(const Condition& condition);

bool isSameState(double a, double b);

/// Calls `visit(quantity)` on all in its moves.
void forEachQuantityOf(const Law& law, const auto& visit) {
    for (const Move& move : law.moves) {
        forEachQuantityIn(move.when, visit);
        if (move.amount.per) {
            visit(*move.amount.per);
        }
    }
}

/// Empty if it has none.
std::span<const LawPtr> lawsOf(const Ruleset& rules, Name owner);

} // namespace cascade
