#pragma once

#include "model/scoring/contribution.h"
#include "model/scoring/dart_math.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// The numbers that the game's documentation fixes.
struct StepConstants {
    double longGameStep = 0.3;
    int32_t longGameClamp = 3;
    int32_t longGameMinHits = 1;
    /// How many ×mults make an engine moment.
    int32_t engineQueue = 2;
    /// The bust cards on which Death hesitates.
    EnumSet<Rank> faces = faceRanks;
};

constexpr double longGameFactor(int64_t hits, const StepConstants& constants = {}) {
    const int64_t counted = std::min<int64_t>(hits, constants.longGameClamp);
    return hits < constants.longGameMinHits ? 1 : 1 + constants.longGameStep * static_cast<double>(counted);
}

inline double longGameFactor(const HandSpec& spec, const StepConstants& constants = {}) {
    return spec.bentLongGame.value_or(longGameFactor(spec.hitCount, constants));
}

/// What a Long Game that has a beat of its own adds for an archetype's `plain` mult.
constexpr double longGameIncrease(double plain, double factor, LongGameSum sum) {
    return sum == LongGameSum::Increase ? plain * (factor - 1) : plain * factor - plain;
}

/// The mult after that beat. `before` is the total that the archetype's mult was added to, and `mult` the
/// total now.
constexpr double multAfterLongGame(double before, double plain, double mult, double factor, LongGameSum sum) {
    return sum == LongGameSum::Replaces ? before + plain * factor
                                        : mult + longGameIncrease(plain, factor, sum);
}

constexpr double multAfter(double mult, const Amounts& amounts) {
    return (mult + amounts.mult) * amounts.xMult;
}

/// One hand on its way through the steps.
struct Tally {
    const HandSpec& spec;
    const Conventions& conventions;
    const StepConstants& constants;
    Events& events;
    int64_t chips = 0;
    double mult = conventions.startMult;
    /// What the Long Game works on: the archetype's plain mult, and the total that it was added to.
    double archetypeMult = 0;
    double multBeforeArchetype = 0;
    bool halved = false;
    /// Set it to skip the remaining steps.
    bool over = false;

    double factor() const { return longGameFactor(spec, constants); }
    double product() const { return static_cast<double>(chips) * mult; }

    /// An event with the totals as they stand.
    Event& record(EventType type, Name source = {}, int32_t slot = 0) {
        return events.emplace_back(
            Event{.type = type, .slot = slot, .source = source, .chips = chips, .mult = mult});
    }

    void fire(const Contribution& firing) {
        const Amounts& amounts = firing.amounts;
        chips = wrappingAdd(chips, amounts.chips);
        mult = multAfter(mult, amounts);
        events.push_back({firing.type, false, firing.fromSticker, firing.slot, firing.source, amounts.chips,
                          amounts.mult, 1, amounts.xMult, 0, chips, mult, firing.via, firing.card});
    }
};

} // namespace cascade
