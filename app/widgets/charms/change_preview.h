#pragma once

#include "app/tasks/balance/edit_rules.h"
#include "app/widgets/runs/differing_hand_view.h"
#include "app/widgets/runs/score_histogram.h"

#include <QFrame>
#include <QPushButton>

namespace cascade::gui {

/// Who gains and who loses by the edited rules, over the open hands.
class ChangePreview : public QFrame {
    Q_OBJECT
public:
    explicit ChangePreview(Workbench& bench);

    /// `counted` is the census of `pass`. An earlier preview that is still running is dropped.
    void start(const Pass& pass, const RunCensus& counted, const RulesetPtr& edited);
    void stop();

signals:
    void comparisonWanted();

private:
    void present(RunComparisonPtr comparison);

    Workbench& bench_;
    RunComparisonPtr comparison_;
    QLabel* headline_ = headingLabel({}, 1);
    QLabel* detail_ = plainLabel({}, &Colours::quiet);
    QPushButton* gainers_ = new QPushButton;
    QPushButton* losers_ = new QPushButton;
    QPushButton* compare_ = new QPushButton("Compare");
    QWidget* figures_ = new QWidget;
    DifferingHandView* hands_;
    ScoreHistogram* histogram_ = new ScoreHistogram;
};

} // namespace cascade::gui
