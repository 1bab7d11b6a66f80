#include "app/session/watch_session.h"

#include "app/session/triage_session.h"
#include "app/tasks/options/project_file.h"
#include "recorder/game/command_resolver.h"

namespace cascade::gui {
namespace {

constexpr auto buildJob = "Building";

} // namespace

WatchSession::WatchSession(Session& session)
    : session_(session), hands_(session.hands()), watch_([this] { advance(); }) {
    connect(&hands_, &OpenHands::aboutToRead, this, [this] {
        outdated_ |= watch_.checkIsDue();
        watch_.beginCheck(hands_.fit(), hands_.paths());
    });
    connect(&hands_, &OpenHands::aboutToReset, this, [this](bool reloading) {
        awaitsNews_ = reloading && (awaitsNews_ || outdated_);
        outdated_ = stockTaken_ = false;
        news_.clear();
        if (!reloading) {
            history_ = {};
        }
    });
    connect(&hands_, &OpenHands::reset, this, [this] {
        watch_.followSources(hands_.fit());
        if (hands_.fit().buildCommand.empty()) {
            failure_.reset();
            buildStopped_ = false;
            session_.jobs().cancel(buildJob);
        }
        emit changed();
    });
    connect(&hands_, &OpenHands::grew, this, [this] { stockTaken_ = false; });
    // Unreadable settings give way to the last good ones, so watch those again. But if a change on disk broke
    // them, keep watching the broken files until they are mended.
    connect(&hands_, &OpenHands::refused, this, [this] {
        if (!outdated_ && !watch_.checkIsDue()) {
            watch_.beginCheck(hands_.fit(), hands_.paths());
        }
    });
    // Queued, so that all who follow the hands have heard of them before they are reset again.
    connect(&hands_, &OpenHands::refused, this, &WatchSession::advance, Qt::QueuedConnection);
    connect(&hands_, &OpenHands::loaded, this, &WatchSession::advance, Qt::QueuedConnection);
    connect(&session.triage(), &TriageSession::runChanged, this, &WatchSession::advance,
            Qt::QueuedConnection);
}

WatchSession::State WatchSession::state() const {
    const bool buildIsDue = enabled_ && (watch_.buildIsDue() || buildWanted_);
    if (session_.jobs().running(buildJob) || (buildIsDue && !hands_.fit().buildCommand.empty())) {
        return State::Building;
    }
    if (buildIsDue && !hands_.fit().unapprovedBuild.empty()) {
        return State::BuildNotAllowed;
    }
    if (failure_ || buildStopped_) {
        return buildStopped_ ? State::BuildStopped : State::BuildFailed;
    }
    if (watch_.checkIsDue() || outdated_) {
        return watch_.checkIsDue() || hands_.surveying() ? State::Changed : State::NotChecked;
    }
    return awaitsNews_ ? State::Checking : State::Current;
}

void WatchSession::buildAndCheck() {
    if (hands_.fit().buildCommand.empty()) {
        return checkAgain();
    }
    buildWanted_ = true;
    advance();
}

bool WatchSession::handsAreBusy() const { return hands_.surveying() || session_.triage().working(); }

void WatchSession::advance() {
    takeStock();
    if (enabled_ && !session_.jobs().running(buildJob)) {
        const bool builds = (watch_.buildIsDue() || buildWanted_) && !hands_.fit().buildCommand.empty();
        // A build waits for triage too, which keeps the resolver running and so its file from being written.
        if (builds && !handsAreBusy()) {
            build();
        } else if (!builds && watch_.checkIsDue() && !hands_.surveying() && !hands_.loading()) {
            checkAgain();
        }
    }
    emit changed();
}

void WatchSession::build() {
    buildWanted_ = buildStopped_ = false;
    failure_.reset();
    watch_.beginBuild();
    const auto stopped = [this] {
        watch_.endBuild();
        buildStopped_ = !hands_.fit().buildCommand.empty();
        emit changed();
    };
    session_.jobs().run(
        {.title = buildJob, .owner = this, .outlivesHands = true, .onStopped = stopped},
        [command = buildOf(hands_.fit()), settings = hands_.settings()](JobControl& job) {
            // This ends the resolver's process. A program cannot be overwritten while it runs.
            std::ignore = confirmAnswers(*settings);
            return runBuild(command, job.cancelled());
        },
        [this](std::optional<BuildFailure> failure) {
            watch_.endBuild();
            failure_ = std::move(failure);
            // A build may change files that are not watched, so always check after one.
            if (!failure_ && !watch_.buildIsDue()) {
                checkAgain();
            }
            advance();
        });
}

void WatchSession::checkAgain() {
    outdated_ = true;
    if (const auto fit = withProjectReadAgain(hands_.fit())) {
        hands_.setFit(*fit);
    } else {
        watch_.beginCheck(hands_.fit(), hands_.paths());
        emit session_.failed(fit.error());
    }
    emit changed();
}

void WatchSession::takeStock() {
    if (stockTaken_ || outdated_ || watch_.checkIsDue() || handsAreBusy() || watch_.changedDuringCheck()) {
        return;
    }
    stockTaken_ = true;
    const TriageResult* triage = session_.triage().asDiagnosed();
    const bool whole = !hands_.partial() && hands_.stamps().size() == hands_.store().size();
    const std::string moved = history_.add(
        whole ? std::optional(CheckStamp(hands_.stamps(), hands_.errorCount(), triage)) : std::nullopt);
    if (std::exchange(awaitsNews_, false) && !hands_.partial() && !hands_.empty()) {
        news_ = moved.empty() ? "Checked again. " + hands_.tally().headline() : moved;
    }
}

} // namespace cascade::gui
