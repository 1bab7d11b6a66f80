#include "app/widgets/charms/charms_page.h"

#include "app/tasks/balance/find_hands.h"
#include "app/tasks/triage/run_calibration.h"
#include "app/widgets/changes/changes_page.h"
#include "app/widgets/changes/page_keys.h"
#include "app/widgets/charms/draft_actions.h"
#include "app/widgets/charms/ruleset_dialogs.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/shell/hand_listing.h"
#include "model/text/numbers.h"

#include <QFileInfo>

namespace cascade::gui {
namespace {

constexpr auto countingTitle = "Weighing the charms";

/// Gives a pane the ground and the edge of a card.
void frameAsCard(QFrame* pane) {
    followTheme(pane, [pane] {
        pane->setStyleSheet(QString("#%1 { background: %2; border: 1px solid %3; border-radius: 6px }")
                                .arg(pane->objectName(), colours().base.name(), colours().line.name()));
    });
}

} // namespace

CharmsPage::CharmsPage(Workbench& bench, RulesDraft& draft)
    : FollowingPage(bench), draft_(draft), cards_(new CardList(bench.settings())),
      preview_(new ChangePreview(bench)) {
    learn_->setObjectName("charms-learn");
    learn_->setToolTip("Works out what each effect does from the events of the open hands.");
    connect(learn_, &QPushButton::clicked, this, [&bench] { bench.action("calibrate")->trigger(); });
    connect(&jobs(), &Jobs::changed, learn_, [this] {
        const bool learning = jobs().running(learningTitle);
        learn_->setText(learning ? "Learning…" : "Learn the Rules");
        learn_->setEnabled(!learning && !openHands().empty());
    });
    notes_->setObjectName("charms-notes");
    connect(notes_, &QPushButton::clicked, this, [this, &bench] { showNotes(bench, *counted_->rules); });
    laws_->setObjectName("charms-laws");
    laws_->setToolTip("What the engine calls a hand, and how state moves from one hand to the next.");
    connect(laws_, &QPushButton::clicked, this, [this, &bench] { showLaws(bench, *counted_->rules); });
    news_->setObjectName("charms-news");
    connect(news_, &QPushButton::clicked, this, [this, &bench] { showNews(bench, draft_.news()); });
    auto* simulate = new QPushButton("Simulate…");
    connect(simulate, &QPushButton::clicked, this, [&bench] { bench.action("simulate")->trigger(); });
    for (QPushButton* button : {news_, laws_, notes_, simulate, learn_}) {
        header_->addControl(button);
    }
    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(details_);
    right->addWidget(preview_);
    frameAsCard(details_);
    frameAsCard(preview_);
    right->setSizes({1100, 1000});
    body_->addWidget(cards_);
    body_->addWidget(right);
    body_->setSizes({1000, 1200});
    for (QSplitter* splitter : {body_, right}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(header_);
    layout->addWidget(body_, 1);
    layout->addStretch();
    layout->addWidget(draftBar_ = makeDraftBar());
    auto* keys = new PageKeys(this);
    keys->bind(QKeySequence("Ctrl+S"), save_);
    keys->listen();
    setFocusProxy(cards_);
    connectCards();
    connect(&draft, &RulesDraft::learnedChanged, this, &CharmsPage::startOver);
    connect(&draft, &RulesDraft::changesChanged, this, [this] {
        preview();
        changesPage().followEdits(draft_.learned(), edited_);
    });
    CharmsPage::forget();
}

QWidget* CharmsPage::makeDraftBar() {
    auto* bar = new QFrame;
    bar->setObjectName("charms-draft-bar");
    followTheme(bar, [bar] {
        bar->setStyleSheet("#charms-draft-bar { border-radius: 5px; background: " +
                           colours().wash(colours().supposed, 0.16F).name() + " }");
    });
    draftWords_->setObjectName("charms-draft");
    save_->setObjectName("charms-save");
    saveAs_->setObjectName("charms-save-as");
    auto* discard = new QPushButton("Discard…");
    discard->setObjectName("charms-discard");
    connect(discard, &QPushButton::clicked, this, &CharmsPage::discard);
    for (QPushButton* button : {save_, saveAs_}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            const RulesetPtr rules = draft_.learned() ? draft_.learned() : counted_->rules;
            saveDraft(bench(), draft_, *rules, button == saveAs_);
        });
    }
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(draftWords_, 1);
    for (QPushButton* button : {discard, saveAs_, save_}) {
        row->addWidget(button);
    }
    return bar;
}

