#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/itemmodels/tone.h"
#include "app/session/played_run/current_run.h"
#include "app/session/what_if/draft_state.h"
#include "app/session/what_if/what_if.h"

namespace cascade::gui {

/// The current hand's run state, a row for each value, with what the step from the last hand of its run did
/// to it. Editing one starts a what-if.
class StateModel : public FlatModel {
    Q_OBJECT
public:
    enum Column : uint8_t { NameColumn, ValueColumn, LawColumn, ColumnCount };

    StateModel(WhatIf& whatIf, const CurrentRun& run, QObject* parent = nullptr);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Empty after an edit that was taken.
    void refused(const QString& why);

private:
    size_t rows() const override { return rows_.size(); }
    struct Row {
        /// Without a path for state that has a law but is not among the spec's own fields, such as an amount.
        StateLeaf leaf;
        /// Empty if the value is as in the last hand.
        std::string change;
        std::string law;
        bool hasLaw = false;
        Tone tone = Tone::Plain;

        bool operator==(const Row&) const = default;
    };
    void follow();
    static void addStep(const PlayedHand& hand, std::vector<Row>& rows);

    WhatIf& whatIf_;
    const CurrentRun& run_;
    std::vector<Row> rows_;
};

} // namespace cascade::gui
