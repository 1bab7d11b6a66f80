#pragma once

#include "model/learn/effects/feature_grid.h"
#include "model/learn/effects/sighting.h"

namespace cascade {

/// One event of an effect, or all the repeats that it gave one card.
struct StreamEvent {
    /// By Gift.
    std::array<double, allGifts.size()> gives{0, 0, 1, 0};
    int32_t card = noCard;
};

/// Those of an effect's events that one clause, with its alternatives, might account for. By sighting.
struct Stream {
    /// What its events can carry: chips and mult, a ×mult, or repeats.
    std::vector<Gift> gifts;
    std::vector<std::vector<StreamEvent>> events;
};

/// Finds rules for streams in one set of sightings. They are guesses, for the caller to put to the test.
class StreamSearch {
public:
    StreamSearch(Sightings sightings, FeatureGrid grid) : sightings_(sightings), grid_(std::move(grid)) {}

    /// At most one event a hand.
    std::optional<Rule> once(const Stream& stream);
    /// One event for each of some cards.
    std::vector<Rule> perCard(const Stream& stream);

private:
    /// The first 64 cards, which is more than blackjack can deal.
    using CardBits = uint64_t;
    struct Pick {
        /// One, or two of which either will do.
        std::vector<CardChoice> choices;
        std::vector<CardBits> cards;
        bool again = false;
        double cost = 0;
    };

    Pick pickOf(const CardChoice& choice) const;
    /// The cards that the pick fires for in one sighting, in order.
    void cardsFired(const Pick& pick, size_t row, std::vector<int32_t>& into) const;
    void weigh(Pick& pick, const Stream& stream) const;
    std::vector<Pick> bestPicks(const Stream& stream);
    std::optional<Rule> ruleFor(const Pick& pick, const Stream& stream);

    Sightings sightings_;
    FeatureGrid grid_;
    std::vector<Pick> picks_;
};

} // namespace cascade
