#include "model/learn/effects/curve_fit.h"
#include "model/learn/inference_steps.h"
#include "model/scoring/steps.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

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
    std::ranges::sort(sightings, [](const auto& a, const auto& b) { return a.chips < b.chips; });
    auto wrong =
        static_cast<size_t>(std::ranges::count_if(sightings, [](const auto& s) { return !s.fired; }));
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

/// The number in a range with both ends that a designer would most likely have typed.
int64_t roundestIn(const ThresholdRange& range) {
    for (const int64_t unit : {1000, 500, 100, 50, 25, 10, 5}) {
        if (const int64_t round = *range.upTo / unit * unit; round > *range.over && round <= *range.upTo) {
            return round;
        }
    }
    return *range.upTo;
}

/// For the hands whose specs give no threshold. A tag that no threshold could explain is a contradiction.
ThresholdRange thresholdUnder(const std::vector<SoundHand>& hands, const Conventions& conventions) {
    std::vector<EngineSighting> sightings;
    size_t misplaced = 0;
    Events factors;
    for (const auto& [hand, spec, audit] : hands) {
        if (hand->spec.written.has(SpecField::EngineMomentMinChips) || audit.blanks.any()) {
            continue;
        }
        factors.clear();
        std::ranges::copy_if(audit.events, std::back_inserter(factors),
                             [&](const Event& event) { return isQueuedFactor(event, conventions); });
        const Event* beat =
            std::ssize(factors) >= StepConstants().engineQueue ? engineBeatOf(factors, conventions) : nullptr;
        const bool tagged =
            std::ranges::any_of(audit.events, [](const Event& event) { return event.engineMoment; });
        if (beat != nullptr && beat->engineMoment == tagged) {
            const bool byItsChips = conventions.engineBeat == EngineBeat::FirstByItsChips;
            sightings.push_back({byItsChips ? beat->chips : audit.events.back().chips, tagged});
        } else {
            misplaced += tagged ? 1 : 0;
        }
    }
    ThresholdRange range = fitThreshold(std::move(sightings));
    range.contradictions += misplaced;
    return range;
}

/// Where the threshold is unknown, any hand with no engine moment fits, so the poll cannot settle these.
ThresholdRange settleEngine(const std::vector<SoundHand>& hands, const AllowedConventions& allowed,
                            Calibration& into) {
    std::vector<Conventions> candidates{allowed.likeliest};
    std::vector<const ConventionField*> fields;
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        if (!field.name.starts_with("engine")) {
            continue;
        }
        fields.push_back(&field);
        for (Conventions other : std::vector(candidates)) {
            const size_t likeliest = field.get(other);
            for (size_t value = 0; value < field.values.size(); ++value) {
                field.set(other, value);
                if (value != likeliest && allowed.allows(i, value)) {
                    candidates.push_back(other);
                }
            }
        }
    }
    std::vector<ThresholdRange> ranges = mapped(
        candidates, [&](const Conventions& conventions) { return thresholdUnder(hands, conventions); });
    const auto fewer = [](const auto& a, const auto& b) { return a.contradictions < b.contradictions; };
    const auto best = static_cast<size_t>(std::ranges::min_element(ranges, fewer) - ranges.begin());
    for (const ConventionField* field : fields) {
        size_t lead = SIZE_MAX;
        const size_t value = field->get(candidates[best]);
        for (size_t i = 0; i < candidates.size(); ++i) {
            lead = field->get(candidates[i]) != value
                       ? std::min(lead, ranges[i].contradictions - ranges[best].contradictions)
                       : lead;
        }
        if (lead >= 2 && lead != SIZE_MAX) {
            settleConvention(field->name, value,
                             fmt::format("which fits one threshold in {}", counted(lead, "more hand")), into);
        }
    }
    return ranges[best];
}

} // namespace

void inferCap(const std::vector<SoundHand>& hands, Calibration& into) {
    Ballot<double> given;
    Ballot<double> fired;
    std::vector<double> uncapped;
    for (const auto& [hand, spec, audit] : hands) {
        if (hand->spec.written.has(SpecField::MercyCap)) {
            given.vote(hand->spec.mercyCap);
        } else if (spec.mercyCap != noMercyCap) {
            fired.vote(tidied(spec.mercyCap));
        } else if (!audit.events.empty()) {
            uncapped.push_back(audit.events.back().mult);
        }
    }
    const auto say = [&](Certainty certainty, std::string detail) {
        into.inferences.push_back({"mercyCap", certainty, std::move(detail)});
    };
    const Ballot<double>& ballot = fired.total > 0 || given.total < uncapped.size() ? fired : given;
    if (ballot.total == 0) {
        const double highest = uncapped.empty() ? 0 : *std::ranges::max_element(uncapped);
        return say(
            Certainty::Bounded,
            fmt::format("it never fired, so it is {} or more, if there is one; left out", readable(highest)));
    }
    const double cap = ballot.winner().first;
    if (ballot.votes.size() > 1 || std::ranges::any_of(uncapped, [&](double mult) { return mult > cap; })) {
        return say(Certainty::Varies,
                   fmt::format("it is not the same in every hand, and most often {}; left {}", readable(cap),
                               &ballot == &given ? "to the specs" : "out"));
    }
    into.rules.mercyCap = cap;
    say(Certainty::Settled, fmt::format("{} {}", readable(cap), ballot.margin()));
}

void inferThreshold(const std::vector<SoundHand>& hands, const AllowedConventions& allowed,
                    Calibration& into) {
    const auto say = [&](Certainty certainty, std::string detail) {
        into.inferences.push_back({"engineMomentMinChips", certainty, std::move(detail)});
    };
    Ballot<int64_t> given;
    for (const SoundHand& own : hands) {
        if (own.hand->spec.written.has(SpecField::EngineMomentMinChips)) {
            given.vote(own.hand->spec.engineMomentMinChips);
        }
    }
    if (given.total == hands.size() && given.votes.size() == 1) {
        into.rules.engineMomentMinChips = given.winner().first;
        return say(Certainty::Settled,
                   fmt::format("{}, as the specs give it {}", grouped(given.winner().first), given.margin()));
    }
    if (given.total * 2 > hands.size()) {
        return say(Certainty::Varies, "it is not the same in every hand; left to the specs");
    }
    const ThresholdRange range = settleEngine(hands, allowed, into);
    if (range.contradictions > 0) {
        return say(Certainty::Varies, fmt::format("the best fit gets {} wrong; left out",
                                                  counted(range.contradictions, "hand")));
    }
    if (!range.over && !range.upTo) {
        return say(Certainty::Unseen, "no hand with two ×mults recorded its engine tag; left out");
    }
    if (!range.over || !range.upTo) {
        return say(Certainty::Bounded,
                   (range.over ? "above " + grouped(*range.over) : "at most " + grouped(*range.upTo)) +
                       "; left out");
    }
    const int64_t chosen = roundestIn(range);
    into.rules.engineMomentMinChips = chosen;
    if (*range.over + 1 == *range.upTo) {
        return say(Certainty::Settled,
                   fmt::format("{}: it fired there, and not at one chip less", grouped(chosen)));
    }
    say(Certainty::Bounded, fmt::format("above {} and at most {}; written as {}", grouped(*range.over),
                                        grouped(*range.upTo), grouped(chosen)));
}

} // namespace cascade
