#include "model/calibrate/inference_steps.h"
#include "model/compare/recorded_amounts.h"
#include "model/diagnose/evidence.h"
#include "model/rules/resolver.h"
#include "model/text/numbers.h"

#include <fmt/core.h>

namespace cascade {
namespace {

constexpr size_t mostHandsForConventions = 4000;

/// A hand that had an engine moment, or would have had one with enough chips.
struct EngineSighting {
    int64_t chips;
    bool fired;
};

/// The thresholds above `over` and up to `upTo` contradict the fewest sightings.
struct ThresholdRange {
    std::optional<int64_t> over;
    std::optional<int64_t> upTo;
    size_t contradictions = 0;
};

ThresholdRange fitThreshold(std::vector<EngineSighting> sightings) {
    std::sort(sightings.begin(), sightings.end(),
              [](const auto& a, const auto& b) { return a.chips < b.chips; });
    auto wrong = static_cast<size_t>(
        std::count_if(sightings.begin(), sightings.end(), [](const auto& s) { return !s.fired; }));
    ThresholdRange best{std::nullopt, sightings.empty() ? std::nullopt : std::optional(sightings[0].chips),
                        wrong};
    for (size_t i = 0; i < sightings.size(); ++i) {
        wrong = sightings[i].fired ? wrong + 1 : wrong - 1;
        const bool last = i + 1 == sightings.size();
        if ((last || sightings[i + 1].chips > sightings[i].chips) && wrong < best.contradictions) {
            best = {sightings[i].chips, last ? std::nullopt : std::optional(sightings[i + 1].chips), wrong};
        }
    }
    return best;
}

/// The number in the range that a designer would most likely have typed.
int64_t roundestIn(const ThresholdRange& range) {
    if (!range.over) {
        return std::min<int64_t>(0, range.upTo.value_or(0));
    }
    for (const int64_t unit : {1000, 500, 100, 50, 25, 10, 5}) {
        if (const int64_t round = range.upTo.value_or(0) / unit * unit;
            range.upTo && round > *range.over && round <= *range.upTo) {
            return round;
        }
    }
    return range.upTo.value_or(std::min(*range.over, std::numeric_limits<int64_t>::max() - 1) + 1);
}

/// Scores conventions against the hands. Amounts are taken from each hand's own events, so that only
/// order and arithmetic are on trial.
class ConventionTrial {
public:
    struct Score {
        /// Hands reproduced but for the engine tag, less those whose tag no threshold accounts for.
        int64_t hands = 0;
        /// Events reproduced, which guides the search while no whole hand is.
        size_t events = 0;
        std::vector<EngineSighting> sightings;

        bool beats(const Score& other) const {
            return std::pair(hands, events) > std::pair(other.hands, other.events);
        }
    };

    ConventionTrial(const std::vector<Hand>& hands, const Ruleset& rules) {
        const size_t stride = hands.size() / mostHandsForConventions + 1;
        for (size_t i = 0; i < hands.size(); i += stride) {
            Evaluation evaluation;
            evaluation.chosen = {&rules};
            HandSpec& spec = evaluation.hand.spec = hands[i].spec;
            evaluation.hand.addTrack(TrackId::Harness) = *calibrationTrack(hands[i]);
            spec.mercyCap =
                spec.written.has(SpecField::MercyCap) ? spec.mercyCap : rules.mercyCap.value_or(noMercyCap);
            spec.engineMomentMinChips = std::numeric_limits<int64_t>::min();
            evidence_.emplace_back(evaluation, TrackId::Harness);
        }
    }

