#include "model/learn/effects/experiments.h"

#include "model/learn/effects/hand_varier.h"
#include "model/rules/rule_edits.h"

namespace cascade {
namespace {

/// The single edits of a rule that these hands do not rule out.
std::vector<Rule> rivalsOf(const Rule& rule, Place place,
                           const std::vector<std::pair<const Observation*, Seat>>& seats) {
    std::vector<Sighting> sightings;
    for (size_t i = 0; i < seats.size(); i += seats.size() / 1000 + 1) {
        sightings.emplace_back(*seats[i].first, seats[i].second);
    }
    std::vector<Rule> rivals;
    for (RuleEdit& edit :
         rule.copies() || rule.retriggers() ? std::vector<RuleEdit>() : editsOf(rule, place)) {
        if (exceptionsTo(edit.rule, sightings, 0).empty()) {
            rivals.push_back(std::move(edit.rule));
        }
    }
    return rivals;
}

/// Drops the rivals that would fire otherwise than the rule in this hand. True if there were any.
bool tellsApart(const Rule& rule, std::vector<Rule>& rivals, const HandSpec& spec, Seat seat) {
    Play play;
    orderTriggers(spec, play.triggers);
    const auto firingsOf = [&](const Rule& own) {
        std::vector<Contribution> firings;
        addFirings(own, spec, seat, play, firings);
        return firings;
    };
    const auto expected = firingsOf(rule);
    return std::erase_if(rivals,
                         [&](const Rule& rival) { return !sameFirings(firingsOf(rival), expected); }) > 0;
}

} // namespace

std::vector<HandSpec> experimentsOn(std::span<const Observation> hands, const LearnedRules& learned,
                                    const std::set<EffectId>& about, uint64_t round) {
    constexpr size_t mostExperiments = 8000;
    constexpr size_t attempts = 600;
    std::map<EffectId, std::vector<std::pair<const Observation*, Seat>>> seats;
    for (const Observation& hand : hands) {
        forEachSeat(hand.spec, [&](Seat seat, const Effect& effect) {
            seats[{seat.place, effect.id}].emplace_back(&hand, seat);
        });
    }
    const auto donors = mapped(hands, [](const Observation& hand) { return &hand.spec; });
    std::vector<HandSpec> specs;
    uint64_t number = 0;
    for (const auto& [id, own] : seats) {
        if (!about.empty() && !about.contains(id)) {
            continue;
        }
        const LearnedRule& effect = learned.at(id);
        HandVarier varier(donors, RandomStream(round, number++, RandomStream::Purpose::Cards));
        const std::vector<Rule> rivals = rivalsOf(effect.rule, id.first, own);
        // Each rival is put to the test a few times, since one hand cannot outweigh a smaller rule.
        std::vector<Rule> untested = rivals;
        size_t unaimed = effect.grasp == Grasp::Learned && effect.sightings >= 300 ? 20 : 200;
        for (size_t attempt = 0;
             attempt < attempts && (unaimed > 0 || !rivals.empty()) && specs.size() < mostExperiments;
             ++attempt) {
            auto [hand, seat] = own[varier.below(own.size())];
            HandSpec spec = hand->spec;
            // With few hands to start from, single changes would all be near one another.
            bool playable = varier.vary(spec, seat);
            for (size_t more = own.size() < 100 ? varier.below(4) : 0; playable && more > 0; --more) {
                playable = varier.vary(spec, seat);
            }
            if (playable && (tellsApart(effect.rule, untested, spec, seat) || unaimed > 0)) {
                unaimed -= unaimed > 0 ? 1 : 0;
                specs.push_back(std::move(spec));
            }
            untested = attempt % (attempts / 4) == 0 ? rivals : untested;
        }
    }
    return specs;
}

} // namespace cascade
