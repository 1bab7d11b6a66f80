#include "app/session/hands/message_text.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/look/sorting.h"
#include "app/widgets/shell/hand_menus.h"
#include "app/widgets/triage/example_pane.h"
#include "app/widgets/triage/group_actions.h"
#include "app/widgets/triage/group_details.h"
#include "app/widgets/triage/group_table.h"
#include "app/widgets/triage/merging.h"
#include "app/widgets/triage/reply_pane.h"
#include "app/widgets/triage/triage_parts.h"
#include "model/text/numbers.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace cascade::gui {
namespace {

/// It follows the tabs of the bugs' statuses.
constexpr int noFaultTab = GroupFilter::ChoiceCount;

class TriagePage : public QWidget {
public:
    explicit TriagePage(Workbench& bench)
        : bench_(bench), triage_(bench.session().triage()), model_(triage_), listed_(model_),
          groups_(new GroupTable(listed_)), details_(new GroupDetails(bench)),
          replies_(new ReplyPane(bench)) {
        layOutPanes();
        restoreChoices();
        connect(&triage_, &TriageSession::runChanged, this, &TriagePage::showSummary);
        connect(&triage_, &TriageSession::notesChanged, this, &TriagePage::countStatuses);
        connect(&triage_, &TriageSession::merging, this,
                [this](const std::string& into) { remembered_ = into; });
        connect(&listed_, &GroupFilter::modelAboutToBeReset, this, [this] { showGroup(nullptr); });
        connect(&model_, &GroupModel::modelReset, this, [this] {
            findAddedReport();
            selectRemembered();
        });
        connect(groups_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this] { showGroup(current()); });
        connect(statuses_, &QTabBar::currentChanged, this, &TriagePage::chooseStatus);
        connect(statuses_, &QTabBar::tabBarClicked, this, &TriagePage::chooseStatus);
        connect(groups_, &QTableView::activated, this, [this] { openGroup(bench_, *current()); });
        connect(&example_->timeline(), &QTableView::activated, this, [this](const QModelIndex& index) {
            openGroup(bench_, *current());
            bench_.session().goTo(current()->example->hand.origin, atRow(index.row()));
        });
        offerMenu(groups_, [this](QMenu& menu, QPoint) { fillMenu(menu, *current()); });
        bench.addCloseGuard([this] {
            details_->note().save();
            return true;
        });
        showSummary();
    }

    /// Its group is selected once it has been triaged.
    void awaitReport(const std::string& id) { awaited_ = id; }

protected:
    void showEvent(QShowEvent* /*event*/) override { triage_.setWanted(true); }
    void hideEvent(QHideEvent* /*event*/) override { triage_.setWanted(false); }

private:
    QPushButton* addButton(const QString& action, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName("triage-" + action);
        header_->addControl(button);
        connect(button, &QPushButton::clicked, this, [this, action] { bench_.action(action)->trigger(); });
        return button;
    }

    void layOutPanes() {
        auto* layout = new QVBoxLayout(this);
        addButton("add-report", "Add Report…");
        export_ = addButton("export-report", "Export as HTML…");
        statuses_->setObjectName("triage-filter");
        statuses_->setAccessibleName("Show bugs by status");
        statuses_->setExpanding(false);
        for (const char* title : GroupFilter::titles) {
            statuses_->addTab(title);
        }
        statuses_->addTab({});
        layout->addWidget(body_, 1);
        const auto split = [](Qt::Orientation along, QWidget* first, QWidget* second, int percent) {
            auto* splitter = new QSplitter(along);
            splitter->addWidget(first);
            splitter->addWidget(second);
            splitter->setChildrenCollapsible(false);
            splitter->setSizes({percent * 100, (100 - percent) * 100});
            return splitter;
        };
        nothing_->setObjectName("triage-nothing");
        nothing_->setAlignment(Qt::AlignCenter);
        body_->addWidget(nothing_);
        body_->addWidget(split(Qt::Horizontal, split(Qt::Vertical, groups_, example_, 56), details_, 58));
        body_->addWidget(replies_);
        // Added last, so that the page opens with the focus on its list.
        layout->insertWidget(0, statuses_);
        layout->insertWidget(0, header_);
        layout->setSpacing(4);
        setFocusProxy(groups_);
    }

    void restoreChoices() {
        QSettings& settings = bench_.settings();
        remembered_ = settings.value("triage/group").toString().toStdString();
        statuses_->setCurrentIndex(std::min(settings.value("triage/status").toInt(), noFaultTab - 1));
        listed_.choose(static_cast<GroupFilter::Choice>(statuses_->currentIndex()));
        rememberSort(*groups_->horizontalHeader(), settings, "triage", "sort");
    }

    const TriageGroup* current() const { return listed_.group(groups_->currentIndex().row()); }

    void showGroup(const TriageGroup* group) {
        details_->showGroup(group);
        example_->showGroup(group);
        if (group != nullptr) {
            remembered_ = group->key;
            bench_.settings().setValue("triage/group", QString::fromStdString(remembered_));
        }
    }

    void chooseStatus(int tab) {
        if (tab == noFaultTab) {
            statuses_->setCurrentIndex(tab);
            showSummary();
        } else if (tab >= 0) {
            bench_.settings().setValue("triage/status", tab);
            listed_.choose(static_cast<GroupFilter::Choice>(tab));
            selectRemembered();
            showSummary();
        }
    }

    uint64_t faultless() const {
        const auto run = triage_.run();
        return run ? run->reports[static_cast<size_t>(Status::Agrees)] : 0;
    }

