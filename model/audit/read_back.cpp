#include "model/audit/read_back.h"

#include "model/compare/completed_track.h"
#include "model/scoring/tally.h"

namespace cascade {
namespace {

/// Tells which of a list's items an event belongs to, from as much as the event records.
class SeatFinder {
public:
    /// `fits(slot)` is whether the item there could be the event's. With no slot recorded that is the next
    /// one due, else one that repeats, else any.
    template <class Fits>
    std::optional<int32_t> find(const RecordedEvent& event, size_t count, const Fits& fits) {
        const auto size = static_cast<int32_t>(count);
        const int32_t slot = event.values.slot;
        if (event.has(Field::Slot) && slot >= 0 && slot < size && fits(slot)) {
            return take(slot);
        }
        if (last_ + 1 < size && fits(last_ + 1)) {
            return take(last_ + 1);
        }
        if (last_ >= 0 && fits(last_)) {
            return take(last_);
        }
        for (int32_t step = 1; step <= size; ++step) {
            if (fits((last_ + step) % size)) {
                return take((last_ + step) % size);
            }
        }
        return std::nullopt;
    }

    int32_t take(int32_t slot) { return last_ = slot; }

private:
    int32_t last_ = -1;
};

class FiringReader {
public:
    FiringReader(const HandSpec& spec, const Track& track, const Conventions& conventions)
        : spec_(spec), track_(track), conventions_(conventions) {}

    std::vector<ReadFiring> run() {
        read_.reserve(track_.events.size());
        for (position_ = 0; position_ < track_.events.size(); ++position_) {
            if (event().knownType()) {
                readEvent();
            }
        }
        excuseCopies();
        return std::move(read_);
    }

private:
    const RecordedEvent& event() const { return track_.events[position_]; }
    bool names(const Effect* effect) const {
        return effect != nullptr && (!event().has(Field::Source) || effect->id == event().values.source);
    }
    const Effect* at(Place place, int32_t slot) const {
        return effectAt(spec_, place, static_cast<size_t>(slot));
    }

    void readEvent() {
        switch (event().values.type) {
        case EventType::PipScore: return readPips();
        case EventType::StickerScore: readEffect(Place::Sticker, spec_.cards.size(), stickers_); return;
        case EventType::HandArchetypeScore: return readArchetype();
        case EventType::HouseRuleScore:
            readEffect(Place::HouseRule, spec_.houseRules.size(), houseRules_);
            return;
        case EventType::ArcanumAdditive: readArcanum(passA_); return;
        case EventType::ArcanumMultiplicative: return readFactor();
        default: return;
        }
    }

    ReadFiring& add(int32_t slot, Name source, bool fromSticker = false) {
        const Event& values = event().values;
        const FieldSet due =
            kindOf(values.type).carries & FieldSet{Field::AddChips, Field::AddMult, Field::XMult};
        const FieldSet told = due & event().fields;
        const Amounts amounts{told.has(Field::AddChips) ? values.addChips : 0,
                              told.has(Field::AddMult) ? values.addMult : 0,
                              told.has(Field::XMult) ? values.xMult : 1};
        const bool anonymous = !event().has(Field::Source) && values.type != EventType::PipScore;
        return read_.emplace_back(
            ReadFiring{{values.type, fromSticker, slot, values.card, source, values.via, amounts},
                       position_,
                       told == due,
                       anonymous});
    }

    void readPips() {
        const auto card = [&](int32_t slot) -> const Card& { return spec_.cards[static_cast<size_t>(slot)]; };
        const auto slot = pips_.find(event(), spec_.cards.size(), [&](int32_t own) {
            if (event().has(Field::Source)) {
                return nameOf(card(own)) == event().values.source;
            }
            return event().has(Field::Slot) || !event().has(Field::AddChips) ||
                   hardPips(card(own).rank) == event().values.addChips;
        });
        if (slot) {
            add(*slot, nameOf(card(*slot)));
        }
    }

    bool readEffect(Place place, size_t count, SeatFinder& finder) {
        const auto slot = finder.find(event(), count, [&](int32_t own) { return names(at(place, own)); });
        if (slot) {
            add(*slot, at(place, *slot)->id,
                event().is(EventType::ArcanumMultiplicative) && place == Place::Sticker);
        }
        return slot.has_value();
    }

