#pragma once

#include "tests/support/hands.h"

namespace cascade::testing {

/// A game whose specs carry bare ids, as a real one's do. Its effects give the demo's numbers.
struct PlainGame {
    Conventions conventions;
    /// Changes the spec that the game scores, and not the one that it records.
    std::function<void(HandSpec&)> quirk = [](HandSpec&) {};
    /// Spoils the events after they are scored.
    std::function<void(Track&)> slip = [](Track&) {};

    /// Hands with a harness, named "`name`-0" and so on.
    std::vector<Hand> deal(size_t count, uint64_t seed, std::string_view name = "h") const;
    Track score(HandSpec spec) const;
    std::shared_ptr<GameResolver> resolver() const;
};

bool holdsCharm(const HandSpec& spec, std::string_view id);
/// Hearts count no pips.
void blankHearts(HandSpec& spec);

} // namespace cascade::testing
