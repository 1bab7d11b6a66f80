#include "app/widgets/changes/decision_bar.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/widgets/changes/decision_dialogs.h"
#include "model/scoring/lists.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMessageBox>

#include <algorithm>
#include <utility>

namespace cascade::gui {
namespace {

/// Files go by their names alone, since whole paths would bury what was written.
std::vector<std::string> sentencesOn(BlessResult result) {
    const auto shortName = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
    };
    std::vector<std::string> sentences;
    for (const Problem& problem : result.problems) {
        sentences.push_back((problem.isError() ? "Error: " : "Warning: ") + problem.text());
    }
    for (const BlessResult::File& file : result.files) {
        if (file.written > 0) {
            sentences.push_back("Saved " + counted(file.written, "golden") + " to " + shortName(file.path));
        }
        if (file.dropped > 0) {
            sentences.push_back("Dropped " + counted(file.dropped, "golden") + " from " +
                                shortName(file.path));
        }
    }
    if (result.files.empty()) {
        sentences.emplace_back("No golden was written");
    }
    for (ApprovedRules::File& file : result.rules.files) {
        file.path = shortName(file.path);
    }
    append(sentences, result.remarks());
    return mapped(sentences, [](const std::string& own) { return own.ends_with('.') ? own : own + "."; });
}

} // namespace

