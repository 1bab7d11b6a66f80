#pragma once

#include "model/compare/shown_text.h"
#include "model/hand/track.h"

#include <tuple>

namespace cascade {

/// One recorded event, held to what it should be.
struct EventTest {
    FieldSet compared;
    /// Among `compared`.
    FieldSet wrong;
    /// Text that was due to be compared, and is no number that we can read.
    FieldSet unread;
    /// Some text is not simply the right number in the reading that was chosen, so another may suit it
    /// better.
    bool misspelt = false;
};

/// How much of a track some events reproduce.
struct Match {
    /// The first event that differs in anything but the engine tag, and the first field in it.
    size_t position = 0;
    size_t field = 0;
    bool values = false;
    bool engine = true;

    bool whole() const { return values && engine; }
    bool reachesFurtherThan(const Match& other) const {
        return std::tuple(values, position, field) > std::tuple(other.values, other.position, other.field);
    }
};

/// The one test of whether a track's values and text are right. `compare` lines two tracks up and calls
/// `test` on every pair of events; `match` calls it on the events in turn, and stops at the first that fails.
class Agreement {
public:
    /// `track` must outlive this.
    Agreement(const Track& track, bool exact) : track_(&track), exact_(exact) {}

    /// From now on the text on screen has to be right as well, and in `match` the dealer's line stands for
    /// the engine tag.
    void judgeScreen(Reading reading, Rounding rounding);

    /// `known` are the fields of `truth` that count.
    EventTest test(size_t position, const Event& truth, FieldSet known) const;
    /// For searches, which hold many cascades to one track. It does not look at times.
    Match match(const Events& events) const;

    /// Empty if the screen is not judged, or the event has no such text.
    ShownText shownAt(size_t position, Field text) const;
    /// A total after the event at `position`: as recorded, else as read off the screen.
    std::optional<double> total(size_t position, Field field) const;

private:
    /// The event's texts that are judged. Those of an interrupted beat never settled.
    FieldSet textsAt(size_t position) const;

    const Track* track_;
    bool exact_;
    std::optional<Reading> reading_;
    Rounding rounding_ = Rounding::Nearest;
    /// How many beats, from the first, are held to the dealer's line.
    size_t voiced_ = 0;
};

/// The value that one of `shownFields` displays.
constexpr Field valueShownBy(Field shown) {
    return shown == Field::ShownChips ? Field::Chips
                                      : (shown == Field::ShownMult ? Field::Mult : Field::Score);
}

/// Calls `use` with that value: an integer, or for the mult a double.
template <class Use> auto withValueShownBy(Field shown, const Event& event, const Use& use) {
    return shown == Field::ShownMult ? use(event.mult)
                                     : use(shown == Field::ShownChips ? event.chips : event.score);
}

} // namespace cascade