void CharmsPage::connectCards() {
    connect(cards_, &CardList::currentChanged, this, &CharmsPage::showCurrentCard);
    connect(details_, &CardDetails::ruleEdited, this, &CharmsPage::takeEdit);
    connect(details_, &CardDetails::handsWanted, this,
            [this](Conduct conduct) { listHands(cards_->current()->effect, conduct); });
    connect(details_, &CardDetails::brokenStepsWanted, this, [this] {
        const EffectCard& card = *cards_->current();
        bench().listHands(displayText(card.effect.second.text()) + " broke its law",
                          cards_->lawsOn(card).brokenAt);
    });
    connect(details_, &CardDetails::revertWanted, this, [this] {
        draft_.revert(cards_->current()->effect);
        showCurrentCard();
        cards_->setFocus();
    });
    connect(preview_, &ChangePreview::comparisonWanted, this, [this] {
        changesPage().followEdits(draft_.learned(), edited_);
        changesPage().compareWith(Against::Edits);
    });
    connect(cards_->view(), &QListView::activated, this, [this] {
        const EffectCard& card = *cards_->current();
        listHands(card.effect, card.record.broke > 0 ? Conduct::BrokeRule : Conduct::Fired);
    });
    offerMenu(cards_->view(), [this](QMenu& menu, QPoint) {
        const EffectCard& card = *cards_->current();
        for (const Conduct conduct : allConducts) {
            menu.addAction("Hands where it " + conductWords(conduct), this,
                           [this, effect = card.effect, conduct] { listHands(effect, conduct); })
                ->setEnabled(card.record.count(conduct) > 0);
        }
        menu.addSeparator();
        addCopyAction(menu, "&Copy as Text", cards_->view()->currentIndex().data().toString());
    });
}

ChangesPage& CharmsPage::changesPage() const { return *bench().window()->findChild<ChangesPage*>(); }

Pass CharmsPage::pass() const {
    return draft_.learned() ? underRules(openHands().pass(), draft_.learned()) : openHands().pass();
}

bool CharmsPage::worksWithoutHands() const {
    return draft_.learned() || !openHands().settings()->rules.given.empty();
}

void CharmsPage::forget() {
    jobs().cancel(countingTitle);
    counted_.reset();
    cards_->showCards({});
    body_->hide();
    notes_->hide();
    laws_->hide();
    news_->setHidden(draft_.news().empty());
    learn_->setEnabled(!openHands().empty());
    header_->showProblem(std::nullopt, 0);
    if (openHands().empty()) {
        header_->say("Open a run, or simulate one.",
                     "Each charm then gets a card: what it does, how often it fires and what it is worth.");
    } else {
        header_->say("Weighing the charms…");
    }
    preview();
}

void CharmsPage::workOut() {
    const auto count = [open = pass()](JobControl& job) { return takeCensus(job.attached(open)); };
    const auto stopped = [this] {
        header_->say("Weighing the charms was stopped.");
        markStale();
    };
    if (jobs().running(countingTitle)) {
        // More hands have come, so it is started again and not stopped.
        jobs().cancel(countingTitle);
        header_->say("Weighing the charms…");
    }
    jobs().run({.title = countingTitle, .owner = this, .onStopped = stopped}, count,
               [this](RunCensus result) { present(std::move(result)); });
}

void CharmsPage::present(RunCensus result) {
    counted_ = std::move(result);
    const Ruleset* rules = counted_->rules.get();
    cards_->showCards(cardsOf(counted_->census, rules, draft_.changes()),
                      rules != nullptr ? lawsByOwner(*rules, openHands().settings()->profile)
                                       : LawsByOwner());
    std::string detail = rules == nullptr               ? "No rules yet, so each effect is taken as recorded."
                         : rules == demoRuleset().get() ? "Rules: the demo’s, not your game’s."
                                                        : "Rules: “" + rules->name + "”.";
    const std::vector<std::string> notes = rules != nullptr ? notesOf(*rules) : std::vector<std::string>();
    // Learned rules that were laid over others have no note on the whole.
    if (draft_.learned() && !notes.empty() && notes.back().starts_with(verdictOpening)) {
        detail = notes.back();
    }
    if (counted_->leftOut > 0) {
        detail += " Left out: " + counted(counted_->leftOut, "hand") + " with other rules.";
    }
    std::string headline = headlineOf(cards_->cards(), counted_->census.hands);
    if (const auto breakers = std::ranges::count_if(
            cards_->cards(),
            [this](const EffectCard& card) { return !cards_->lawsOn(card).brokenAt.empty(); });
        breakers > 0) {
        headline +=
            " The engine breaks the laws of " + counted(static_cast<uint64_t>(breakers), "effect") + ".";
    }
    header_->say(displayText(headline), displayText(detail));
    header_->showProblem(counted_->firstError, counted_->errors);
    notes_->setVisible(!notes.empty());
    laws_->setVisible(rules != nullptr && !rules->laws.empty());
    const bool appears = body_->isHidden() && !cards_->cards().empty();
    body_->setVisible(!cards_->cards().empty());
    if (appears && isVisible()) {
        cards_->view()->scrollTo(cards_->view()->currentIndex());
        cards_->setFocus();
    }
    preview();
}

