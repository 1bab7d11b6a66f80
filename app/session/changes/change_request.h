#pragma once

#include "app/session/hands/open_hands.h"
#include "app/tasks/goldens/blessing.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cascade::gui {

/// The goldens are held against the first two, and the open hands against the others.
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
    /// No other side knows better what the game does today, so a cause that it lacks is gone. An old run
    /// lacks a bug too, and so do the rules.
    bool speaksForTheGame = false;
    /// The resolver was to be asked, and the game has none that may run.
    bool rulesStoodIn = false;

    /// Those that have a golden, and depart from it.
    uint64_t changedHands() const;
};

/// What to compare. It is made from the open hands, and can then be run on any thread.
class ChangeRequest {
public:
    explicit ChangeRequest(const OpenHands& hands);

    /// None for the goldens, against the side that knows best what the game does.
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
