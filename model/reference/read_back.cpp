#include "model/reference/read_back.h"

#include "model/reference/completed_track.h"
#include "model/scoring/tally.h"

namespace cascade {
namespace {

/// Tells which of a list's items an event belongs to, from as much as the event records.
class SeatFinder {
public:
    /// `fits(slot)` is whether the item there could be the event's. That is the first of the `likely` slots
    /// that fits, else the next one due, else one that repeats, else any.
    template <class Fits>
    std::optional<int32_t> find(std::initializer_list<int32_t> likely, size_t count, const Fits& fits) {
        const auto size = static_cast<int32_t>(count);
        for (const int32_t slot : likely) {
            if (slot >= 0 && slot < size && fits(slot)) {
                return take(slot);
            }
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
    int32_t last() const { return last_; }

private:
    int32_t last_ = -1;
};

/// How often a card has had each type of event.
using TimesByType = std::array<int, eventKinds.size()>;

class FiringReader {
public:
    FiringReader(const HandSpec& spec, const Track& track, const Conventions& conventions, const Track* ui,
                 std::vector<TimesByType>& timesByCard, std::vector<ReadFiring>& read)
        : spec_(spec), track_(track), conventions_(conventions), ui_(ui), timesByCard_(timesByCard),
          read_(read) {}

    void run() {
        timesByCard_.assign(spec_.cards.size(), {});
        read_.clear();
        for (position_ = 0; position_ < track_.events.size(); ++position_) {
            if (event().knownType()) {
                readEvent();
            }
        }
        excuseCopies();
    }

private:
    const RecordedEvent& event() const { return track_.events[position_]; }
    /// The UI's event in this one's place, if it has the field.
    const Event* shownWith(Field field) const {
        const RecordedEvent* shown =
            ui_ != nullptr && position_ < ui_->events.size() ? &ui_->events[position_] : nullptr;
        return shown != nullptr && shown->is(event().values.type) && shown->has(field) ? &shown->values
                                                                                       : nullptr;
    }

    int32_t toldSlot() const {
        const Event* told = event().has(Field::Slot) ? &event().values : shownWith(Field::Slot);
        return told != nullptr ? told->slot : noCard;
    }

    /// The first card from `from` on whose sticker could be the event's, and has fired less often than the
    /// card scored.
    int32_t stickerDue(int32_t from) const {
        for (int32_t slot = std::max(from, 0); slot < std::ssize(spec_.cards); ++slot) {
            const auto& own = timesByCard_[static_cast<size_t>(slot)];
            if (own[static_cast<size_t>(event().values.type)] <
                    own[static_cast<size_t>(EventType::PipScore)] &&
                names(at(Place::Sticker, slot))) {
                return slot;
            }
        }
        return noCard;
    }

    int32_t guessedSticker(const SeatFinder& finder) const {
        if (event().has(Field::Slot)) {
            return noCard;
        }
        const bool followsItsPips =
            event().is(EventType::StickerScore) && conventions_.cardOrder == CardOrder::ByCard;
        return followsItsPips ? pips_.last() : stickerDue(finder.last());
    }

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
        const FieldSet due = kindOf(values.type).carries & amountFields;
        const FieldSet told = due & event().fields;
        const Amounts amounts{told.has(Field::AddChips) ? values.addChips : 0,
                              told.has(Field::AddMult) ? values.addMult : 0,
                              told.has(Field::XMult) ? values.xMult : 1};
        if (fromSticker || values.type == EventType::PipScore || values.type == EventType::StickerScore) {
            ++timesByCard_[static_cast<size_t>(slot)][static_cast<size_t>(values.type)];
        }
        const bool anonymous = !event().has(Field::Source) && values.type != EventType::PipScore;
        return read_.emplace_back(
            ReadFiring{{values.type, fromSticker, slot, values.card, source, values.via, amounts},
                       position_,
                       told == due,
                       anonymous});
    }

    void readPips() {
        const auto card = [&](int32_t slot) -> const Card& { return spec_.cards[static_cast<size_t>(slot)]; };
        auto slot = pips_.find({toldSlot()}, spec_.cards.size(), [&](int32_t own) {
            if (event().has(Field::Source)) {
                return nameOf(card(own)) == event().values.source;
            }
            return event().has(Field::Slot) || !event().has(Field::AddChips) ||
                   pipsOf(card(own), 0).amounts.chips == event().values.addChips;
        });
        if (!slot && !event().has(Field::Source)) {
            // Pips that no card has are those of the next one due.
            slot = pips_.find({}, spec_.cards.size(), [](int32_t) { return true; });
        }
        if (slot) {
            add(*slot, nameOf(card(*slot)));
        }
    }

    bool readEffect(Place place, size_t count, SeatFinder& finder) {
        const auto slot = finder.find({toldSlot(), place == Place::Sticker ? guessedSticker(finder) : noCard},
                                      count, [&](int32_t own) { return names(at(place, own)); });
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
        double factor = longGameFactor(spec_);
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
        return std::ranges::any_of(spec_.arcana, [&](const Effect& own) { return names(&own); });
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

    /// Whether the slots of pass B keep to the tray and its order, from the arcana's end of it up to this
    /// event.
    bool inTrayOrder() const {
        const auto& events = track_.events;
        const auto inPassB = [](const RecordedEvent& own) {
            return own.is(EventType::ArcanumMultiplicative);
        };
        const auto here = events.begin() + static_cast<ptrdiff_t>(position_);
        const bool stickersFirst = conventions_.stickerXMult == StickerXMult::BeforeArcana;
        const auto first = stickersFirst ? here : std::find_if(events.begin(), here, inPassB);
        const auto end = stickersFirst ? std::find_if_not(here, events.end(), inPassB) : here + 1;
        return std::is_sorted(first, end,
                              [](const auto& a, const auto& b) { return a.values.slot < b.values.slot; }) &&
               std::all_of(first, end, [&](const RecordedEvent& own) {
                   return own.values.slot < std::ssize(spec_.arcana);
               });
    }

    [[gnu::noinline]] bool isStickersFactor() const {
        const Effect* sticker = event().has(Field::Slot) && event().values.slot >= 0
                                    ? at(Place::Sticker, event().values.slot)
                                    : nullptr;
        if (!names(sticker)) {
            return false;
        }
        if (!names(at(Place::Arcanum, event().values.slot))) {
            return true;
        }
        const Event* shown = event().has(Field::Source) ? nullptr : shownWith(Field::Source);
        return shown != nullptr ? shown->source == sticker->id : !inTrayOrder();
    }

    void readFactor() {
        if (isStickersFactor() || !readArcanum(passB_)) {
            readEffect(Place::Sticker, spec_.cards.size(), stickerFactors_);
        }
    }

    /// A copy may also go by the name and the slot of what it copies, and then stands out of tray order. Its
    /// amounts may differ, as it reads its own state.
    void excuseCopies() {
        const auto inTray = [](const ReadFiring& own) {
            return seatOf(own.firing).value_or(Seat{Place::Sticker}).place == Place::Arcanum;
        };
        const auto outOfOrder = std::ranges::adjacent_find(read_, [&](const auto& a, const auto& b) {
            return inTray(a) && inTray(b) && a.firing.type == b.firing.type && a.firing.slot > b.firing.slot;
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
        const bool couldCopy = contains(fired, false);
        for (auto own = read_.begin(); own != read_.end(); ++own) {
            const auto another = [&](const ReadFiring& other) {
                return other.firing.slot != own->firing.slot;
            };
            const auto twin = [&](const ReadFiring& other) {
                return !another(other) && other.firing.type == own->firing.type;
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
    const Track* ui_;
    std::vector<TimesByType>& timesByCard_;
    std::vector<ReadFiring>& read_;
    size_t position_ = 0;
    SeatFinder pips_, stickers_, houseRules_, passA_, passB_, stickerFactors_;
};

} // namespace

[[gnu::flatten]] void readBack(const HandSpec& spec, const Track& track, const Conventions& conventions,
                               const Track* ui, std::vector<ReadFiring>& read) {
    thread_local std::vector<TimesByType> timesByCard;
    FiringReader(spec, track, conventions, ui, timesByCard, read).run();
}

} // namespace cascade
