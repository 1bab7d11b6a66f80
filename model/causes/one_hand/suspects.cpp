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

std::optional<Misfirings> misfiringsIn(const Evidence& evidence) {
    const HandSpec& spec = evidence.spec;
    if (!scores(spec) || !recordsNumbers(evidence.track())) {
        return std::nullopt;
    }
    Audit read = audit(spec, evidence.track(), {evidence.conventions});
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
    });
    return found;
}

} // namespace cascade
