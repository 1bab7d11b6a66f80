#include "app/session/triage_session.h"

#include "app/tasks/triage/diagnose_hand.h"
#include "app/tasks/triage/group_merges.h"

namespace cascade::gui {
namespace {

constexpr auto triageJob = "Triaging";

} // namespace

TriageSession::TriageSession(Session& session) : session_(session) {
    OpenHands& hands = session.hands();
    connect(&hands, &OpenHands::reset, this, [this] {
        diagnosed_.reset();
        run_.reset();
        stale_ = true;
        loadNotes();
        emit runChanged();
    });
    connect(&hands, &OpenHands::grew, this, [this] { stale_ = true; });
    connect(&hands, &OpenHands::loaded, this, &TriageSession::refresh);
}

bool TriageSession::working() const {
    return session_.hands().loading() || session_.jobs().running(triageJob);
}

void TriageSession::setWanted(bool wanted) {
    wanted_ = wanted;
    refresh();
}

void TriageSession::refresh() {
    const OpenHands& hands = session_.hands();
    const bool cheap = isWorthTriaging(hands.tally()) && !hands.partial();
    if (!stale_ || hands.empty() || working() || !(wanted_ || cheap)) {
        return;
    }
    stale_ = false;
    const auto stopped = [this] {
        stale_ = true;
        emit runChanged();
    };
    session_.jobs().run(
        {.title = triageJob, .owner = this, .quiet = !wanted_, .onStopped = stopped},
        [pass = hands.pass()](JobControl& control) {
            return std::make_shared<const TriageRun>(runTriage(control.attached(pass)));
        },
        [this](std::shared_ptr<const TriageRun> run) {
            diagnosed_ = std::move(run);
            applyMerges();
            refresh();
        });
    emit runChanged();
}

void TriageSession::applyMerges() {
    run_ = !diagnosed_ || notes_.merges().empty()
               ? diagnosed_
               : std::make_shared<const TriageRun>(withMerges(*diagnosed_, notes_));
    emit runChanged();
}

void TriageSession::loadNotes() {
    const OpenHands& hands = session_.hands();
    const std::string path = TriageNotes::pathFor(
        hands.recordingPath().empty() ? hands.paths() : std::vector{hands.recordingPath()});
    const bool hadFile = !notesPath_.empty();
    // The samples are compiled in, so nothing can be saved beside them.
    notesPath_ = path.starts_with(samplesFolder) ? "" : path;
    if (hadFile || !notesPath_.empty()) {
        const auto loaded = TriageNotes::load(notesPath_);
        notes_ = loaded.value_or(TriageNotes());
        if (!loaded) {
            emit failed(loaded.error());
        }
    }
    emit notesChanged();
}

/// The file is read again first, so that another window's notes, or an unreadable file, are not overwritten.
void TriageSession::editNotes(const std::function<void(TriageNotes&)>& edit) {
    const auto merges = notes_.merges();
    const auto current = notesPath_.empty() ? notes_ : TriageNotes::load(notesPath_);
    notes_ = current.value_or(notes_);
    edit(notes_);
    if (const auto saved = current.and_then(
            [&](const auto&) { return notesPath_.empty() ? OrProblem<void>() : notes_.save(notesPath_); });
        !saved) {
        emit failed(saved.error());
    }
    emit notesChanged();
    if (notes_.merges() != merges) {
        applyMerges();
    }
}

void TriageSession::setBug(const TriageGroup& group, const BugNote& note) {
    if (notes_.bug(group) != note) {
        editNotes([&](TriageNotes& notes) { notes.setBug(group, note); });
    }
}

void TriageSession::merge(const std::string& group, const std::string& into) {
    emit merging(into);
    editNotes([&](TriageNotes& notes) { notes.merge(group, into); });
}

void TriageSession::unmerge(const TriageGroup& member) {
    editNotes([&](TriageNotes& notes) { notes.unmerge(member); });
}

void TriageSession::setBookmarked(const Hand& hand, bool marked) {
    editNotes([&](TriageNotes& notes) { notes.setBookmarked(hand, marked); });
}

std::function<std::vector<Finding>(const CheckedHand&)> TriageSession::diagnoser() const {
    return [run = session_.cursor().unsaved() ? nullptr : diagnosed_](const CheckedHand& hand) {
        return findingsOf(hand.evaluation, run ? &run->result : nullptr);
    };
}

} // namespace cascade::gui
