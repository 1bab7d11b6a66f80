#pragma once

#include "app/session/changes/change_request.h"
#include "app/tasks/goldens/rejections.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cascade::gui {

/// Only a hand can be accepted in part: for some of its causes.
enum class Decision : uint8_t { Open, Accepted, InPart, Rejected };

/// What the user has made of the causes that the goldens differ by. An acceptance waits here to be saved; a
/// rejection is saved at once.
class Decisions {
public:
    /// Carries the decisions over to a new comparison with goldens, and returns a sentence for each that has
    /// lapsed. They are not yet `printable`.
    std::vector<std::string> carryOverTo(const Changes& changes);
    /// Why the rejections could not be read or brought up to date.
    const std::optional<Problem>& problem() const { return problem_; }

    Decision on(const ChangeCause& cause) const;
    Decision on(const RunComparison& comparison, const DifferingHand& hand) const;
    /// Empty unless it was rejected with one.
    std::string commentOn(const ChangeCause& cause) const;
    size_t accepted() const { return accepted_.size(); }
    Approval approvalOf(const RunComparison& comparison) const;

    /// An earlier rejection stays in the notes file until the acceptance is saved, so that undo can restore
    /// it.
    void accept(const ChangeCause& cause);
    /// With `nullopt` for a comment, it makes the cause undecided again.
    OrProblem<void> reject(const ChangeCause& cause, const std::optional<std::string>& comment);
    bool canUndo() const { return !history_.empty(); }
    /// Returns the key of the cause.
    OrProblem<std::string> undo();
    void discardAcceptances();
    /// The accepted causes are in the goldens now.
    OrProblem<void> noteSaved();

private:
    /// How a cause stood before a decision.
    struct Step {
        ChangeCause cause;
        bool accepted = false;
        std::optional<std::string> comment;
    };
    Step standingOf(const ChangeCause& cause) const;
    OrProblem<void> saveRejection(const ChangeCause& cause, const std::optional<std::string>& comment);

    std::vector<std::string> goldenPaths_;
    Rejections rejections_;
    std::optional<Problem> problem_;
    /// By key.
    std::map<std::string, ChangeCause> accepted_;
    std::vector<Step> history_;
};

} // namespace cascade::gui
