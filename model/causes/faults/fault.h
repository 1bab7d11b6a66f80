#pragma once

#include "model/causes/faults/bent_hand.h"

#include <memory>

namespace cascade {

struct Fault;
struct RuleChange;

/// The ways an animator stages its beats wrongly. They group by kind, wherever in the hand they strike.
enum class ScreenFault : uint8_t {
    None,
    Dropped,
    StopsEarly,
    Doubled,
    Swapped,
    Reordered,
    CountersLag,
    CountersLead,
    CountersTruncate,
    CounterStuck,
    SlowModeIgnored,
    SlowModeStuck,
    EngineIgnoresSlowMode,
    NoSlowdown,
    WrongTempo,
    CutShort,
    HeldLong,
    VoiceMissing,
    VoiceMisplaced,
};

/// What a fault takes for granted. Among faults that fit equally well, the narrower slip is the likelier.
namespace assumes {
constexpr double slip = 1.0;
constexpr double wholeStep = 1.1;
constexpr double sweeping = 1.2;
constexpr double farFetched = 1.4;
constexpr double aNumber = 2.0;
} // namespace assumes

struct FaultKind {
    /// Stored in users' notes and printed for programs, so it never changes. This and `sentence` are
    /// templates over the fault's members: see fault_text.cpp for their names.
    std::string_view key;
    std::string_view sentence;
    double assumptions = assumes::slip;
    /// How it changes the scoring. Null for a fault of the screen alone.
    void (*bend)(const Fault&, BentHand&) = nullptr;
    /// It changes which events fire, or when, which leaves open how the engine moment is then decided.
    bool reshapes = false;
    /// For a kind whose `to` is fitted to the evidence: which number that is, as a template like `sentence`.
    std::string_view parameter;
    ScreenFault screen = ScreenFault::None;
    /// Turns the right events into the totals and the score that the counters would show.
    void (*miscount)(const Fault&, Events&) = nullptr;
};

/// One way for a game to be wrong: triage fits it to hands, and `strength` tries it on goldens. Each kind
/// uses the members that its key names.
struct Fault {
    const FaultKind* kind = nullptr;
    /// The effect at fault, if one is.
    Place place = Place::Arcanum;
    Name subject;
    Part part = Part::Chips;
    StepId step = StepId::Pips;
    StepId before = StepId::Final;
    EventType event = EventType::PipScore;
    /// A rank, suit, outcome or convention, by its position.
    uint8_t item = 0;
    double from = 0;
    double to = 0;
    Amounts amounts;
    /// The subject's other rule; or, for other kinds, only how to score the hand by rules before it is bent.
    std::shared_ptr<const RuleChange> rule;
    /// The scoring is right, and only the counters are worked out this way.
    bool onScreen = false;
    /// Faults that differ only in these are readings of one bug, and share its key.
    int reading = 0;
    /// The event that a screen fault strikes.
    size_t victim = 0;
    /// For a fitted number: the suit, slot or hit count it was seen with, on which it may really depend.
    std::optional<int> circumstance;

    std::string key() const;
    /// A clause such as "the magician gives +3 mult, not +4". Not yet `printable`.
    std::string sentence() const;
    /// "the magician's mult"; empty if nothing was fitted.
    std::string parameter() const;
    bool fitted() const { return !kind->parameter.empty(); }
    bool ofCounters() const { return onScreen || kind->miscount != nullptr; }
    bool changesRule() const;
    bool aboutSlowMode() const {
        return kind->screen >= ScreenFault::SlowModeIgnored &&
               kind->screen <= ScreenFault::EngineIgnoresSlowMode;
    }
    double assumptions() const;
};

using FaultPtr = std::shared_ptr<const Fault>;
using Faults = std::vector<FaultPtr>;
/// One fault, or several together.
using Hypothesis = Faults;

inline FaultPtr shared(Fault fault) { return std::make_shared<const Fault>(std::move(fault)); }

/// Another rule for one effect.
struct RuleChange {
    std::string key;
    /// "fires for diamonds too"
    std::string clause;
    /// The two rules as the sentence on a card.
    std::string before;
    std::string after;
    double assumptions = assumes::slip;
    /// Scores the hand with the other rule.
    std::function<void(BentHand&)> apply;
    std::shared_ptr<const Rule> right;
    std::shared_ptr<const Rule> other;
};

/// "an Ace", "a 10"
std::string withArticle(Rank rank);

/// "the magician", "the foil sticker"
std::string effectName(Place place, Name id);

/// "arcanum:magician"
std::string effectKey(Place place, Name id);

/// Faults that are tried together. Null ones are none.
using Together = std::span<const Fault* const>;
inline std::vector<const Fault*> together(const Hypothesis& faults) { return mapped(faults, &FaultPtr::get); }

/// Makes `hand` this one under the faults. A rule that reads the totals so far follows what they do to those.
void bend(BentHand& hand, const HandSpec& spec, const Contributions& contributions,
          const Conventions& conventions, Together faults);

/// The events under all of a hypothesis's scoring faults; none if the hand cannot be scored so.
std::optional<Events> resolveUnder(const Hypothesis& faults, const HandSpec& spec,
                                   const Contributions& contributions, const Conventions& conventions);

} // namespace cascade
