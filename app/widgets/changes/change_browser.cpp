#include "app/widgets/changes/change_browser.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/sorting.h"
#include "model/scoring/lists.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <algorithm>

namespace cascade::gui {
namespace {

constexpr auto readingTitle = "Reading a changed hand";

struct BothSides {
    QString title;
    QString scores;
    Timeline timeline;
};

BothSides readBothSides(const RunComparison& comparison, uint32_t hand, const SideNames& names) {
    const RunPair& runs = comparison.runs;
    if (const auto changed = runs.a->changedFile() ? runs.a->changedFile() : runs.b->changedFile()) {
        return {displayText(*changed) + " has changed since it was compared."};
    }
    const HandVersions versions = readVersions(runs, std::span(&comparison.hands[hand].pair, 1)).front();
    const HandChange change = changeBetween(versions.inA(), versions.inB(), runs.sides);
    const std::string nameA = change.trackA == TrackId::Rules ? "Rules" : names.shortA.toStdString();
    BothSides both{
        displayText(versions.name()) + " — " + causesText(comparison, comparison.hands[hand]),
        scoresText(change) + ".",
        timelineBetween(versions.inA(), versions.inB(), runs.sides, nameA, names.shortB.toStdString())};
    if (both.timeline.lanes.size() == 2) {
        // Only a lane with an id is painted with causes and echoes; one without would look like a what-if.
        both.timeline.lanes[1].id = change.trackB;
        both.scores += " ≠ marks a cause, and ~ an echo of one.";
    }
    return both;
}

} // namespace

ChangeBrowser::ChangeBrowser(Workbench& bench)
    : QSplitter(Qt::Vertical), bench_(bench), handView_(new DifferingHandView(bench, "changes")) {
    setUpCauses();
    setUpCharts();
    timeline_->setObjectName("changes-timeline");
    listTitle_->setObjectName("changes-listed");
    handTitle_->setObjectName("changes-hand");
    handScores_->setObjectName("changes-scores");
    auto* ofHands = new QSplitter;
    ofHands->addWidget(titled(listTitle_, handView_));
    ofHands->addWidget(titled(handTitle_, titled(handScores_, timeline_)));
    ofHands->setSizes({1000, 1400});
    auto* above = new QSplitter;
    above->addWidget(causeView_);
    above->addWidget(charts_);
    above->setSizes({1400, 1000});
    addWidget(above);
    addWidget(ofHands);
    setStretchFactor(1, 1);
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), above, ofHands}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    setFocusProxy(causeView_);
    connect(this, &QSplitter::splitterMoved, this, [this] { sizedByUser_ = true; });
    connect(handView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangeBrowser::showCurrentHand);
    connect(handView_, &DifferingHandView::menuStarted, this, &ChangeBrowser::handMenuStarted);
}

void ChangeBrowser::setUpCauses() {
    makeSortable(*causeView_);
    setUpTable(*causeView_, "changes-causes", "Causes of the changes");
    sortedCauses_.setSourceModel(&causes_);
    sortedCauses_.setSortRole(ChangeCauseModel::sortRole);
    sortedCauses_.setDynamicSortFilter(false);
    causeView_->setModel(&sortedCauses_);

    QHeaderView* header = causeView_->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setResizeContentsPrecision(50);
    header->setSectionResizeMode(ChangeCauseModel::Title, QHeaderView::Stretch);
    header->setSectionResizeMode(ChangeCauseModel::Decided, QHeaderView::Fixed);
    connect(causeView_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    showCause(causeAt(selected.first().top()));
                }
                emit causeChanged();
            });
    connect(causeView_, &QTableView::activated, this, &ChangeBrowser::openCurrentCause);
    offerMenu(causeView_, [this](QMenu& menu, QPoint) {
        emit causeMenuStarted(menu);
        menu.addAction("&List on the Hands Page", this, &ChangeBrowser::openCurrentCause);
        addCopyAction(menu, "&Copy What Changed",
                      causeView_->currentIndex().siblingAtColumn(ChangeCauseModel::Title).data().toString());
        addSortActions(menu, *causeView_);
    });
}

