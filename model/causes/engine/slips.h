#pragma once

#include "model/laws/ruling.h"

namespace cascade {

/// One way for an engine to break a law.
struct Slip {
    enum class Kind : uint8_t {
        NotReset,
        StartsAgain,
        Twice,
        Stuck,
        OtherMove,
        OffBy,
        OtherStart,
        OtherClass,
        Jumps
    };

    Kind kind = Kind::Jumps;
    /// What tells it from others of its kind: a number, a move's position, or two classes.
    std::string detail;

    /// Stored in users' notes, so it never changes: "not-reset", "off-by/2".
    std::string key() const;
    /// It was read off the evidence, so one case cannot bear it out.
    bool fitted() const { return kind >= Kind::OffBy; }
    auto operator<=>(const Slip&) const = default;
};

/// Those that give just what a broken ruling saw, the likeliest first. The last is `Jumps`, which says
/// nothing.
std::vector<Slip> slipsIn(const Ruling& breach);

/// "the chariot's streak is not reset by a bust". `example` is one of its breaches, and `outcomes` are those
/// of the earlier hands of all. Not yet `printable`.
std::string slipWords(const Slip& slip, const Ruling& example, EnumSet<Outcome> outcomes);

} // namespace cascade
