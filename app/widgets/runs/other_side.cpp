#include "app/widgets/runs/other_side.h"

#include "app/itemmodels/runs/change_text.h"

namespace cascade::gui {
namespace {

/// When two rulesets are compared, each hand is on both sides. The shown one is then the side whose rules are
/// in use.
std::optional<Annotation> otherSideOf(const CheckedHand& shown, const RunComparison& comparison,
                                      const QString& nameA, const QString& nameB) {
    const RunPair& runs = comparison.runs;
    const auto inA = runs.a->indexOf(shown.evaluation.hand.origin);
    const auto inB = runs.b->indexOf(shown.evaluation.hand.origin);
    const auto inUse = [&](const RunSide& side) {
        return side.settings.rules.given == shown.settings->rules.given;
    };
    const bool isA = inA && !(inB && inUse(runs.sides.b) && !inUse(runs.sides.a));
    const auto found = std::ranges::find_if(comparison.hands, [&](const DifferingHand& hand) {
        return isA ? hand.pair.a == inA : hand.pair.b == inB;
    });
    if (found == comparison.hands.end() || runs.a->changedFile() || runs.b->changedFile()) {
        return std::nullopt;
    }
    const HandVersions versions = readVersions(runs, std::span(&found->pair, 1)).front();
    const HandChange change = changeBetween(versions.inA(), versions.inB(), runs.sides);
    const QString causes = causesText(comparison, *found);
    Annotation annotation{.note = ("In the comparison" + (causes.isEmpty() ? ": " : ", " + causes + ". ") +
                                   scoresText(change) + ".")
                                      .toStdString(),
                          .laneName = (isA ? nameB : nameA).toStdString(),
                          .against = (isA ? change.trackA : change.trackB).value_or(TrackId::Resolver)};
    const Evaluation* other = isA ? versions.inB() : versions.inA();
    Track resolved;
    if (const Track* track = other != nullptr && !other->error
                                 ? trackInRun(*other, isA ? runs.sides.b : runs.sides.a, resolved)
                                 : nullptr) {
        annotation.lane = *track;
    }
    return annotation;
}

} // namespace

OtherSide::OtherSide(Workbench& bench) : QObject(bench.window()), session_(bench.session()) {
    connect(&session_.cursor(), &Cursor::handChanged, this, &OtherSide::annotate);
}

void OtherSide::follow(Workbench& bench, const RunComparisonPtr& comparison, const QString& nameA,
                       const QString& nameB) {
    auto* side = bench.window()->findChild<OtherSide*>({}, Qt::FindDirectChildrenOnly);
    side = side != nullptr ? side : new OtherSide(bench);
    side->comparison_ = comparison;
    side->nameA_ = nameA;
    side->nameB_ = nameB;
}

void OtherSide::annotate() {
    const CheckedHandPtr hand = session_.cursor().shared();
    const RunComparisonPtr comparison = comparison_.lock();
    if (!hand || !comparison || session_.cursor().unsaved()) {
        return;
    }
    session_.jobs().run(
        {.title = "Reading the other side", .owner = this, .quiet = true},
        [hand, comparison, nameA = nameA_, nameB = nameB_](JobControl&) {
            return otherSideOf(*hand, *comparison, nameA, nameB);
        },
        [this, hand](std::optional<Annotation> annotation) {
            if (annotation && session_.cursor().shared() == hand) {
                session_.cursor().annotate("other-side", std::move(*annotation));
            }
        });
}

} // namespace cascade::gui
