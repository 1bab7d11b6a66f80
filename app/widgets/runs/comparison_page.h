#pragma once

#include "app/widgets/runs/change_browser.h"
#include "app/widgets/runs/following_page.h"
#include "app/widgets/runs/score_histogram.h"
#include "app/widgets/runs/score_scatter.h"

#include <QComboBox>
#include <QPushButton>

namespace cascade::gui {

/// The open hands against another run, or against themselves under other rules.
class ComparisonPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "compare";
    enum class Other : uint8_t { Run, Rules, Edits };

    explicit ComparisonPage(Workbench& bench);

    /// Asks for the file.
    void choose(Other other);
    void compareWith(Other other, const QString& path);

    /// What `Other::Edits` stands for. `before` is null for the rules in use, and `edited` if there is no
    /// edit.
    void followEdits(RulesetPtr before, RulesetPtr edited);

private:
    void forget() override;
    void workOut() override;
    QWidget* makeCharts();
    bool hasOther() const { return other_ == Other::Edits ? edited_ != nullptr : !otherPath_.isEmpty(); }
    void remember();
    void present(const RunComparisonPtr& comparison);

    Other other_ = Other::Run;
    QString otherPath_;
    RulesetPtr before_;
    RulesetPtr edited_;
    PageHeader* header_ = new PageHeader(pageName);
    QComboBox* track_ = new QComboBox;
    QPushButton* swap_ = new QPushButton("Swap A and B");
    ChangeBrowser* browser_;
    ScoreHistogram* histogram_ = new ScoreHistogram;
    ScoreScatter* scatter_ = new ScoreScatter;
};

} // namespace cascade::gui
