#pragma once

#include "app/session/hands/hand_query.h"
#include "app/session/hands/open_hands.h"

#include <QCache>
#include <QSet>

namespace cascade {
class StoreReader;
}

namespace cascade::gui {

/// An evaluation with the settings that it points into.
struct CheckedHand {
    Evaluation evaluation;
    SettingsPtr settings;
};
using CheckedHandPtr = std::shared_ptr<const CheckedHand>;

/// What a row of the list says beside the verdict.
struct HandSummary {
    QString name;
    QString score;
    QString sentence;
    QString playerSaw;
    bool misled = false;
    /// Empty unless causes are being found.
    QString cause;
    /// Empty for a hand of no run.
    QString run;
};

/// Decodes single hands on demand, on a thread of its own, so that the window never waits for a file.
class HandReader : public QObject {
    Q_OBJECT
public:
    explicit HandReader(const OpenHands& hands);
    ~HandReader() override;

    /// Goes ahead of all summaries. `done` is not called if the store is reset first.
    void read(HandIndex hand, std::function<void(CheckedHandPtr)> done);
    /// Null until `summariesArrived`.
    const HandSummary* summary(HandIndex hand);
    /// Null spares the work.
    void findCausesBy(CauseFinder causeOf);
    bool busy() const { return pending_ > 0; }

signals:
    void summariesArrived();

private:
    /// `alsoThere` runs on the reader's thread, once the hand is checked.
    void request(HandIndex hand, int priority, std::function<bool()> stillWanted,
                 std::function<void(const Evaluation&)> alsoThere, std::function<void(CheckedHandPtr)> done);

    const OpenHands& hands_;
    /// Used by `thread_` alone.
    std::unique_ptr<StoreReader> reader_;
    QCache<HandIndex, HandSummary> summaries_;
    QSet<HandIndex> requested_;
    std::shared_ptr<const CauseFinder> causeOf_;
    std::atomic<uint64_t> summariesAsked_ = 0;
    std::atomic<uint64_t> generation_ = 0;
    int pending_ = 0;
    QThreadPool thread_;
};

} // namespace cascade::gui
