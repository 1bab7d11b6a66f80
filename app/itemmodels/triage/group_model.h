#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/session/triage_session.h"

#include <QSortFilterProxyModel>

namespace cascade::gui {

/// A `BugStatus`, or a bug that was marked fixed and is back.
enum class GroupState : uint8_t { New, Confirmed, Fixed, Intended, Returned };
GroupState stateOf(const TriageGroup& group, const TriageNotes& notes);
QString stateName(GroupState state);
/// Somebody still has to deal with it.
constexpr bool isOpen(GroupState state) {
    return state != GroupState::Fixed && state != GroupState::Intended;
}

/// The triage inbox: a row for each group, in rank order.
class GroupModel : public FlatModel {
    Q_OBJECT

public:
    enum Column : uint8_t { Cause, Track, Hands, Points, Evidence, State, ColumnCount };
    static constexpr int sortRole = Qt::UserRole + 2;
    static constexpr int stateRole = Qt::UserRole + 3;

    explicit GroupModel(const TriageSession& triage);

    /// Null for no row.
    const TriageGroup* group(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    size_t rows() const override { return run_ ? run_->result.groups.size() : 0; }
    void readStates();

    const TriageSession& triage_;
    std::shared_ptr<const TriageRun> run_;
    std::vector<GroupState> states_;
};

/// The groups of one status, in the order that the user chose. A group whose status changes keeps its row
/// until the next choice, so that it does not vanish while its note is written.
class GroupFilter : public QSortFilterProxyModel {
public:
    enum Choice : uint8_t { All, Open, New, Confirmed, Fixed, Intended, ChoiceCount };
    static constexpr std::array<const char*, ChoiceCount> titles{"All",       "Open",  "New",
                                                                 "Confirmed", "Fixed", "Intended"};

    explicit GroupFilter(GroupModel& groups);

    void choose(Choice choice);
    int countOf(Choice choice) const;
    /// Null for no row.
    const TriageGroup* group(int row) const { return groups_.group(mapToSource(index(row, 0)).row()); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return fits(row, choice_);
    }

private:
    bool fits(int row, Choice choice) const;

    GroupModel& groups_;
    Choice choice_ = All;
};

} // namespace cascade::gui
