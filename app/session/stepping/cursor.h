#pragma once

#include "app/session/hands/hand_reader.h"

#include <map>

namespace cascade::gui {

/// Picks the row to land on once a hand's timeline is known.
using RowChoice = std::function<int(const Evaluation&, const Timeline&)>;
RowChoice atRow(int row);
/// The row of the resolver's event `index`, as `check` numbers them.
RowChoice atEvent(int index);

/// What a feature has to add about the current hand.
struct Annotation {
    /// A line under the verdict, in plain text; may be empty.
    std::string note;
    std::string laneName;
    std::optional<Track> lane;
    /// The lane is aligned with this track and marked where it differs; with the resolver if absent.
    TrackId against = TrackId::Resolver;
    /// The lane's events as they are to be aligned, if not as they are.
    std::optional<Track> alignedAs;
    /// A word or two that stand out beside the notes, and what they mean.
    std::string badge;
    std::string badgeMeaning;
};

/// The one current hand and row, which every pane follows. Hands arrive a moment after `goTo`.
class Cursor : public QObject {
    Q_OBJECT
public:
    Cursor(const OpenHands& hands, HandReader& reader, Jobs& jobs);

    /// Null if there is none. It may hold an `error`.
    const Evaluation* hand() const { return shown_ ? &shown_->evaluation : nullptr; }
    /// The same, to keep or to give to a job.
    CheckedHandPtr shared() const { return shown_; }
    /// Of the hand shown or on its way; none for an unsaved hand.
    std::optional<HandIndex> index() const { return index_; }
    bool unsaved() const { return unsaved_; }
    const Timeline& timeline() const { return timeline_; }
    /// In the timeline; -1 if that is empty.
    int row() const { return row_; }

    /// Without a choice, lands on the first divergence, else on the last row.
    void goTo(HandIndex hand, RowChoice choice = {});
    /// Shows a hand that is in no file, checked like any other. Give it an `id` to name it.
    void showUnsaved(Hand hand, RowChoice choice = {});
    void clear();
    /// Clamped to the timeline.
    void setRow(int row);

    /// Replaces the annotation under `key`. All are dropped when the hand changes.
    void annotate(const std::string& key, Annotation annotation);
    void removeAnnotation(const std::string& key);
    const std::map<std::string, Annotation>& annotations() const { return annotations_; }

    /// Works out a hand that is in no file: at once, unless the game's own resolver has to be asked.
    /// A later call with the same `purpose` supersedes this one.
    void check(const QString& purpose, SettingsPtr settings,
               std::function<Evaluation(const CheckSettings&)> assess,
               const std::function<void(CheckedHandPtr)>& done);

signals:
    void indexChanged();
    void handChanged();
    /// Also after `handChanged`, and when an annotation brings or takes a lane.
    void timelineChanged();
    /// An annotation changed, and the timeline did not.
    void notesChanged();
    /// Also after `timelineChanged`.
    void rowChanged();

private:
    void show(CheckedHandPtr hand, const RowChoice& choice);
    void layOutLanes();
    void followAnnotations(bool lanesChanged);
    int clamped(int row) const;

    const OpenHands& hands_;
    HandReader& reader_;
    Jobs& jobs_;
    CheckedHandPtr shown_;
    std::optional<HandIndex> index_;
    bool unsaved_ = false;
    uint64_t request_ = 0;
    std::map<std::string, Annotation> annotations_;
    Timeline timeline_;
    int row_ = -1;
};

/// Whether one of the hand's own tracks goes wrong on this row, other than by an echo.
bool divergesAt(const Timeline& timeline, int row);

} // namespace cascade::gui
