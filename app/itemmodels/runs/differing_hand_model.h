#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/session/changes/decisions.h"
#include "app/session/jobs/jobs.h"
#include "app/tasks/goldens/run_comparison.h"

#include <QCache>

namespace cascade::gui {

/// Some of a comparison's differing hands. Names and exact scores are read in the background, for the
/// rows that a view asks for.
class DifferingHandModel : public FlatModel {
    Q_OBJECT
public:
    enum Column : uint8_t { HandName, Before, After, Shift, Decided, ColumnCount };

    /// `jobTitle` is not shared with another model.
    DifferingHandModel(Jobs& jobs, QString jobTitle)
        : FlatModel({"Hand", "A", "B", "Change", "Decision"}, {Before, After, Shift}), jobs_(jobs),
          jobTitle_(std::move(jobTitle)) {}

    /// Lists no hand yet. Either may be null; `decisions` lives until the next call.
    void show(RunComparisonPtr comparison, const Decisions* decisions, const QString& nameA,
              const QString& nameB);
    void list(const std::function<bool(const DifferingHand&)>& wanted);

    /// Its position among the comparison's differing hands.
    uint32_t handAt(int row) const { return rows_[static_cast<size_t>(row)]; }
    std::optional<int> rowOf(uint32_t hand) const;

    /// Without a column, as the run has them.
    void sort(int column, Qt::SortOrder order) override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    size_t rows() const override { return rows_.size(); }
    using Texts = std::array<QString, Decided>;
    static std::vector<Texts> readTexts(const RunComparison& comparison, const std::vector<uint32_t>& hands);
    void readWanted();
    /// Sorting by name waits for all names to be read.
    void rankNames();
    void sortRows();
    Decision decisionOn(uint32_t hand) const;

    Jobs& jobs_;
    QString jobTitle_;
    RunComparisonPtr comparison_;
    const Decisions* decisions_ = nullptr;

    std::vector<uint32_t> rows_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    /// By hand.
    std::vector<uint32_t> nameRanks_;
    QCache<uint32_t, Texts> texts_{4096};
    mutable std::vector<uint32_t> wanted_;
    mutable bool reading_ = false;
};

} // namespace cascade::gui