DecisionBar::DecisionBar(Workbench& bench, ChangeBrowser& browser, Decisions& decisions, PageKeys& keys)
    : bench_(bench), browser_(browser), decisions_(decisions) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](QPushButton* button, const QString& name, const QString& tip,
                         const std::function<void()>& run) {
        button->setObjectName("changes-" + name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    add(accept_, "accept", "This change is meant. Nothing is written until you save.", [this] { accept(); });
    add(reject_, "reject", "This change is a bug.", [this] { reject(); });
    add(undo_, "undo", "Takes back the last decision (Ctrl+Z).", [this] { undo(); });
    progress_->setObjectName("changes-progress");
    row->addWidget(progress_, 1);
    add(prune_, "prune", "Drops the goldens that no open hand has.", [this] { prune(); });
    add(discard_, "discard", "Takes back every acceptance that is not saved.", [this] {
        decisions_.discardAcceptances();
        noteDecision();
    });
    add(save_, "save", "Writes the goldens and the rules of the accepted causes (Ctrl+S).",
        [this] { write(decisions_.approvalOf(*changes_->comparison)); });
    for (const auto& [key, button] :
         {std::pair("A", accept_), {"R", reject_}, {"U", undo_}, {"Ctrl+Z", undo_}, {"Ctrl+S", save_}}) {
        keys.bind(QKeySequence(key), button);
    }
    connect(&browser, &ChangeBrowser::causeChanged, this, &DecisionBar::refresh);
    connect(&browser, &ChangeBrowser::causeMenuStarted, this, &DecisionBar::offerForCause);
    connect(&browser, &ChangeBrowser::handMenuStarted, this, &DecisionBar::offerForHand);
}

void DecisionBar::follow(std::optional<Changes> changes, bool stale) {
    changes_ = std::move(changes);
    stale_ = stale;
    refresh();
}

void DecisionBar::refresh() {
    const ChangeCause* cause = changes_ ? browser_.currentCause() : nullptr;
    const Decision decision = cause != nullptr ? decisions_.on(*cause) : Decision::Open;
    for (QWidget* button : {accept_, reject_, undo_, discard_, save_}) {
        button->setVisible(changes_ && !changes_->comparison->hands.empty());
    }
    accept_->setEnabled(canDecide() && cause != nullptr && decision != Decision::Accepted);
    reject_->setEnabled(canDecide() && cause != nullptr);
    reject_->setText(decision == Decision::Rejected ? "Edit Comment… (R)" : "Reject… (R)");
    undo_->setEnabled(canDecide() && decisions_.canUndo());
    discard_->setEnabled(changes_ && !saving_ && decisions_.accepted() > 0);
    save_->setEnabled(canDecide() && decisions_.accepted() > 0);

    const size_t unused = changes_ ? changes_->comparison->unusedGoldens.size() : 0;
    prune_->setVisible(unused > 0);
    prune_->setText(displayText("Prune " + counted(unused, "Golden") + "…"));
    // If no hand has a golden, the wrong run is open, and pruning would leave none.
    prune_->setEnabled(canDecide() && unused > 0 &&
                       unused < changes_->comparison->runs.sides.a.settings.goldens->all().size());
    progress_->setText(progressText());
    setHidden(accept_->isHidden() && unused == 0);
}

QString DecisionBar::progressText() const {
    if (!changes_ || changes_->comparison->causes.empty()) {
        return {};
    }
    const auto all =
        mapped(changes_->comparison->causes, [this](const ChangeCause& own) { return decisions_.on(own); });
    QStringList parts;
    for (const auto& [decision, words] : {std::pair(Decision::Open, "to decide"),
                                          {Decision::Rejected, "rejected"},
                                          {Decision::Accepted, "accepted and not yet saved"}}) {
        if (const auto causes = std::ranges::count(all, decision); causes > 0) {
            parts << displayText(grouped(causes) + " " + words);
        }
    }
    return parts.join(", ") + ".";
}

void DecisionBar::offerForCause(QMenu& menu) {
    const ChangeCause* cause = changes_ ? browser_.currentCause() : nullptr;
    if (cause == nullptr) {
        return;
    }
    const Decision decision = decisions_.on(*cause);
    const auto offer = [&](const QString& text, bool enabled, void (DecisionBar::*run)()) {
        QAction* item = menu.addAction(text, this, run);
        item->setEnabled(enabled);
    };
    offer("&Accept\tA", accept_->isEnabled(), &DecisionBar::accept);
    offer(decision == Decision::Rejected ? "&Edit Comment…\tR" : "&Reject…\tR", reject_->isEnabled(),
          &DecisionBar::reject);
    offer("Leave &Undecided", canDecide() && decision != Decision::Open, &DecisionBar::reopen);
    menu.addSeparator();
    // The menu is about this comparison's cause, and must not decide on the next one's.
    connect(&browser_, &ChangeBrowser::causeChanged, &menu, &QMenu::close);
}

void DecisionBar::offerForHand(QMenu& menu) {
    const auto hand = browser_.currentHand();
    if (!changes_ || !hand) {
        return;
    }
    menu.addAction("&Accept This Hand Only…", this, [this, hand] { acceptHand(*hand); })
        ->setEnabled(canDecide());
    menu.addSeparator();
    connect(&browser_, &ChangeBrowser::causeChanged, &menu, &QMenu::close);
}

void DecisionBar::noteDecision() {
    browser_.decisionsChanged();
    refresh();
    emit decided();
}

void DecisionBar::accept() {
    const ChangeCause* cause = browser_.currentCause();
    if (cause == nullptr || !canDecide()) {
        return;
    }
    if (cause->key == "other") {
        return bench_.say("These hands changed in different ways, so they are accepted one by one.");
    }
    decisions_.accept(*cause);
    browser_.goToOpenCause();
    noteDecision();
}

void DecisionBar::reject() {
    const ChangeCause* current = browser_.currentCause();
    if (current == nullptr || !canDecide()) {
        return;
    }
    // A copy, since the goldens may be compared again while the comment is typed.
    askForComment(bench_.window(), causeText(*current), decisions_.commentOn(*current),
                  [this, cause = *current](const std::string& comment) {
                      const bool isNew = decisions_.on(cause) != Decision::Rejected;
                      return decisions_.reject(cause, comment).map([&] {
                          if (isNew) {
                              browser_.goToOpenCause();
                          }
                          noteDecision();
                      });
                  });
}

void DecisionBar::reopen() {
    if (const ChangeCause* cause = browser_.currentCause(); cause != nullptr && canDecide()) {
        const OrProblem<void> lifted = decisions_.reject(*cause, std::nullopt);
        lifted ? noteDecision() : bench_.complain(lifted.error());
    }
}

void DecisionBar::undo() {
    const OrProblem<std::string> key = decisions_.undo();
    if (!key) {
        return bench_.complain(key.error());
    }
    browser_.goToCause(*key);
    noteDecision();
}

void DecisionBar::prune() {
    writeIfConfirmed("Prune",
                     displayText("Drop " + counted(changes_->comparison->unusedGoldens.size(), "golden") +
                                 " that no open hand has?"),
                     "Do this only if the open hands are the whole run. It cannot be undone here.", {}, true);
}

void DecisionBar::acceptHand(uint32_t hand) {
    writeIfConfirmed("Accept", "Save a new golden for this hand now?",
                     "It takes every change of this hand. The rules and the other goldens stay as they are.",
                     {.hand = hand}, false);
}

void DecisionBar::writeIfConfirmed(const QString& verb, const QString& question, const QString& detail,
                                   const Approval& approval, bool prunes) {
    if (!canDecide()) {
        return;
    }
    askBeforeWriting(bench_.window(), verb, question, detail,
                     [this, approval, prunes, asked = changes_->comparison] {
                         if (canDecide() && changes_->comparison == asked) {
                             write(approval, prunes);
                         } else {
                             emit saved({"Nothing was written, since a file changed meanwhile."}, true);
                         }
                     });
}

void DecisionBar::write(const Approval& approval, bool prunes) {
    BlessOptions options = changes_->destination;
    options.prune = prunes;
    const auto work = [comparison = changes_->comparison, approval, options](JobControl& job) {
        return bless(*comparison, approval, options, job.attached({}));
    };
    const auto stopped = [this] {
        saving_ = closeOnceSaved_ = false;
        emit saved({"Saving was stopped."}, true);
    };
    saving_ = true;
    emit savingChanged();
    bench_.session().jobs().run(
        {.title = "Saving the goldens", .owner = this, .outlivesHands = true, .onStopped = stopped}, work,
        [this, approval](const BlessResult& result) { finishWriting(approval, result); });
}

void DecisionBar::finishWriting(const Approval& approval, const BlessResult& result) {
    BlessResult told = result;
    const auto failed = [&] { return contains(told.problems, true, &Problem::isError); };
    if (!failed() && !approval.causes.empty()) {
        if (const OrProblem<void> lifted = decisions_.noteSaved(); !lifted) {
            told.problems.push_back(lifted.error());
        }
    }
    saving_ = false;
    emit saved(sentencesOn(told), failed());
    if (std::exchange(closeOnceSaved_, false) && !failed()) {
        bench_.window()->close();
    }
}

bool DecisionBar::mayClose() {
    if (!saving_ && decisions_.accepted() > 0) {
        const auto choices = QMessageBox::Discard | QMessageBox::Cancel;
        const auto answer = QMessageBox::question(
            bench_.window(), "Unsaved Changes",
            displayText(counted(decisions_.accepted(), "accepted cause is", "accepted causes are")) +
                " not saved to the goldens." +
                (canDecide() ? "" : " To save, first compare the goldens on the Changes page."),
            canDecide() ? choices | QMessageBox::Save : choices,
            canDecide() ? QMessageBox::Save : QMessageBox::Cancel);
        if (answer != QMessageBox::Save || !canDecide()) {
            return answer == QMessageBox::Discard;
        }
        write(decisions_.approvalOf(*changes_->comparison));
    }
    closeOnceSaved_ = saving_;
    return !saving_;
}

} // namespace cascade::gui
