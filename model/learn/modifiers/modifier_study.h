#pragma once

#include "model/learn/modifiers/ruled_hands.h"

/// Learns a game in which some effects change how the others work.
///
/// Learned one at a time, each such **modifier** would spoil many rules. So every rule is first sketched, and
/// the sketches' exceptions are pooled to find suspects. Each suspect is taken to alter everything, which
/// keeps its hands out of the study of the other rules. With those known, each suspect is described by what
/// it does to them. Its hands then rejoin the study, which may bring more suspects to light.
///
/// What a description leaves wrong is taken on trust in the modifier's hands. So a mechanic that the language
/// lacks costs those hands, and no rule. A rule that still fails a hand is not enforced.
namespace cascade {

struct StudyResult {
    /// Their rules have no clauses of modifiers yet.
    LearnedRules effects;
    std::vector<Modifier> modifiers;
};

/// `previous` is from some of the same hands, or empty.
StudyResult studyWithModifiers(RuledHands& hands, const LearningTerms& terms, StudyResult previous);

RuleTable enforcedRules(const StudyResult& study);

} // namespace cascade
