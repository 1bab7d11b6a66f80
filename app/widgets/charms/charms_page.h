#pragma once

#include "app/session/balance/rules_draft.h"
#include "app/widgets/charms/card_details.h"
#include "app/widgets/charms/card_list.h"
#include "app/widgets/charms/change_preview.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/following_page.h"

#include <QSplitter>

namespace cascade::gui {

class ChangesPage;

/// Every effect of the open hands and their rules as a card, to learn, follow to its hands, edit and save.
class CharmsPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "charms";

    CharmsPage(Workbench& bench, RulesDraft& draft);

    void choose(const QString& id) { cards_->choose(id); }

private:
    void forget() override;
    void workOut() override;
    bool worksWithoutHands() const override;
    QWidget* makeDraftBar();
    void connectCards();
    ChangesPage& changesPage() const;
    /// Over the open hands, by the learned rules if there are any.
    Pass pass() const;
    void present(RunCensus counted);
    void showCurrentCard();
    void showDraft();
    void takeEdit(const Rule& rule);
    void preview();
    void discard();
    void listHands(const EffectId& effect, Conduct conduct);

    RulesDraft& draft_;
    std::optional<RunCensus> counted_;
    /// The rules of the census with the draft's changes; null without either.
    RulesetPtr edited_;
    PageHeader* header_ = new PageHeader(pageName);
    QPushButton* learn_ = new QPushButton("Learn the Rules");
    QPushButton* news_ = new QPushButton("What Changed…");
    QPushButton* laws_ = new QPushButton("Laws…");
    QPushButton* notes_ = new QPushButton("Notes…");
    QWidget* draftBar_ = nullptr;
    QLabel* draftWords_ = plainLabel();
    QPushButton* save_ = new QPushButton;
    QPushButton* saveAs_ = new QPushButton("Save As…");
    QSplitter* body_ = new QSplitter;
    CardList* cards_;
    CardDetails* details_ = new CardDetails;
    ChangePreview* preview_;
};

} // namespace cascade::gui
