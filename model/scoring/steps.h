#pragma once

#include "model/scoring/hand_error.h"
#include "model/scoring/tally.h"

#include <tl/expected.hpp>

#include <functional>

namespace cascade {

enum class StepId : uint8_t {
    Outcome,
    Pips,
    Stickers,
    Archetype,
    LongGame,
    HouseRules,
    ArcanaAdd,
    ArcanaTimes,
    StickersTimes,
    MercyCap,
    EngineMoment,
    Hesitation,
    Final,
};

struct Step {
    StepId id = StepId::Final;
    /// What it fires. None for a step that only works on the totals.
    std::optional<Queue> queue;
    std::function<void(Tally&, Firings)> run;
};

/// How contributions add up. A fault edits a copy from outside.
struct Steps {
    std::vector<Step> list;
    StepConstants constants;

    /// The step must be in the list.
    std::vector<Step>::iterator find(StepId id);
    /// Adds work that fires no queue. It counts as a part of the step that it precedes.
    void insertBefore(StepId id, std::function<void(Tally&, Firings)> run);
};

/// The steps as the game's documentation fixes them.
const Steps& sevenSteps(const Conventions& conventions);

/// The share of its score that a hand keeps when Death hesitates.
constexpr double hesitationShare = 0.5;

/// Whether the cascade runs: on a win, or when Death hesitates.
bool scores(const HandSpec& spec, const StepConstants& constants = {});

/// Whether this event counts towards the engine moment.
bool isQueuedFactor(const Event& event, const Conventions& conventions);
/// The event that carries the engine moment if there is one; null if no ×mult fired.
Event* engineBeatOf(Events& events, const Conventions& conventions);

/// Gives the chips and mult to go on with, for those that the steps have reached.
using BeforeCap = std::function<std::pair<int64_t, double>(int64_t chips, double mult)>;

/// Replaces `events` with the cascade. After an overflow they hold the steps up to it.
tl::expected<void, HandError> runSteps(const Steps& steps, const HandSpec& spec,
                                       const Contributions& contributions, const Conventions& conventions,
                                       Events& events, const BeforeCap& beforeCap = {});

inline auto runSevenSteps(const HandSpec& spec, const Contributions& contributions,
                          const Conventions& conventions, Events& events, const BeforeCap& beforeCap = {}) {
    return runSteps(sevenSteps(conventions), spec, contributions, conventions, events, beforeCap);
}

} // namespace cascade