    void countStatuses() {
        statuses_->setTabText(noFaultTab,
                              "No Fault Found  " + displayText(grouped(static_cast<int64_t>(faultless()))));
        for (int tab = 0; tab < noFaultTab; ++tab) {
            statuses_->setTabText(tab, QString("%1  %2")
                                           .arg(GroupFilter::titles[static_cast<size_t>(tab)])
                                           .arg(listed_.countOf(static_cast<GroupFilter::Choice>(tab))));
        }
    }

    void showSummary() {
        const auto run = triage_.run();
        if (run) {
            const CheckTally& tally = run->result.tally;
            const std::string gaps = tally.notChecked(*bench_.session().hands().settings());
            header_->say(displayText(run->summary()), messageText(gaps));
            header_->showProblem(run->unreadable.empty() ? std::nullopt
                                                         : std::optional(run->unreadable.front()),
                                 run->read.errors);
            nothing_->setText(model_.rowCount() > 0
                                  ? (statuses_->currentIndex() == noFaultTab ? "No report is without a fault."
                                                                             : "No bug has this status.")
                              : tally.checked() == 0 ? "No report could be checked."
                              : run->read.errors > 0 ? "No fault found in the reports that could be checked."
                                                     : "No fault found.");
        } else if (bench_.session().hands().empty()) {
            header_->say("No reports are open.");
            nothing_->setText("Open bug reports, a file or a whole folder, to see them grouped by cause.");
        } else {
            header_->say(triage_.working() ? "Triaging…" : "Triage was stopped.");
            nothing_->setText(triage_.working() ? "" : "Leave this page and come back to start it again.");
        }
        export_->setEnabled(run != nullptr);
        countStatuses();
        statuses_->setVisible(model_.rowCount() > 0);
        const bool replying = statuses_->currentIndex() == noFaultTab || model_.rowCount() == 0;
        const int pane = replying ? (faultless() > 0 ? 2 : 0) : (listed_.rowCount() > 0 ? 1 : 0);
        setFocusProxy(pane == 2 ? static_cast<QWidget*>(replies_) : groups_);
        if (pane != body_->currentIndex()) {
            body_->setCurrentIndex(pane);
            if (pane > 0 && isVisible() && !statuses_->hasFocus()) {
                setFocus();
            }
        }
    }

    void findAddedReport() {
        const auto run = triage_.run();
        if (!run || awaited_.empty()) {
            return;
        }
        const std::string id = std::exchange(awaited_, {});
        const auto& cases = run->result.cases;
        const auto found = std::find_if(cases.rbegin(), cases.rend(),
                                        [&](const TriageCase& report) { return report.id == id; });
        if (found == cases.rend()) {
            replies_->choose(id);
            statuses_->setCurrentIndex(faultless() > 0 ? noFaultTab : statuses_->currentIndex());
            return bench_.say("Added " + displayText(id) + ". It shows no divergence, so it is in no group.");
        }
        const TriageGroup& group =
            run->result.groups[run->result.groupsBySignature[found->signature].front()];
        statuses_->setCurrentIndex(GroupFilter::All);
        remembered_ = group.key;
        bench_.say(displayText("Added " + id + ": " + group.cause));
    }

    /// The same bug stays selected when new reports change the ranking.
    void selectRemembered() {
        int row = std::max(listed_.rowCount() - 1, 0);
        while (row > 0 && listed_.group(row)->key != remembered_) {
            --row;
        }
        groups_->selectRow(row);
        showGroup(current());
    }

    void fillMenu(QMenu& menu, const TriageGroup& group) {
        connect(&listed_, &GroupFilter::modelAboutToBeReset, &menu, &QMenu::close);
        menu.addAction("&Open Hands", this, [this, &group] { openGroup(bench_, group); });
        menu.addAction("&Explain the Example", this, [this, &group] {
            openGroup(bench_, group);
            bench_.action("show-why")->trigger();
        });
        menu.addAction("&Shrink", this, [this, &group] { shrinkExample(bench_, group); })
            ->setEnabled(group.culprit != Culprit::Engine);
        menu.addAction("Export &Test…", this, [this, &group] { exportExample(bench_, group); });
        menu.addAction("&Bookmark the Example", this, [this, &group] { bookmarkExample(bench_, group); });
        menu.addAction("&Copy", this, [this, &group] { copyGroup(bench_, group); });
        menu.addAction("Mer&ge Into…", this, [this, &group] { askToMerge(bench_, group); })
            ->setEnabled(model_.rowCount() > 1);
        menu.addSeparator();
        for (size_t i = 0; i < bugStatusNames.size(); ++i) {
            const auto status = static_cast<BugStatus>(i);
            if (status != triage_.notes().bug(group).status) {
                menu.addAction(displayText("Mark as " + capitalised(std::string(bugStatusNames[i]))), this,
                               [this, status] { details_->note().setStatus(status); });
            }
        }
        if (group.subject) {
            addSourceActions(menu, bench_, QString::fromUtf8(group.subject->id.text()));
        }
        addSortActions(menu, *groups_);
    }

    Workbench& bench_;
    TriageSession& triage_;
    GroupModel model_;
    GroupFilter listed_;
    PageHeader* header_ = new PageHeader("triage");
    QTabBar* statuses_ = new QTabBar;
    QStackedWidget* body_ = new QStackedWidget;
    QLabel* nothing_ = plainLabel({}, &Colours::quiet);
    QPushButton* export_ = nullptr;
    GroupTable* groups_;
    ExamplePane* example_ = new ExamplePane;
    GroupDetails* details_;
    ReplyPane* replies_;
    std::string remembered_;
    std::string awaited_;
};

} // namespace

ReportAdded addTriagePage(Workbench& bench) {
    auto* page = new TriagePage(bench);
    bench.addPage("triage", "Triage", page, QKeySequence("Ctrl+2"));
    return [&bench, page](const std::string& id) {
        page->awaitReport(id);
        bench.showPage("triage");
    };
}

} // namespace cascade::gui
