#pragma once

#include "model/profile/profile.h"

namespace cascade {

/// Tells an effect that bends a number of the steps from a bug in that number. It is the effect's doing if:
///
/// 1. **The bend comes with it wherever it could.** Take the situation in which its hands are most often
///    bent, such as "an Ace" or "a heart". Most of them must be. Those that are not must hold something else
///    that tells them apart, as when another charm silences it, and most hands must be free of such things.
/// 2. **Chance would not give that.** So many other hands meet the same situations unbent that the bends
///    would hardly all have fallen on this effect's by luck.
/// 3. **It does not come without it.** Fewer hands show that bend with no such effect than with this one.
///    Those few are still blamed. More would mean a bug that merely struck this effect's hands too.
///
/// An effect that passes the first test and could yet pass the others is a possible bender. One that only
/// ever keeps a true bender company is dropped. No name decides anything, and neither does the order of the
/// hands.
class BendEvidence {
public:
    void add(const HandSpec& spec, std::vector<NumberSeen> numbers);
    void add(BendEvidence&& other);
    /// Sets the profile's benders and its possible ones.
    void conclude(Profile& profile) const;

    struct Record {
        std::vector<Name> suspects;
        /// What might silence one of those: every charm and house rule, and the flags that are set.
        std::vector<Name> company;
        std::vector<NumberSeen> numbers;
    };

private:
    std::vector<Record> hands_;
};

} // namespace cascade
