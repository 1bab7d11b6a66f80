#pragma once

#include "app/itemmodels/runs/change_cause_model.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/differing_hand_view.h"
#include "app/widgets/runs/score_histogram.h"
#include "app/widgets/runs/score_scatter.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/timeline/timeline_view.h"

#include <QSortFilterProxyModel>
#include <QSplitter>

#include <optional>
#include <string>

namespace cascade::gui {

/// A comparison's causes, the hands of one, and both versions of one hand on the aligned timeline.
class ChangeBrowser : public QSplitter {
    Q_OBJECT
public:
    explicit ChangeBrowser(Workbench& bench);

    /// Either may be null; `decisions` lives until the next call. It goes back to the cause that was current.
    void showComparison(RunComparisonPtr comparison, const Decisions* decisions, const SideNames& names);
    void showCharts(bool shown);
    void decisionsChanged();

    /// Null while the hands of a chart are listed.
    const ChangeCause* currentCause() const;
    /// Its position among the comparison's differing hands.
    std::optional<uint32_t> currentHand() const { return handView_->current(); }
    void goToCause(const std::string& key);
    /// The next one listed that has no decision, if there is one.
    void goToOpenCause();

signals:
    void causeChanged();
    /// For what is to stand first in these menus.
    void causeMenuStarted(QMenu& menu);
    void handMenuStarted(QMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpCauses();
    void setUpCharts();
    /// The causes get the height that they need, up to a share of the page.
    void fitCauses();
    uint32_t causeAt(int row) const;
    DifferingHandTest handsOf(uint32_t cause) const;
    void showCause(uint32_t cause);
    void describeCause(uint32_t cause);
    /// Lists the hands that a chart has picked, whatever their causes.
    void list(const QString& what, const DifferingHandTest& wanted);
    void showCurrentHand();
    void openCurrentCause();

    Workbench& bench_;
    RunComparisonPtr comparison_;
    const Decisions* decisions_ = nullptr;
    SideNames names_;
    std::string lastCauseKey_;
    bool sizedByUser_ = false;
    Tinted<ChangeCauseModel> causes_;
    QSortFilterProxyModel sortedCauses_;
    QTableView* causeView_ = new QTableView;
    DifferingHandView* handView_;
    QLabel* listTitle_ = plainLabel();
    QLabel* handTitle_ = headingLabel({}, 1);
    QLabel* handScores_ = plainLabel({}, &Colours::quiet);
    TimelineView* timeline_ = new TimelineView;
    QWidget* charts_ = new QWidget;
    ScoreHistogram* histogram_ = new ScoreHistogram;
    ScoreScatter* scatter_ = new ScoreScatter;
};

} // namespace cascade::gui
