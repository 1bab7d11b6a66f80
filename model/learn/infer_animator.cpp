#include "model/compare/comparison.h"
#include "model/hand/pace.h"
#include "model/learn/inference_steps.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

struct Gaps {
    std::vector<double> plain;
    std::vector<double> slow;
    /// With whether it was in slow mode.
    std::vector<std::pair<double, bool>> engine;
};

void measureGaps(const Track& ui, const Track& truth, Gaps& gaps) {
    const Alignment alignment = align(truth.events, ui.events);
    Pace pace(ui);
    for (size_t i = 0; i + 1 < ui.beats.size() && !ui.mayStopEarly() && !ui.untimed.value_or(false); ++i) {
        pace.reach(i);
        const int index = alignment.link(i).reference;
        if (!ui.events[i].has(Field::AtMs) || !ui.events[i + 1].has(Field::AtMs) || ui.beats[i].interrupted ||
            index == Alignment::none) {
            continue;
        }
        const double gap = (ui.beats[i + 1].atMs - ui.beats[i].atMs) * pace.speed();
        if (truth.events[static_cast<size_t>(index)].values.engineMoment) {
            gaps.engine.emplace_back(gap, pace.slowMode());
        } else {
            (pace.slowMode() ? gaps.slow : gaps.plain).push_back(gap);
        }
    }
}

/// Timers run a little late, so the median is rounded to the unit that a designer would use.
std::optional<double> inferMedian(const std::string& subject, std::vector<double> samples, double unit,
                                  double least, double most, Calibration& into) {
    std::ranges::sort(samples);
    const double value = samples.empty() ? 0 : std::round(samples[samples.size() / 2] / unit) * unit;
    if (!(value >= least && value <= most)) {
        into.inferences.push_back(
            {subject, Certainty::Unseen, "no usable beat was timed; left at its default"});
        return std::nullopt;
    }
    into.inferences.push_back({subject, Certainty::Settled,
                               fmt::format("{}, the median of {} to the nearest {}", readable(value),
                                           counted(samples.size(), "beat"), unit)});
    return value;
}

void inferShownRounding(const std::vector<Hand>& hands, Calibration& into) {
    Ballot<Rounding> ballot;
    const Ruleset nearest;
    const Ruleset floor{.animator = {.shownRounding = Rounding::Floor}};
    for (const Hand& hand : hands) {
        const auto fits = [&](const Ruleset& rules) {
            const auto found = compare(*calibrationTrack(hand), *hand.track(TrackId::Ui),
                                       {hand.spec, rules.conventions, rules.animator})
                                   .divergences;
            return std::ranges::none_of(found, [](const auto& d) { return d.kind == DivergenceKind::Shown; });
        };
        if (hand.track(TrackId::Ui) == nullptr) {
            continue;
        }
        if (const bool floors = fits(floor); floors != fits(nearest)) {
            ballot.vote(floors ? Rounding::Floor : Rounding::Nearest);
        }
    }
    if (ballot.total == 0) {
        into.inferences.push_back({"animator.shownRounding", Certainty::Unseen,
                                   "no text tells nearest from floor; left at nearest"});
        return;
    }
    into.rules.animator.shownRounding = ballot.winner().first;
    into.inferences.push_back(
        {"animator.shownRounding", ballot.decisive() ? Certainty::Settled : Certainty::Varies,
         fmt::format("{} {}", ballot.winner().first == Rounding::Floor ? "floor" : "nearest",
                     ballot.margin())});
}

} // namespace

void inferAnimator(const std::vector<Hand>& hands, Calibration& into) {
    Gaps gaps;
    for (const Hand& hand : hands) {
        if (const Track* ui = hand.track(TrackId::Ui)) {
            measureGaps(*ui, *calibrationTrack(hand), gaps);
        }
    }
    Animator& animator = into.rules.animator;
    constexpr double minute = 60'000;
    animator.beatMs =
        inferMedian("animator.beatMs", gaps.plain, 50, 1, minute, into).value_or(animator.beatMs);
    animator.slowBeatMs =
        inferMedian("animator.slowBeatMs", gaps.slow, 50, 1, minute, into).value_or(animator.slowBeatMs);
    std::vector<double> slowdowns;
    slowdowns.reserve(gaps.engine.size());
    for (const auto& [gap, slowMode] : gaps.engine) {
        slowdowns.push_back(gap / animator.beat(slowMode));
    }
    animator.engineSlowdown = inferMedian("animator.engineSlowdown", slowdowns, 0.125, 1.125, 100, into);
    inferShownRounding(hands, into);
}

} // namespace cascade
