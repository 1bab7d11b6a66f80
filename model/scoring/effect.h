#pragma once

#include "model/scoring/enum_set.h"
#include "model/scoring/name.h"

#include <array>
#include <cstdint>

namespace cascade {

/// Where an effect sits in a hand.
enum class Place : uint8_t { Sticker, Archetype, HouseRule, Arcanum };
inline constexpr std::array allPlaces{Place::Sticker, Place::Archetype, Place::HouseRule, Place::Arcanum};

enum class Part : uint8_t { Chips, Mult, XMult };
inline constexpr std::array allParts{Part::Chips, Part::Mult, Part::XMult};

struct Amounts {
    int64_t chips = 0;
    double mult = 0;
    double xMult = 1;

    /// Not `||`: which part an effect has is too random for a branch.
    bool adds() const { return static_cast<int>(chips != 0) + static_cast<int>(mult != 0) > 0; }
    bool multiplies() const { return xMult != 1; }
    bool operator==(const Amounts&) const = default;
};

constexpr double amountOf(const Amounts& amounts, Part part) {
    return part == Part::Chips ? static_cast<double>(amounts.chips)
                               : (part == Part::Mult ? amounts.mult : amounts.xMult);
}

struct Rule;

/// A sticker, archetype, house rule or arcanum.
struct Effect {
    Name id;
    Amounts amounts;
    /// The numbers the record gave. With none, binding takes them all from the ruleset.
    EnumSet<Part> written;
    /// Written as a plain string rather than an object.
    bool bare = false;
    /// Set by binding: no rule gives its firings, so they are taken from a recording.
    bool onTrust = false;
    /// See HandSpec::state.
    uint16_t state = 0;
    /// Set by binding, for an effect that is more than its `amounts`. Owned by the ruleset.
    const Rule* rule = nullptr;

    bool operator==(const Effect&) const = default;
};

constexpr EnumSet<Part> usableParts(Place place) {
    switch (place) {
    case Place::Archetype: return {Part::Chips, Part::Mult};
    case Place::HouseRule: return {Part::XMult};
    case Place::Sticker:
    case Place::Arcanum: break;
    }
    return {Part::Chips, Part::Mult, Part::XMult};
}

/// An effect that carries its numbers, so that no ruleset changes it.
inline Effect effectWith(Place place, Name id, Amounts amounts) {
    Effect effect{.id = id, .amounts = amounts};
    if (amounts.chips != 0) {
        effect.written.add(Part::Chips);
    }
    if (amounts.mult != 0) {
        effect.written.add(Part::Mult);
    }
    if (amounts.xMult != 1) {
        effect.written.add(Part::XMult);
    }
    if (effect.written.empty()) {
        effect.written.add(place == Place::HouseRule ? Part::XMult : Part::Chips);
    }
    return effect;
}

constexpr std::string_view nameOf(Place place) {
    constexpr std::array names{"sticker", "archetype", "house rule", "charm"};
    return names[static_cast<size_t>(place)];
}

constexpr std::string_view nameOf(Part part) {
    constexpr std::array names{"chips", "mult", "xMult"};
    return names[static_cast<size_t>(part)];
}

} // namespace cascade
