#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// Works out the reference of a bound hand and, if `judged`, its verdict. A pure function of the hand, the
/// answer of the game's resolver if there is one, the ruleset and the profile.
void check(Evaluation& evaluation, const Profile& profile, bool judged);

/// The same, with `approved` for the reference. False if the steps and the rules cannot give that.
bool checkAgainst(const Track& approved, Evaluation& evaluation, const Profile& profile);

} // namespace cascade
