#include "model/reference/trust.h"

#include "model/hand/field_value.h"

#include <algorithm>

namespace cascade {
namespace {

using Run = std::vector<ReadFiring>;

constexpr size_t notRecorded = std::numeric_limits<size_t>::max();

bool belongsToACard(const Contribution& firing) {
    return queueOf(firing) == Queue::Cards || firing.fromSticker;
}

/// Sorts by slot, in the places that the firings hold. A card that scores again may do so at any time.
[[gnu::noinline]] void putInOrder(Run& run) {
    const auto bySlot = [](const ReadFiring& a, const ReadFiring& b) {
        return a.firing.slot < b.firing.slot;
    };
    if (std::ranges::is_sorted(run, bySlot)) {
        return;
    }
    std::vector<size_t> places;
    Run fixed;
    std::vector<bool> seen;
    for (size_t i = 0; i < run.size(); ++i) {
        const auto slot = static_cast<size_t>(run[i].firing.slot);
        seen.resize(std::max(seen.size(), slot + 1));
        if (!run[i].unplaced && !(belongsToACard(run[i].firing) && seen[slot])) {
            places.push_back(i);
            fixed.push_back(run[i]);
        }
        seen[slot] = true;
    }
    std::ranges::stable_sort(fixed, bySlot);
    for (size_t i = 0; i < places.size(); ++i) {
        run[places[i]] = fixed[i];
    }
}

class Merger {
public:
    Merger(const Contributions& known, const Run& read, Run& buffer)
        : known_(known), read_(read), due_(buffer),
          cardsMayRepeat_(contains(known.unknown, Place::Arcanum, &Seat::place)) {}

    bool isUnknown(std::optional<Seat> seat) const { return seat && contains(known_.unknown, *seat); }

    /// Replaces `run` with the firings of one type in one queue.
    void merge(Queue queue, EventType type, Run& run) {
        due_.clear();
        run.clear();
        for (const Contribution& firing : known_[queue]) {
            if (firing.type == type) {
                due_.push_back({firing, notRecorded, true, !firing.via.empty()});
            }
        }
        bool trusted = false;
        for (const ReadFiring& read : read_) {
            if (read.firing.type == type && queueOf(read.firing) == queue) {
                trusted |= take(read, due_, run);
            }
        }
        if (!trusted) {
            return run.swap(due_);
        }
        for (const ReadFiring& missing : due_) {
            if (missing.position == notRecorded) {
                const auto later = [&](const ReadFiring& other) {
                    return other.firing.slot > missing.firing.slot;
                };
                run.insert(std::ranges::find_if(run, later), missing);
            }
        }
        putInOrder(run);
    }

    bool measured = true;

private:
    bool trustsPips(const ReadFiring& read) const {
        return read.firing.type == EventType::PipScore && read.measured &&
               known_.unknownPips[static_cast<size_t>(read.firing.slot) % limits::cards];
    }

    /// True if it was taken on trust.
    bool take(const ReadFiring& read, Run& due, Run& run) {
        const auto sameSeat = [&](const ReadFiring& other) { return other.firing.slot == read.firing.slot; };
        if (isUnknown(seatOf(read.firing))) {
            const bool once = read.firing.type == EventType::HandArchetypeScore ||
                              (belongsToACard(read.firing) && !cardsMayRepeat_);
            if (!once || std::ranges::none_of(run, sameSeat)) {
                run.push_back(read);
                measured &= read.measured;
            }
            return true;
        }
        const auto own = std::ranges::find_if(
            due, [&](const ReadFiring& other) { return other.position == notRecorded && sameSeat(other); });
        if (own != due.end()) {
            own->position = read.position;
            const bool asRead = nearlySame(own->firing.amounts, read.firing.amounts) || trustsPips(read);
            own->firing.amounts = asRead ? read.firing.amounts : own->firing.amounts;
            own->firing.card = own->firing.card == noCard ? read.firing.card : own->firing.card;
            run.push_back(*own);
            return false;
        }
        const auto first = std::ranges::find_if(due, sameSeat);
        if (first == due.end() || !cardsMayRepeat_ || !belongsToACard(read.firing)) {
            return false;
        }
        run.push_back(read);
        run.back().firing.amounts = trustsPips(read) ? read.firing.amounts : first->firing.amounts;
        return true;
    }

