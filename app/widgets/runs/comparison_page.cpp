#include "app/widgets/runs/comparison_page.h"

#include "app/tasks/balance/edit_rules.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "app/widgets/runs/track_choice.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace cascade::gui {
namespace {

constexpr auto comparingTitle = "Comparing runs";

struct ComparisonRequest {
    Pass open;
    ComparisonPage::Other other = ComparisonPage::Other::Run;
    std::string path;
    std::optional<TrackId> track;
    bool swapped = false;
    RulesetPtr edited;

    OrProblem<RunComparisonPtr> run(JobControl& job) const {
        const Pass a = job.attached(open);
        RunSides sides{{a.settings, track}, {a.settings, track}};
        if (other == ComparisonPage::Other::Run) {
            Pass b = a;
            b.paths = {path};
            b.source = nullptr;
            if (track == TrackId::Resolver) {
                b.settings.profile = {};
                settleProfile(b);
                (swapped ? sides.a : sides.b).settings = b.settings;
            }
            return swapped ? compareRuns(b, a, sides) : compareRuns(a, b, sides);
        }
        std::vector<Problem> warnings;
        auto book = other == ComparisonPage::Other::Edits ? RuleBook{.given = {edited}}
                                                          : loadRuleBook(path, warnings);
        return book.map([&](const RuleBook& rules) {
            sides = sidesUnder(a.settings, rules);
            if (swapped) {
                std::swap(sides.a, sides.b);
            }
            return compareRuns(a, std::nullopt, sides);
        });
    }
};

} // namespace

ComparisonPage::ComparisonPage(Workbench& bench)
    : FollowingPage(bench), browser_(new ChangeBrowser(bench, pageName)) {
    for (const Other other : {Other::Run, Other::Rules}) {
        auto* button = new QPushButton(other == Other::Run ? "Another Run…" : "Other Rules…");
        connect(button, &QPushButton::clicked, this, [this, other] { choose(other); });
        header_->addControl(button);
    }
    swap_->setObjectName("compare-swap");
    swap_->setCheckable(true);
    header_->addControl(swap_);
    offerTracks(*track_);
    header_->addControl(track_);
    connect(swap_, &QPushButton::clicked, this, &ComparisonPage::startOver);
    connect(track_, &QComboBox::activated, this, &ComparisonPage::startOver);
    browser_->addPane(makeCharts());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(header_);
    layout->addWidget(browser_, 1);
    layout->addStretch();
    setFocusProxy(browser_);
    const QSettings& settings = bench.settings();
    if (const QString path = settings.value("compare/path").toString(); QFileInfo::exists(path)) {
        otherPath_ = path;
        other_ = settings.value("compare/rules").toBool() ? Other::Rules : Other::Run;
        swap_->setChecked(settings.value("compare/swapped").toBool());
    }
    rememberChoice(*track_, bench.settings(), "compare/track");
    ComparisonPage::forget();
}

QWidget* ComparisonPage::makeCharts() {
    histogram_->setObjectName("compare-histogram");
    scatter_->setObjectName("compare-scatter");
    connect(histogram_, &ScoreHistogram::bandChosen, this, [this](const ScoreBand& band) {
        browser_->list("with a score of " + displayText(band.label()),
                       [&](const DifferingHand& hand) { return hasScoreIn(hand, band); });
    });
    connect(scatter_, &ScoreScatter::areaChosen, this, [this](const ScoreArea& area) {
        browser_->list("at " + describe(area), [&](const DifferingHand& hand) { return area.holds(hand); });
    });
    auto* charts = new QWidget;
    auto* layout = new QHBoxLayout(charts);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(titled(plainLabel("All hands by score", &Colours::quiet), histogram_), 4);
    layout->addWidget(titled(plainLabel("Scores: A across, B up", &Colours::quiet), scatter_), 3);
    return charts;
}

