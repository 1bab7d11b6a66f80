#pragma once

#include "app/session/what_if/draft.h"

namespace cascade::gui {

/// One number, flag or text of a spec's run state; or a list or map that is empty.
struct StateLeaf {
    /// As in `HandSpec::state`; 0 for the spec's own.
    uint16_t entry = 0;
    std::vector<std::string> path;
    /// "gold", "levels.twenty", "abacus.beads"
    std::string label;
    std::string text;

    bool operator==(const StateLeaf&) const = default;
};

/// The spec's own first, then those of its cards and effects. At most the first thousand.
std::vector<StateLeaf> stateLeavesOf(const HandSpec& spec);
/// `leaf` is one of this spec's.
const StateValue& stateOf(const HandSpec& spec, const StateLeaf& leaf);

/// Sets the leaf with this label, which keeps its type, or adds it to the spec's own fields.
Edited setState(Draft& draft, std::string_view label, std::string_view text);
Edited setState(Draft& draft, const StateLeaf& leaf, std::string_view text);

} // namespace cascade::gui
