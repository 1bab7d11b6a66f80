#pragma once

#include "model/learn/effects/vocabulary.h"
#include "model/learn/laws/learn_laws.h"

/// What the searches for the two kinds of law share. Private to this folder.
namespace cascade {

/// One step, or one hand, as a law sees it. For a hand, `from` is 0.
struct LawCase {
    Viewpoint view;
    double from = 0;
    double to = 0;
    /// The hand that a finding would name.
    const RunHand* hand = nullptr;
};
using LawCases = std::span<const LawCase>;

/// The positions of the cases whose number its moves do not give.
std::vector<size_t> exceptionsTo(const Law& law, LawCases cases);

/// Under `Whole` only a law with no exception is of use, so the search gives up on one that has many.
enum class LawFit : uint8_t { Best, Whole };

/// Gives a law that has none the moves that fit the cases best. They may leave any number of exceptions.
void searchMoves(Law& law, LawCases cases, const VocabularyFor& words, LawFit fit = LawFit::Best);

/// Whether a part of a law, of this size, is shorter by more than luck than the list of the cases that need
/// it.
bool earnsItsPlace(double size, size_t needIt, size_t cases);

/// Sets the law's grasp. Its exceptions are fenced off if a plain condition has them all, and else it is not
/// enforced.
void judgeLaw(LearnedLaw& learned, LawCases cases, const std::vector<size_t>& exceptions,
              const VocabularyFor& words);

/// Adds one way to the law's `unchecked`.
void leaveUnchecked(Law& law, Requirement where);

/// Each of these jobs learns one law. They may run side by side.
using LawJobs = std::vector<std::function<LearnedLaw()>>;
/// In step_laws.cpp.
void addStepJobs(std::span<const LawSighting> hands, LawJobs& into);
/// In hand_laws.cpp.
void addHandJobs(std::span<const LawSighting> hands, LawJobs& into);

} // namespace cascade
