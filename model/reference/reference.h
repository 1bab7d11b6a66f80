#pragma once

#include "model/profile/profile.h"
#include "model/reference/bends.h"

namespace cascade {

/// What a hand's tracks are held to: the seven steps, run on what the rules give and on what is taken on
/// trust.
struct Reference {
    /// The spec that the steps ran on, if that is not the bound one. It has the limits and the bends that are
    /// on trust, and the archetype that the game's resolver worked out.
    std::optional<HandSpec> played;
    std::vector<Bend> bends;
    Conventions conventions;
    /// `contributions.unknown` lists the effects on trust.
    Contributions contributions;
    Events events;
    Blanks blanks;

    /// With every total and amount that is known.
    Track track() const { return withoutBlanks(referenceFrom(events), blanks); }
};

struct ReferenceTerms {
    const Ruleset& rules;
    const Profile& profile;
    Sources sources;
    AuditTerms audit;
    /// The witness is the answer of the game's resolver, which has owned up to these bends.
    const std::vector<Bend>* answerBends = nullptr;
};

/// Fills in `into`, keeping its buffers, and returns whether `witness` has just those events. The witness is
/// null if the hand has no events.
tl::expected<bool, HandError> workOutReference(const HandSpec& bound, const Track* witness,
                                               const ReferenceTerms& terms, Reference& into);

/// The conventions that the profile holds such a hand to.
AllowedConventions conventionsFor(const HandSpec& spec, const Track* witness, const ReferenceTerms& terms);

/// The effect among `held` whose doing this is, by the profile's benders or its possible ones.
std::optional<Name> benderOf(const NumberSeen& seen, std::span<const Name> held,
                             std::span<const Bender> benders);

} // namespace cascade