void CharmsPage::showCurrentCard() {
    const EffectCard* card = cards_->current();
    details_->widget()->setVisible(card != nullptr);
    if (card != nullptr) {
        details_->showCard(*card, counted_->census, counted_->rules.get());
        details_->showLaws(cards_->lawsOn(*card));
    }
}

void CharmsPage::takeEdit(const Rule& rule) {
    // A menu can outlast the cards, if a file changes while it is open.
    if (!counted_) {
        return;
    }
    const EffectCard& card = *cards_->current();
    if (rule == card.rule) {
        draft_.revert(card.effect);
    } else if (const auto taken = draft_.change(card.effect, rule); !taken) {
        return details_->showRefusal(taken.error());
    }
    details_->showWords(card);
}

void CharmsPage::preview() {
    cards_->showChanges(draft_.changes());
    showDraft();
    const bool hasRules = counted_ && counted_->rules;
    preview_->setVisible(hasRules && counted_->census.hands > 0);
    edited_ = nullptr;
    if (!hasRules || draft_.changes().empty()) {
        return preview_->stop();
    }
    const auto edited = rulesetFromText(withChanges(counted_->rules->original, draft_.changes()));
    if (!edited) {
        preview_->stop();
        return bench().complain(edited.error());
    }
    edited_ = *edited;
    preview_->start(pass(), *counted_, edited_);
}

void CharmsPage::showDraft() {
    const RulesetPtr rules = draft_.learned() ? draft_.learned() : (counted_ ? counted_->rules : nullptr);
    const std::string file = rules && !draft_.empty() ? fileUnder(bench(), draft_, *rules) : "";
    std::vector<std::string> unsaved;
    if (draft_.learned()) {
        unsaved.emplace_back("the learned rules");
    }
    if (!draft_.changes().empty()) {
        unsaved.push_back(counted(draft_.changes().size(), "edited rule"));
    }
    draftWords_->setText("Not saved yet: " + displayText(listed(unsaved)) +
                         ". The other pages use only saved rules.");
    const QString name = QFileInfo(displayText(file)).fileName();
    save_->setText(file.empty() ? "Save and Use…" : "Save " + menuText(name.left(30)));
    save_->setEnabled(rules && !draft_.empty());
    saveAs_->setVisible(!file.empty());
    draftBar_->setVisible(!draft_.empty());
}

void CharmsPage::discard() {
    QDialog dialog(this);
    QDialogButtonBox* buttons = frameDialog(dialog, "Discard Rules", "Discard what is not saved?",
                                            "What is discarded cannot be brought back.", nullptr);
    const auto offer = [&](const QString& text, void (RulesDraft::*drop)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, &draft_, drop);
    };
    const bool edited = !draft_.changes().empty();
    if (edited) {
        offer("Discard the &Edits", &RulesDraft::revertAll);
    }
    if (draft_.learned()) {
        offer(edited ? "Discard the &Learned Rules Too" : "Discard the &Learned Rules", &RulesDraft::clear);
    }
    QPushButton* cancel = buttons->addButton(QDialogButtonBox::Cancel);
    cancel->setDefault(true);
    cancel->setFocus();
    dialog.setMinimumWidth(std::max(dialog.minimumWidth(), dialog.sizeHint().width()));
    if (dialog.exec() == QDialog::Accepted) {
        showCurrentCard();
    }
}

void CharmsPage::listHands(const EffectId& effect, Conduct conduct) {
    if (!counted_) {
        return;
    }
    findAndListHands(bench(), displayText(effect.second.text()) + " " + conductWords(conduct), pass(),
                     [rules = counted_->rules, effect, conduct](const Pass& own) {
                         return findHands(own, rules, effect, conduct);
                     });
}

} // namespace cascade::gui
