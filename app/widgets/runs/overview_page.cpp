#include "app/widgets/runs/overview_page.h"

#include "app/tasks/goldens/measure_run.h"
#include "app/widgets/runs/track_choice.h"
#include "model/runs/statistics_table.h"
#include "model/text/numbers.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>

namespace cascade::gui {
namespace {

constexpr auto measuringTitle = "Measuring the run";

void fillTable(QTableWidget& view, const StatisticsTable& table) {
    constexpr size_t mostRows = 2000;
    view.setColumnCount(static_cast<int>(table.columns.size()));
    view.setRowCount(static_cast<int>(std::min(table.rows.size(), mostRows)));
    for (int column = 0; column < view.columnCount(); ++column) {
        const StatisticsTable::Column& kind = table.columns[static_cast<size_t>(column)];
        const auto cell = [&](const std::string& text) {
            auto* item = new QTableWidgetItem(displayText(text));
            item->setTextAlignment((kind.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            return item;
        };
        view.setHorizontalHeaderItem(column, cell(capitalised(kind.heading)));
        for (int row = 0; row < view.rowCount(); ++row) {
            view.setItem(row, column,
                         cell(table.rows[static_cast<size_t>(row)][static_cast<size_t>(column)]));
        }
    }
    view.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace

OverviewPage::OverviewPage(Workbench& bench) : FollowingPage(bench) {
    auto* simulate = new QPushButton("Simulate…");
    connect(simulate, &QPushButton::clicked, this, [&bench] { bench.action("simulate")->trigger(); });
    header_->addControl(simulate);
    offerTracks(*track_);
    header_->addControl(track_);
    connect(track_, &QComboBox::activated, this, &OverviewPage::startOver);
    histogram_->setObjectName("overview-histogram");
    setUpTable(*scores_, "overview-scores", "Scores");
    setUpTable(*rates_, "overview-rates", "Outcomes and events");
    setUpTable(*effects_, "overview-effects", "Effects");

    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(scores_, 0, 0);
    grid->addWidget(titled(plainLabel("Share of hands by score", &Colours::quiet), histogram_), 0, 1);
    grid->addWidget(rates_, 1, 0);
    grid->addWidget(effects_, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(1, 1);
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
        Pass pass = open;
        pass.depth = Depth::Decode;
        job.attach(pass);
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
    fillTable(*scores_, scoreTable(statistics.scores()));
    scores_->setFixedHeight(scores_->horizontalHeader()->sizeHint().height() + 2 * scores_->frameWidth() +
                            std::max(scores_->rowCount(), 8) *
                                scores_->verticalHeader()->defaultSectionSize());
    std::vector<RunRate> rates = statistics.outcomes();
    for (const auto& more : {statistics.highlights(), statistics.events()}) {
        rates.insert(rates.end(), more.begin(), more.end());
    }
    fillTable(*rates_, rateTable("outcome or event", rates));
    fillTable(*effects_, effectTable(statistics));
}

} // namespace cascade::gui
