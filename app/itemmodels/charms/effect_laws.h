#pragma once

#include "model/hand/hand.h"
#include "model/profile/profile.h"

namespace cascade::gui {

/// One effect's laws, as its card gives them. The texts are not yet `printable`.
struct EffectLaws {
    std::string sentence;
    std::string finePrint;
    /// The later hand of each step that breaks one.
    std::vector<Origin> brokenAt;
};
using LawsByOwner = std::map<Name, EffectLaws>;

/// A broken step of `profile` counts only if `rules` has the same law, since learned rules that are not saved
/// yet may have others.
LawsByOwner lawsByOwner(const Ruleset& rules, const Profile& profile);

} // namespace cascade::gui
