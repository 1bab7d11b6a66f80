#pragma once

#include "model/scoring/card.h"
#include "model/scoring/conventions.h"
#include "model/scoring/run_state.h"

#include <limits>
#include <vector>

namespace cascade {

enum class Outcome : uint8_t { Win, Bust, Loss, Push };
inline constexpr std::array<std::string_view, 4> outcomeNames{"win", "bust", "loss", "push"};
constexpr std::string_view nameOf(Outcome outcome) { return outcomeNames[static_cast<size_t>(outcome)]; }

/// The members that a record may leave out of a spec.
enum class SpecField : uint8_t {
    Outcome,
    HitCount,
    HouseRules,
    Arcana,
    Softener,
    MercyCap,
    EngineMomentMinChips
};

constexpr double noMercyCap = std::numeric_limits<double>::infinity();

/// Engine thresholds that every hand reaches, and that none does.
constexpr int64_t anyChips = std::numeric_limits<int64_t>::min();
constexpr int64_t noEngineMoment = std::numeric_limits<int64_t>::max();

/// Everything the resolver needs to score one hand.
struct HandSpec {
    std::vector<Card> cards;
    Outcome outcome = Outcome::Win;
    int32_t hitCount = 0;
    std::optional<Effect> archetype;
    std::vector<Effect> houseRules;
    std::vector<Effect> arcana;
    bool softener = false;
    double mercyCap = noMercyCap;
    int64_t engineMomentMinChips = 0;

    /// What the record gave. Binding takes an unwritten cap or threshold from the ruleset.
    EnumSet<SpecField> written;
    /// The game's own fields on the spec itself.
    RunState runState;
    /// Those on its cards and effects, which point here with `state`, counting from 1.
    std::vector<RunState> entryStates;
    /// The Long Game's factor, and the share of its score that a bust keeps, where an effect has changed
    /// them. Never stored: see model/reference/bends.h.
    std::optional<double> bentLongGame;
    std::optional<double> bentBustShare;
    /// Set by binding, for rules that read the totals so far.
    Conventions conventions;

    /// The run state of a card or an effect of this spec.
    const RunState& state(uint16_t entry) const;
    /// Back to the defaults, keeping its buffers.
    void clear();
    /// For a reader: takes on `other`, but for its cards and effects, of which none is left. The run state
    /// stays, since the next hand mostly has the same fields, and they are overwritten in place.
    void restartAs(const HandSpec& other) {
        cards.clear();
        outcome = other.outcome;
        hitCount = other.hitCount;
        archetype.reset();
        houseRules.clear();
        arcana.clear();
        softener = other.softener;
        mercyCap = other.mercyCap;
        engineMomentMinChips = other.engineMomentMinChips;
        written = other.written;
        entryStates.clear();
    }
    bool operator==(const HandSpec&) const = default;
};

/// One effect of a hand. A sticker has its card's slot.
struct Seat {
    Place place = Place::Arcanum;
    int32_t slot = 0;

    auto operator<=>(const Seat&) const = default;
};

/// Calls `visit(place, slot, effect)` in cascade order. `Spec` may be const or not.
template <class Spec, class Visit> void forEachEffect(Spec& spec, Visit&& visit) {
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        if (auto& sticker = spec.cards[slot].sticker) {
            visit(Place::Sticker, slot, *sticker);
        }
    }
    if (spec.archetype) {
        visit(Place::Archetype, size_t{0}, *spec.archetype);
    }
    for (size_t slot = 0; slot < spec.houseRules.size(); ++slot) {
        visit(Place::HouseRule, slot, spec.houseRules[slot]);
    }
    for (size_t slot = 0; slot < spec.arcana.size(); ++slot) {
        visit(Place::Arcanum, slot, spec.arcana[slot]);
    }
}

/// The same, with `visit(seat, effect)`.
void forEachSeat(auto& spec, const auto& visit) {
    forEachEffect(spec, [&](Place place, size_t slot, auto& effect) {
        visit(Seat{place, static_cast<int32_t>(slot)}, effect);
    });
}

/// Null if the hand has none there.
const Effect* effectAt(const HandSpec& spec, Place place, size_t slot);
inline const Effect* effectAt(const HandSpec& spec, Seat seat) {
    return effectAt(spec, seat.place, static_cast<size_t>(seat.slot));
}

/// A bound spec with all its numbers marked as written, so that it means the same under any ruleset.
/// Effects that are more than their numbers stay as they are.
HandSpec selfContained(HandSpec spec);

/// Equal for two bound specs exactly when they describe the same hand, however each was spelt.
std::string identityOf(const HandSpec& spec);

/// Why blackjack could not have dealt this hand; empty if it could.
std::string_view impossibility(const HandSpec& spec);

} // namespace cascade
