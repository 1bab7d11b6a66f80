#include "model/features/explain/absences.h"

#include "model/features/explain/supposing.h"

namespace cascade {
namespace {

HandSpec without(HandSpec spec, Seat seat) {
    if (seat.place == Place::Sticker) {
        spec.cards[static_cast<size_t>(seat.slot)].sticker.reset();
    } else {
        auto& held = seat.place == Place::Arcanum ? spec.arcana : spec.houseRules;
        held.erase(held.begin() + seat.slot);
    }
    return spec;
}

} // namespace

std::vector<int> scoringsIn(const Events& events, size_t cards) {
    std::vector<int> scorings(cards);
    for (const Event& event : events) {
        if (event.type == EventType::PipScore && static_cast<size_t>(event.slot) < cards) {
            ++scorings[static_cast<size_t>(event.slot)];
        }
    }
    return scorings;
}

Absences absencesOf(const ScoredHand& hand) {
    const Hand& recorded = hand.evaluation.hand;
    std::vector<Seat> seats;
    forEachSeat(recorded.spec, [&](Seat seat, const Effect&) {
        if (seat.place != Place::Archetype && (hand.scores() || hand.evaluation.gameTrack)) {
            seats.push_back(seat);
        }
    });
    // A few at a time: each variant is a copy of the hand, run state and all.
    constexpr size_t atOnce = 16;
    Absences absences;
    for (size_t first = 0; first < seats.size(); first += atOnce) {
        std::vector<Hand> variants;
        for (size_t i = first; i < std::min(seats.size(), first + atOnce); ++i) {
            variants.push_back(variantOf(recorded, without(recorded.spec, seats[i])));
        }
        size_t next = first;
        for (const Evaluation& variant : suppose(hand.evaluation, std::move(variants), hand.settings)) {
            // `--amounts recorded` is the user's word that they hold.
            absences[seats[next++]] =
                variant.error
                    ? Absence()
                    : Absence{variant.score(),
                              !hand.settings.recordedAmounts && restsOnTrust(variant, hand.evaluation),
                              scoringsIn(variant.events, recorded.spec.cards.size())};
        }
    }
    return absences;
}

} // namespace cascade
