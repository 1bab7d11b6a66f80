#pragma once

#include "model/causes/many_hands/holdings.h"
#include "model/causes/many_hands/traits.h"
#include "model/causes/one_hand/diagnosis.h"
#include "model/words/check_tally.h"

#include <map>

namespace cascade {

/// `Explained`: the fault reproduces the recordings, beyond what was fitted. `Candidate`: it fits, but
/// the evidence is too thin to rule out luck.
enum class Standing : uint8_t { Explained, Candidate, Unexplained };
constexpr std::string_view nameOf(Standing standing) {
    constexpr std::array names{"explained", "candidate", "unexplained"};
    return names[static_cast<size_t>(standing)];
}

/// One culprit in one hand.
struct TriageCase {
    std::string id;
    Origin origin;
    Name build;
    Name platform;
    double points = 0;
    Culprit culprit = Culprit::Engine;
    /// Cases with the same evidence share one; see Triage.
    uint32_t signature = 0;
};

/// How many of a group's hands each build, or each platform, has. Those that were seen and have none
/// are listed with 0.
struct Spread {
    std::map<std::string, uint64_t> hands;

    /// Hands with a value past the most that are listed.
    uint64_t elsewhere = 0;

    /// "1.4.1 (3), 1.4.2 (9); not 1.4.0"
    std::string text() const;
};

/// The hands that one bug accounts for. A hand with two bugs is in two groups.
struct TriageGroup {
    /// The same from run to run and from release to release, for notes to hang on.
    std::string key;
    /// Those that its reports may have gone by before more came, and that no other group has.
    std::vector<std::string> formerKeys;
    std::string cause;
    /// Without the condition that narrows it, and without the causes that it cannot be told from.
    std::string plainCause;
    /// Where its example first goes wrong, if that is all that is known.
    std::optional<Symptom> symptom;
    /// What its hands have that those which contradict it lack.
    HandTraits condition;
    /// The effect at fault, if one is.
    std::optional<Subject> subject;
    /// If the cause is another rule or amount for that effect: the right one and that one, as on a card.
    std::string ruleBefore;
    std::string ruleAfter;
    Culprit culprit = Culprit::Harness;
    /// In each of its hands, another track may as well be the wrong one.
    bool undecided = false;
    Standing standing = Standing::Unexplained;
    /// Indices into TriageResult::cases, in input order.
    std::vector<uint32_t> cases;
    double pointsLost = 0;
    double pointsGained = 0;
    Spread builds;
    Spread platforms;
    /// Other causes that give every one of these hands, and something else on some other hand.
    std::vector<std::string> alternatives;
    /// The same, as faults.
    Faults rivals;
    /// What is in the recording of its example, which is true whatever the cause.
    std::string seen;
    /// Whether the game's resolver has the bug. None without one, and for a bug that it could not have.
    std::optional<bool> inResolver;
    /// What more the evidence says: a bound on a number, or why it is only a candidate.
    std::string remark;
    /// The shortest hand, and the faults that reproduce it.
    std::shared_ptr<const Evaluation> example;
    Hypothesis exampleFaults;

    /// "1,204 points lost", "no score changed"
    std::string pointsText() const;
};

/// What triage concludes about one culprit in one hand.
struct Finding {
    Culprit culprit = Culprit::Harness;
    Standing standing = Standing::Unexplained;
    std::vector<std::string> causes;
    /// Of the first group that it is in.
    std::string key;
    /// Empty if unexplained.
    Hypothesis faults;
    HandTraits condition;
    /// As in TriageResult.
    RulesetPtr learned;
    /// Those of its groups.
    Faults rivals;

    /// "Cause: …" or "Candidate cause: …". Not yet `printable`.
    std::string sentence() const;
};

struct TriageResult {
    /// By standing, then hands, then points.
    std::vector<TriageGroup> groups;
    std::vector<TriageCase> cases;
    CheckTally tally;
    /// The effects for which the game's resolver gave different answers to one question.
    std::set<Subject> impure;
    /// What the reports that agree hold.
    Holdings agreeing;
    /// By signature: the groups that its cases are in.
    std::vector<std::vector<uint32_t>> groupsBySignature;
    /// By signature: the effects that misfire in its cases.
    std::vector<std::vector<Subject>> suspectsBySignature;
    /// Indices into `cases`, ordered by file and ordinal.
    std::vector<uint32_t> casesByOrigin;
    /// The examples point into it.
    RuleBook rules;
    /// What was learned of the effects that the reference had no rules for; null if there was no need.
    RulesetPtr learned;

    /// For a hand of this run, in the light of all the others. Empty for any other hand.
    std::vector<Finding> findingsFor(const Evaluation& evaluation) const;
};

} // namespace cascade
