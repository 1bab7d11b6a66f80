#include "model/features/explain/borrowing.h"

namespace cascade {

const Rule* codedRuleAt(const ScoredHand& hand, std::optional<Seat> seat) {
    return seat && hand.hasRule(*seat) ? effectAt(hand.spec, *seat)->rule : nullptr;
}

std::optional<Borrowing> borrowingAt(const ScoredHand& hand, size_t index) {
    const Event& event = hand.events[index];
    const auto seat = hand.seatOf(index);
    const Borrowing retrigger{Borrowing::Kind::Retrigger, event.via};
    const auto copy = [](Name copier, Name model) { return Borrowing{Borrowing::Kind::Copy, copier, model}; };
    if (!seat || seat->place != Place::Arcanum) {
        return event.via.empty() ? std::nullopt : std::optional(retrigger);
    }
    const Name holder = effectAt(hand.spec, *seat)->id;
    if (holder != event.source && !event.source.empty()) {
        return copy(holder, event.source);
    }
    if (event.via.empty()) {
        return std::nullopt;
    }
    if (const Rule* own = codedRuleAt(hand, seat); own != nullptr && own->copies()) {
        return copy(holder, event.via);
    }
    if (std::ranges::any_of(hand.events, [&](const Event& pips) {
            return pips.type == EventType::PipScore && pips.via == event.via &&
                   (event.card == noCard || pips.slot == event.card);
        })) {
        return retrigger;
    }
    const Rule* other = codedRuleAt(hand, hand.arcanumNamed(event.via));
    return other != nullptr && other->copies() ? copy(event.via, holder) : copy(holder, event.via);
}

} // namespace cascade
