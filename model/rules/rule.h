#pragma once

#include "model/rules/condition.h"
#include "model/rules/ruleset.h"

/// What an effect does, as data. docs/charms.md is the manual.
namespace cascade {

/// `Power` is Dart's `pow`, and `Compound` multiplies again and again: they differ in the last bit.
enum class Growth : uint8_t { Linear, Power, Compound };

/// `base`; or with `per`, `base + rate × per ÷ divisor` or `base × rate ^ per`. Then kept within its bounds.
struct Amount {
    double base = 0;
    std::optional<Quantity> per;
    double rate = 0;
    double divisor = 1;
    Growth growth = Growth::Linear;
    double least = -unbounded;
    double most = unbounded;
    /// In place of the formula: the amounts where `per` is `tableStart`, one more, and so on. The ends hold
    /// beyond.
    std::vector<double> table;
    double tableStart = 0;

    /// Where `per` has this value.
    double at(double count) const;
    bool operator==(const Amount&) const = default;
};

double valueOf(const Amount& amount, const Viewpoint& view);

/// What a clause can give. The first three are the Parts; `Repeats` is how often its cards score again.
enum class Gift : uint8_t { Chips, Mult, XMult, Repeats };
inline constexpr std::array allGifts{Gift::Chips, Gift::Mult, Gift::XMult, Gift::Repeats};
inline constexpr std::array<std::string_view, 4> giftNames{"chips", "mult", "xMult", "times"};
/// The amount that changes nothing.
constexpr double neutralAmount(Gift gift) { return gift == Gift::XMult ? 1 : 0; }

enum class CopyTarget : uint8_t { Left, Right, Leftmost, Rightmost };
inline constexpr std::array<std::string_view, 4> copyTargetNames{"left", "right", "leftmost", "rightmost"};
/// Whose run state and position the copied rule reads.
enum class CopyReads : uint8_t { Theirs, OwnSlot, Own };
inline constexpr std::array<std::string_view, 3> copyReadsNames{"theirs", "ownSlot", "own"};
/// Whose source and slot the events bear. `Copied` keeps the copier's slot.
enum class CopyCredit : uint8_t { Copier, Copied, CopiedSlot };
inline constexpr std::array<std::string_view, 3> copyCreditNames{"copier", "copied", "copiedSlot"};
/// What a copy can leave out.
enum class Copied : uint8_t { Additive, XMult, Retriggers, Copies };
inline constexpr std::array<std::string_view, 4> copiedNames{"additive", "xMult", "retriggers", "copies"};

struct Copying {
    CopyTarget target = CopyTarget::Right;
    CopyReads reads = CopyReads::Theirs;
    CopyCredit credit = CopyCredit::Copier;
    EnumSet<Copied> skips;

    bool operator==(const Copying&) const = default;
};

/// What a **modifier** does to other effects. `Alters` is for what no rule can say: they are taken on trust.
enum class Manner : uint8_t { Alters, Silences, Scales, Counts, Pips };
inline constexpr std::array<std::string_view, 5> mannerNames{"alters", "silences", "scales", "counts",
                                                             "pips"};

/// Up to `Self` these are charms. `All` is every other effect, and `Pips` is only for `Alters`.
enum class Whom : uint8_t {
    Others,
    Left,
    Right,
    Neighbours,
    Leftmost,
    Rightmost,
    Self,
    Stickers,
    Archetype,
    HouseRules,
    All,
    Pips,
    Slot,
    Named
};
inline constexpr std::array<std::string_view, 12> whomNames{"others",    "left",       "right", "neighbours",
                                                            "leftmost",  "rightmost",  "self",  "stickers",
                                                            "archetype", "houseRules", "all",   "pips"};

struct Modifying {
    Manner manner = Manner::Alters;
    Whom whom = Whom::Others;
    /// For `Whom::Slot`, and for `Whom::Named`.
    int32_t slot = 0;
    std::vector<Name> ids;
    /// For `Scales`, by Part.
    std::array<double, allParts.size()> by{1, 1, 1};
    /// The cards that it `Counts` otherwise, or gives other `Pips`.
    CardSet cards;
    /// What they count as besides themselves, and how often.
    EnumSet<Rank> asRanks;
    EnumSet<Suit> asSuits;
    int32_t times = 1;
    Amount pips;

