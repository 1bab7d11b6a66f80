#include "model/learn/effects/sighting.h"

#include "model/hand/field_value.h"
#include "model/scoring/steps.h"

namespace cascade {

Observation::Observation(HandSpec hand, Contributions firings, Name from)
    : spec(std::move(hand)), fired(std::move(firings)), batch(from) {
    std::vector<bool> scored(spec.cards.size());
    for (const Contribution& firing : fired[Queue::Cards]) {
        const auto card = static_cast<size_t>(firing.slot);
        if (firing.type == EventType::PipScore && card < scored.size()) {
            play.triggers.push_back({firing.slot, scored[card], firing.via});
            scored[card] = true;
        }
    }
    play.totalsKnown = runSevenSteps(spec, fired, spec.conventions, play.events).has_value();
    findModifications(spec, play.modifications);
}

Sighting::Sighting(const Observation& observation, Seat at) : hand(&observation), seat(at) {
    for (const auto& queue : observation.fired) {
        for (const Contribution& firing : queue) {
            const bool repeat =
                at.place == Place::Sticker && !fired.empty() && fired.back().type == firing.type;
            if (firing.slot == at.slot && seatOf(firing) == at && !repeat) {
                fired.push_back(firing);
            }
        }
    }
}

bool nearlyEqual(double a, double b) { return a == b || doublesAgree(a, b, false); }

bool sameAmounts(Firings a, Firings b) {
    return std::ranges::equal(a, b, [](const Contribution& x, const Contribution& y) {
        return x.amounts.chips == y.amounts.chips && nearlyEqual(x.amounts.mult, y.amounts.mult) &&
               nearlyEqual(x.amounts.xMult, y.amounts.xMult);
    });
}

bool sameFirings(Firings a, Firings b) {
    if (a.size() != b.size()) {
        return false;
    }
    for (const bool factors : {false, true}) {
        const auto inPass = [&](const Contribution& firing) {
            return (firing.type == EventType::ArcanumMultiplicative) == factors;
        };
        auto other = b.begin();
        for (const Contribution& firing : a) {
            if (!inPass(firing)) {
                continue;
            }
            other = std::find_if(other, b.end(), inPass);
            if (other == b.end() || firing.source != other->source || firing.slot != other->slot ||
                firing.amounts.chips != other->amounts.chips ||
                !nearlyEqual(firing.amounts.mult, other->amounts.mult) ||
                !nearlyEqual(firing.amounts.xMult, other->amounts.xMult)) {
                return false;
            }
            ++other;
        }
    }
    return true;
}

bool reproduces(const Rule& rule, const Sighting& sighting) {
    thread_local std::vector<Contribution> firings;
    thread_local Triggers repeats;
    firings.clear();
    repeats.clear();
    const Observation& hand = *sighting.hand;
    if (!addFirings(rule, hand.spec, sighting.seat, hand.play, firings)) {
        return true;
    }
    if (!sameFirings(firings, sighting.fired)) {
        return false;
    }
    if (!sighting.repeats) {
        return true;
    }
    addRepeats(rule, hand.spec, sighting.seat, hand.play, repeats);
    std::ranges::sort(repeats, {}, &Trigger::card);
    return std::equal(repeats.begin(), repeats.end(), sighting.repeats->begin(), sighting.repeats->end(),
                      [](const Trigger& repeat, int32_t card) { return repeat.card == card; });
}

std::vector<size_t> exceptionsTo(const Rule& rule, Sightings sightings, size_t most) {
    std::vector<size_t> wrong;
    for (size_t i = 0; i < sightings.size() && wrong.size() <= most; ++i) {
        if (!reproduces(rule, sightings[i])) {
            wrong.push_back(i);
        }
    }
    return wrong;
}

} // namespace cascade
