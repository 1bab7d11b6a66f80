#pragma once

#include "model/causes/many_hands/traits.h"
#include "model/causes/one_hand/diagnosis.h"
#include "model/causes/one_hand/probes.h"

#include <set>
#include <unordered_map>

namespace cascade {

/// One culprit in one hand, on its way into the casebook.
struct Report {
    EvaluationPtr evaluation;
    Diagnosis diagnosis;
    /// For a bare score: numbers that would give it.
    Faults guesses;
    /// In TriageResult::cases.
    uint32_t index = 0;
};

/// How a cause fares among the other hands of the run.
struct Reach {
    /// How many of the run's hands it would show on, if the game had it.
    double showings = 0;
    /// How many of those are healthy, and so speak against it.
    double spared = 0;
    /// Positions in the sample of the healthy hands that speak against it.
    std::vector<uint32_t> sparedHands;
};

/// Something that may account for some reports: a fault, or else only where they go wrong.
struct Cause {
    Culprit culprit = Culprit::Harness;
    std::string key;
    /// Null for a cause that leaves its reports unexplained.
    FaultPtr fault;
    std::optional<Subject> subject;
    /// How many reports it could account for.
    uint64_t fits = 0;
    Reach reach;
    /// Another track's reports were given the same fault, so it assumes nothing more.
    bool shownElsewhere = false;
    /// How many answers of the game's resolver bear it out. Other hands then have no say.
    size_t answers = 0;
    /// The first few of the reports that it fits. A healthy hand of another build does not speak against it.
    std::set<Name> builds;
};

/// Positions in Casebook::causes: one cause, or several together.
using Account = std::vector<uint32_t>;

/// The reports that the same accounts fit.
struct Signature {
    /// Of the example.
    Diagnosis diagnosis;
    /// In the order of `diagnosis.fits`, then each suspect alone, and last the symptom alone.
    std::vector<Account> accounts;
    uint64_t count = 0;
    /// The shortest hand.
    EvaluationPtr example;
    /// The first few different specs, by hash: the same hand twice is no more evidence.
    std::set<size_t> specs;
    /// What its fitted numbers were seen with.
    std::set<int> circumstances;
    /// The least and the most that its hands show an engine threshold to be.
    std::optional<std::pair<double, double>> bounds;
    HandTraits sharedTraits;
    /// The first few of those that its reports could have gone by, on less evidence.
    std::vector<std::string> possibleKeys;
    /// Among `accounts`.
    size_t chosen = 0;
};

/// All reports of a run by their evidence. Its size depends on how many kinds there are, not how many hands.
class Casebook {
public:
    /// The position of the report's signature.
    uint32_t file(Report& report);

    std::vector<Cause> causes;
    std::vector<Signature> signatures;

private:
    uint32_t causeFor(Cause cause);
    bool admits(Culprit culprit, const Fault& fault);

    std::unordered_map<std::string, uint32_t> causeByKey_;
    std::unordered_map<std::string, uint32_t> signatureByKey_;
    std::unordered_map<std::string, size_t> valuesByParameter_;
};

} // namespace cascade
