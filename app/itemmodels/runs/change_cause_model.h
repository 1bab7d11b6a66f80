#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/session/changes/decisions.h"

namespace cascade::gui {

/// The causes of a comparison, a row each and in its order.
class ChangeCauseModel : public FlatModel {
    Q_OBJECT
public:
    enum Column : uint8_t { Title, Hands, Gains, Losses, Shift, Decided, ColumnCount };

    static constexpr int sortRole = Qt::UserRole;

    ChangeCauseModel()
        : FlatModel({"Cause", "Hands", "Gain", "Lose", "Mean change", "Decision"},
                    {Hands, Gains, Losses, Shift}) {}

    /// Either may be null. `decisions` lives until the next call.
    void show(RunComparisonPtr comparison, const Decisions* decisions);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    size_t rows() const override { return comparison_ ? comparison_->causes.size() : 0; }
    QString text(const ChangeCause& cause, int column) const;
    Decision decisionOn(const ChangeCause& cause) const;

    RunComparisonPtr comparison_;
    const Decisions* decisions_ = nullptr;
};

} // namespace cascade::gui
