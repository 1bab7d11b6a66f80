#include "model/features/runs/run_statistics.h"

#include "model/features/runs/run_side.h"
#include "model/features/simulate/blackjack.h"

namespace cascade {
namespace {

bool actsFor(const RecordedEvent& event, Place place, size_t slot, Name id) {
    // One that retriggers has no event of its own.
    if (place == Place::Arcanum && event.is(EventType::PipScore)) {
        return event.has(Field::Via) && event.values.via == id;
    }
    const bool same = event.has(Field::Source)
                          ? event.values.source == id
                          : place == Place::Archetype ||
                                (event.has(Field::Slot) && static_cast<size_t>(event.values.slot) == slot);
    if (!same) {
        return false;
    }
    const bool multiplies = event.is(EventType::ArcanumMultiplicative) && event.has(Field::Source);
    switch (place) {
    case Place::Sticker: return event.is(EventType::StickerScore) || multiplies;
    case Place::Archetype: return event.is(EventType::HandArchetypeScore);
    case Place::HouseRule: return event.is(EventType::HouseRuleScore);
    case Place::Arcanum: break;
    }
    return event.is(EventType::ArcanumAdditive) || event.is(EventType::ArcanumMultiplicative);
}

} // namespace

void RunStatistics::add(const HandSpec& spec, const Track& track) {
    ++hands_;
    ++byOutcome_[static_cast<size_t>(spec.outcome)];
    naturals_ += HandTotal(spec.cards).natural() ? 1 : 0;
    const auto score = runScore(track);
    if (score) {
        scores_.add(*score);
    }
    if (!track.hasEvents || track.mayStopEarly()) {
        return;
    }
    ++withEvents_;
    EnumSet<EventType> seen;
    bool engineMoment = false;
    for (const RecordedEvent& event : track.events) {
        if (event.knownType() && !seen.has(event.values.type)) {
            seen.add(event.values.type);
            ++byEvent_[static_cast<size_t>(event.values.type)];
        }
        engineMoment |= event.values.engineMoment;
    }
    engineMoments_ += engineMoment ? 1 : 0;
    addEffects(spec, track, score);
}

void RunStatistics::addEffects(const HandSpec& spec, const Track& track, std::optional<int64_t> score) {
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        auto& [tally, lastHand] = effects_[static_cast<size_t>(place)][effect.id];
        if (lastHand == hands_) {
            return;
        }
        lastHand = hands_;
        ++tally.held;
        if (std::ranges::any_of(track.events, [&](const RecordedEvent& event) {
                return actsFor(event, place, slot, effect.id);
            })) {
            ++tally.fired;
            tally.scored += score ? 1 : 0;
            tally.scoreSum.add(score.value_or(0));
        }
    });
}

void RunStatistics::addDealer(bool bust) {
    ++dealerHands_;
    dealerBusts_ += bust ? 1 : 0;
}

void RunStatistics::add(const RunStatistics& other) {
    hands_ += other.hands_;
    withEvents_ += other.withEvents_;
    naturals_ += other.naturals_;
    engineMoments_ += other.engineMoments_;
    dealerHands_ += other.dealerHands_;
    dealerBusts_ += other.dealerBusts_;
    scores_.add(other.scores_);
    for (size_t i = 0; i < byOutcome_.size(); ++i) {
        byOutcome_[i] += other.byOutcome_[i];
    }
    for (size_t i = 0; i < byEvent_.size(); ++i) {
        byEvent_[i] += other.byEvent_[i];
    }
    for (size_t place = 0; place < effects_.size(); ++place) {
        for (const auto& [id, effect] : other.effects_[place]) {
            EffectTally& tally = effects_[place][id].tally;
            tally.held += effect.tally.held;
            tally.fired += effect.tally.fired;
            tally.scored += effect.tally.scored;
            tally.scoreSum.add(effect.tally.scoreSum);
        }
    }
}

std::vector<RunRate> RunStatistics::outcomes() const {
    std::vector<RunRate> rates;
    for (size_t i = 0; i < byOutcome_.size(); ++i) {
        rates.push_back({outcomeNames[i], outcomeNames[i], byOutcome_[i], hands_});
    }
    return rates;
}

std::vector<RunRate> RunStatistics::highlights() const {
    std::vector<RunRate> rates{{"natural", "natural", naturals_, hands_},
                               {"scoring", "scores", scores_.scoring(), scores_.count()},
                               {"engineMoment", "engine moment", engineMoments_, withEvents_},
                               {"dealerBust", "dealer busts", dealerBusts_, dealerHands_}};
    std::erase_if(rates, [](const RunRate& rate) { return rate.outOf == 0; });
    return rates;
}

std::vector<RunRate> RunStatistics::events() const {
    std::vector<RunRate> rates;
    for (size_t i = 0; i < byEvent_.size() && withEvents_ > 0; ++i) {
        rates.push_back({eventTypeNames[i], eventTypeNames[i], byEvent_[i], withEvents_});
    }
    return rates;
}

std::vector<EffectTally> RunStatistics::effects() const {
    std::vector<EffectTally> all;
    for (const Place place : allPlaces) {
        for (const auto& [id, effect] : effects_[static_cast<size_t>(place)]) {
            EffectTally& tally = all.emplace_back(effect.tally);
            tally.place = place;
            tally.id = id;
        }
    }
    std::ranges::sort(all, [](const EffectTally& a, const EffectTally& b) {
        return a.place != b.place ? a.place < b.place : a.id < b.id;
    });
    return all;
}

} // namespace cascade
