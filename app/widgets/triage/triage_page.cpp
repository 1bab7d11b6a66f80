#include "app/itemmodels/triage/group_model.h"
#include "app/session/hands/display_text.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/toned_table.h"
#include "app/widgets/timeline/timeline_view.h"
#include "app/widgets/triage/group_details.h"
#include "app/widgets/triage/triage_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>

namespace cascade::gui {
namespace {

class TriagePage : public QWidget {
public:
    TriagePage(Workbench& bench, TriageSession& triage)
        : bench_(bench), triage_(triage), model_(triage), summary_(plainLabel()), groups_(new QTableView) {
        summary_->setObjectName("triage-summary");
        groups_->setObjectName("triage-groups");
        groups_->setModel(&model_);
        groups_->setAccessibleName("Bugs, by cause");
        setUpTonedTable(*groups_);
        groups_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        groups_->horizontalHeader()->setSectionResizeMode(GroupModel::Cause, QHeaderView::Stretch);
        details_ = new GroupDetails(
            triage, {button("triage-open", "Open Hands", [this] { openHands(); }),
                     button("triage-shrink", "Shrink", [this] { withExample(shrinkHand); }),
                     button("triage-export", "Export Test…", [this] { withExample(exportTest); })});

        auto* top = new QSplitter;
        top->addWidget(groups_);
        top->addWidget(details_);
        top->setChildrenCollapsible(false);
        top->setSizes({5600, 4400});
        auto* whole = new QSplitter(Qt::Vertical);
        whole->addWidget(top);
        whole->addWidget(details_->timeline());
        whole->setChildrenCollapsible(false);
        whole->setSizes({5500, 4500});
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(summary_);
        layout->addWidget(whole, 1);
        setFocusProxy(groups_);

        connect(&triage, &TriageSession::runChanged, this, &TriagePage::showSummary);
        connect(&model_, &GroupModel::modelAboutToBeReset, this, [this] { details_->showGroup(nullptr); });
        connect(&model_, &GroupModel::modelReset, this, &TriagePage::selectRemembered);
        connect(groups_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
            details_->showGroup(current());
            remembered_ = current() != nullptr ? current()->key : remembered_;
        });
        connect(groups_, &QTableView::activated, this, &TriagePage::openHands);
        showSummary();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { triage_.setWanted(true); }
    void hideEvent(QHideEvent* /*event*/) override { triage_.setWanted(false); }

private:
    QWidget* button(const QString& name, const QString& text, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    }

    const TriageGroup* current() const { return model_.group(groups_->currentIndex().row()); }

    void showSummary() {
        if (triage_.run()) {
            summary_->setText(displayText(triage_.run()->summary()));
        } else if (bench_.session().hands().empty()) {
            summary_->setText("Open bug reports, a file or a whole folder, to see them grouped by cause.");
        } else {
            summary_->setText(triage_.working()
                                  ? "Triaging…"
                                  : "Triage was stopped. Leave this page and come back to start it again.");
        }
    }

    /// The same bug stays selected when new reports change the ranking.
    void selectRemembered() {
        int row = std::max(model_.rowCount() - 1, 0);
        while (row > 0 && model_.group(row)->key != remembered_) {
            --row;
        }
        groups_->selectRow(row);
    }

    void openHands() {
        const TriageGroup* group = current();
        if (group == nullptr) {
            return;
        }
        std::vector<Origin> origins;
        origins.reserve(group->cases.size());
        for (const uint32_t index : group->cases) {
            origins.push_back(triage_.run()->result.cases[index].origin);
        }
        bench_.session().list().restrictTo(displayText(capitalised(group->cause)), origins);
        bench_.session().goTo(group->example ? group->example->hand.origin : origins.front());
        bench_.showPage(handsPage);
    }

    void withExample(void (*action)(Workbench&, const CheckedHandPtr&, const Diagnoser&)) {
        if (const TriageGroup* group = current(); group != nullptr && group->example) {
            const Finding finding{group->culprit,
                                  group->standing,
                                  {group->cause},
                                  group->key,
                                  group->exampleFaults,
                                  group->condition,
                                  triage_.run()->result.learned};
            action(bench_,
                   std::make_shared<const CheckedHand>(
                       CheckedHand{*group->example, bench_.session().hands().settings()}),
                   [finding, keepsRulesAlive = triage_.run()](const CheckedHand&) {
                       return std::vector{finding};
                   });
        }
    }

    Workbench& bench_;
    TriageSession& triage_;
    GroupModel model_;
    QLabel* summary_;
    QTableView* groups_;
    GroupDetails* details_ = nullptr;
    std::string remembered_;
};

} // namespace

void addTriagePage(Workbench& bench, TriageSession& triage) {
    bench.addPage("triage", "Triage", new TriagePage(bench, triage), QKeySequence("Ctrl+2"));
}

} // namespace cascade::gui
