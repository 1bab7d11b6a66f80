#include "model/calibrate/inference_steps.h"
#include "model/compare/comparison.h"
#include "model/compare/event_words.h"
#include "model/compare/recorded_amounts.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/text/numbers.h"

#include <fmt/core.h>

namespace cascade {
namespace {

/// Amounts worked out from totals carry binary noise, which would split a vote.
double withoutNoise(double value) {
    const double rounded = std::round(value * 1e9) / 1e9;
    return std::isfinite(rounded) ? rounded + 0.0 : (std::isnan(value) ? 0 : value);
}

using AmountVote = std::tuple<int64_t, double, double>;

std::string amountText(const AmountVote& vote) {
    const auto& [chips, mult, xMult] = vote;
    FieldSet fields{Field::AddChips, Field::AddMult};
    fields |= xMult != 1 ? FieldSet{Field::XMult} : FieldSet{};
    const std::string text = amountsOf({{.addChips = chips, .addMult = mult, .xMult = xMult}, fields});
    return text.empty() ? "nothing" : text;
}

bool scored(const Track& track) { return track.events.size() > 1 && !track.mayStopEarly(); }

} // namespace

const Track* calibrationTrack(const Hand& hand) {
    constexpr FieldSet numbers{Field::AddChips, Field::Chips, Field::Mult};
    for (const TrackId id : {TrackId::Harness, TrackId::Golden, TrackId::Ui}) {
        const Track* track = hand.track(id);
        if (track != nullptr && track->hasEvents && !track->derived.value_or(false) &&
            (track->events.size() <= 1 ? id != TrackId::Ui : !(track->events[0].fields & numbers).empty())) {
            return track;
        }
    }
    return nullptr;
}

bool trackShows(const Hand& hand, const Events& events, const Ruleset& rules) {
    return compare(referenceFrom(events), *calibrationTrack(hand), {hand.spec, rules.conventions}, false)
        .agrees();
}

void inferCap(const std::vector<Hand>& hands, Calibration& into) {
    Ballot<double> ballot;
    double highest = 0;
    for (const Hand& hand : hands) {
        const auto& events = calibrationTrack(hand)->events;
        for (const RecordedEvent& event : events) {
            if (event.is(EventType::MercyCapFire) && event.has(Field::Mult)) {
                ballot.vote(event.values.mult);
            }
        }
        highest = std::max(highest, events.empty() ? 0 : events.back().values.mult);
    }
    for (size_t i = 0, fired = ballot.total; fired == 0 && i < hands.size(); ++i) {
        if (hands[i].spec.written.has(SpecField::MercyCap)) {
            ballot.vote(hands[i].spec.mercyCap);
        }
    }
    if (ballot.total == 0) {
        into.inferences.push_back(
            {"mercyCap", Certainty::Bounded,
             fmt::format("it never fired, so it is {} or more, if there is one; left out",
                         readable(highest))});
        return;
    }
    into.rules.mercyCap = ballot.winner().first;
    into.inferences.push_back({"mercyCap", ballot.decisive() ? Certainty::Settled : Certainty::Varies,
                               fmt::format("{} {}", readable(ballot.winner().first), ballot.margin())});
}

void inferAmounts(const std::vector<Hand>& hands, Calibration& into) {
    std::map<std::pair<Place, Name>, Ballot<AmountVote>> ballots;
    for (const Hand& hand : hands) {
        const Track& track = *calibrationTrack(hand);
        HandSpec spec = hand.spec;
        takeRecordedAmounts(spec, track, into.rules.conventions);
        forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
            auto& ballot = ballots[{place, effect.id}];
            if (scored(track)) {
                ballot.vote({effect.amounts.chips, withoutNoise(effect.amounts.mult),
                             withoutNoise(effect.amounts.xMult)});
            }
        });
    }
    constexpr std::array tables{"stickers", "archetypes", "houseRules", "arcana"};
    for (const auto& [key, ballot] : ballots) {
        const std::string subject =
            fmt::format("{}.{}", tables[static_cast<size_t>(key.first)], key.second.text());
        Amounts& amounts = into.rules.at(key.first)[key.second];
        if (ballot.total == 0) {
            into.inferences.push_back(
                {subject, Certainty::Unseen, "only in hands that did not score; written as doing nothing"});
            continue;
        }
        const AmountVote vote = ballot.winner().first;
        std::tie(amounts.chips, amounts.mult, amounts.xMult) = vote;
        const std::string seen = fmt::format("{} {}", amountText(vote), ballot.margin());
        into.inferences.push_back(
            ballot.decisive()
                ? Inference{subject, Certainty::Settled, seen}
                : Inference{subject, Certainty::Varies,
                            fmt::format("{} different amounts, most often {}; check with --amounts recorded",
                                        ballot.votes.size(), seen)});
    }
}

Calibration calibrate(const std::vector<Hand>& hands) {
    Calibration calibration{.rules = {.name = "calibrated"}, .hands = hands.size()};
    inferCap(hands, calibration);
    inferConventions(hands, calibration);
    inferAmounts(hands, calibration);
    inferAnimator(hands, calibration);
    std::vector<BindingNote> notes;
    for (const Hand& hand : hands) {
        HandSpec spec = hand.spec;
        notes.clear();
        Events events;
        calibration.reproduced += cascade::bind(spec, calibration.rules, notes) &&
                                          resolve(spec, calibration.rules.conventions, events) &&
                                          trackShows(hand, events, calibration.rules)
                                      ? 1
                                      : 0;
    }
    return calibration;
}

} // namespace cascade
