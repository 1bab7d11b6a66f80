#include "model/compare/recorded_amounts.h"

#include "model/scoring/dart_math.h"
#include "model/scoring/tally.h"

#include <cmath>

namespace cascade {
namespace {

/// The plain mult that `factor` scales to exactly `scaled`, preferring the one a person would write.
double unscaled(double scaled, double factor) {
    const double quotient = scaled / factor;
    const double infinity = std::numeric_limits<double>::infinity();
    for (const double candidate : {std::round(quotient * 1e9) / 1e9, quotient,
                                   std::nextafter(quotient, infinity), std::nextafter(quotient, -infinity)}) {
        if (candidate * factor == scaled) {
            return candidate;
        }
    }
    return quotient;
}

/// Hands out each recorded event once, so that two copies of a charm get their own amounts.
class AmountSource {
public:
    explicit AmountSource(const Track& track) : events_(track.events), used_(track.events.size()) {}

    /// False if there is no such event. What the event does not tell stays as the spec has it.
    bool take(EventType type, const Effect& effect, size_t slot, Amounts& amounts) {
        for (size_t i = 0; i < events_.size(); ++i) {
            const RecordedEvent& event = events_[i];
            const FieldSet fields = event.fields & ownFields(type);
            if (!used_[i] && event.is(type) &&
                (!fields.has(Field::Source) || event.values.source == effect.id) &&
                (!fields.has(Field::Slot) || static_cast<size_t>(event.values.slot) == slot)) {
                used_[i] = true;
                read(i, type, effect.amounts, amounts);
                return true;
            }
        }
        return false;
    }

private:
    /// An event that records only totals still tells its amounts, by how far they moved.
    void read(size_t i, EventType type, const Amounts& given, Amounts& amounts) const {
        const Event& now = events_[i].values;
        const Event before = i > 0 ? events_[i - 1].values : Event{};
        const FieldSet totals = i > 0 ? events_[i].fields & events_[i - 1].fields : FieldSet{};
        const FieldSet own = events_[i].fields;
        if (ownFields(type).has(Field::XMult)) {
            const bool ratio = totals.has(Field::Mult) && before.mult != 0;
            amounts.xMult =
                own.has(Field::XMult) ? now.xMult : (ratio ? now.mult / before.mult : given.xMult);
            return;
        }
        amounts.chips = given.chips;
        amounts.mult = given.mult;
        if (own.has(Field::AddChips) || totals.has(Field::Chips)) {
            amounts.chips = own.has(Field::AddChips) ? now.addChips
                                                     : wrappingAdd(now.chips, wrappingAdd(~before.chips, 1));
        }
        if (own.has(Field::AddMult) || totals.has(Field::Mult)) {
            amounts.mult = own.has(Field::AddMult) ? now.addMult : now.mult - before.mult;
        }
    }

    const std::vector<RecordedEvent>& events_;
    std::vector<bool> used_;
};

} // namespace

void takeRecordedAmounts(HandSpec& spec, const Track& harness, const Conventions& conventions) {
    AmountSource source(harness);
    const auto takeFor = [&](Place place, size_t slot, Effect& effect) {
        Amounts amounts;
        bool found = false;
        if (place == Place::Archetype) {
            const double factor =
                conventions.longGameBeat == LongGameBeat::Trace ? longGameFactor(spec.hitCount) : 1;
            Effect scaled = effect;
            scaled.amounts.mult *= factor;
            found = source.take(EventType::HandArchetypeScore, scaled, slot, amounts);
            amounts.mult = unscaled(amounts.mult, factor);
        } else if (place == Place::HouseRule) {
            found = source.take(EventType::HouseRuleScore, effect, slot, amounts);
        } else {
            const EventType adds =
                place == Place::Sticker ? EventType::StickerScore : EventType::ArcanumAdditive;
            found = source.take(adds, effect, slot, amounts);
            found |= source.take(EventType::ArcanumMultiplicative, effect, slot, amounts);
        }
        if (found || !harness.mayStopEarly()) {
            effect.amounts = amounts;
            effect.written = usableParts(place);
        }
    };
    // A sticker and an arcanum may share an id and a slot; then pass B's order tells them apart.
    const bool stickersFirst = conventions.stickerXMult == StickerXMult::BeforeArcana;
    for (const bool stickers : {stickersFirst, !stickersFirst}) {
        forEachEffect(spec, [&](Place place, size_t slot, Effect& effect) {
            if ((place == Place::Sticker) == stickers) {
                takeFor(place, slot, effect);
            }
        });
    }
}

} // namespace cascade
