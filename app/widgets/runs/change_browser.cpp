#include "app/widgets/runs/change_browser.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/sorting.h"
#include "model/text/numbers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace cascade::gui {
namespace {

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
    BothSides both{displayText(versions.name()) + " — " + changeText(change.title()),
                   scoresText(change) + ".",
                   timelineBetween(versions.inA(), versions.inB(), runs.sides, names.shortA.toStdString(),
                                   names.shortB.toStdString())};
    if (both.timeline.lanes.size() == 2) {
        // A track that is not merely supposed has its causes told from its echoes.
        both.timeline.lanes[1].id = change.trackB;
        both.scores += " ≠ marks a cause, and ~ an echo of one.";
    }
    return both;
}

} // namespace

ChangeBrowser::ChangeBrowser(Workbench& bench, const QString& name)
    : bench_(bench), jobTitle_("Reading a hand to " + name), handView_(new DifferingHandView(bench, name)) {
    setUpGroups(name);
    timeline_->setObjectName(name + "-timeline");
    handTitle_->setObjectName(name + "-hand");
    handScores_->setObjectName(name + "-scores");
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(groupView_);
    lists->addWidget(titled(listTitle_, handView_));
    lists->setSizes({240, 400});
    addWidget(lists);
    detail_->addWidget(titled(handTitle_, titled(handScores_, timeline_)));
    addWidget(detail_);
    setSizes({1000, 1100});
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), lists, detail_}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    setFocusProxy(handView_);
    connect(handView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangeBrowser::showCurrentHand);
    connect(handView_, &DifferingHandView::menuStarted, this,
            [this](QMenu& menu) { emit menuStarted(menu, false); });
}

void ChangeBrowser::setUpGroups(const QString& name) {
    makeSortable(*groupView_);
    setUpTable(*groupView_, name + "-groups", "Groups of changes");
    sortedGroups_.setSourceModel(&groups_);
    sortedGroups_.setSortRole(ChangeGroupModel::sortRole);
    sortedGroups_.setDynamicSortFilter(false);
    groupView_->setModel(&sortedGroups_);

    groupView_->setWordWrap(true);
    groupView_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    groupView_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    groupView_->horizontalHeader()->setResizeContentsPrecision(50);
    groupView_->horizontalHeader()->setSectionResizeMode(ChangeGroupModel::Title, QHeaderView::Stretch);
    connect(groupView_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    showGroup(groupAt(selected.first().top()));
                }
            });
    connect(groupView_, &QTableView::activated, this, &ChangeBrowser::openCurrentGroup);
    offerMenu(groupView_, [this](QMenu& menu, QPoint) {
        emit menuStarted(menu, true);
        menu.addAction("&List on the Hands Page", this, &ChangeBrowser::openCurrentGroup);
        const QString title =
            groupView_->currentIndex().siblingAtColumn(ChangeGroupModel::Title).data().toString();
        menu.addAction("&Copy What Changed", this, [title] { QGuiApplication::clipboard()->setText(title); });
        addSortActions(menu, *groupView_);
    });
}

void ChangeBrowser::showComparison(RunComparisonPtr comparison, const Review* review,
                                   const SideNames& names) {
    comparison_ = std::move(comparison);
    names_ = names;
    handView_->showComparison(comparison_, review, names);
    groups_.show(comparison_, review);
    const QHeaderView* header = groupView_->horizontalHeader();
    sortedGroups_.sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    groupView_->setColumnHidden(ChangeGroupModel::Decisions, review == nullptr);
    listTitle_->clear();
    showCurrentHand();
    groupView_->selectRow(0);
}

uint16_t ChangeBrowser::groupAt(int row) const {
    return groups_.groupAt(sortedGroups_.mapToSource(sortedGroups_.index(row, 0)).row());
}

void ChangeBrowser::showGroup(uint16_t group) {
    handView_->list([group](const DifferingHand& hand) { return hand.group == group; });
    const ChangeGroup& changes = comparison_->tally.groups()[group];
    const std::string scores = changes.shift.sentence();
    listTitle_->setText(displayText(counted(changes.hands, "hand") + " in this group" +
                                    (scores.empty() ? "" : ". " + scores)));
    handView_->selectRow(0);
}

void ChangeBrowser::openCurrentGroup() {
    if (!groupView_->currentIndex().isValid()) {
        return;
    }
    const uint16_t group = groupAt(groupView_->currentIndex().row());
    handView_->openAll(changeText(comparison_->tally.groups()[group].title),
                       [group](const DifferingHand& hand) { return hand.group == group; });
}

void ChangeBrowser::list(const QString& what, const DifferingHandTest& wanted) {
    groupView_->clearSelection();
    handView_->list(wanted);
    const auto hands = static_cast<uint64_t>(handView_->hands().rowCount());
    listTitle_->setText(displayText(counted(hands, "differing hand")) + " " + what);
    showCurrentHand();
    handView_->selectRow(0);
    handView_->setFocus();
}

void ChangeBrowser::goTo(uint32_t hand) {
    if (!handView_->hands().rowOf(hand)) {
        const QModelIndex group = groups_.index(groups_.rowOf(comparison_->hands[hand].group), 0);
        groupView_->selectRow(sortedGroups_.mapFromSource(group).row());
    }
    handView_->selectRow(handView_->hands().rowOf(hand).value_or(0));
}

std::optional<uint32_t> ChangeBrowser::nextOpen(const Review& review) const {
    const DifferingHandModel& listed = handView_->hands();
    const int rows = listed.rowCount();
    for (int64_t step = 1; step <= rows; ++step) {
        const uint32_t hand =
            listed.handAt(static_cast<int>((handView_->currentIndex().row() + step) % rows));
        if (review.decisionOn(hand) == Decision::Open) {
            return hand;
        }
    }
    std::vector<uint16_t> groups(comparison_->groupOrder.size());
    for (size_t row = 0; row < groups.size(); ++row) {
        groups[row] = groupAt(static_cast<int>(row));
    }
    return review.nextOpen(*current(), groups);
}

void ChangeBrowser::decisionsChanged() {
    groups_.decisionsChanged();
    handView_->hands().decisionsChanged();
}

void ChangeBrowser::showCurrentHand() {
    Jobs& jobs = bench_.session().jobs();
    const auto hand = current();
    if (!hand) {
        jobs.cancel(jobTitle_);
        handTitle_->clear();
        handScores_->clear();
        timeline_->setTimeline({});
        return;
    }
    jobs.run(
        {.title = jobTitle_, .owner = this, .outlivesHands = true, .quiet = true},
        [comparison = comparison_, hand, names = names_](JobControl&) {
            return readBothSides(*comparison, *hand, names);
        },
        [this](BothSides both) {
            const auto row = both.timeline.firstDivergence();
            handTitle_->setText(both.title);
            handScores_->setText(both.scores);
            timeline_->setTimeline(std::move(both.timeline));
            if (row) {
                timeline_->showRow(static_cast<int>(*row));
            }
        });
}

} // namespace cascade::gui
