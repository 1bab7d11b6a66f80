#pragma once

#include "model/rules/viewpoint.h"

/// A path names a piece of run state, with dots between its steps: `gold`, `dealer.up`.
/// It starts on the spec, or on `$self`, `$card`, `$left` or `$right`; `$spec` says the default outright.
/// A later step may be `$id`, `$archetype` or `$slot`, or a position in a list. See docs/charms.md.
namespace cascade {

inline constexpr std::array<std::string_view, 6> pathRoots{"$spec", "$self",  "$card",
                                                           "$left", "$right", "$tray"};
inline constexpr std::array<std::string_view, 3> pathKeys{"$id", "$archetype", "$slot"};

/// A law may ask how a member of `meta` changes, as `$meta.ante`.
constexpr std::string_view metaRoot = "$meta.";

/// Null if the hand has nothing there.
const StateValue* stateAt(std::string_view path, const Viewpoint& view);

/// A flag is 0 or 1, and a list or a map counts as its size. `$tray.FIELD` is the sum over all arcana.
/// `$self.chips`, `$self.mult` and `$self.xMult` are the amounts that the spec gives the effect.
std::optional<double> numberAt(std::string_view path, const Viewpoint& view);

/// `word`, or what it stands for if it is `$id` or `$archetype`.
std::string_view expandedKey(std::string_view word, const Viewpoint& view);

/// "gold", "its counter", "the archetype's level"
std::string pathWords(std::string_view path);

/// As much of a card as a piece of run state gives: a rank, a suit, a colour or all of it.
struct CardFace {
    std::optional<Rank> rank;
    EnumSet<Suit> suits;
};

/// From `"KH"`, `"hearts"`, `"red"`, `"queen"`, `12` or `{"rank": 12, "suit": "H"}`.
std::optional<CardFace> faceOf(const StateValue& value);

} // namespace cascade
