#pragma once

#include "app/session/hands/hand_query.h"
#include "app/session/hands/open_hands.h"

namespace cascade::gui {

/// The open hands as listed: restricted, filtered and sorted in the background. It keeps four bytes for each
/// listed hand, and none while all are listed in the order of the files.
class HandList : public QObject {
    Q_OBJECT
public:
    HandList(const OpenHands& hands, Jobs& jobs);

    int size() const { return size_; }
    HandIndex at(int row) const;
    std::optional<int> rowOf(HandIndex hand) const;
    /// Where a hand that is not listed would be; 0 in a sorted list.
    int rowsBefore(HandIndex hand) const;

    /// Null lists every hand.
    void setFilter(HandPredicate filter);
    void sortBy(SortKey key, bool descending, CauseFinder causeOf = {});
    /// Keeps the hands of each run together, in the order played unless the list is sorted.
    void groupByRun(bool grouped);
    /// In a grouped list, whether the row above is of another run.
    bool startsGroup(int row) const;
    /// Lists only these hands, under a plain-text `title` that the user can dismiss, until the open
    /// hands are reset. Only each origin's `file` and `ordinal` count.
    void restrictTo(const QString& title, std::span<const Origin> hands);
    void lift();
    /// Empty if there is none.
    const QString& restriction() const { return restriction_; }
    /// A search was cancelled, so the rows are not what the filter and order ask for.
    bool stale() const { return stale_; }
    bool searching() const;

signals:
    void aboutToReset();
    void reset();
    void aboutToGrow(int first, int last);
    void grew();
    /// The restriction changed, or a search ended.
    void stateChanged();

private:
    bool inFileOrder() const { return key_ == SortKey::Position && !grouped_; }
    bool plain() const { return !filter_ && !within_ && inFileOrder(); }
    void restart();
    void catchUp();
    void search(HandIndex from);
    void replace(std::optional<std::vector<HandIndex>> rows, bool ordered);

    const OpenHands& hands_;
    Jobs& jobs_;
    HandPredicate filter_;
    std::shared_ptr<const std::vector<HandIndex>> within_;
    QString restriction_;
    SortKey key_ = SortKey::Position;
    bool descending_ = false;
    bool grouped_ = false;
    CauseFinder causeOf_;

    /// None while the list is `plain`.
    std::optional<std::vector<HandIndex>> rows_;
    bool rising_ = true;
    int size_ = 0;
    /// How many hands of the store the rows account for.
    HandIndex covered_ = 0;
    bool stale_ = false;
    mutable int lastRow_ = 0;
};

} // namespace cascade::gui
