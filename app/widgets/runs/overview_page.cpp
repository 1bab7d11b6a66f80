#include "app/widgets/runs/overview_page.h"

#include "app/tasks/balance/find_hands.h"
#include "app/tasks/goldens/measure_run.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/runs/track_choice.h"
#include "app/widgets/shell/hand_listing.h"
#include "app/widgets/shell/hand_menus.h"
#include "model/features/runs/statistics_table.h"

#include <QGridLayout>
#include <QPushButton>

namespace cascade::gui {
namespace {

constexpr auto measuringTitle = "Measuring the run";

/// In `effectTable`.
constexpr int heldColumn = 2;

} // namespace

OverviewPage::OverviewPage(Workbench& bench) : FollowingPage(bench) {
    auto* simulate = new QPushButton("Simulate…");
    connect(simulate, &QPushButton::clicked, this, [&bench] { bench.action("simulate")->trigger(); });
    header_->addControl(simulate);
    offerTracks(*track_);
    rememberChoice(*track_, bench.settings(), "overview/track");
    header_->addControl(track_);
    connect(track_, &QComboBox::activated, this, &OverviewPage::startOver);
    histogram_->setObjectName("overview-histogram");
    linkFigures();

    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(scores_, 0, 0);
    grid->addWidget(
        titled(plainLabel("Share of hands by score. A bar or a row lists its hands.", &Colours::quiet),
               histogram_),
        0, 1);
    grid->addWidget(rates_, 1, 0);
    grid->addWidget(effects_, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(1, 5);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(header_);
    layout->addWidget(body_, 1);
    layout->addStretch();
    OverviewPage::forget();
}

void OverviewPage::showSimulation(const RunStatistics& statistics, const QString& about) {
    forget();
    showsSimulation_ = true;
    present(statistics, about);
    bench().showPage(pageName);
}

void OverviewPage::forget() {
    jobs().cancel(measuringTitle);
    showsSimulation_ = false;
    body_->hide();
    header_->showProblem(std::nullopt, 0);
    header_->say(openHands().empty() ? "Open a run, or simulate one." : "Measuring…");
}

void OverviewPage::workOut() {
    if (showsSimulation_) {
        return;
    }
    const auto measure = [open = openHands().pass(), track = chosenTrack(*track_)](JobControl& job) {
        Pass pass = job.attached(open);
        pass.depth = Depth::Decode;
        std::optional<Problem> firstError;
        pass.onProblem = [&](const Problem& problem) {
            if (problem.isError() && !firstError) {
                firstError = problem;
            }
        };
        MeasuredRun run = measureRun(pass, track);
        return std::pair(std::move(run), firstError);
    };
    const auto stopped = [this] {
        header_->say("Measuring was stopped.");
        markStale();
    };
    if (jobs().running(measuringTitle)) {
        // More hands have come, so it is started again and not stopped.
        jobs().cancel(measuringTitle);
        header_->say("Measuring…");
    }
    jobs().run({.title = measuringTitle, .owner = this, .onStopped = stopped}, measure,
               [this](const std::pair<MeasuredRun, std::optional<Problem>>& result) {
                   present(result.first.statistics, displayText(result.first.sentence()));
                   header_->showProblem(result.second, result.first.pass.errors);
               });
}

void OverviewPage::present(const RunStatistics& statistics, const QString& about) {
    header_->say(displayText(headlineOf(statistics)), about);
    body_->setVisible(statistics.hands() > 0);
    histogram_->showRuns({{{}, statistics.scores()}});
    scores_->fill(scoreTable(statistics.scores()));
    rates_->fill(rateTable("outcome or event", ratesInWords(statistics)));
    effects_->fill(effectTable(statistics));
    statistics_ = statistics;
}

void OverviewPage::linkFigures() {
    connect(histogram_, &ScoreHistogram::bandChosen, this,
            [this](const ScoreBand& band) { listHands(groupOf(band)); });
    const auto offer = [this](QMenu& menu, const HandGroup& group) {
        menu.addAction("List the Hands: " + menuText(displayText(group.title)), this,
                       [this, group] { listHands(group); });
    };
    const auto link = [&](FigureTable* table, const std::function<HandGroup(size_t)>& groupAt) {
        connect(table, &FigureTable::rowChosen, this,
                [this, groupAt](size_t row) { listHands(groupAt(row)); });
        connect(table, &FigureTable::menuWanted, this,
                [offer, groupAt](QMenu& menu, size_t row) { offer(menu, groupAt(row)); });
    };
    link(scores_, [this](size_t row) { return groupsOf(statistics_.scores())[row]; });
    link(rates_, [this](size_t row) { return groupOf(ratesInWords(statistics_)[row]); });
    connect(effects_, &FigureTable::rowChosen, this, [this](size_t row, int column) {
        const EffectTally effect = statistics_.effects()[row];
        listHands(groupOf(effect, column != heldColumn && effect.fired > 0));
    });
    connect(effects_, &FigureTable::menuWanted, this, [this, offer](QMenu& menu, size_t row) {
        const EffectTally effect = statistics_.effects()[row];
        offer(menu, groupOf(effect, true));
        addSourceActions(menu, bench(), QString::fromUtf8(effect.id.text()));
    });
}

void OverviewPage::listHands(const HandGroup& group) {
    if (showsSimulation_) {
        return bench().say(
            "The hands of this simulation were not kept. Simulate fewer, or save them to a file.");
    }
    findAndListHands(
        bench(), displayText(group.title), openHands().pass(),
        [track = chosenTrack(*track_), group](const Pass& pass) { return findHands(pass, track, group); });
}

} // namespace cascade::gui
