#pragma once

#include "app/widgets/changes/decision_bar.h"
#include "app/widgets/changes/side_chooser.h"
#include "app/widgets/changes/verdict_panel.h"
#include "app/widgets/runs/following_page.h"
#include "app/widgets/shell/notice_bar.h"

#include <QPushButton>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cascade::gui {

/// What has changed, by cause: from the goldens, to accept or to reject, or between two runs or rulesets.
class ChangesPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "changes";

    explicit ChangesPage(Workbench& bench);
    ~ChangesPage() override;

    /// Asks for the file if that side is one, and shows the page.
    void compareWith(Against against);
    void followEdits(RulesetPtr before, RulesetPtr edited) {
        sides_->followEdits(std::move(before), std::move(edited));
    }
    void showGoldens();
    void makeGoldens();
    bool mayClose() { return decisionBar_->mayClose(); }

    /// None if the page is left to choose.
    std::optional<Against> choice() const { return sides_->choice(); }
    const std::optional<Changes>& changes() const { return changes_; }

signals:
    /// It has a new comparison, or has come into view or left it.
    void shownChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void followSession();
    void forget() override;
    void workOut() override;
    bool worksWithoutHands() const override { return hasGoldens(openHands()); }
    bool hasSomethingToCompare() const;
    bool stale() const;
    bool building() const;
    void present(Changes changes);
    /// For files that were just written, and are about to be read again.
    void announce(const std::vector<std::string>& sentences, bool failed);
    void showNews();
    void refresh();
    void sayWhyEmpty();
    void sayOutcome();
    void fitCharts();

    std::optional<Changes> changes_;
    /// Why there is none.
    std::optional<Problem> failure_;
    bool stopped_ = false;
    bool awaitsReload_ = false;
    Decisions decisions_;

    std::vector<std::string> news_;
    bool newsIsBad_ = false;
    /// Of the comparison that the news goes with; none until that has come.
    std::optional<std::string> newsHeadline_;
    std::optional<bool> chartsWanted_;

    NoticeBar* newsBar_ = new NoticeBar("changes-news");
    PageHeader* header_ = new PageHeader(pageName);
    SideChooser* sides_;
    QPushButton* charts_ = new QPushButton("Charts");
    ChangeBrowser* browser_;
    VerdictPanel* verdict_ = new VerdictPanel;
    QPushButton* make_ = new QPushButton("Make Goldens…");
    QPushButton* again_ = new QPushButton("Compare Again");
    PageKeys* keys_ = new PageKeys(this);
    DecisionBar* decisionBar_;
};

} // namespace cascade::gui
