#include "model/features/explain/carry_over.h"

#include "model/rules/resolver.h"

#include <fmt/format.h>

#include <map>

namespace cascade {
namespace {

using Counterparts = std::vector<std::optional<int32_t>>;

/// For each item of `before`, its position in `after`.
template <class Item, class Same>
Counterparts counterparts(const std::vector<Item>& before, const std::vector<Item>& after, const Same& same) {
    Counterparts found(before.size());
    for (size_t to = 0; to < after.size(); ++to) {
        for (size_t from = 0; from < before.size(); ++from) {
            if (!found[from] && same(before[from], after[to])) {
                found[from] = static_cast<int32_t>(to);
                break;
            }
        }
    }
    return found;
}

bool sameEntry(const Effect& a, const Effect& b) { return a.id == b.id && a.state == b.state; }
bool sameFace(const Card& a, const Card& b) { return a.rank == b.rank && a.suit == b.suit; }

std::optional<int32_t> counterpartOf(const Counterparts& all, int32_t position) {
    return static_cast<size_t>(position) < all.size() ? all[static_cast<size_t>(position)] : std::nullopt;
}

class Carrier {
public:
    Carrier(const Evaluation& recorded, const HandSpec& edited)
        : recorded_(recorded.contributions), before_(recorded.spec()), after_(edited),
          cards_(counterparts(before_.cards, after_.cards, sameFace)),
          houseRules_(counterparts(before_.houseRules, after_.houseRules, sameEntry)),
          arcana_(counterparts(before_.arcana, after_.arcana, sameEntry)) {}

    /// `result` holds what the rules give. Returns an unknown effect that the recording does not show.
    std::optional<Seat> addTo(Contributions& result) {
        unknown_ = result.unknown;
        Contributions byRules;
        contribute(before_, byRules);
        for (const Queue queue : allQueues) {
            std::map<std::pair<EventType, int32_t>, int> due;
            for (const Contribution& firing : byRules[queue]) {
                ++due[{firing.type, firing.slot}];
            }
            std::map<std::pair<EventType, int32_t>, int> seen;
            for (const Contribution& firing : recorded_[queue]) {
                const int turn = seen[{firing.type, firing.slot}]++;
                if (turn >= due[{firing.type, firing.slot}]) {
                    carry(firing, turn > 0, result);
                }
            }
        }
        const auto unseen = std::ranges::find_if(
            unknown_, [&](Seat seat) { return !wasRecorded(seat) && !borrowSticker(seat, result); });
        return unseen != unknown_.end() ? std::optional(*unseen) : std::nullopt;
    }

private:
    bool isUnknown(Seat seat) const { return std::ranges::binary_search(unknown_, seat); }
    static Name idAt(const HandSpec& spec, Seat seat) {
        const Effect* effect = effectAt(spec, seat);
        return effect != nullptr ? effect->id : Name();
    }

    /// Where the effect of a recorded seat is now.
    std::optional<Seat> moved(Seat seat) const {
        const auto slot = seat.place == Place::Archetype
                              ? std::optional(0)
                              : counterpartOf(seat.place == Place::Sticker     ? cards_
                                              : seat.place == Place::HouseRule ? houseRules_
                                                                               : arcana_,
                                              seat.slot);
        return slot && idAt(after_, {seat.place, *slot}) == idAt(before_, seat)
                   ? std::optional(Seat{seat.place, *slot})
                   : std::nullopt;
    }

    bool wasRecorded(Seat seat) const {
        return std::ranges::any_of(recorded_.unknown,
                                   [&](Seat old) { return old.place == seat.place && moved(old) == seat; });
    }

    void carry(Contribution firing, bool again, Contributions& result) const {
        const auto old = seatOf(firing);
        const auto seat = old ? moved(*old) : std::nullopt;
        const auto slot =
            old ? (seat ? std::optional(seat->slot) : std::nullopt) : counterpartOf(cards_, firing.slot);
        const auto card = counterpartOf(cards_, firing.card);
        const bool viaIsHeld = contains(after_.arcana, firing.via, &Effect::id);
        const bool mayRepeat = !unknown_.empty() && unknown_.back().place == Place::Arcanum;
        const bool isRepeat = again && (!old || old->place == Place::Sticker);
        if (!slot || (firing.card != noCard && !card) || (!firing.via.empty() && !viaIsHeld) ||
            !(isRepeat ? mayRepeat : seat && isUnknown(*seat))) {
            return;
        }
        firing.slot = *slot;
        firing.card = card.value_or(noCard);
        insert(firing, result);
    }

    /// A sticker gives on another card what it gave on its own.
    bool borrowSticker(Seat seat, Contributions& result) const {
        const auto model = std::ranges::find_if(recorded_.unknown, [&](Seat old) {
            return old.place == Place::Sticker && idAt(before_, old) == idAt(after_, seat);
        });
        if (seat.place != Place::Sticker || model == recorded_.unknown.end()) {
            return false;
        }
        for (const Queue queue : {Queue::Cards, Queue::StickersTimes}) {
            const auto first = std::ranges::find_if(
                recorded_[queue], [&](const Contribution& firing) { return seatOf(firing) == *model; });
            if (first != recorded_[queue].end()) {
                insert(
                    {first->type, first->fromSticker, seat.slot, noCard, first->source, {}, first->amounts},
                    result);
            }
        }
        return true;
    }

    static void insert(const Contribution& firing, Contributions& result) {
        auto& queue = result[queueOf(firing)];
        const auto previous = std::find_if(queue.rbegin(), queue.rend(), [&](const Contribution& other) {
            return other.slot <= firing.slot;
        });
        queue.insert(previous.base(), firing);
    }

    const Contributions& recorded_;
    const HandSpec& before_;
    const HandSpec& after_;
    Counterparts cards_;
    Counterparts houseRules_;
    Counterparts arcana_;
    std::vector<Seat> unknown_;
};

} // namespace

tl::expected<Contributions, HandError> carryOver(const Evaluation& recorded, const HandSpec& edited) {
    Contributions result;
    contribute(edited, result);
    if (result.unknown.empty() || !scores(edited)) {
        return result;
    }
    const bool tellsAmounts = scores(recorded.spec()) && !recorded.blanks.from;
    const auto unseen = tellsAmounts ? Carrier(recorded, edited).addTo(result) : result.unknown.front();
    if (!unseen) {
        return result;
    }
    return tl::unexpected(HandError{
        needsRecording(edited, *unseen).field,
        fmt::format("no rule is known for the {} \"{}\", and the recording does not show what it gives",
                    nameOf(unseen->place), effectAt(edited, *unseen)->id.text())});
}

} // namespace cascade
