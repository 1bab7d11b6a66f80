#pragma once

#include "app/itemmodels/runs/change_group_model.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/differing_hand_view.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/timeline/timeline_view.h"

#include <QSortFilterProxyModel>
#include <QSplitter>

namespace cascade::gui {

/// A comparison's groups, the hands of one, and both versions of one hand on the aligned timeline.
class ChangeBrowser : public QSplitter {
    Q_OBJECT
public:
    /// Its views are named `name` + "-groups", "-hands" and "-timeline".
    ChangeBrowser(Workbench& bench, const QString& name);

    /// Either may be null; `review` lives until the next call.
    void showComparison(RunComparisonPtr comparison, const Review* review, const SideNames& names);
    /// Lists these hands, of whichever group.
    void list(const QString& what, const DifferingHandTest& wanted);
    void goTo(uint32_t hand);
    /// Its position among the comparison's differing hands.
    std::optional<uint32_t> current() const { return handView_->current(); }
    /// After the current hand, as hands and groups are listed.
    std::optional<uint32_t> nextOpen(const Review& review) const;
    void decisionsChanged();
    /// Under the timeline.
    void addPane(QWidget* pane) { detail_->addWidget(pane); }

signals:
    /// For what is to stand first in the menu of the current hand, or of its group.
    void menuStarted(QMenu& menu, bool ofGroup);

private:
    void setUpGroups(const QString& name);
    uint16_t groupAt(int row) const;
    void showGroup(uint16_t group);
    void showCurrentHand();
    void openCurrentGroup();

    Workbench& bench_;
    QString jobTitle_;
    RunComparisonPtr comparison_;
    SideNames names_;
    Tinted<ChangeGroupModel> groups_;
    QSortFilterProxyModel sortedGroups_;
    QTableView* groupView_ = new QTableView;
    DifferingHandView* handView_;
    QLabel* listTitle_ = plainLabel();
    QLabel* handTitle_ = headingLabel({}, 1);
    QLabel* handScores_ = plainLabel({}, &Colours::quiet);
    TimelineView* timeline_ = new TimelineView;
    QSplitter* detail_ = new QSplitter(Qt::Vertical);
};

} // namespace cascade::gui