void ChangeBrowser::setUpCharts() {
    histogram_->setObjectName("changes-histogram");
    scatter_->setObjectName("changes-scatter");
    connect(histogram_, &ScoreHistogram::bandChosen, this, [this](const ScoreBand& band) {
        list("with a score of " + displayText(band.label()),
             [&](const DifferingHand& hand) { return hasScoreIn(hand, band); });
    });
    connect(scatter_, &ScoreScatter::areaChosen, this, [this](const ScoreArea& area) {
        list("at " + describe(area), [&](const DifferingHand& hand) { return area.holds(hand); });
    });
    auto* layout = new QHBoxLayout(charts_);
    layout->setContentsMargins({});
    layout->addWidget(titled(plainLabel("All hands by score", &Colours::quiet), histogram_), 4);
    layout->addWidget(titled(plainLabel("Old across, new up", &Colours::quiet), scatter_), 3);
    charts_->hide();
}

void ChangeBrowser::showCharts(bool shown) {
    charts_->setVisible(shown);
    fitCauses();
}

void ChangeBrowser::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    fitCauses();
}

void ChangeBrowser::fitCauses() {
    // A comment may be cut short, since it is also over the cause's hands.
    causeView_->resizeColumnToContents(ChangeCauseModel::Decided);
    causeView_->setColumnWidth(ChangeCauseModel::Decided,
                               std::clamp(causeView_->columnWidth(ChangeCauseModel::Decided),
                                          handView_->decisionWidth(),
                                          std::max(handView_->decisionWidth(), width() / 6)));
    if (sizedByUser_) {
        return;
    }
    const int most = height() * 2 / 5;
    const int needed = causeView_->horizontalHeader()->sizeHint().height() + 2 * causeView_->frameWidth() +
                       causeView_->verticalHeader()->defaultSectionSize() * causes_.rowCount();
    const int above = charts_->isHidden() ? std::min(needed, most) : most;
    setSizes({above, height() - handleWidth() - above});
}

void ChangeBrowser::showComparison(RunComparisonPtr comparison, const Decisions* decisions,
                                   const SideNames& names) {
    causeView_->clearSelection();
    comparison_ = std::move(comparison);
    decisions_ = decisions;
    names_ = names;
    handView_->showComparison(comparison_, decisions, names);
    causes_.show(comparison_, decisions);
    const QHeaderView* header = causeView_->horizontalHeader();
    sortedCauses_.sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    causeView_->setColumnHidden(ChangeCauseModel::Decided, decisions == nullptr);
    listTitle_->clear();
    showCurrentHand();
    if (!comparison_) {
        return;
    }
    const DiffTally& tally = comparison_->tally;
    const bool named = !names.trackA.isEmpty();
    histogram_->showRuns({{named ? names.trackA : names.shortA, tally.scoresA()},
                          {named ? names.trackB : names.shortB, tally.scoresB()}});
    scatter_->showCells(comparison_->scatter);
    fitCauses();
    goToCause(std::string(lastCauseKey_));
}

uint32_t ChangeBrowser::causeAt(int row) const {
    return static_cast<uint32_t>(sortedCauses_.mapToSource(sortedCauses_.index(row, 0)).row());
}

const ChangeCause* ChangeBrowser::currentCause() const {
    const QModelIndexList rows = causeView_->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &comparison_->causes[causeAt(rows.first().row())];
}

DifferingHandTest ChangeBrowser::handsOf(uint32_t cause) const {
    return [this, cause](const DifferingHand& hand) { return contains(comparison_->causesOf(hand), cause); };
}

