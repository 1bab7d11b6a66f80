#pragma once

#include "app/session/hands/open_hands.h"
#include "app/tasks/goldens/blessing.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cascade::gui {

/// What is compared: the goldens with the resolver or the open run, or else the open hands with another run
/// or under other rules.
enum class Against : uint8_t { Resolver, OpenRun, OtherRun, OtherRules, Edits };
constexpr bool holdsGoldens(Against against) { return against <= Against::OpenRun; }

/// In the Goldens setting, or else among the open hands.
bool hasGoldens(const OpenHands& hands);

/// A comparison, and what it was of.
struct Changes {
    Against against = Against::Resolver;
    RunComparisonPtr comparison;
    /// Which files and rules were compared, in sentences. Not yet `printable`.
    std::string about;
    /// The two sides in a few words, where neither is the goldens. Not yet `printable`.
    std::string nameA;
    std::string nameB;

    /// The files or folders that hold the goldens.
    std::vector<std::string> goldenPaths;
    BlessOptions destination;
    /// This side shows what the game does today, so a rejected cause that it lacks has been fixed. That is
    /// false for an old run and for the rules, which may never have had the bug.
    bool speaksForTheGame = false;
    /// The rules answered in place of the game's resolver, since none is connected or allowed to run.
    bool rulesStoodIn = false;

    /// Those that have a golden, and depart from it.
    uint64_t changedHands() const;
};

/// What to compare. It is made from the open hands, and can then be run on any thread.
class ChangeRequest {
public:
    explicit ChangeRequest(const OpenHands& hands);

    /// If none, the goldens are compared with the game's resolver; without one, with the open run if that has
    /// a harness; else with the rules.
    std::optional<Against> against;
    /// Of the other run or rules.
    std::string otherPath;
    std::optional<TrackId> track;
    bool swapped = false;
    /// For `Edits`. `beforeEdits` is null for the rules in use.
    RulesetPtr beforeEdits;
    RulesetPtr edited;

    OrProblem<Changes> run(JobControl& job, const ComparisonTerms& terms = {}) const;

private:
    Changes ofGoldens(JobControl& job, const ComparisonTerms& terms) const;
    OrProblem<Changes> ofOtherRun(JobControl& job, const ComparisonTerms& terms) const;
    OrProblem<Changes> ofOtherRules(JobControl& job, const ComparisonTerms& terms) const;
    Changes between(RunComparisonPtr comparison, std::string open, std::string other) const;

    std::function<Pass()> openPass_;
    GameFit fit_;
    bool openHandsHaveGoldens_;
};

} // namespace cascade::gui
