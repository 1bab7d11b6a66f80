#pragma once

#include "model/check/evaluation.h"
#include "model/diagnose/fault.h"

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

/// One recorded track of one hand, prepared so that hundreds of hypotheses can be held to it quickly.
class Evidence {
public:
    Evidence(const Evaluation& evaluation, TrackId track);

    /// Compares every recorded value and text, in order. Times are not looked at.
    Match match(const Events& events) const;
    /// A total after the event at `position`: as recorded, else as read off the screen.
    std::optional<double> total(size_t position, Field field) const;
    /// Whether it follows the cascade step by step, and so can prove a fault and not merely suggest one.
    bool detailed() const;

    const Track& track() const { return track_; }

    HandSpec spec;
    Conventions conventions;

private:
    /// The position of the first differing field, if any.
    std::optional<size_t> firstDifference(size_t position, const Event& event, Match& match) const;

    Track track_;
    /// By position: the chips, mult and score on screen.
    std::vector<std::array<std::optional<ShownNumber>, 3>> shown_;
    Rounding shownRounding_;
    bool exact_;
};

/// Tries hypotheses on evidence, reusing its buffers.
class Trial {
public:
    /// Null faults are none.
    Match run(const Evidence& evidence, const Fault* first, const Fault* second = nullptr);
    /// Of the last run.
    const Events& events() const { return events_; }

private:
    BentHand hand_;
    Events events_;
};

} // namespace cascade
