#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

enum class FilterKey : uint8_t {
    Verdict,
    Blamed,
    Track,
    Kind,
    Field,
    Event,
    Source,
    Has,
    Outcome,
    Score,
    Chips,
    Mult,
    Hits,
    Cards,
    Arcana,
    Id,
    File,
    Meta,
    /// Run state, whose path is the key.
    State,
    /// Free text, which has no key.
    Text,
};

/// The values of `has:`. The tracks come first, in the order of TrackId.
enum class Trait : uint8_t { Golden, Harness, Ui, Engine, Hitch, Cause, Echo, Softener };

enum class KeyValues : uint8_t { Choices, Numbers, Texts };

struct KeyInfo {
    FilterKey key;
    std::string_view name;
    KeyValues values;
    std::span<const std::string_view> choices;
    Depth depth;
    std::string_view help;

    /// Its name is followed by the game's own for a field.
    bool takesAField() const { return key == FilterKey::Meta || key == FilterKey::State; }
};

/// Every key that can be typed, in the order of FilterKey.
std::span<const KeyInfo> filterKeys();
/// In any letter case; "meta.build" is the key `meta.`, and "counters.streak" the key `state.`. Null if there
/// is none.
const KeyInfo* findFilterKey(std::string_view name);

} // namespace cascade
