#pragma once

#include "model/compare/shown_text.h"
#include "model/hand/track.h"

#include <tuple>

namespace cascade {

/// How much of a recording some events reproduce.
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

/// The quick form of `compare`, for holding many cascades to one track: it tells only whether they agree,
/// and how far. It does not look at times.
class TrackMatcher {
public:
    /// `track` must outlive the matcher.
    TrackMatcher(const Track& track, bool exact) : track_(&track), exact_(exact) {}

    /// From now on the text on screen has to be right as well, and the dealer's line stands for the tag.
    void judgeScreen(Reading reading, Rounding rounding);
    Match match(const Events& events) const;
    /// A total after the event at `position`: as recorded, else as read off the screen.
    std::optional<double> total(size_t position, Field field) const;

private:
    /// The position of the first differing field, if any.
    std::optional<size_t> firstDifference(size_t position, const Event& event, Match& match) const;

    const Track* track_;
    bool exact_;
    /// How many beats, from the first, are held to the dealer's line.
    size_t voiced_ = 0;
    Rounding rounding_ = Rounding::Nearest;
    /// By position: the chips, mult and score on screen.
    std::vector<std::array<ShownText, 3>> shown_;
};

} // namespace cascade