    Score score(const Conventions& conventions) {
        Score score;
        for (const Evidence& evidence : evidence_) {
            spec_ = evidence.spec;
            takeRecordedAmounts(spec_, evidence.track(), conventions);
            const Match match = resolve(spec_, conventions, events_) ? evidence.match(events_) : Match{};
            score.events += match.position;
            score.hands += match.values && sightEngine(evidence.track(), score.sightings) ? 1 : 0;
        }
        score.hands -= static_cast<int64_t>(fitThreshold(score.sightings).contradictions);
        return score;
    }

private:
    /// False if the recorded tag is where no threshold could put it.
    bool sightEngine(const Track& track, std::vector<EngineSighting>& sightings) const {
        const auto& recorded = track.events;
        const auto tagged = std::find_if(recorded.begin(), recorded.end(),
                                         [](const auto& e) { return e.values.engineMoment; });
        const auto due =
            std::find_if(events_.begin(), events_.end(), [](const Event& e) { return e.engineMoment; });
        const bool fired = tagged != recorded.end();
        if (due == events_.end() || (fired && tagged - recorded.begin() != due - events_.begin())) {
            return !fired;
        }
        if (!track.mayStopEarly() && std::any_of(recorded.begin(), recorded.end(),
                                                 [](const auto& e) { return e.has(Field::EngineMoment); })) {
            sightings.push_back({events_.back().chips, fired});
        }
        return true;
    }

    std::vector<Evidence> evidence_;
    HandSpec spec_;
    Events events_;
};

void reportThreshold(const std::vector<Hand>& hands, const std::vector<EngineSighting>& sightings,
                     Calibration& into) {
    const std::string subject = "engineMomentMinChips";
    Ballot<int64_t> written;
    for (const Hand& hand : hands) {
        if (hand.spec.written.has(SpecField::EngineMomentMinChips)) {
            written.vote(hand.spec.engineMomentMinChips);
        }
    }
    if (written.total * 2 > hands.size()) {
        into.rules.engineMomentMinChips = written.winner().first;
        into.inferences.push_back(
            {subject, written.decisive() ? Certainty::Settled : Certainty::Varies,
             fmt::format("{}, as the specs give it {}", grouped(written.winner().first), written.margin())});
        return;
    }
    if (sightings.empty()) {
        into.inferences.push_back(
            {subject, Certainty::Unseen, "no hand with two ×mults recorded its engine tag; left out"});
        return;
    }
    const ThresholdRange range = fitThreshold(sightings);
    const int64_t chosen = roundestIn(range);
    into.rules.engineMomentMinChips = chosen;
    if (range.over && range.upTo && *range.over + 1 == *range.upTo) {
        into.inferences.push_back(
            {subject, Certainty::Settled,
             fmt::format("{}: it fired there, and not at one chip less", grouped(chosen))});
        return;
    }
    const std::string over = range.over ? "above " + grouped(*range.over) : "";
    const std::string upTo = range.upTo ? "at most " + grouped(*range.upTo) : "";
    into.inferences.push_back({subject, Certainty::Bounded,
                               fmt::format("{}{}{}; written as {}", over,
                                           range.over && range.upTo ? " and " : "", upTo, grouped(chosen))});
}

} // namespace

void inferConventions(const std::vector<Hand>& hands, Calibration& into) {
    ConventionTrial trial(hands, into.rules);
    Conventions& best = into.rules.conventions;
    ConventionTrial::Score top = trial.score(best);
    // By field: the best of its other values, with everything else as in `best`.
    std::array<std::pair<int64_t, std::string_view>, conventionCount> runnerUp;
    for (bool improved = true; improved;) {
        improved = false;
        for (size_t i = 0; i < conventionCount; ++i) {
            const ConventionField& field = conventionFields()[i];
            runnerUp[i] = {-1, {}};
            for (size_t value = 0; value < field.values.size(); ++value) {
                Conventions other = best;
                field.set(other, value);
                if (other == best) {
                    continue;
                }
                if (auto score = trial.score(other); score.beats(top)) {
                    top = std::move(score);
                    best = other;
                    improved = true;
                } else {
                    runnerUp[i] = std::max(runnerUp[i], {score.hands, field.values[value]});
                }
            }
        }
    }
    reportThreshold(hands, top.sightings, into);
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        const std::string_view value = field.values[field.get(best)];
        const int64_t lead = top.hands - runnerUp[i].first;
        into.inferences.push_back(
            {fmt::format("conventions.{}", field.name), lead > 0 ? Certainty::Settled : Certainty::Unseen,
             lead > 0
                 ? fmt::format("{}, which reproduces {} than {}", value,
                               counted(static_cast<uint64_t>(lead), "more hand"), runnerUp[i].second)
                 : fmt::format("no hand tells {} from {}; written as {}", value, runnerUp[i].second, value)});
    }
}

} // namespace cascade
