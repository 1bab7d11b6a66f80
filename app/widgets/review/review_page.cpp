#include "app/widgets/review/review_page.h"

#include "app/widgets/runs/track_choice.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMessageBox>

namespace cascade::gui {
namespace {

constexpr auto reviewingTitle = "Comparing the goldens";

void installReview(Workbench& bench) {
    auto* page = new ReviewPage(bench);
    bench.addPage(ReviewPage::pageName, "Review", page, QKeySequence("Ctrl+4"));
    bench.addCloseGuard([page] { return page->mayClose(); });
}

CASCADE_FEATURE(installReview, 400)

constexpr std::array decisionVerbs{std::pair(Decision::Accepted, "Accept"),
                                   std::pair(Decision::Rejected, "Reject"),
                                   std::pair(Decision::Skipped, "Skip")};

/// A hand without a golden has not changed.
std::string reviewHeadline(const RunComparison& comparison) {
    const DiffTally& tally = comparison.tally;
    if (comparison.withoutTrackA == 0) {
        return tally.headline();
    }
    std::vector<std::string> parts;
    uint64_t hands = 0;
    for (const auto& [count, words] :
         {std::pair(tally.count(Change::Changed) - comparison.withoutTrackA, "changed"),
          {comparison.withoutTrackA, "without a golden"},
          {tally.count(Change::Same), "the same"},
          {tally.count(Change::NotCompared), "not compared"},
          {tally.count(Change::Unreadable), "unreadable"}}) {
        hands += count;
        if (count > 0) {
            parts.push_back(grouped(static_cast<int64_t>(count)) + " " + words);
        }
    }
    return counted(hands, "hand") + ": " + listed(parts) + ".";
}

} // namespace

ReviewPage::ReviewPage(Workbench& bench)
    : FollowingPage(bench), browser_(new ChangeBrowser(bench, pageName)) {
    source_->addItems({"Against the resolver", "Against the harness"});
    source_->setObjectName("review-source");
    source_->setAccessibleName("What replaces an accepted golden");
    connect(source_, &QComboBox::activated, this, &ReviewPage::startOver);
    rememberChoice(*source_, bench.settings(), "review/source");
    propose_->setObjectName("review-propose");
    connect(propose_, &QPushButton::clicked, this, [this] {
        proposing_ = true;
        present(comparison_);
        refresh();
    });
    header_->addControl(propose_);
    header_->addControl(source_);
    connect(browser_, &ChangeBrowser::menuStarted, this, &ReviewPage::offerDecisions);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(header_);
    layout->addWidget(browser_, 1);
    layout->addStretch();
    auto* keys = new PageKeys(this);
    buttons_ = makeButtons(keys);
    layout->addWidget(buttons_);
    keys->listen();
    setFocusProxy(browser_);
    ReviewPage::forget();
}

ReviewPage::~ReviewPage() {
    // Its models point into the review.
    delete browser_;
}

QWidget* ReviewPage::makeButtons(PageKeys* keys) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        const QString keyText = key.toString(QKeySequence::NativeText);
        // Longer labels would not fit a small screen.
        auto* button = new QPushButton(keyText.size() == 1 ? text + " (" + keyText + ")" : text);
        button->setToolTip(keyText);
        button->setObjectName("review-" + text.toLower().replace(' ', '-'));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, run);
        keys->bind(key, button);
        row->addWidget(button);
        return button;
    };
    for (const bool wholeGroup : {false, true}) {
        for (const auto& [decision, verb] : decisionVerbs) {
            decisionButtons_.push_back(
                add(verb + QString(wholeGroup ? " Group" : ""),
                    QKeySequence((wholeGroup ? "Shift+" : "") + QString(verb).first(1)),
                    [this, chosen = decision, wholeGroup] { decide(chosen, wholeGroup); }));
        }
        row->addSpacing(12);
    }
    row->addStretch();
    undo_ = add("Undo", QKeySequence("U"), [this] { undo(); });
    keys->bind(QKeySequence("Ctrl+Z"), undo_);
    discard_ = add("Discard", {}, [this] { discard(); });
    save_ = add("Save", QKeySequence("Ctrl+S"), [this] { save(); });
    return bar;
}

void ReviewPage::offerDecisions(QMenu& menu, bool wholeGroup) {
    for (const auto& [decision, verb] : decisionVerbs) {
        const QString key = (wholeGroup ? "Shift+" : "") + QString(verb).first(1);
        menu.addAction(verb + QString(wholeGroup ? " Group\t" : "\t") + key, this,
                       [this, chosen = decision, wholeGroup] { decide(chosen, wholeGroup); })
            ->setEnabled(!saving_);
    }
    menu.addSeparator();
}

bool ReviewPage::hasNoGolden() const {
    return comparison_ && comparison_->withoutTrackA > 0 && comparison_->tally.count(Change::Same) == 0 &&
           comparison_->withoutTrackA == comparison_->hands.size();
}

void ReviewPage::forget() {
    outdated_ = hasDecisions();
    if (!outdated_) {
        jobs().cancel(reviewingTitle);
        proposing_ = false;
        present(nullptr);
    }
    refresh();
}