void ChangeBrowser::showCause(uint32_t cause) {
    const ChangeCause& shown = comparison_->causes[cause];
    lastCauseKey_ = shown.key;
    handView_->list(handsOf(cause));
    describeCause(cause);
    // A hand with this cause alone shows it best.
    const auto example = std::ranges::find_if(comparison_->hands, [&](const DifferingHand& hand) {
        return hand.pair.a == shown.example.a && hand.pair.b == shown.example.b;
    });
    handView_->selectRow(
        handView_->hands().rowOf(static_cast<uint32_t>(example - comparison_->hands.begin())).value_or(0));
}

void ChangeBrowser::describeCause(uint32_t cause) {
    const ChangeCause& shown = comparison_->causes[cause];
    const auto shared = static_cast<uint64_t>(
        std::ranges::count_if(comparison_->hands, [this, hasIt = handsOf(cause)](const DifferingHand& hand) {
            return comparison_->causesOf(hand).size() > 1 && hasIt(hand);
        }));
    std::string words = counted(shown.hands, "hand has", "hands have") + " this cause" +
                        (shared > 0 ? ", and " + counted(shared, "has", "have") + " another too." : ".");
    if (decisions_ != nullptr && decisions_->on(shown) == Decision::Rejected &&
        !decisions_->commentOn(shown).empty()) {
        words += " Rejected: " + decisions_->commentOn(shown);
    }
    listTitle_->setText(shortened(displayText(words), 300));
}

void ChangeBrowser::openCurrentCause() {
    if (const QModelIndex current = causeView_->currentIndex(); current.isValid()) {
        const uint32_t cause = causeAt(current.row());
        handView_->openAll(causeText(comparison_->causes[cause]), handsOf(cause));
    }
}

void ChangeBrowser::list(const QString& what, const DifferingHandTest& wanted) {
    causeView_->clearSelection();
    handView_->list(wanted);
    const auto hands = static_cast<uint64_t>(handView_->hands().rowCount());
    listTitle_->setText(displayText(counted(hands, "differing hand")) + " " + what);
    showCurrentHand();
    handView_->selectRow(0);
    handView_->setFocus();
}

void ChangeBrowser::goToCause(const std::string& key) {
    int row = sortedCauses_.rowCount() - 1;
    while (row > 0 && comparison_->causes[causeAt(row)].key != key) {
        --row;
    }
    causeView_->selectRow(row);
}

void ChangeBrowser::goToOpenCause() {
    const int rows = sortedCauses_.rowCount();
    for (int step = 1; decisions_ != nullptr && step < rows; ++step) {
        const int row = (causeView_->currentIndex().row() + step) % rows;
        if (decisions_->on(comparison_->causes[causeAt(row)]) == Decision::Open) {
            return causeView_->selectRow(row);
        }
    }
}

void ChangeBrowser::decisionsChanged() {
    causes_.refreshCells();
    handView_->hands().refreshCells();
    fitCauses();
    if (currentCause() != nullptr) {
        describeCause(static_cast<uint32_t>(currentCause() - comparison_->causes.data()));
    }
}

void ChangeBrowser::showCurrentHand() {
    Jobs& jobs = bench_.session().jobs();
    const auto hand = currentHand();
    if (!hand) {
        jobs.cancel(readingTitle);
        handTitle_->clear();
        handScores_->clear();
        timeline_->setTimeline({});
        return;
    }
    jobs.run(
        {.title = readingTitle, .owner = this, .outlivesHands = true, .quiet = true},
        [comparison = comparison_, hand, names = names_](JobControl&) {
            return readBothSides(*comparison, *hand, names);
        },
        [this](BothSides both) {
            const auto row = both.timeline.firstDivergence();
            handTitle_->setText(shortened(both.title, 200));
            handScores_->setText(both.scores);
            timeline_->setTimeline(std::move(both.timeline));
            if (row) {
                timeline_->showRow(static_cast<int>(*row));
            }
        });
}

} // namespace cascade::gui
