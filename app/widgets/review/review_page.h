#pragma once

#include "app/widgets/review/page_keys.h"
#include "app/widgets/runs/change_browser.h"
#include "app/widgets/runs/following_page.h"

#include <QComboBox>
#include <QPushButton>

namespace cascade::gui {

/// The open goldens that differ from the resolver or the harness, to accept, reject or skip by key.
/// Nothing is written until the review is saved, and unsaved decisions outlast other hands being opened.
class ReviewPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "review";

    explicit ReviewPage(Workbench& bench);
    ~ReviewPage() override;

    /// Asks about accepted hands that are not saved.
    bool mayClose();

private:
    void forget() override;
    void workOut() override;
    void present(RunComparisonPtr comparison);
    QWidget* makeButtons(PageKeys* keys);
    void offerDecisions(QMenu& menu, bool wholeGroup);
    void decide(Decision decision, bool wholeGroup);
    void undo();
    void save();
    void discard();
    void refresh();
    void sayState();
    /// Every hand would be a change, which a user who opened a plain run does not mean.
    bool hasNoGolden() const;
    uint64_t accepted() const { return review_ ? review_->counts()[Decision::Accepted] : 0; }
    bool hasDecisions() const { return review_ && review_->canUndo(); }

    RunComparisonPtr comparison_;
    std::optional<Review> review_;
    /// The open hands or the rules have changed since the review began.
    bool outdated_ = false;
    bool proposing_ = false;
    bool saving_ = false;
    bool closeOnceSaved_ = false;
    PageHeader* header_ = new PageHeader(pageName);
    QComboBox* source_ = new QComboBox;
    QPushButton* propose_ = new QPushButton("Propose Goldens");
    ChangeBrowser* browser_;
    std::vector<QPushButton*> decisionButtons_;
    QPushButton* undo_ = nullptr;
    QPushButton* discard_ = nullptr;
    QPushButton* save_ = nullptr;
    QWidget* buttons_ = nullptr;
};

} // namespace cascade::gui
