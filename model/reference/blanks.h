#pragma once

#include "model/hand/track.h"

namespace cascade {

/// What an audit's events cannot vouch for, because the recording tells too little.
struct Blanks {
    /// From this event on, only pips, the Long Game factor and the fields in `ending` are known.
    std::optional<size_t> from;
    /// Those of the last event.
    FieldSet ending;
    /// The recording stops at `from`, so even the steps after it are unknown.
    bool cutShort = false;
    bool engine = false;

    bool any() const { return from || engine; }
};

/// `track`, which is made of an audit's events, without what they cannot vouch for.
Track withoutBlanks(Track track, const Blanks& blanks);

} // namespace cascade
