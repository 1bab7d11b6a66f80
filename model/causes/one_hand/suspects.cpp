#include "model/causes/one_hand/suspects.h"

#include "model/reference/audit.h"
#include "model/reference/trust.h"

namespace cascade {
namespace {

bool sameAmounts(const Contribution& a, const Contribution& b) {
    return a.type == b.type && nearlySame(a.amounts, b.amounts);
}

std::vector<int32_t> pipSlots(const Contributions& contributions) {
    std::vector<int32_t> slots;
    for (const Contribution& firing : contributions[Queue::Cards]) {
        if (firing.type == EventType::PipScore) {
            slots.push_back(firing.slot);
        }
    }
    return slots;
}

bool recordsNumbers(const Track& track) {
    return std::ranges::any_of(track.events, [](const RecordedEvent& event) {
        return event.is(EventType::HandArchetypeScore) &&
               (event.has(Field::AddMult) || event.has(Field::Mult));
    });
}

/// With the charms that may copy them.
std::vector<Suspect> retriggerersIn(const HandSpec& spec, Misfiring how) {
    std::vector<Suspect> found;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        if (effect.rule != nullptr && effect.rule->retriggers()) {
            addOnce(found, Suspect{{place, effect.id}, how});
        }
    });
    for (const Effect& effect : found.empty() ? std::span<const Effect>() : spec.arcana) {
        if (effect.rule != nullptr && effect.rule->copies()) {
            addOnce(found, Suspect{{Place::Arcanum, effect.id}, how});
        }
    }
    return found;
}

/// None unless each card's first scoring is right, and its repeats are not.
std::optional<Misfiring> howRepeatsDiffer(const Evidence& evidence) {
    const auto right = filtered(evidence.contributions[Queue::Cards],
                                [](const Contribution& own) { return own.type == EventType::PipScore; });
    const auto seen = filtered(evidence.track().events,
                               [](const RecordedEvent& own) { return own.is(EventType::PipScore); });
    if (seen.size() != right.size()) {
        return seen.size() < evidence.spec.cards.size()
                   ? std::nullopt
                   : std::optional(seen.size() > right.size() ? Misfiring::RepeatsTooOften
                                                              : Misfiring::RepeatsTooSeldom);
    }
    for (size_t i = 0; i < seen.size(); ++i) {
        if (seen[i].has(Field::AddChips) && seen[i].values.addChips != right[i].amounts.chips) {
            const bool isARepeat = contains(std::span(right).first(i), right[i].slot, &Contribution::slot);
            return !isARepeat ? std::nullopt
                              : std::optional(seen[i].values.addChips == 0 ? Misfiring::EmptyRepeat
                                                                           : Misfiring::OtherRepeatChips);
        }
    }
    return std::nullopt;
}

/// The audit knows no rules, and has to be told what they make of the pips.
HandSpec withItsPips(const Evidence& evidence) {
    HandSpec spec = evidence.spec;
    for (const Contribution& firing : evidence.contributions[Queue::Cards]) {
        Card& card = spec.cards[static_cast<size_t>(firing.slot)];
        if (firing.type == EventType::PipScore && firing.amounts.chips != hardPips(card.rank)) {
            card.bentPips = firing.amounts.chips;
        }
    }
    return spec;
}

} // namespace

std::optional<Seat> seatIn(const HandSpec& spec, Subject subject) {
    std::optional<Seat> seat;
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        seat = !seat && Subject{place, effect.id} == subject ? Seat{place, static_cast<int32_t>(slot)} : seat;
    });
    return seat;
}

std::vector<Contribution> firingsOf(const Contributions& contributions, Seat seat) {
    std::vector<Contribution> own;
    for (const auto& queue : contributions) {
        std::ranges::copy_if(queue, std::back_inserter(own),
                             [&](const auto& firing) { return seatOf(firing) == seat; });
    }
    return own;
}

Amounts givenAt(const Contributions& contributions, Seat seat) {
    Amounts sum;
    for (const Contribution& firing : firingsOf(contributions, seat)) {
        const Amounts& own = firing.amounts;
        sum = {wrappingAdd(sum.chips, own.chips), sum.mult + own.mult, sum.xMult * own.xMult};
    }
    return sum;
}

std::optional<Misfirings> misfiringsIn(const Evidence& evidence) {
    const HandSpec& spec = evidence.spec;
    const auto how = scores(spec) ? howRepeatsDiffer(evidence) : std::nullopt;
    const bool readable = scores(spec) && recordsNumbers(evidence.track());
    Audit read = readable ? audit(withItsPips(evidence), evidence.track(), {evidence.conventions}) : Audit();
    // A track that is cut short has too few of everything.
    if (how && (readable || how != Misfiring::RepeatsTooSeldom) && !retriggerersIn(spec, *how).empty()) {
        return Misfirings{std::move(read.contributions), retriggerersIn(spec, *how)};
    }
    if (!read.addsUp || read.blanks.from) {
        return std::nullopt;
    }
    Misfirings found{std::move(read.contributions)};
    const bool otherRepeats = pipSlots(found.recorded) != pipSlots(evidence.contributions);
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        auto right = firingsOf(evidence.contributions, seat);
        auto seen = firingsOf(found.recorded, seat);
        if (seat.place == Place::Sticker && evidence.conventions.silentStickers == SilentStickers::Skip) {
            std::erase_if(right, [](const Contribution& firing) { return firing.amounts == Amounts(); });
        }
        Suspect suspect{{seat.place, effect.id},
                        seen.size() > right.size() ? Misfiring::TooOften : Misfiring::TooSeldom};
        if (!otherRepeats && std::ranges::equal(right, seen, sameAmounts)) {
            return;
        }
        suspect.how = otherRepeats ? Misfiring::OtherRepeats
                                   : (seen.size() == right.size() ? Misfiring::OtherAmounts : suspect.how);
        const auto same = [&](const Suspect& other) { return other.subject == suspect.subject; };
        if ((!otherRepeats || seat.place == Place::Arcanum) && std::ranges::none_of(found.suspects, same)) {
            found.suspects.push_back(suspect);
        }
        if (suspect.how != Misfiring::OtherAmounts && effect.rule != nullptr &&
            contains(effect.rule->clauses, true, &Clause::again)) {
            found.accomplices = retriggerersIn(spec, Misfiring::OthersFireAgainWrongly);
        }
    });
    return found;
}

} // namespace cascade
