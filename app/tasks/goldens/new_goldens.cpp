#include "app/tasks/goldens/new_goldens.h"

#include "app/tasks/goldens/cause_parts.h"

namespace cascade {
namespace {

Track valuesOf(const Track& source) {
    Track golden{.hasEvents = source.hasEvents, .events = source.events, .score = source.score};
    for (RecordedEvent& event : golden.events) {
        event.fields = event.fields - beatFields;
    }
    return golden;
}

} // namespace

bool Approval::takesAllOf(const RunComparison& comparison, uint32_t position) const {
    return hand ? hand == position
                : std::ranges::includes(causes, comparison.causesOf(comparison.hands[position]));
}

bool Approval::takesSomeOf(const RunComparison& comparison, uint32_t position) const {
    const auto isAccepted = [&](uint32_t cause) { return causes.contains(cause); };
    return takesAllOf(comparison, position) ||
           (byName && std::ranges::any_of(comparison.causesOf(comparison.hands[position]), isAccepted));
}

std::vector<NewGoldenHand> newGoldensFor(const RunComparison& comparison, const Approval& approval,
                                         std::span<const uint32_t> hands) {
    const TrackId from = *comparison.runs.sides.b.track;
    const auto versions = readVersions(
        comparison.runs, mapped(hands, [&](uint32_t hand) { return comparison.hands[hand].pair; }));
    std::vector<NewGoldenHand> goldens(hands.size());
    for (size_t i = 0; i < hands.size(); ++i) {
        const Evaluation& now = *versions[i].b;
        auto& [hand, unsteady] = goldens[i];
        unsteady = now.error || versions[i].a->error ||
                   (from != TrackId::Resolver && now.hand.track(from) == nullptr) ||
                   digestOf(now.trackOf(from)) != comparison.goldens[hands[i]].digest;
        if (unsteady) {
            continue;
        }
        hand.id = now.hand.id;
        hand.spec = now.hand.spec;
        hand.embeddedRules = now.hand.embeddedRules;
        if (approval.takesAllOf(comparison, hands[i])) {
            hand.addTrack(TrackId::Golden) =
                valuesOf(from == TrackId::Resolver ? now.resolverRecord() : *now.hand.track(from));
        } else if (const auto track = changedBy(approval.causes, comparison, hands[i], versions[i])) {
            // Or it would stay red after the rejected bug was fixed, for a change that had been accepted.
            hand.addTrack(TrackId::Golden) = *track;
        }
    }
    return goldens;
}

} // namespace cascade
