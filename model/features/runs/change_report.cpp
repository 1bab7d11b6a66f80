#include "model/features/runs/change_report.h"

#include "model/causes/one_hand/trial.h"
#include "model/verdict/check.h"

namespace cascade {
namespace {

std::optional<Evaluation> against(const Track& approved, const Track& changed, Hand hand,
                                  const CheckSettings* settings) {
    hand.removeTracks();
    hand.addTrack(TrackId::Harness) = changed;
    hand.origin = {};
    hand.embeddedRules = settings != nullptr ? hand.embeddedRules : nullptr;
    Evaluation report{{std::move(hand)}};
    return evaluateAsChange(approved, report, settings != nullptr ? *settings : CheckSettings())
               ? std::optional(std::move(report))
               : std::nullopt;
}

/// The game's resolver against rules that give A's version. That is what `triage` sees too, and it can ask
/// for more.
std::optional<Evaluation> answerAgainstRules(const Track& approved, const Evaluation& b,
                                             const HandChange& change, const RunSides& sides) {
    const bool hasRules =
        !b.sources.resolverDecides && sides.a.settings.rules.given == sides.b.settings.rules.given;
    if (!b.gameTrack || !(hasRules || change.trackA == TrackId::Rules) ||
        !compare(b.expected ? b.expected->track() : b.track(), approved, {b.spec(), b.conventions}, false)
             .agrees()) {
        return std::nullopt;
    }
    Evaluation report = b;
    report.hand.removeTracks();
    report.hand.origin = {};
    check(report, sides.b.settings.profile, true);
    return report;
}

} // namespace

std::optional<ChangeReport> reportOn(const Evaluation& a, const Evaluation& b, const RunSides& sides) {
    const HandChange change = changeBetween(&a, &b, sides);
    const auto [before, after] = tracksOf(change, &a, &b);
    if (!before || !after || change.byScoreAlone) {
        return std::nullopt;
    }
    if (auto report = answerAgainstRules(*before, b, change, sides)) {
        return ChangeReport{std::move(*report)};
    }
    for (const bool byRules : {true, false}) {
        if (auto report = against(*before, *after, a.hand, byRules ? &sides.a.settings : nullptr)) {
            return ChangeReport{std::move(*report)};
        }
        if (auto report = against(*after, *before, a.hand, byRules ? &sides.b.settings : nullptr)) {
            return ChangeReport{std::move(*report), true};
        }
    }
    return std::nullopt;
}

std::optional<Track> changedInPart(const Evaluation& a, const Evaluation& b, const RunSides& sides,
                                   const Hypothesis& all, const Hypothesis& kept) {
    const auto [before, after] = tracksOf(changeBetween(&a, &b, sides), &a, &b);
    for (const bool byRules : {true, false}) {
        const auto report = before && after
                                ? against(*before, *after, a.hand, byRules ? &sides.a.settings : nullptr)
                                : std::nullopt;
        if (report && Trial().run(Evidence(*report, TrackId::Harness), all).whole()) {
            const auto events =
                resolveUnder(kept, report->spec(), report->contributions, report->conventions);
            return events ? std::optional(
                                withoutBlanks(recordedFrom(*events, report->conventions), report->blanks))
                          : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace cascade
