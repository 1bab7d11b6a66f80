#pragma once

#include "app/itemmodels/runs/change_group_model.h"
#include "app/itemmodels/runs/differing_hand_model.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/timeline/timeline_view.h"

#include <QSplitter>

namespace cascade::gui {

/// A comparison's groups, the hands of one, and both versions of one hand on the aligned timeline.
class ChangeBrowser : public QSplitter {
    Q_OBJECT
public:
    /// Its views are named `name` + "-groups", "-hands" and "-timeline".
    ChangeBrowser(Workbench& bench, const QString& name);

    /// Either may be null; `review` lives until the next call.
    void showComparison(RunComparisonPtr comparison, const Review* review, const QString& nameA,
                        const QString& nameB);
    /// Lists these hands, of whichever group.
    void list(const QString& what, const std::function<bool(const DifferingHand&)>& wanted);
    void goTo(uint32_t hand);
    /// Its position among the comparison's differing hands.
    std::optional<uint32_t> current() const;
    void decisionsChanged();
    /// Under the timeline.
    void addPane(QWidget* pane) { detail_->addWidget(pane); }

private:
    void setUpViews(const QString& name);
    void showGroup(int row);
    void showCurrentHand();
    void openCurrentHand();

    Workbench& bench_;
    QString jobTitle_;
    RunComparisonPtr comparison_;
    std::string nameA_;
    std::string nameB_;
    ChangeGroupModel groups_;
    DifferingHandModel hands_;
    QTableView* groupView_ = new QTableView;
    QTableView* handView_ = new QTableView;
    QLabel* listTitle_ = plainLabel();
    QLabel* handTitle_ = plainLabel();
    TimelineView* timeline_ = new TimelineView;
    QSplitter* detail_ = new QSplitter(Qt::Vertical);
};

} // namespace cascade::gui
