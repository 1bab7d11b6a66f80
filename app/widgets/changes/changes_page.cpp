#include "app/widgets/changes/changes_page.h"

#include "app/session/hands/message_text.h"
#include "app/session/watch_session.h"
#include "app/widgets/changes/make_goldens_dialog.h"
#include "model/scoring/lists.h"
#include "model/text/numbers.h"

#include <QApplication>
#include <QBoxLayout>

#include <utility>

namespace cascade::gui {
namespace {

constexpr auto comparingTitle = "Looking for changes";

SideNames namesOf(const Changes& changes) {
    if (!holdsGoldens(changes.against)) {
        return {"A", "B", "A: " + displayText(changes.nameA), "B: " + displayText(changes.nameB)};
    }
    return {"Golden", changes.against == Against::Resolver ? "Resolver" : "Harness"};
}

/// Nothing differs, and nothing was passed over that might have.
bool isAllWell(const RunComparison& comparison) {
    const DiffTally& tally = comparison.tally;
    return tally.differing() == 0 && tally.count(Change::Same) > 0 && comparison.errors == 0 &&
           tally.count(Change::NotCompared) + tally.count(Change::Unreadable) == 0 &&
           comparison.unusedGoldens.empty();
}

QString joinedSentences(const std::vector<std::string>& sentences) {
    QStringList texts;
    for (const std::string& sentence : sentences) {
        texts << messageText(sentence);
    }
    texts.removeAll("");
    return texts.join(' ');
}

} // namespace

ChangesPage::ChangesPage(Workbench& bench)
    : FollowingPage(bench), sides_(new SideChooser(bench)), browser_(new ChangeBrowser(bench)),
      decisionBar_(new DecisionBar(bench, *browser_, decisions_, *keys_)) {
    layOut();
    followSession();
    connect(sides_, &SideChooser::changed, this, &ChangesPage::startOver);
    connect(again_, &QPushButton::clicked, this, &ChangesPage::startOver);
    connect(make_, &QPushButton::clicked, this, &ChangesPage::makeGoldens);
    connect(charts_, &QPushButton::clicked, this, [this](bool checked) {
        chartsWanted_ = checked;
        fitCharts();
    });
    const auto dropNews = [this] {
        news_.clear();
        showNews();
    };
    connect(&newsBar_->dismissButton(), &QToolButton::clicked, this, dropNews);
    connect(decisionBar_, &DecisionBar::decided, this, dropNews);
    connect(decisionBar_, &DecisionBar::savingChanged, this, &ChangesPage::refresh);
    connect(decisionBar_, &DecisionBar::saved, this,
            [this](const std::vector<std::string>& words, bool failed) {
                announce(words, failed);
                openHands().reload();
            });
    ChangesPage::forget();
}

ChangesPage::~ChangesPage() {
    // These point at the decisions, which as a member would go first.
    delete decisionBar_;
    delete browser_;
}

void ChangesPage::layOut() {
    charts_->setObjectName("changes-charts");
    charts_->setCheckable(true);
    make_->setObjectName("changes-make");
    again_->setObjectName("changes-again");
    header_->addControl(charts_);
    header_->addControl(sides_);
    verdict_->addButton(make_);
    verdict_->addButton(again_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(sides_->options());
    foot->addWidget(decisionBar_, 1);
    foot->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(header_);
    column->addWidget(newsBar_);
    column->addWidget(browser_, 1);
    column->addWidget(verdict_, 1);
    column->addLayout(foot);
    keys_->listen();
}

void ChangesPage::followSession() {
    connect(&bench().session().watch(), &WatchSession::changed, this, [this] {
        // A running resolver would keep the build from writing its file.
        if (building()) {
            jobs().cancel(comparingTitle);
        }
        refresh();
    });
    connect(&openHands(), &OpenHands::aboutToReset, this, [this](bool reloading) {
        awaitsReload_ = false;
        if (!reloading) {
            news_.clear();
            showNews();
        }
    });
    connect(&openHands(), &OpenHands::loaded, this, &ChangesPage::refresh);
    connect(&openHands(), &OpenHands::refused, this, [this](const Problem& problem) {
        if (awaitsReload_) {
            failure_ = problem;
            refresh();
        }
    });
}

void ChangesPage::compareWith(Against against) {
    if (sides_->choose(against)) {
        bench().showPage(pageName);
    }
}

void ChangesPage::showGoldens() {
    sides_->leaveToThePage();
    bench().showPage(pageName);
}

void ChangesPage::makeGoldens() {
    askToMakeGoldens(bench(), [this](const std::string& words) {
        announce({words}, false);
        sides_->leaveToThePage();
    });
}

void ChangesPage::showEvent(QShowEvent* event) {
    FollowingPage::showEvent(event);
    emit shownChanged();
}

void ChangesPage::hideEvent(QHideEvent* /*event*/) { emit shownChanged(); }

void ChangesPage::resizeEvent(QResizeEvent* /*event*/) { fitCharts(); }

bool ChangesPage::hasSomethingToCompare() const {
    return hasGoldens(openHands()) || !holdsGoldens(choice().value_or(Against::Resolver));
}

bool ChangesPage::stale() const { return awaitsReload_ || bench().session().watch().stale(); }

bool ChangesPage::building() const {
    return bench().session().watch().state() == WatchSession::State::Building;
}

void ChangesPage::forget() {
    jobs().cancel(comparingTitle);
    changes_.reset();
    failure_.reset();
    stopped_ = false;
    decisionBar_->follow(std::nullopt, false);
    browser_->showComparison(nullptr, nullptr, {});
    refresh();
}

void ChangesPage::workOut() {
    // The files are being written, and will be read again once they are.
    if (decisionBar_->saving() || awaitsReload_ || !hasSomethingToCompare()) {
        return markStale();
    }
    const auto stopped = [this] {
        stopped_ = true;
        markStale();
        refresh();
    };
    jobs().run(
        {.title = comparingTitle, .owner = this, .onStopped = stopped},
        [request = sides_->request()](JobControl& job) { return request.run(job); },
        [this](OrProblem<Changes> changes) {
            if (changes) {
                return present(std::move(*changes));
            }
            failure_ = changes.error();
            refresh();
        });
    stopped_ = false;
    refresh();
}

void ChangesPage::present(Changes changes) {
    const bool ofGoldens = holdsGoldens(changes.against);
    changes.speaksForTheGame &= !stale();
    const std::string headline = changes.comparison->headline();
    if (std::exchange(newsHeadline_, headline).value_or(headline) != headline) {
        news_.clear();
    }
    newsIsBad_ &= !news_.empty();
    append(news_, ofGoldens ? decisions_.carryOverTo(changes) : std::vector<std::string>());
    showNews();

    decisionBar_->follow(std::nullopt, false);
    changes_ = std::move(changes);
    browser_->showComparison(changes_->comparison, ofGoldens ? &decisions_ : nullptr, namesOf(*changes_));
    refresh();
    if (browser_->isVisible() && QApplication::activePopupWidget() == nullptr &&
        !sides_->options()->isAncestorOf(window()->focusWidget())) {
        browser_->setFocus();
    }
    emit shownChanged();
}

void ChangesPage::announce(const std::vector<std::string>& sentences, bool failed) {
    news_ = sentences;
    newsIsBad_ = failed;
    newsHeadline_.reset();
    awaitsReload_ = true;
    showNews();
    refresh();
    bench().showPage(pageName);
}

void ChangesPage::showNews() {
    news_.empty() ? newsBar_->dismiss()
                  : newsBar_->say(shortened(joinedSentences(news_), 900),
                                  newsIsBad_ ? &Colours::bad : &Colours::accent);
}

void ChangesPage::refresh() {
    const bool anyDiffers = changes_ && !changes_->comparison->hands.empty();
    const bool ofGoldens = changes_ && holdsGoldens(changes_->against);
    browser_->setVisible(anyDiffers);
    charts_->setVisible(anyDiffers);
    verdict_->setVisible(!anyDiffers);
    setFocusProxy(anyDiffers ? static_cast<QWidget*>(browser_) : sides_);
    make_->setVisible(!hasSomethingToCompare() && !openHands().empty() && !openHands().loading() &&
                      !awaitsReload_);
    again_->setVisible(stopped_ && !changes_ && !building());
    sides_->showSide(changes_ ? changes_->against : choice());
    decisionBar_->follow(ofGoldens ? changes_ : std::nullopt, stale());
    fitCharts();
    changes_ ? sayOutcome() : sayWhyEmpty();
}

void ChangesPage::sayWhyEmpty() {
    header_->say({});
    header_->showProblem(failure_, 1);
    if (failure_) {
        verdict_->say(Status::Error, "A file cannot be used.");
    } else if (building() && hasSomethingToCompare()) {
        verdict_->say(std::nullopt, "Waiting for the build…");
    } else if (stopped_) {
        verdict_->say(Status::Unchecked, "The comparison was stopped.");
    } else if (hasSomethingToCompare() || openHands().loading() || awaitsReload_) {
        verdict_->say(std::nullopt, "Comparing…");
    } else {
        verdict_->say(
            std::nullopt, "There are no goldens yet.",
            QString("A golden is an approved result. Any later change to it shows here with its "
                    "cause, to accept or to reject.\n") +
                (openHands().empty()
                     ? "Open a run to make some, or a project that has them."
                     : "Compare, above, also holds the open hands against another run or other rules."));
    }
}

void ChangesPage::sayOutcome() {
    const RunComparison& comparison = *changes_->comparison;
    const DiffTally& tally = comparison.tally;
    const QString headline = (stale() ? "Stale. " : "") + displayText(comparison.headline());
    const QString basis = joinedSentences({tally.coverage(), changes_->about});
    const bool ofGoldens = holdsGoldens(changes_->against);
    const bool notesFailed = ofGoldens && decisions_.problem() && comparison.errors == 0;
    header_->showProblem(notesFailed ? decisions_.problem() : comparison.problem, comparison.errors);
    if (!comparison.hands.empty()) {
        return header_->say(headline, (displayText(tally.scoreSentence()) + " " + basis).trimmed());
    }
    header_->say(headline);
    const uint64_t same = tally.count(Change::Same);
    if (stale()) {
        verdict_->say(Status::Unchecked, "A file has changed since this comparison.", basis);
    } else if (changes_->rulesStoodIn && !openHands().fit().unapprovedResolver.empty()) {
        verdict_->say(Status::Unchecked, "The resolver is not allowed to run yet.", basis);
    } else if (changes_->rulesStoodIn && isAllWell(comparison)) {
        verdict_->say(Status::Agrees, "The goldens follow the steps and the rules.", basis);
    } else if (isAllWell(comparison)) {
        verdict_->say(Status::Agrees, ofGoldens ? "Nothing departs from the goldens." : "Nothing differs.",
                      basis);
    } else {
        verdict_->say(
            Status::Unchecked,
            same == 0 ? "Nothing could be compared."
                      : displayText("No change in " + counted(same, "hand") + ", but not all was compared."),
            basis);
    }
}

void ChangesPage::fitCharts() {
    // With less, the charts would leave the causes too narrow to read.
    constexpr QSize roomForCharts(1200, 560);
    const bool roomy = width() >= roomForCharts.width() && height() >= roomForCharts.height();
    charts_->setChecked(chartsWanted_.value_or(roomy && changes_ && !holdsGoldens(changes_->against)));
    browser_->showCharts(charts_->isChecked());
}

} // namespace cascade::gui
