#pragma once

#include "model/rules/state_path.h"

#include <set>

namespace cascade {

/// What one path of the run state was seen to hold.
struct StateShape {
    Name path;
    size_t seen = 0;
    bool flag = false;
    /// A list or a map, which counts as its size.
    bool collection = false;
    /// Something that can be read as a card's rank, or as its suit.
    bool rank = false;
    bool suit = false;
    /// The first few dozen.
    std::set<double> numbers;
    std::set<std::string> texts;
    /// How often one of those came again before they were all found.
    size_t repeats = 0;
};

/// The run state that these effects can see, by paths that mean the same for all of them: `counters.$id`
/// rather than `counters.tally`. The commonest first, and a bounded number. What looks like a seed or a clock
/// is left out, unless it is asked for.
std::vector<StateShape> surveyState(std::span<const Viewpoint> views, bool withIdentifiers = false);

} // namespace cascade