void ComparisonPage::choose(Other other) {
    const auto& paths = openHands().paths();
    const QString folder = paths.empty() ? "" : QFileInfo(QString::fromStdString(paths.front())).path();
    const QString path =
        other == Other::Run
            ? QFileDialog::getOpenFileName(this, "Compare with Another Run", folder,
                                           "Hands (*.cascade *.jsonl *.json *.ndjson *.gz);;All files (*)")
            : QFileDialog::getOpenFileName(this, "Compare with Other Rules", folder,
                                           "Rulesets (*.json);;All files (*)");
    if (!path.isEmpty()) {
        compareWith(other, path);
    }
}

void ComparisonPage::compareWith(Other other, const QString& path) {
    other_ = other;
    otherPath_ = path;
    swap_->setChecked(false);
    startOver();
    bench().showPage(pageName);
}

void ComparisonPage::followEdits(RulesetPtr before, RulesetPtr edited) {
    before_ = std::move(before);
    edited_ = std::move(edited);
    if (other_ == Other::Edits) {
        startOver();
    }
}

void ComparisonPage::remember() {
    QSettings& settings = bench().settings();
    settings.setValue("compare/path", otherPath_);
    settings.setValue("compare/rules", other_ == Other::Rules);
    settings.setValue("compare/swapped", swap_->isChecked());
}

void ComparisonPage::forget() {
    jobs().cancel(comparingTitle);
    browser_->showComparison(nullptr, nullptr, {});
    browser_->hide();
    swap_->setEnabled(hasOther());
    track_->setEnabled(other_ == Other::Run);
    header_->showProblem(std::nullopt, 0);
    header_->say(openHands().empty() ? "Open a run to compare."
                                     : "Choose what to compare the open hands with.",
                 "Hands of another run are paired by id. Other rules show who gains and who loses by a "
                 "balance change.");
}

void ComparisonPage::workOut() {
    if (!hasOther()) {
        return forget();
    }
    remember();
    header_->say("Comparing…");
    const Pass open =
        other_ == Other::Edits && before_ ? underRules(openHands().pass(), before_) : openHands().pass();
    const ComparisonRequest request{
        open, other_, otherPath_.toStdString(), chosenTrack(*track_), swap_->isChecked(), edited_};
    const auto stopped = [this] {
        header_->say("The comparison was stopped.");
        markStale();
    };
    jobs().run(
        {.title = comparingTitle, .owner = this, .onStopped = stopped},
        [request](JobControl& job) { return request.run(job); },
        [this](const OrProblem<RunComparisonPtr>& comparison) {
            if (comparison) {
                return present(*comparison);
            }
            header_->say("These rules cannot be used.");
            header_->showProblem(comparison.error(), 1);
        });
}

void ComparisonPage::present(const RunComparisonPtr& comparison) {
    const auto fileName = [](const QString& path) {
        return displayText(QFileInfo(path).fileName().toStdString());
    };
    const auto& paths = openHands().paths();
    QString nameA = paths.size() == 1 ? fileName(QString::fromStdString(paths.front())) : "the open hands";
    nameA = other_ != Other::Run ? "the present rules" : nameA;
    QString nameB = other_ == Other::Edits ? "the edited rules" : fileName(otherPath_);
    if (swap_->isChecked()) {
        nameA.swap(nameB);
    }
    const DiffTally& tally = comparison->tally;
    header_->say(displayText(tally.headline()),
                 "A is " + nameA + ", B is " + nameB + ". " +
                     displayText(tally.scoreSentence() + " " + tally.coverage()).trimmed());
    header_->showProblem(comparison->problem, comparison->errors);
    browser_->showComparison(comparison, nullptr, {"A", "B", "A: " + nameA, "B: " + nameB});
    browser_->show();
    histogram_->showRuns({{"A: " + nameA, tally.scoresA()}, {"B: " + nameB, tally.scoresB()}});
    scatter_->showCells(comparison->scatter);
}

} // namespace cascade::gui
