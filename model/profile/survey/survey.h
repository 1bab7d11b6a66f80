#pragma once

#include "model/profile/survey/bend_evidence.h"
#include "model/profile/survey/convention_poll.h"
#include "model/reference/reference.h"

#include <set>

namespace cascade {

/// Gathers from every hand of an input what settles its Profile.
///
/// The hands go by in **rounds**. Each part of the input is added to a copy of one blank survey, and the
/// copies are then added up, in any order. Most inputs raise no question, and one round is all. One that
/// finds a contested convention or a bent number has not kept what it takes to settle that, so it is not
/// `conclusive`, and the hands go by `again`.
class Survey {
public:
    /// `witness` is the track of the bound hand that amounts on trust come from.
    void add(const HandSpec& bound, const Track& witness, const ReferenceTerms& terms);
    void add(Survey&& other);

    bool conclusive() const;
    /// The blank survey for a round over these hands and perhaps more.
    Survey again() const;
    Profile profile() const;

private:
    using Polls = Profile::ByOutcome<ConventionPoll>;
    struct Game {
        Polls polls;
        /// Else its specs carry their numbers, and it is held to the defaults.
        bool open = false;
    };

    std::map<Profile::Stated, Game> games_;
    bool anyBend_ = false;
    std::optional<BendEvidence> bends_;
    /// The Long Game factors under which each was seen.
    std::map<ArchetypeGift, std::set<double>> gifts_;
};

} // namespace cascade