    const Contributions& known_;
    const Run& read_;
    Run& due_;
    bool cardsMayRepeat_;
};

/// Each sticker follows its card's pips: where the card repeats, those that it followed in the track.
void interleave(const Run& pips, const Run& stickers, size_t cards, std::vector<Contribution>& into) {
    thread_local std::vector<size_t> lastPips;
    lastPips.assign(stickers.empty() ? 0 : cards, 0);
    for (size_t i = 0; i < pips.size() && !stickers.empty(); ++i) {
        lastPips[static_cast<size_t>(pips[i].firing.slot)] = i;
    }
    auto sticker = stickers.begin();
    for (size_t i = 0; i < pips.size(); ++i) {
        const int32_t slot = pips[i].firing.slot;
        into.push_back(pips[i].firing);
        while (sticker != stickers.end() && sticker->firing.slot == slot &&
               (lastPips[static_cast<size_t>(slot)] == i || sticker->position < pips[i + 1].position)) {
            into.push_back(sticker++->firing);
        }
    }
    std::transform(sticker, stickers.end(), std::back_inserter(into),
                   [](const ReadFiring& own) { return own.firing; });
}

/// The quick way, for a game without rules: every effect is on trust, each card scores once, and all comes in
/// its order. False, with `into` spoilt, for any other hand.
bool takeAsRead(const HandSpec& spec, const Contributions& known, const Run& read, Contributions& into) {
    const auto& pips = known[Queue::Cards];
    const auto stickers =
        std::ranges::count_if(spec.cards, [](const Card& card) { return card.sticker.has_value(); });
    if (!spec.archetype || pips.size() != spec.cards.size() ||
        known.unknown.size() !=
            static_cast<size_t>(stickers) + 1 + spec.houseRules.size() + spec.arcana.size()) {
        return false;
    }
    auto& cards = into[Queue::Cards] = pips;
    // By event type, and last for a sticker's ×mult: the lowest slot that may come next.
    std::array<int32_t, eventKinds.size() + 1> nextSlots{};
    for (const auto& [firing, position, measured, unplaced] : read) {
        int32_t& next = nextSlots[firing.fromSticker ? eventKinds.size() : static_cast<size_t>(firing.type)];
        if (!measured || firing.slot < next) {
            return false;
        }
        next = firing.slot + (belongsToACard(firing) || firing.type == EventType::HandArchetypeScore ? 1 : 0);
        if (firing.type == EventType::StickerScore) {
            cards.insert(cards.end() - (std::ssize(pips) - 1 - firing.slot), firing);
        } else if (firing.type != EventType::PipScore) {
            into.add(firing);
        } else if (firing != pips[static_cast<size_t>(firing.slot)]) {
            return false;
        }
    }
    return !into[Queue::Archetype].empty();
}

[[gnu::noinline, gnu::flatten]] bool mergeWithKnown(const HandSpec& spec, const Contributions& known,
                                                    const Run& read, Contributions& into) {
    using enum EventType;
    thread_local std::array<Run, 3> buffers;
    auto& [buffer, run, stickers] = buffers;
    Merger merger(known, read, buffer);
    merger.merge(Queue::Cards, PipScore, run);
    merger.merge(Queue::Cards, StickerScore, stickers);
    interleave(run, stickers, spec.cards.size(), into[Queue::Cards]);
    EnumSet<Queue> recorded;
    for (const ReadFiring& own : read) {
        recorded.add(queueOf(own.firing));
    }
    for (const auto& [queue, type] : {std::pair(Queue::Archetype, HandArchetypeScore),
                                      {Queue::HouseRules, HouseRuleScore},
                                      {Queue::ArcanaAdd, ArcanumAdditive},
                                      {Queue::ArcanaTimes, ArcanumMultiplicative},
                                      {Queue::StickersTimes, ArcanumMultiplicative}}) {
        if (!recorded.has(queue) && known[queue].empty()) {
            continue;
        }
        merger.merge(queue, type, run);
        for (const ReadFiring& own : run) {
            into[queue].push_back(own.firing);
        }
    }
    // The one effect that may not stay silent.
    if (into[Queue::Archetype].empty() && merger.isUnknown(Seat{Place::Archetype})) {
        into.add({.type = HandArchetypeScore, .source = spec.archetype->id});
        return false;
    }
    return merger.measured;
}

} // namespace

bool nearlySame(const Amounts& a, const Amounts& b) {
    return a.chips == b.chips && doublesAgree(a.mult, b.mult, false) && doublesAgree(a.xMult, b.xMult, false);
}

std::optional<Effect> otherArchetype(const HandSpec& spec, const Track& answer) {
    std::optional<Effect> other;
    for (const RecordedEvent& event : answer.events) {
        if (event.is(EventType::HandArchetypeScore) && event.has(Field::Source) &&
            (other || !spec.archetype || spec.archetype->id != event.values.source)) {
            other = Effect{.id = event.values.source, .bare = true, .onTrust = true};
        }
    }
    return other;
}

void adoptArchetype(HandSpec& spec, const Track& answer) {
    if (const auto other = otherArchetype(spec, answer)) {
        spec.archetype = other;
    }
}

[[gnu::flatten]] bool takeOnTrust(const HandSpec& spec, const Contributions& known, const Run& read,
                                  Contributions& into) {
    into.clear();
    bool measured = takeAsRead(spec, known, read, into);
    if (!measured) {
        into.clear();
        measured = mergeWithKnown(spec, known, read, into);
    }
    into.unknown = known.unknown;
    into.unknownPips = known.unknownPips;
    return measured;
}

} // namespace cascade
