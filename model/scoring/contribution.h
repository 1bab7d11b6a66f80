#pragma once

#include "model/scoring/event.h"
#include "model/scoring/hand_spec.h"
#include "model/scoring/limits.h"

#include <bitset>
#include <optional>
#include <span>
#include <vector>

namespace cascade {

/// One firing of a card or an effect. The game decides these; the steps decide how they add up.
struct Contribution {
    /// The event that it becomes.
    EventType type = EventType::PipScore;
    /// For a ×mult: it is a sticker's, and `slot` is its card's.
    bool fromSticker = false;
    int32_t slot = 0;
    /// The position of the card that set it off.
    int32_t card = noCard;
    Name source;
    /// The effect that retriggered it, or whose rule it copies.
    Name via;
    /// Only the parts that its event carries. An archetype's mult is the plain one, before the Long Game.
    Amounts amounts;

    bool operator==(const Contribution&) const = default;
};

inline Contribution pipsOf(const Card& card, size_t slot, Name via = {}) {
    return {.slot = static_cast<int32_t>(slot),
            .source = nameOf(card),
            .via = via,
            .amounts = {card.bentPips.value_or(hardPips(card.rank))}};
}

using Firings = std::span<const Contribution>;

/// Where contributions wait for their step.
enum class Queue : uint8_t {
    /// Pips and stickers together, card by card, which suits either `cardOrder`. Stickers that add nothing
    /// are listed too.
    Cards,
    Archetype,
    HouseRules,
    ArcanaAdd,
    ArcanaTimes,
    StickersTimes,
};
inline constexpr std::array allQueues{Queue::Cards,     Queue::Archetype,   Queue::HouseRules,
                                      Queue::ArcanaAdd, Queue::ArcanaTimes, Queue::StickersTimes};

constexpr Queue queueOf(const Contribution& firing) {
    switch (firing.type) {
    case EventType::HandArchetypeScore: return Queue::Archetype;
    case EventType::HouseRuleScore: return Queue::HouseRules;
    case EventType::ArcanumAdditive: return Queue::ArcanaAdd;
    case EventType::ArcanumMultiplicative:
        return firing.fromSticker ? Queue::StickersTimes : Queue::ArcanaTimes;
    default: return Queue::Cards;
    }
}

/// The effect that fired. None for a card's pips.
constexpr std::optional<Seat> seatOf(const Contribution& firing) {
    switch (firing.type) {
    case EventType::PipScore: return std::nullopt;
    case EventType::StickerScore: return Seat{Place::Sticker, firing.slot};
    case EventType::HandArchetypeScore: return Seat{Place::Archetype, 0};
    case EventType::HouseRuleScore: return Seat{Place::HouseRule, firing.slot};
    default: return Seat{firing.fromSticker ? Place::Sticker : Place::Arcanum, firing.slot};
    }
}

using CardMask = std::bitset<limits::cards>;

/// All that fires in one hand, each queue in its order. They do not depend on the conventions.
class Contributions {
public:
    std::vector<Contribution>& operator[](Queue queue) { return queues_[static_cast<size_t>(queue)]; }
    const std::vector<Contribution>& operator[](Queue queue) const {
        return queues_[static_cast<size_t>(queue)];
    }
    /// At the end of its queue.
    void add(const Contribution& firing) { (*this)[queueOf(firing)].push_back(firing); }
    auto begin() { return queues_.begin(); }
    auto end() { return queues_.end(); }
    auto begin() const { return queues_.begin(); }
    auto end() const { return queues_.end(); }

    /// Keeps the buffers.
    void clear() {
        for (auto& queue : queues_) {
            queue.clear();
        }
        unknown.clear();
        unknownPips.reset();
    }
    bool operator==(const Contributions&) const = default;

    /// Effects whose firings no rule gives, and which are therefore not listed. While an arcanum is among
    /// them, cards may also score more often than is listed.
    std::vector<Seat> unknown;
    /// Cards whose pips are listed, but may be any other number.
    CardMask unknownPips;

private:
    std::array<std::vector<Contribution>, allQueues.size()> queues_;
};

} // namespace cascade
