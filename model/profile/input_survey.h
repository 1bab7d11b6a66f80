#pragma once

#include "model/profile/rule_book.h"
#include "model/reference/readings.h"

#include <atomic>
#include <mutex>

namespace cascade {

/// What the first hands of an input tell about the game that recorded them. It is taken once, by the first
/// pass over them, and shared by all copies of its settings, so that every hand is judged alike.
class InputSurvey {
public:
    static constexpr size_t handsWanted = 2000;

    struct Findings {
        /// Some hand has an id that the demo ruleset lacks.
        bool anotherGame = false;
        /// Some hand has no ruleset and leaves its numbers to the recording.
        bool onTrust = false;
        Readings readings = Readings::opening(OpenConventions().set());
        /// The learned ruleset whose open conventions `readings` settles, if it is the only one.
        RulesetPtr polledFor;
    };

    /// Whether hands have yet to be shown to `take`. A plain ruleset leaves nothing to find out.
    bool wanted(const RuleBook& rules) const;
    void take(std::vector<Hand> hands, const RuleBook& rules);
    /// Worked out at the first call. Until hands are taken, everything is open.
    const Findings& findings() { return concluded_ ? findings_ : awaitFindings(); }

private:
    const Findings& awaitFindings();
    void conclude();

    std::once_flag taking_;
    std::once_flag concluding_;
    std::atomic<bool> taken_ = false;
    std::atomic<bool> concluded_ = false;
    std::vector<Hand> hands_;
    RuleBook rules_;
    Findings findings_;
};

/// The first of a hand's tracks that has events: the harness, the UI and, if allowed, the golden.
std::optional<TrackId> witnessOf(const Hand& hand, bool orGolden);

/// Whether the spec names an effect, without numbers, that `rules` lacks.
bool hasForeignId(const HandSpec& spec, const Ruleset& rules);

/// Whether the spec leaves its effects' numbers to someone else. A sticker such as {"id": "negative"} does
/// not: that is how a spec with numbers writes one that has none.
bool lacksNumbers(const HandSpec& spec);

/// Whether the spec is of a game that keeps its numbers to itself. One that writes the archetype's, and
/// {"id": "fool"} for what the demo knows to give nothing, is not.
bool keepsItsNumbers(const HandSpec& spec, const Ruleset& demo);

} // namespace cascade
