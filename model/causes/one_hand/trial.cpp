#include "model/causes/one_hand/trial.h"

#include <algorithm>

namespace cascade {
void Trial::bend(const Evidence& evidence, const Fault* first, const Fault* second, bool reshaping) {
    hand_.reset(evidence.spec, evidence.contributions, evidence.conventions);
    const auto wanted = [&](const Fault* fault) {
        return fault != nullptr && (reshaping || !fault->kind->reshapes) ? fault : nullptr;
    };
    cascade::bend(hand_, wanted(first), wanted(second));
}

Match Trial::attempt(const Evidence& evidence) {
    return hand_.resolveInto(events_) ? evidence.match(events_) : Match{};
}

Match Trial::runAsIs(const Evidence& evidence, const Fault* first, const Fault* second) {
    bend(evidence, first, second);
    if (first == nullptr || !first->ofCounters()) {
        return attempt(evidence);
    }
    if (evidence.screen() == nullptr || !hand_.resolveInto(events_) || events_.empty()) {
        return {};
    }
    if (first->kind->miscount != nullptr) {
        first->kind->miscount(*first, events_);
    }
    return evidence.screen()->match(events_);
}

Match Trial::run(const Evidence& evidence, const Fault* first, const Fault* second) {
    const Match plain = runAsIs(evidence, first, second);
    if (!plain.values || plain.engine) {
        return plain;
    }
    bend(evidence, first, second, false);
    Events unshaped;
    const auto sameSource = [](const Event& a, const Event& b) {
        return a.type == b.type && a.source == b.source;
    };
    if (!hand_.resolveInto(unshaped) || std::ranges::equal(unshaped, events_, sameSource)) {
        return plain;
    }
    // A reshaped cascade may decide its engine moment on the spot, or as it always did.
    bend(evidence, first, second);
    Conventions onTheSpot = hand_.conventions();
    onTheSpot.engineBeat = EngineBeat::FirstByItsChips;
    hand_.setConventions(onTheSpot);
    if (const Match match = attempt(evidence); match.engine) {
        return match;
    }
    hand_.replace(StepId::EngineMoment,
                  [tagged = contains(unshaped, true, &Event::engineMoment)](Tally& tally, Firings) {
                      if (Event* beat = engineBeatOf(tally.events, tally.conventions)) {
                          beat->engineMoment = tagged;
                      }
                  });
    return attempt(evidence);
}

} // namespace cascade
