#pragma once

#include "app/session/hands/hand_mark.h"
#include "app/session/hands/run_index.h"
#include "app/session/jobs/jobs.h"
#include "app/tasks/options/game_fit.h"
#include "app/tasks/watch/check_stamp.h"
#include "model/words/check_tally.h"
#include "recorder/input/hand_store.h"

namespace cascade::gui {

using SettingsPtr = std::shared_ptr<const CheckSettings>;

/// The hands that are open, from files or not, checked in the background under one GameFit.
class OpenHands : public QObject {
    Q_OBJECT
public:
    explicit OpenHands(Jobs& jobs);

    /// Replaces what is open by these files or folders; by nothing if there are none.
    /// `recordingPath` is the file that keeps the hands which `append` will bring.
    void open(std::vector<std::string> paths, std::string recordingPath = {});
    /// Reads the rules and the files again, and settles their profile before any hand is checked.
    void reload();
    /// Checks everything again under `fit`. If that names something unreadable, the old one stays.
    void setFit(GameFit fit);
    /// Adds hands that are in no open file, such as a live game's. `block` keeps its bytes. Its `file`
    /// and `firstOrdinal` must tell its hands from all others.
    void append(Block block);
    /// While loading, `met` is emitted for each hand of this name.
    void lookFor(std::optional<std::string> name) { sought_ = std::move(name); }

    const std::vector<std::string>& paths() const { return paths_; }
    const std::string& recordingPath() const { return recordingPath_; }
    const GameFit& fit() const { return fit_; }
    /// Keep the pointer for as long as you keep an Evaluation made with it.
    SettingsPtr settings() const { return settings_; }
    /// Over all open hands, also those not loaded yet, with the current settings. It can be run only once.
    Pass pass() const { return passMaker()(); }
    /// For a job that goes over the same hands several times.
    std::function<Pass()> passMaker() const;

    const HandStore& store() const { return store_; }
    HandMark mark(HandIndex hand) const { return marks_[hand]; }
    /// One for each hand, or none if there are more than `CheckStamp::mostHands`.
    const std::vector<HandStamp>& stamps() const { return stamps_; }
    /// Without the hands that have an error.
    const RunIndex& runs() const { return runs_; }
    const CheckTally& tally() const { return tally_; }
    /// The first thousand.
    const std::vector<Problem>& problems() const { return problems_; }
    uint64_t errorCount() const { return errors_; }
    bool empty() const { return paths_.empty() && held_.empty(); }
    bool loading() const { return loading_; }
    /// A reload has begun, and what is open is still from before it.
    bool surveying() const;
    /// Loading was cancelled, so the files hold more than the store.
    bool partial() const { return partial_; }

signals:
    /// The files of `fit` and `paths` are about to be read.
    void aboutToRead();
    /// The store is about to be emptied. `reloading`: the same hands are expected back.
    void aboutToReset(bool reloading);
    /// The store was emptied, or the settings changed. Results about the open hands are now stale.
    void reset();
    /// `appended`: they have just come through `append`, not from a file or a reload.
    void grew(cascade::HandIndex first, cascade::HandIndex count, bool appended);
    /// A hand with the name given to `lookFor` is now in the store.
    void met(cascade::HandIndex hand);
    /// Everything so far has been checked, or loading was cancelled.
    void loaded();
    void problemsChanged();
    /// The rules or another file of the fit could not be used.
    void refused(const cascade::Problem& problem);

private:
    struct Batch;
    void clear(bool reloading);
    void loadHeld();
    void load(Pass pass, std::vector<BlockPtr> held);
    void take(Batch& batch);
    void note(const Problem& problem);

    Jobs& jobs_;
    std::vector<std::string> paths_;
    std::string recordingPath_;
    GameFit fit_;
    std::optional<GameFit> workingFit_;
    SettingsPtr settings_;
    /// Blocks that cannot be read again, how many of them are in the store now, and how many have been
    /// reported by `grew`, which a reload must not report as new.
    std::vector<BlockPtr> held_;
    size_t heldStored_ = 0;
    size_t heldAnnounced_ = 0;
    std::optional<std::string> sought_;

    HandStore store_;
    std::vector<HandMark> marks_;
    std::vector<HandStamp> stamps_;
    RunIndex runs_;
    CheckTally tally_;
    std::vector<Problem> problems_;
    uint64_t errors_ = 0;
    bool loading_ = false;
    bool partial_ = false;
    /// The profile was settled without a stream that was still open.
    bool awaitsAStream_ = false;
    uint64_t reloads_ = 0;
};

} // namespace cascade::gui