void ReviewPage::workOut() {
    if (hasDecisions()) {
        return;
    }
    const TrackId source = source_->currentIndex() == 0 ? TrackId::Resolver : TrackId::Harness;
    Pass files{.paths = openHands().paths(), .settings = *openHands().settings()};
    files.settings.goldens = nullptr;
    const auto compare = [files, source](JobControl& job) {
        Pass pass = job.attached(files);
        if (source == TrackId::Harness) {
            pass.where = [](const Evaluation& evaluation) {
                return evaluation.hand.track(TrackId::Harness) != nullptr;
            };
        }
        return compareRuns(pass, std::nullopt, {{pass.settings, TrackId::Golden}, {pass.settings, source}});
    };
    const auto stopped = [this] {
        header_->say("The comparison was stopped.");
        markStale();
    };
    jobs().run({.title = reviewingTitle, .owner = this, .onStopped = stopped}, compare,
               [this](RunComparisonPtr comparison) {
                   if (!hasDecisions()) {
                       present(std::move(comparison));
                       refresh();
                   }
               });
}

void ReviewPage::present(RunComparisonPtr comparison) {
    browser_->showComparison(nullptr, nullptr, {});
    review_.reset();
    comparison_ = std::move(comparison);
    const bool anyDiffers = comparison_ && !comparison_->hands.empty() && (proposing_ || !hasNoGolden());
    if (anyDiffers) {
        review_.emplace(comparison_->hands, comparison_->groupOrder.size(), comparison_->causesByGroup);
        browser_->showComparison(comparison_, &*review_,
                                 {"Golden", source_->currentIndex() == 0 ? "Resolver" : "Harness"});
    }
    browser_->setVisible(anyDiffers);
    buttons_->setVisible(anyDiffers);
    if (anyDiffers && isVisible()) {
        browser_->setFocus();
    }
}

void ReviewPage::refresh() {
    for (QPushButton* button : decisionButtons_) {
        button->setEnabled(review_ && !saving_);
    }
    undo_->setEnabled(hasDecisions() && !saving_);
    discard_->setEnabled(hasDecisions() && !saving_);
    save_->setEnabled(accepted() > 0 && !saving_);
    source_->setEnabled(!hasDecisions());
    browser_->decisionsChanged();
    propose_->setVisible(hasNoGolden() && !proposing_);
    sayState();
}

void ReviewPage::sayState() {
    if (!comparison_) {
        header_->showProblem(std::nullopt, 0);
        return header_->say(openHands().empty() ? "Open a file of goldens to review."
                                                : "Comparing the goldens…");
    }
    std::string detail = hasNoGolden() ? "" : comparison_->tally.coverage();
    if (hasNoGolden() && !proposing_) {
        detail = "A golden is an approved result that is stored with its hand. Open a file of them, or have "
                 "some proposed for these hands.";
    }
    if (review_) {
        detail = review_->counts().text() +
                 ". Saving rewrites the accepted goldens, and nothing is written until then. " + detail;
    }
    if (outdated_) {
        detail += " This review is of the hands and rules as they were: save or discard it to go on.";
    }
    header_->say(hasNoGolden() ? "No open hand has a golden." : displayText(reviewHeadline(*comparison_)),
                 displayText(detail));
    header_->showProblem(comparison_->problem, comparison_->errors);
}

void ReviewPage::decide(Decision decision, bool wholeGroup) {
    const auto hand = browser_->current();
    if (!hand) {
        return;
    }
    const uint16_t group = comparison_->hands[*hand].group;
    if (wholeGroup && decision == Decision::Accepted && comparison_->tally.groups()[group].mixed) {
        return bench().say("These hands changed in different ways, so they are accepted one by one.");
    }
    wholeGroup ? review_->decideGroup(group, decision) : review_->decide(*hand, decision);
    browser_->goTo(browser_->nextOpen(*review_).value_or(*hand));
    refresh();
}

void ReviewPage::undo() {
    browser_->goTo(review_->undo());
    outdated_ && !hasDecisions() ? startOver() : refresh();
}

void ReviewPage::discard() {
    present(nullptr);
    startOver();
}

void ReviewPage::save() {
    saving_ = true;
    refresh();
    const auto write = [comparison = comparison_, review = *review_](JobControl& job) {
        return saveReview(*comparison, review, job.attached({}));
    };
    const auto stopped = [this] {
        saving_ = closeOnceSaved_ = false;
        refresh();
    };
    const auto done = [this, stopped](const OrProblem<BlessResult>& result) {
        const bool close = closeOnceSaved_;
        stopped();
        if (!result) {
            return bench().complain(result.error());
        }
        present(nullptr);
        forget();
        openHands().reload();
        bench().say(displayText("Saved " + counted(result->blessed(), "golden") + "."));
        if (close) {
            bench().window()->close();
        }
    };
    jobs().run({.title = "Saving the goldens", .owner = this, .outlivesHands = true, .onStopped = stopped},
               write, done);
}

bool ReviewPage::mayClose() {
    if (accepted() == 0) {
        return true;
    }
    if (!saving_) {
        const auto answer = QMessageBox::question(
            this, "Unsaved Review",
            displayText(counted(accepted(), "accepted golden is", "accepted goldens are")) + " not saved.",
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer != QMessageBox::Save) {
            return answer == QMessageBox::Discard;
        }
        save();
    }
    closeOnceSaved_ = true;
    return false;
}

} // namespace cascade::gui
