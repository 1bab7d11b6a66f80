#include "model/features/explain/scored_hand.h"

#include "model/scoring/steps.h"

#include <cmath>

namespace cascade {
namespace {

constexpr FieldSet bothTotals{Field::Chips, Field::Mult};

Event toldPartOf(Event event, FieldSet told) {
    const bool totals = (told & bothTotals) == bothTotals;
    event.addChips = totals || told.has(Field::AddChips) ? event.addChips : 0;
    event.addMult = totals || told.has(Field::AddMult) ? event.addMult : 0;
    event.xMult = totals || told.has(Field::XMult) ? event.xMult : 1;
    return event;
}

bool sameOutcome(const Event& a, const Event& b) {
    const bool bothBroken = std::isnan(a.mult) && std::isnan(b.mult);
    return a.type == b.type && a.chips == b.chips && (bothBroken || doublesAgree(a.mult, b.mult, false));
}

} // namespace

bool overflowed(const Evaluation& evaluation) {
    const Events& events = evaluation.events;
    return evaluation.error && !events.empty() &&
           !std::isfinite(static_cast<double>(events.back().chips) * events.back().mult);
}

Track referenceLane(const Evaluation& evaluation) {
    Track track = evaluation.resolverTrack();
    if (overflowed(evaluation)) {
        track.score.reset();
    }
    return track;
}

ScoredHand::ScoredHand(const Evaluation& scored, const CheckSettings& fit)
    : evaluation(scored), settings(fit), conventions(scored.conventions), spec(scored.spec()),
      track(referenceLane(scored)) {
    Events bySteps;
    std::ignore = runSevenSteps(spec, evaluation.contributions, conventions, bySteps);
    // From the event's own totals, since the game's last bit may tip a score that ends in a half.
    const auto scoreFollows = [&](const Event& event) {
        const double product = static_cast<double>(event.chips) * event.mult;
        return event.type != EventType::FinalScore ||
               (spec.bentBustShare && event.score == finalScore(bySteps)) ||
               (std::isfinite(product) && event.score == scoreOf(track) &&
                event.score == scoreOf(product, spec.outcome == Outcome::Bust, conventions));
    };
    for (size_t index = 0; index < track.events.size(); ++index) {
        const RecordedEvent& event = track.events[index];
        const bool follows = sound == index && index < bySteps.size() && event.knownType() &&
                             (event.fields & bothTotals) == bothTotals &&
                             sameOutcome(event.values, bySteps[index]) && scoreFollows(event.values);
        Event& own = events.emplace_back(follows ? bySteps[index] : toldPartOf(event.values, event.fields));
        if (follows) {
            own.mult = event.values.mult;
            own.score = event.values.score;
            own.engineMoment = event.has(Field::EngineMoment) && event.values.engineMoment;
            ++sound;
        } else if (event.is(EventType::ArcanumMultiplicative)) {
            const Effect* sticker = effectAt(spec, Place::Sticker, static_cast<size_t>(own.slot));
            own.fromSticker = sticker != nullptr && sticker->id == own.source && !arcanumNamed(own.source);
        }
    }
    findModifications(spec, play.modifications);
    play.events = events;
    stepsEndThere_ = bySteps.size() == events.size();
}

std::optional<size_t> ScoredHand::find(EventType type) const {
    for (size_t index = 0; index < events.size(); ++index) {
        if (track.events[index].is(type)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<Seat> ScoredHand::seatOf(size_t index) const {
    using enum EventType;
    const Event& event = events[index];
    constexpr EnumSet<EventType> ofEffects{StickerScore, HandArchetypeScore, HouseRuleScore, ArcanumAdditive,
                                           ArcanumMultiplicative};
    if (!track.events[index].knownType() || !ofEffects.has(event.type)) {
        return std::nullopt;
    }
    const Seat seat = *cascade::seatOf({event.type, event.fromSticker, event.slot});
    if (seat.place == Place::Arcanum && index >= sound && !track.events[index].has(Field::Slot)) {
        return arcanumNamed(event.source);
    }
    return effectAt(spec, seat) != nullptr ? std::optional(seat) : std::nullopt;
}

bool ScoredHand::hasRule(Seat seat) const {
    const auto& unknown = evaluation.contributions.unknown;
    return !contains(unknown, seat);
}

bool ScoredHand::repeats(size_t index) const {
    const Event& event = events[index];
    const bool ofACard =
        event.type == EventType::PipScore || event.type == EventType::StickerScore || event.fromSticker;
    return ofACard && std::any_of(events.begin(), events.begin() + static_cast<ptrdiff_t>(index),
                                  [&](const Event& other) {
                                      return other.type == event.type && other.slot == event.slot &&
                                             other.fromSticker == event.fromSticker;
                                  });
}

std::optional<Seat> ScoredHand::arcanumNamed(Name id) const {
    for (size_t slot = 0; slot < spec.arcana.size() && !id.empty(); ++slot) {
        if (spec.arcana[slot].id == id) {
            return Seat{Place::Arcanum, static_cast<int32_t>(slot)};
        }
    }
    return std::nullopt;
}

} // namespace cascade
