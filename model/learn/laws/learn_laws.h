#pragma once

#include "model/laws/ruling.h"
#include "model/learn/effects/learning_terms.h"

namespace cascade {

struct LearnedLaw {
    Name owner;
    /// Of use unless it is `TooRare` or `NotUnderstood`. One that is `Contradicted` is not enforced.
    Law law;
    Grasp grasp = Grasp::TooRare;
    /// The steps, or the hands, that it was learned from, and those of them that it fails.
    size_t cases = 0;
    size_t exceptions = 0;
    /// The first of those.
    std::string example;

    bool found() const { return grasp != Grasp::TooRare && grasp != Grasp::NotUnderstood; }
};

/// A hand as it was recorded, bound to the learned rules.
struct LawSighting {
    RunHand hand;
    std::optional<RunPlace> place;
};

/// Learns how state moves from hand to hand, and what the engine calls a hand. An effect's state that moves
/// is listed even if no law was found for it; the run's and the hand's only if one was.
///
/// A law earns the right to accuse as a rule does. It fits every case, each part of it saves more bits than
/// luck would, and it says nothing where it was never put to the test.
std::vector<LearnedLaw> learnLaws(std::span<const LawSighting> hands, const SideBySide& sideBySide);

} // namespace cascade
