#pragma once

#include "app/itemmodels/runs/differing_hand_model.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/tinted.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// What a comparison's two sides are called, in plain text.
struct SideNames {
    /// Over a column.
    QString shortA;
    QString shortB;
    /// Beside a hand's own tracks on the Hands page. Empty for none.
    QString trackA;
    QString trackB;
};

using DifferingHandTest = std::function<bool(const DifferingHand&)>;

/// On either side.
bool hasScoreIn(const DifferingHand& hand, const ScoreBand& band);

/// Hands that differ, with both scores and the change. It sorts, and each hand leads to the Hands page.
class DifferingHandView : public QTableView {
    Q_OBJECT
public:
    /// It is named `name` + "-hands".
    DifferingHandView(Workbench& bench, const QString& name);

    /// Lists no hand yet. Either may be null; `decisions` lives until the next call.
    void showComparison(RunComparisonPtr comparison, const Decisions* decisions, SideNames names);
    void list(const DifferingHandTest& wanted) { hands_.list(wanted); }
    /// What a decision needs, without a comment.
    int decisionWidth() const;
    DifferingHandModel& hands() { return hands_; }
    /// Its position among the comparison's differing hands.
    std::optional<uint32_t> current() const;
    /// Lists those that are open on the Hands page.
    void openAll(const QString& title, const DifferingHandTest& wanted);

signals:
    /// For what is to stand first in a hand's menu.
    void menuStarted(QMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The name and the change matter most, so the scores give way to them.
    void fitColumns();
    std::optional<Origin> openVersionOf(const DifferingHand& hand) const;
    /// False if the current hand is not among the open ones.
    bool goToCurrent();
    /// The hands are those of the Goldens setting, which need not be open.
    bool isOfGoldenFiles() const;
    /// In place of the open hands. `then` runs once they are loaded.
    void openGoldenFiles(std::function<void(Workbench&)> then);
    void openCurrent();
    void followOtherSide();

    Workbench& bench_;
    RunComparisonPtr comparison_;
    SideNames names_;
    Tinted<DifferingHandModel> hands_;
};

} // namespace cascade::gui
