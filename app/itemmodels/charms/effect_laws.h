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

/// The steps of `profile` count only against laws that they were held to, which a draft's may not be.
LawsByOwner lawsByOwner(const Ruleset& rules, const Profile& profile);

} // namespace cascade::gui
