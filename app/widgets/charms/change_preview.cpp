#include "app/widgets/charms/change_preview.h"

#include "app/session/hands/message_text.h"
#include "app/widgets/look/sorting.h"
#include "model/text/numbers.h"

#include <QBoxLayout>

namespace cascade::gui {
namespace {

constexpr auto previewingTitle = "Scoring the hands again";

} // namespace

ChangePreview::ChangePreview(Workbench& bench)
    : bench_(bench), hands_(new DifferingHandView(bench, "preview")) {
    setObjectName("preview");
    headline_->setObjectName("preview-headline");
    detail_->setObjectName("preview-detail");
    gainers_->setObjectName("preview-gainers");
    losers_->setObjectName("preview-losers");
    compare_->setObjectName("preview-compare");
    compare_->setToolTip("Shows the causes, and both sides of each hand, on the Changes page.");
    histogram_->setObjectName("preview-histogram");

    connect(gainers_, &QPushButton::clicked, this, [this] {
        hands_->openAll("Gain by the edited rules",
                        [](const DifferingHand& hand) { return hand.scoreB > hand.scoreA; });
    });
    connect(losers_, &QPushButton::clicked, this, [this] {
        hands_->openAll("Lose by the edited rules",
                        [](const DifferingHand& hand) { return hand.scoreB < hand.scoreA; });
    });
    connect(histogram_, &ScoreHistogram::bandChosen, this, [this](const ScoreBand& band) {
        hands_->list([&](const DifferingHand& hand) { return hasScoreIn(hand, band); });
        hands_->selectRow(0);
    });
    connect(compare_, &QPushButton::clicked, this, &ChangePreview::comparisonWanted);

    auto* top = new QHBoxLayout;
    top->addWidget(headline_, 1);
    for (QPushButton* button : {gainers_, losers_, compare_}) {
        top->addWidget(button);
    }
    auto* sides = new QHBoxLayout(figures_);
    sides->setContentsMargins({});
    sides->addWidget(hands_, 3);
    sides->addWidget(histogram_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(detail_);
    layout->addWidget(figures_, 1);
    layout->addStretch();
    stop();
}

void ChangePreview::stop() {
    bench_.session().jobs().cancel(previewingTitle);
    present(nullptr);
}

void ChangePreview::start(const Pass& pass, const RunCensus& counted, const RulesetPtr& edited) {
    const auto work = [pass, counted, edited](JobControl& job) {
        return previewChanges(job.attached(pass), counted, edited);
    };
    bench_.session().jobs().run({.title = previewingTitle,
                                 .owner = this,
                                 .onStopped = [this] { headline_->setText("Scoring was stopped."); }},
                                work,
                                [this](RunComparisonPtr comparison) { present(std::move(comparison)); });
    headline_->setText("Scoring the hands again…");
    for (QWidget* outdated : std::initializer_list<QWidget*>{gainers_, losers_, detail_, figures_}) {
        outdated->setEnabled(false);
    }
}

void ChangePreview::present(RunComparisonPtr comparison) {
    comparison_ = std::move(comparison);
    hands_->showComparison(comparison_, nullptr, {"Before", "After", "Before the edit", "Edited rules"});
    const bool anyDiffers = comparison_ && !comparison_->hands.empty();
    for (QWidget* part : std::initializer_list<QWidget*>{gainers_, losers_, compare_, figures_}) {
        part->setVisible(anyDiffers);
        part->setEnabled(true);
    }
    detail_->setEnabled(true);
    if (!comparison_) {
        headline_->setText("Try a balance change");
        return detail_->setText("Edit a number or a condition above, and see here who gains and who loses.");
    }
    const DiffTally& tally = comparison_->tally;
    headline_->setText(anyDiffers ? displayText(counted(tally.differing(), "hand changes", "hands change"))
                                  : "No hand changes");
    std::string detail = anyDiffers ? tally.scoreSentence() : tally.headline();
    if (const auto& problem = comparison_->problem; tally.count(Change::Unreadable) > 0 && problem) {
        detail += " " + counted(tally.count(Change::Unreadable), "hand") + " could not be scored. " +
                  problem->text();
    }
    detail_->setText(messageText(detail.empty() ? "Their events change, and no score does." : detail));
    const uint64_t gains = tally.shift().gains;
    const uint64_t losses = tally.shift().losses;
    gainers_->setText(displayText(counted(gains, "gains", "gain")));
    losers_->setText(displayText(counted(losses, "loses", "lose")));
    gainers_->setEnabled(gains > 0);
    losers_->setEnabled(losses > 0);
    sortTable(*hands_, DifferingHandModel::Shift, losses > gains ? Qt::AscendingOrder : Qt::DescendingOrder);
    hands_->list([](const DifferingHand&) { return true; });
    histogram_->showRuns({{"Before", tally.scoresA()}, {"After", tally.scoresB()}});
}

} // namespace cascade::gui
