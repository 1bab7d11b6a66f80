#pragma once

#include "model/causes/one_hand/evidence.h"

namespace cascade {

/// An effect by its id, in whichever hand.
struct Subject {
    Place place = Place::Arcanum;
    Name id;

    bool operator==(const Subject&) const = default;
    bool operator<(const Subject& other) const {
        return std::pair(place, id) < std::pair(other.place, other.id);
    }
};

/// Where the hand first holds it.
std::optional<Seat> seatIn(const HandSpec& spec, Subject subject);

/// How an effect's firings differ from the right ones.
enum class Misfiring : uint8_t {
    OtherAmounts,
    TooOften,
    TooSeldom,
    OtherRepeats,
    /// These are said of an effect that is known to retrigger.
    RepeatsTooOften,
    RepeatsTooSeldom,
    EmptyRepeat,
    OtherRepeatChips,
    OthersFireAgainWrongly
};

struct Suspect {
    Subject subject;
    Misfiring how = Misfiring::OtherAmounts;

    bool operator==(const Suspect&) const = default;
};

/// What fired in a track that follows the steps, and whose firings are not the right ones.
struct Misfirings {
    Contributions recorded;
    /// Where cards repeat wrongly and no rule says whose doing that is, every arcanum in the tray is one.
    std::vector<Suspect> suspects;
    /// Those that do right themselves, but make the suspects fire.
    std::vector<Suspect> accomplices;
};

/// None for a track that breaks the steps other than in a card's repeats, or tells too little.
std::optional<Misfirings> misfiringsIn(const Evidence& evidence);

/// What the effect in `seat` fired, in order.
std::vector<Contribution> firingsOf(const Contributions& contributions, Seat seat);
/// All that those give together.
Amounts givenAt(const Contributions& contributions, Seat seat);

} // namespace cascade
