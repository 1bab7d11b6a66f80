#pragma once

#include "model/learn/effects/sighting.h"

namespace cascade {

/// With fewer, nothing is searched for.
constexpr size_t fewestSightings = 20;
/// A charm that needs a rare hand, such as five cards, shows nothing in a hundred others.
constexpr size_t toMeetARareHand = 150;
/// One case as ruled may have missed what is special about its kind, as a hand of hearts misses a charm that
/// makes diamonds count as hearts. Three seldom all do.
constexpr size_t casesToClear = 3;

/// A quarter wrong is no rare branch that was missed, but a rule that is beyond us.
constexpr bool isHopeless(size_t exceptions, size_t sightings) { return exceptions * 4 > sightings; }

/// A rule that has been searched for and not yet judged.
struct DraftRule {
    Rule rule = asRecorded();
    /// Its quantities are those that its siblings were seen to use, so luck is no reason for its fit.
    bool followsSiblings = false;
    /// How many sightings there were at the last full search, and how many of them it left wrong.
    size_t searched = 0;
    size_t missed = 0;
    /// For a sketch: how many sightings there were.
    size_t sketched = 0;
};

/// Only the first two are enforced.
enum class Grasp : uint8_t {
    Learned,
    LearnedExcept,
    TooRare,
    Unproven,
    Contradicted,
    BuildsDiffer,
    NotUnderstood
};

struct LearnedRule {
    Grasp grasp = Grasp::TooRare;
    /// "As recorded" unless it was learned; for `LearnedExcept`, as recorded where it fails. One that is
    /// `Contradicted`, or where `BuildsDiffer`, keeps its clauses for their words.
    Rule rule = asRecorded();
    size_t sightings = 0;
    size_t firings = 0;
    /// The sightings that the best rule found does not reproduce.
    size_t exceptions = 0;
    /// The first such hand; or what each build does.
    std::string example;
    DraftRule draft;

    bool learned() const { return grasp == Grasp::Learned || grasp == Grasp::LearnedExcept; }
    /// For a hand that the rule fails.
    void contradict(const Observation& hand);
};

/// Amounts and retriggers. A `previous` draft is kept if it has no exception, or if to search again is
/// hopeless.
DraftRule draftRule(Sightings sightings, const DraftRule& previous = {});
/// In a moment, from a few sightings and the plainest features. It is right mostly, or not at all. A
/// `previous` sketch, from these sightings and more, is kept if it has no exception, or if to sketch again is
/// hopeless.
DraftRule sketchRule(Sightings sightings, const DraftRule& previous = {});

/// Decides how far a draft can be relied on. `exceptions` are positions in `sightings`.
LearnedRule judgeRule(const DraftRule& draft, Sightings sightings, const std::vector<size_t>& exceptions);

/// The best rule of any kind for one effect, however few the sightings, and unjudged. Their specs are bound
/// to the rules of the other effects.
Rule guessRule(Sightings sightings);

/// Sets `repeats` to those of the hand that the bound rules of its other effects do not account for. They
/// stay unknown if a charm on trust may have caused them.
void creditRepeats(Sighting& sighting);

} // namespace cascade
