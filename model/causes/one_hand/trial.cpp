#include "model/causes/one_hand/trial.h"

#include <algorithm>

namespace cascade {

void Trial::bend(const Evidence& evidence, Together faults) {
    cascade::bend(hand_, evidence.spec, evidence.contributions, evidence.conventions, faults);
}

Match Trial::attempt(const Evidence& evidence) {
    return hand_.resolveInto(events_) ? evidence.match(events_) : Match{};
}

Match Trial::runAsIs(const Evidence& evidence, Together faults) {
    bend(evidence, faults);
    const Fault* first = faults.empty() ? nullptr : faults[0];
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

Match Trial::run(const Evidence& evidence, Together faults) {
    const Match plain = runAsIs(evidence, faults);
    if (!plain.values || plain.engine) {
        return plain;
    }
    std::vector<const Fault*> inShape(faults.begin(), faults.end());
    std::erase_if(inShape, [](const Fault* own) { return own != nullptr && own->kind->reshapes; });
    bend(evidence, inShape);
    Events unshaped;
    const auto sameSource = [](const Event& a, const Event& b) {
        return a.type == b.type && a.source == b.source;
    };
    if (!hand_.resolveInto(unshaped) || std::ranges::equal(unshaped, events_, sameSource)) {
        return plain;
    }
    // A reshaped cascade may decide its engine moment on the spot, or as it always did.
    bend(evidence, faults);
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
