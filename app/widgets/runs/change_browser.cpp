#include "app/widgets/runs/change_browser.h"

#include "model/text/numbers.h"

#include <QHeaderView>

namespace cascade::gui {

ChangeBrowser::ChangeBrowser(Workbench& bench, const QString& name)
    : bench_(bench), jobTitle_("Reading a hand to " + name),
      hands_(bench.session().jobs(), "Listing hands to " + name) {
    setUpViews(name);
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(groupView_);
    lists->addWidget(titled(listTitle_, handView_));
    lists->setSizes({200, 400});
    addWidget(lists);
    detail_->addWidget(titled(handTitle_, timeline_));
    addWidget(detail_);
    setSizes({1000, 1100});
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), lists, detail_}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    setFocusProxy(handView_);

    connect(groupView_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    showGroup(selected.first().top());
                }
            });
    connect(handView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangeBrowser::showCurrentHand);
    connect(handView_, &QTableView::doubleClicked, this, &ChangeBrowser::openCurrentHand);
    auto* open = new QAction("Open on the Hands Page", handView_);
    open->setShortcut(Qt::Key_Return);
    open->setShortcutContext(Qt::WidgetShortcut);
    connect(open, &QAction::triggered, this, &ChangeBrowser::openCurrentHand);
    handView_->addAction(open);
    handView_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ChangeBrowser::setUpViews(const QString& name) {
    setUpTable(*groupView_, name + "-groups", "Groups of changes");
    groupView_->setModel(&groups_);
    groupView_->setWordWrap(true);
    groupView_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    groupView_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    groupView_->horizontalHeader()->setResizeContentsPrecision(50);
    groupView_->horizontalHeader()->setSectionResizeMode(ChangeGroupModel::Title, QHeaderView::Stretch);
    setUpTable(*handView_, name + "-hands", "Hands that differ");
    handView_->setModel(&hands_);
    handView_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("✓ accepted") + 24);
    handView_->horizontalHeader()->setSectionResizeMode(DifferingHandModel::HandName, QHeaderView::Stretch);
    timeline_->setObjectName(name + "-timeline");
    handTitle_->setObjectName(name + "-hand");
}

void ChangeBrowser::showComparison(RunComparisonPtr comparison, const Review* review, const QString& nameA,
                                   const QString& nameB) {
    comparison_ = std::move(comparison);
    nameA_ = nameA.toStdString();
    nameB_ = nameB.toStdString();
    hands_.show(comparison_, review, nameA, nameB);
    groups_.show(comparison_, review);
    groupView_->setColumnHidden(ChangeGroupModel::Decisions, review == nullptr);
    handView_->setColumnHidden(DifferingHandModel::Decided, review == nullptr);
    listTitle_->clear();
    showCurrentHand();
    groupView_->selectRow(0);
}

void ChangeBrowser::showGroup(int row) {
    const uint16_t group = groups_.groupAt(row);
    hands_.list([group](const DifferingHand& hand) { return hand.group == group; });
    const ChangeGroup& changes = comparison_->tally.groups()[group];
    const std::string scores = changes.shift.sentence();
    listTitle_->setText(displayText(counted(changes.hands, "hand") + " in this group" +
                                    (scores.empty() ? "" : ". " + scores)));
    handView_->selectRow(0);
}

void ChangeBrowser::list(const QString& what, const std::function<bool(const DifferingHand&)>& wanted) {
    groupView_->clearSelection();
    hands_.list(wanted);
    listTitle_->setText(displayText(counted(static_cast<uint64_t>(hands_.rowCount()), "differing hand")) +
                        " " + what);
    showCurrentHand();
    handView_->selectRow(0);
    handView_->setFocus();
}

void ChangeBrowser::goTo(uint32_t hand) {
    if (!hands_.rowOf(hand)) {
        groupView_->selectRow(groups_.rowOf(comparison_->hands[hand].group));
    }
    handView_->selectRow(hands_.rowOf(hand).value_or(0));
}

std::optional<uint32_t> ChangeBrowser::current() const {
    const QModelIndex index = handView_->currentIndex();
    return index.isValid() ? std::optional(hands_.handAt(index.row())) : std::nullopt;
}

void ChangeBrowser::decisionsChanged() {
    groups_.decisionsChanged();
    hands_.decisionsChanged();
}

void ChangeBrowser::showCurrentHand() {
    Jobs& jobs = bench_.session().jobs();
    const auto hand = current();
    if (!hand) {
        jobs.cancel(jobTitle_);
        handTitle_->clear();
        timeline_->setTimeline({});
        return;
    }
    const auto read = [comparison = comparison_, hand, nameA = nameA_, nameB = nameB_](JobControl&) {
        const RunPair& runs = comparison->runs;
        const auto changed = runs.a->changedFile() ? runs.a->changedFile() : runs.b->changedFile();
        if (changed) {
            return std::pair(*changed + " has changed since it was compared.", Timeline());
        }
        const HandVersions versions =
            readVersions(runs, std::span(&comparison->hands[*hand].pair, 1)).front();
        return std::pair(versions.name() + " — " +
                             changeBetween(versions.inA(), versions.inB(), runs.sides).title(),
                         timelineBetween(versions.inA(), versions.inB(), runs.sides, nameA, nameB));
    };
    jobs.run({.title = jobTitle_, .owner = this, .outlivesHands = true, .quiet = true}, read,
             [this](std::pair<std::string, Timeline> shown) {
                 const auto row = shown.second.firstDivergence();
                 handTitle_->setText(displayText(shown.first));
                 timeline_->setTimeline(std::move(shown.second));
                 if (row) {
                     timeline_->showRow(static_cast<int>(*row));
                 }
             });
}

void ChangeBrowser::openCurrentHand() {
    const auto hand = current();
    if (!hand) {
        return;
    }
    const HandPair pair = comparison_->hands[*hand].pair;
    Session& session = bench_.session();
    for (const auto& [run, position] :
         {std::pair(comparison_->runs.a, pair.a), std::pair(comparison_->runs.b, pair.b)}) {
        if (position != noHand && session.hands().store().indexOf(run->originOf(position))) {
            session.goTo(run->originOf(position));
            return bench_.showPage(handsPage);
        }
    }
    bench_.say("This hand is only in the run that is not open.");
}

} // namespace cascade::gui
