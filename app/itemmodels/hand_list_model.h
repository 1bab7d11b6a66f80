#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/session/session.h"

namespace cascade::gui {

/// The listed hands. Verdicts are there at once; names and scores are read as rows come into view.
class HandListModel : public FlatModel {
public:
    enum Column : uint8_t {
        VerdictColumn,
        NameColumn,
        ScoreColumn,
        PlayerSawColumn,
        CauseColumn,
        RunColumn,
        ColumnCount
    };
    /// The hand's Status, as an int.
    static constexpr int statusRole = Qt::UserRole;
    /// Whether the player saw another score than the reference's.
    static constexpr int misledRole = Qt::UserRole + 1;
    /// Whether the list is grouped by run, and the row is the first of its group.
    static constexpr int startsGroupRole = Qt::UserRole + 2;

    explicit HandListModel(Session& session, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    /// A negative column restores the order of the files.
    void sort(int column, Qt::SortOrder order) override;
    /// Causes take work, so that column is empty unless they are wanted.
    void wantCauses(bool wanted);

private:
    size_t rows() const override { return static_cast<size_t>(session_.list().size()); }
    CauseFinder causeFinder() const;

    Session& session_;
    bool causesWanted_ = false;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace cascade::gui
