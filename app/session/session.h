#pragma once

#include "app/session/hands/hand_list.h"
#include "app/session/stepping/landing.h"

namespace cascade::gui {

class CurrentRun;
class Explainer;
class Playback;
class TriageSession;
class WatchSession;
class WhatIf;

/// Everything one window has open. It knows nothing of widgets.
class Session : public QObject {
    Q_OBJECT
public:
    Session();
    ~Session() override;

    Jobs& jobs() { return jobs_; }
    OpenHands& hands() { return hands_; }
    HandReader& reader() { return reader_; }
    HandList& list() { return list_; }
    Cursor& cursor() { return cursor_; }
    CurrentRun& currentRun() { return *currentRun_; }
    WhatIf& whatIf() { return *whatIf_; }
    Explainer& explainer() { return *explainer_; }
    Playback& playback() { return *playback_; }
    TriageSession& triage() { return *triage_; }
    WatchSession& watch() { return *watch_; }

    /// Opens the files and lands on the hand named `hand`, else on the first divergence. A project file
    /// among them replaces the fit.
    void open(std::vector<std::string> paths, std::optional<std::string> hand = {}, RowChoice row = {});
    /// Opens files of hands and goes back to `place`, if it is still there.
    void resume(std::vector<std::string> paths, Landing::Wish place);
    /// Closes what is open, for the hands of a recording that is kept in `path`.
    void awaitRecording(std::string path);
    /// If that recording is still what is open, opens its file like any other.
    void finishRecording();
    /// Adds the hands in `text`, such as the clipboard's, to those open, and goes to the first.
    void paste(const std::string& text);
    /// Pasted hands are in no file, so those that were closed can be brought back.
    bool hasClosedPastes() const { return !closedPastes_.empty(); }
    void restorePastes();
    /// By file and ordinal. If that hand is still loading, goes there when it is in.
    void goTo(const Origin& origin, RowChoice row = {});
    /// Whether the cursor moves to each hand that `OpenHands::append` brings.
    void setFollowingLatest(bool follow) { followLatest_ = follow; }

    /// Something is still being read or worked out.
    bool busy() const { return jobs_.busy() || reader_.busy(); }

signals:
    /// A hand from `OpenHands::append` diverges: the first of each block.
    void appendedHandDiverged(cascade::HandIndex hand);
    void closedPastesChanged();
    /// The filter box is to hold this text, and the cursor to go to its first hand.
    void filterWanted(const QString& filter);
    /// Something the user asked for could not be done.
    void failed(const cascade::Problem& problem);

private:
    void closePastes();

    Jobs jobs_;
    OpenHands hands_{jobs_};
    HandReader reader_{hands_};
    HandList list_{hands_, jobs_};
    Cursor cursor_{hands_, reader_, jobs_};
    Landing landing_{hands_, cursor_};
    std::unique_ptr<CurrentRun> currentRun_;
    std::unique_ptr<WhatIf> whatIf_;
    std::unique_ptr<Explainer> explainer_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<TriageSession> triage_;
    std::unique_ptr<WatchSession> watch_;
    bool followLatest_ = false;
    int pastes_ = 0;
    std::vector<std::string> openPastes_;
    std::vector<std::string> closedPastes_;
};

/// The samples that are compiled in, as a folder that can be opened.
constexpr auto samplesFolder = ":/cascade/samples";

} // namespace cascade::gui
