#include "app/session/changes/decisions.h"

#include "model/scoring/lists.h"

#include <algorithm>
#include <utility>

namespace cascade::gui {

std::vector<std::string> Decisions::carryOverTo(const Changes& changes) {
    const RunComparison& comparison = *changes.comparison;
    const bool sameGoldens = std::exchange(goldenPaths_, changes.goldenPaths) == changes.goldenPaths;
    // The key of a cause that is not explained may stand for other results than those that were accepted.
    const auto lapses = [&](const ChangeCause& decided) {
        return !sameGoldens || !decided.explained ||
               std::ranges::none_of(comparison.causes, [&](const ChangeCause& cause) {
                   return cause.explained && cause.key == decided.key;
               });
    };
    std::vector<std::string> remarks;
    std::erase_if(accepted_, [&](const auto& own) {
        const bool lapsed = lapses(own.second);
        if (lapsed) {
            remarks.push_back("No longer accepted, since it may not be the same change: " + own.second.title +
                              ".");
        }
        return lapsed;
    });
    std::erase_if(history_, [&](const Step& step) { return lapses(step.cause); });

    const auto loaded = Rejections::load(goldenPaths_);
    rejections_ = loaded.value_or(Rejections());
    problem_ = loaded ? std::nullopt : std::optional(loaded.error());
    if (loaded && changes.speaksForTheGame) {
        const auto gone = rejections_.forgetWhatIsGone(comparison);
        problem_ = gone ? std::nullopt : std::optional(gone.error());
        for (const std::string& title : gone.value_or(std::vector<std::string>())) {
            remarks.push_back("The rejected change is gone: " + title + ".");
        }
    }
    return remarks;
}

Decision Decisions::on(const ChangeCause& cause) const {
    if (accepted_.contains(cause.key)) {
        return Decision::Accepted;
    }
    return rejections_.commentOn(cause) ? Decision::Rejected : Decision::Open;
}

Decision Decisions::on(const RunComparison& comparison, const DifferingHand& hand) const {
    const auto all =
        mapped(comparison.causesOf(hand), [&](uint32_t own) { return on(comparison.causes[own]); });
    if (const auto taken = std::ranges::count(all, Decision::Accepted); taken > 0) {
        return taken == std::ssize(all) ? Decision::Accepted : Decision::InPart;
    }
    return contains(all, Decision::Rejected) ? Decision::Rejected : Decision::Open;
}

std::string Decisions::commentOn(const ChangeCause& cause) const {
    return rejections_.commentOn(cause).value_or("");
}

Approval Decisions::approvalOf(const RunComparison& comparison) const {
    Approval approval{.byName = true};
    for (uint32_t cause = 0; cause < comparison.causes.size(); ++cause) {
        if (accepted_.contains(comparison.causes[cause].key)) {
            approval.causes.insert(cause);
        }
    }
    return approval;
}

Decisions::Step Decisions::standingOf(const ChangeCause& cause) const {
    return {cause, accepted_.contains(cause.key), rejections_.commentOn(cause)};
}

OrProblem<void> Decisions::saveRejection(const ChangeCause& cause,
                                         const std::optional<std::string>& comment) {
    if (rejections_.commentOn(cause) == comment) {
        return {};
    }
    // On a copy, so that a rejection that could not be saved does not show.
    return Rejections::load(goldenPaths_).and_then([&](Rejections saved) {
        return saved.set(cause, comment).map([&] { rejections_ = saved; });
    });
}

void Decisions::accept(const ChangeCause& cause) {
    if (!accepted_.contains(cause.key)) {
        history_.push_back(standingOf(cause));
        accepted_[cause.key] = cause;
    }
}

OrProblem<void> Decisions::reject(const ChangeCause& cause, const std::optional<std::string>& comment) {
    const Step before = standingOf(cause);
    return saveRejection(cause, comment).map([&] {
        history_.push_back(before);
        accepted_.erase(cause.key);
    });
}

OrProblem<std::string> Decisions::undo() {
    const Step step = history_.back();
    return saveRejection(step.cause, step.comment).map([&] {
        history_.pop_back();
        accepted_.erase(step.cause.key);
        if (step.accepted) {
            accepted_[step.cause.key] = step.cause;
        }
        return step.cause.key;
    });
}

void Decisions::discardAcceptances() {
    accepted_.clear();
    history_.clear();
}

OrProblem<void> Decisions::noteSaved() {
    OrProblem<void> lifted;
    for (const auto& own : accepted_) {
        lifted = lifted.and_then([&] { return saveRejection(own.second, std::nullopt); });
    }
    discardAcceptances();
    return lifted;
}

} // namespace cascade::gui