    void readArchetype() {
        if (!spec_.archetype) {
            return;
        }
        double factor = longGameFactor(spec_.hitCount);
        for (size_t next = position_; next < track_.events.size(); ++next) {
            const RecordedEvent& beat = track_.events[next];
            if (beat.is(EventType::LongGameApplied)) {
                factor = beat.has(Field::Factor) && beat.values.factor != 0 ? beat.values.factor : factor;
                break;
            }
        }
        double& mult = add(0, spec_.archetype->id).firing.amounts.mult;
        if (conventions_.longGameBeat == LongGameBeat::Trace) {
            mult = solveExactly(mult / factor, mult, [&](double plain) { return plain * factor; });
        }
    }

    bool holdsArcanum() const {
        return std::any_of(spec_.arcana.begin(), spec_.arcana.end(),
                           [&](const Effect& own) { return names(&own); });
    }

    /// A copy may go by the name of what it copies, in the copier's slot.
    bool readArcanum(SeatFinder& finder) {
        const int32_t slot = event().values.slot;
        if (event().has(Field::Slot) && event().has(Field::Source) && slot >= 0 &&
            at(Place::Arcanum, slot) != nullptr && holdsArcanum()) {
            add(finder.take(slot), event().values.source);
            return true;
        }
        return readEffect(Place::Arcanum, spec_.arcana.size(), finder);
    }

    void readFactor() {
        const int32_t slot = event().values.slot;
        const bool slotted = event().has(Field::Slot) && slot >= 0;
        const bool onSticker = slotted && names(at(Place::Sticker, slot));
        const bool inTray = slotted && names(at(Place::Arcanum, slot));
        // Where both fit, the arcanum has the first turn, unless stickers come first.
        const bool stickersFirst = conventions_.stickerXMult == StickerXMult::BeforeArcana;
        const bool taken =
            onSticker && inTray && std::any_of(read_.begin(), read_.end(), [&](const ReadFiring& own) {
                return own.firing.type == EventType::ArcanumMultiplicative && own.firing.slot == slot &&
                       own.firing.fromSticker == stickersFirst;
            });
        if ((onSticker && (!inTray || taken != stickersFirst)) || !readArcanum(passB_)) {
            readEffect(Place::Sticker, spec_.cards.size(), stickerFactors_);
        }
    }

    /// A copy may also go by the name and the slot of what it copies, and then stands out of tray order.
    void excuseCopies() {
        const auto inTray = [](const ReadFiring& own) {
            return seatOf(own.firing).value_or(Seat{Place::Sticker}).place == Place::Arcanum;
        };
        const auto outOfOrder =
            std::adjacent_find(read_.begin(), read_.end(), [&](const auto& a, const auto& b) {
                return inTray(a) && inTray(b) && a.firing.type == b.firing.type &&
                       a.firing.slot > b.firing.slot;
            });
        if (outOfOrder == read_.end()) {
            return;
        }
        std::vector<bool> fired(spec_.arcana.size());
        for (const ReadFiring& own : read_) {
            if (inTray(own)) {
                fired[static_cast<size_t>(own.firing.slot)] = true;
            }
        }
        const bool couldCopy = std::count(fired.begin(), fired.end(), false) > 0;
        for (auto own = read_.begin(); own != read_.end(); ++own) {
            const auto another = [&](const ReadFiring& other) {
                return other.firing.slot != own->firing.slot;
            };
            const auto twin = [&](const ReadFiring& other) {
                return !another(other) && other.firing.type == own->firing.type &&
                       other.firing.amounts == own->firing.amounts;
            };
            const auto again = std::find_if(std::find_if(own, read_.end(), another), read_.end(), twin);
            if (inTray(*own) && couldCopy && again != read_.end()) {
                own->unplaced = again->unplaced = true;
                std::for_each(again, std::find_if(again, read_.end(), another),
                              [](auto& run) { run.unplaced = true; });
            }
        }
    }

    const HandSpec& spec_;
    const Track& track_;
    const Conventions& conventions_;
    size_t position_ = 0;
    std::vector<ReadFiring> read_;
    SeatFinder pips_, stickers_, houseRules_, passA_, passB_, stickerFactors_;
};

} // namespace

std::vector<ReadFiring> readBack(const HandSpec& spec, const Track& track, const Conventions& conventions) {
    return FiringReader(spec, track, conventions).run();
}

} // namespace cascade
