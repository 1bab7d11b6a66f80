#pragma once

#include "model/rules/firing.h"

namespace cascade {

/// A hand that scored, and what fired in it.
struct Observation {
    HandSpec spec;
    Contributions fired;
    /// Its build, or else its file.
    Name batch;
    std::string name;
    /// The triggers and the totals are as `fired` has them.
    Play play;

    Observation(HandSpec hand, Contributions firings, Name from = {});
    bool hasRepeats() const { return play.triggers.size() > spec.cards.size(); }
};

/// What one effect did in one hand.
struct Sighting {
    const Observation* hand = nullptr;
    Seat seat;
    /// A sticker's are those of one scoring of its card.
    std::vector<Contribution> fired;
    /// The cards that it retriggered, sorted, once for each repeat. Unset if that cannot be told.
    std::optional<std::vector<int32_t>> repeats;

    /// Only its ×mults are of interest.
    bool multiplying = false;

    Sighting(const Observation& observation, Seat at);
    Viewpoint view() const {
        Viewpoint view(hand->spec, seat, &hand->play);
        view.multiplying = multiplying;
        return view;
    }
    bool silent() const { return fired.empty() && (!repeats || repeats->empty()); }
};
using Sightings = std::span<const Sighting>;

/// At most `most` of the items, evenly spaced.
template <class Items> auto spreadOver(const Items& items, size_t most) {
    std::vector<typename Items::value_type> sample;
    const size_t count = std::min(most, items.size());
    for (size_t i = 0; i < count; ++i) {
        sample.push_back(items[i * items.size() / count]);
    }
    return sample;
}

/// As near as amounts that were worked out from totals can be.
bool nearlyEqual(double a, double b);
/// The same amounts in the same order, whoever fired them.
bool sameAmounts(Firings a, Firings b);

/// The same amounts in the same order, within each type of event.
bool sameFirings(Firings a, Firings b);

/// Also true where the rule leaves the hand to the recording.
bool reproduces(const Rule& rule, const Sighting& sighting);
/// The positions of those that it does not reproduce. Stops once there are more than `most`.
std::vector<size_t> exceptionsTo(const Rule& rule, Sightings sightings, size_t most = SIZE_MAX);

} // namespace cascade
