#pragma once

#include "model/causes/faults/fault.h"
#include "model/compare/agreement.h"
#include "model/verdict/evaluation.h"

namespace cascade {

/// One track of one hand beside what should have fired in it, prepared so that hundreds of hypotheses can be
/// held to it quickly.
class Evidence {
public:
    /// `track` may be `Resolver`, for a game's resolver that departs from the steps or the rules.
    Evidence(const Evaluation& evaluation, TrackId track);
    Evidence(HandSpec spec, Contributions contributions, const Conventions& conventions, Track track);

    /// Compares every recorded value and text, in order. Times are not looked at.
    Match match(const Events& events) const { return matcher_.match(events); }
    std::optional<double> total(size_t position, Field field) const {
        return matcher_.total(position, field);
    }
    /// Whether it follows the cascade step by step, and so can prove a fault and not merely suggest one.
    bool detailed() const;
    const Track& track() const { return *track_; }
    /// What faults of the counters are held to: a UI's text alone, less a score that is right. Null for a
    /// track without text.
    const Evidence* screen() const { return screen_.get(); }

    HandSpec spec;
    Contributions contributions;
    Conventions conventions;

private:
    std::shared_ptr<const Track> track_;
    Agreement matcher_;
    std::shared_ptr<const Evidence> screen_;
};

} // namespace cascade
