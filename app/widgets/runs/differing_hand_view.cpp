#include "app/widgets/runs/differing_hand_view.h"

#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/sorting.h"
#include "app/widgets/runs/other_side.h"
#include "app/widgets/shell/hand_menus.h"
#include "model/scoring/lists.h"

#include <QHeaderView>

namespace cascade::gui {

bool hasScoreIn(const DifferingHand& hand, const ScoreBand& band) {
    const auto within = [&](float score) {
        return score >= static_cast<float>(band.low) && score <= static_cast<float>(band.high);
    };
    return within(hand.scoreA) || within(hand.scoreB);
}

DifferingHandView::DifferingHandView(Workbench& bench, const QString& name)
    : bench_(bench), hands_(bench.session().jobs(), "Listing hands to " + name) {
    makeSortable(*this);
    setUpTable(*this, name + "-hands", "Hands that differ");
    setModel(&hands_);

    QHeaderView* header = horizontalHeader();
    const auto room = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 18; };
    header->setDefaultSectionSize(room("8,888,888"));
    header->resizeSection(DifferingHandModel::Shift, room("+88,888 (+88.8%)"));
    header->resizeSection(DifferingHandModel::Decided, decisionWidth());
    header->setSectionResizeMode(DifferingHandModel::HandName, QHeaderView::Stretch);
    connect(this, &QTableView::activated, this, &DifferingHandView::openCurrent);
    offerMenu(this, [this](QMenu& menu, QPoint) {
        emit menuStarted(menu);
        const bool isOpen = goToCurrent();
        menu.addAction("&Open on the Hands Page", this, &DifferingHandView::openCurrent)
            ->setEnabled(isOpen || isOfGoldenFiles());
        if (isOpen) {
            addHandActions(menu, bench_);
        }
        addSortActions(menu, *this);
    });
}

int DifferingHandView::decisionWidth() const {
    return fontMetrics().horizontalAdvance(decisionText(Decision::Accepted)) + 18;
}

void DifferingHandView::showComparison(RunComparisonPtr comparison, const Decisions* decisions,
                                       SideNames names) {
    comparison_ = std::move(comparison);
    names_ = std::move(names);
    hands_.show(comparison_, decisions, names_.shortA, names_.shortB);
    setColumnHidden(DifferingHandModel::Decided, decisions == nullptr);
    fitColumns();
}

void DifferingHandView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void DifferingHandView::fitColumns() {
    using enum DifferingHandModel::Column;
    const int room =
        width() - columnWidth(Shift) - columnWidth(Decided) - fontMetrics().averageCharWidth() * 20;
    const int score = horizontalHeader()->defaultSectionSize();
    setColumnHidden(Before, room < 2 * score);
    setColumnHidden(After, room < score);
}

std::optional<uint32_t> DifferingHandView::current() const {
    return currentIndex().isValid() ? std::optional(hands_.handAt(currentIndex().row())) : std::nullopt;
}

std::optional<Origin> DifferingHandView::openVersionOf(const DifferingHand& hand) const {
    for (const auto& [run, position] : {std::pair(comparison_->runs.a.get(), hand.pair.a),
                                        std::pair(comparison_->runs.b.get(), hand.pair.b)}) {
        if (position != noHand && bench_.session().hands().store().indexOf(run->originOf(position))) {
            return run->originOf(position);
        }
    }
    return std::nullopt;
}

void DifferingHandView::followOtherSide() {
    OtherSide::follow(bench_, names_.trackA.isEmpty() ? nullptr : comparison_, names_.trackA, names_.trackB);
}

bool DifferingHandView::goToCurrent() {
    const auto hand = current();
    const auto origin = hand ? openVersionOf(comparison_->hands[*hand]) : std::nullopt;
    if (origin) {
        followOtherSide();
        bench_.session().goTo(*origin);
    }
    return origin.has_value();
}

bool DifferingHandView::isOfGoldenFiles() const {
    const RunSides& sides = comparison_->runs.sides;
    return sides.approving && !sides.a.settings.goldens &&
           !bench_.session().hands().fit().goldenPaths.empty();
}

void DifferingHandView::openGoldenFiles(std::function<void(Workbench&)> then) {
    Session& session = bench_.session();
    session.open(session.hands().fit().goldenPaths);
    bench_.showPage(handsPage);
    bench_.say("Opened the goldens, since these hands are theirs.");
    connect(
        &session.hands(), &OpenHands::loaded, this, [this, then = std::move(then)] { then(bench_); },
        Qt::SingleShotConnection);
}

void DifferingHandView::openCurrent() {
    if (goToCurrent()) {
        bench_.showPage(handsPage);
    } else if (const auto hand = current(); hand && isOfGoldenFiles()) {
        openGoldenFiles([origin = comparison_->runs.a->originOf(comparison_->hands[*hand].pair.a)](
                            Workbench& bench) { bench.session().goTo(origin); });
    } else {
        bench_.say("This hand is only in the run that is not open.");
    }
}

void DifferingHandView::openAll(const QString& title, const DifferingHandTest& wanted) {
    std::vector<Origin> origins;
    for (const DifferingHand& hand : comparison_->hands) {
        if (const auto origin = wanted(hand) ? openVersionOf(hand) : std::nullopt) {
            origins.push_back(*origin);
        }
    }
    if (origins.empty() && isOfGoldenFiles()) {
        for (const DifferingHand& hand : filtered(comparison_->hands, wanted)) {
            origins.push_back(comparison_->runs.a->originOf(hand.pair.a));
        }
        return openGoldenFiles([title, origins](Workbench& bench) { bench.listHands(title, origins); });
    }
    if (origins.empty()) {
        return bench_.say("None of these hands is open.");
    }
    followOtherSide();
    bench_.listHands(title, origins);
}

} // namespace cascade::gui