    bool operator==(const Modifying&) const = default;
};

/// Amounts, retriggers, a copy or a change to other effects, under a condition.
struct Clause {
    Condition when;
    /// Only where the clause before it, and those that that one is the alternative to, did not hold.
    bool otherwise = false;
    /// Fires for each of these cards. Neighbouring clauses of this kind go through the cards together.
    std::optional<CardSet> each;
    /// And once more whenever the card is retriggered.
    bool again = false;
    /// By Gift. `Repeats` needs `each`, and stands alone.
    std::array<std::optional<Amount>, allGifts.size()> gives;
    std::optional<Copying> copies;
    /// Whether +0 or ×1 has an event. Unset, a house rule's ×1 and a sticker's +0 have one.
    std::optional<bool> showsZero;
    /// Stands alone, and holds even where the rule is `recorded`.
    std::optional<Modifying> modifies;

    std::optional<Amount>& operator[](Gift gift) { return gives[static_cast<size_t>(gift)]; }
    const std::optional<Amount>& operator[](Gift gift) const { return gives[static_cast<size_t>(gift)]; }
    bool operator==(const Clause&) const = default;
};

struct Rule {
    std::vector<Clause> clauses;
    /// All that it adds is one event, and all that it multiplies by another.
    bool oneEvent = false;
    Repeating repeating;
    /// Where this holds, its firings are taken from the recording.
    std::optional<Condition> recorded;

    bool alwaysRecorded() const { return recorded && recorded->always(); }
    bool retriggers() const;
    bool copies() const;
    bool modifies() const {
        return std::ranges::any_of(clauses, [](const Clause& own) { return own.modifies.has_value(); });
    }
    /// Nothing in it is held against a hand.
    bool saysNothing() const;
    bool operator==(const Rule&) const = default;
};

inline Rule asRecorded() { return {.recorded = Condition()}; }
inline Clause altering(Whom whom) { return {.modifies = Modifying{.whom = whom}}; }
inline bool onlyAlters(const Clause& clause) {
    return clause.modifies && clause.modifies->manner == Manner::Alters;
}
/// Less what it only may alter, which tells where it was put to the test and not what it does.
inline Rule withoutDoubts(Rule rule) {
    std::erase_if(rule.clauses, onlyAlters);
    return rule;
}
Rule flatRule(const Amounts& amounts);
/// Its three numbers, if it is no more than that.
std::optional<Amounts> flatAmounts(const Rule& rule);

/// The member of a ruleset that lists a place's effects.
constexpr std::string_view tableNameOf(Place place) {
    constexpr std::array names{"stickers", "archetypes", "houseRules", "arcana"};
    return names[static_cast<size_t>(place)];
}

/// The rule of a bound effect, flat or not.
Rule ruleOf(const Effect& effect);
/// Nothing if the ruleset lacks the id.
std::optional<Rule> ruleOf(const Ruleset& rules, Place place, Name id);
/// Specs that were bound to the rule which this replaces must be bound again.
void setRule(Ruleset& rules, Place place, Name id, Rule rule);

/// Equal exactly for equal rules, and the same from release to release.
std::string keyOf(const Rule& rule);

/// Calls `visit(quantity)` on all in its clauses. `AnyRule` may be const or not.
template <class AnyRule, class Visit> void forEachQuantity(AnyRule& rule, const Visit& visit) {
    for (auto& clause : rule.clauses) {
        forEachQuantityIn(clause.when, visit);
        for (auto& amount : clause.gives) {
            if (amount && amount->per) {
                visit(*amount->per);
            }
        }
    }
}

/// The paths of the run state that it reads, sorted. `stateAt` looks one up.
std::vector<Name> stateReadBy(Rule rule);

} // namespace cascade
