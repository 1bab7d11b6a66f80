#include "model/features/runs/hand_change.h"

#include "model/causes/one_hand/diagnosis.h"
#include "model/features/runs/spec_changes.h"
#include "model/reference/completed_track.h"
#include "model/words/divergence_words.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Two runs of one UI are held to each other's text; their timing is the clock's and is left out.
Comparison compareVersions(const Track& a, const Track& b, const CompareContext& context) {
    Comparison comparison = compare(a, b, context, false);
    for (size_t position = 0; position < b.beats.size() && !a.beats.empty(); ++position) {
        const int index = comparison.alignment.link(position).reference;
        const auto at = static_cast<size_t>(index);
        if (index == Alignment::none || a.beats[at].interrupted || b.beats[position].interrupted) {
            continue;
        }
        for (const Field field : {Field::ShownChips, Field::ShownMult, Field::ShownScore}) {
            if (a.events[at].has(field) && b.events[position].has(field)) {
                comparison.compared.add(field);
                if (a.beats[at].shown(field) != b.beats[position].shown(field)) {
                    comparison.divergences.push_back({DivergenceKind::Shown, field, index,
                                                      static_cast<int>(position), valueOf(a, at, field),
                                                      valueOf(b, position, field), !comparison.agrees()});
                }
            }
        }
    }
    std::ranges::stable_sort(comparison.divergences, {}, &Divergence::index);
    return comparison;
}

std::string wherePartsFrom(const Track& a, const Track& b, const Comparison& comparison,
                           const HandChange& change) {
    if (comparison.agrees() || change.byScoreAlone) {
        return fmt::format("the score is {}, with no events to say why",
                           change.scoreB < change.scoreA ? "lower" : "higher");
    }
    const Symptom symptom = symptomOf(firstCause(comparison), a, b);
    return "they first differ at " + topicOf(symptom.kind, symptom.field, symptom.type);
}

HandChange changeOfTracks(const Evaluation* a, const Evaluation* b, std::pair<TrackId, TrackId> ids,
                          CompareOptions options) {
    HandChange result;
    Track resolvedA;
    Track resolvedB;
    const Track* trackA = a != nullptr ? trackInRun(*a, ids.first, resolvedA) : nullptr;
    const Track* trackB = b != nullptr ? trackInRun(*b, ids.second, resolvedB) : nullptr;
    if (trackA != nullptr) {
        result.trackA = ids.first;
        result.scoreA = runScore(*trackA);
    }
    if (trackB != nullptr) {
        result.trackB = ids.second;
        result.scoreB = runScore(*trackB);
    }
    if (a == nullptr || b == nullptr) {
        result.change = a == nullptr ? Change::Added : Change::Removed;
        return result;
    }
    result.words = specChanges(a->hand.spec, b->hand.spec);
    result.specChanged = !result.words.empty();
    bool compared = false;
    if (trackA != nullptr && trackB != nullptr) {
        const Comparison comparison =
            compareVersions(*trackA, *trackB, {b->spec(), a->rules().conventions, {}, options});
        compared = !comparison.compared.empty();
        result.byScoreAlone = !trackA->hasEvents || !trackB->hasEvents;
        result.index =
            comparison.agrees() ? std::nullopt : std::optional(comparison.divergences.front().index);
        const bool otherScore = result.scoreA && result.scoreB && result.scoreA != result.scoreB;
        if (!result.specChanged && (result.index || otherScore)) {
            result.words = {wherePartsFrom(*trackA, *trackB, comparison, result)};
            result.diagnosable = !result.byScoreAlone;
        }
    } else if (trackA != nullptr) {
        result.words.push_back(fmt::format("the {} track is no longer recorded", nameOf(ids.second)));
    } else if (trackB != nullptr) {
        result.words.push_back(fmt::format("the {} track is new", nameOf(ids.first)));
    }
    result.change = !result.words.empty() ? Change::Changed : (compared ? Change::Same : Change::NotCompared);
    return result;
}

HandChange changeToApprove(const Evaluation& a, const Evaluation& b, TrackId from, CompareOptions options) {
    const Track* recorded = from == TrackId::Resolver ? nullptr : b.hand.track(from);
    if (from != TrackId::Resolver &&
        (recorded == nullptr || recorded->mayStopEarly() || (!recorded->hasEvents && !recorded->score))) {
        return {.change = Change::NotCompared};
    }
    HandChange change = changeOfTracks(&a, &b, {TrackId::Golden, from}, options);
    const bool lacksGolden = !change.trackA || change.change == Change::NotCompared;
    if (lacksGolden) {
        change.change = Change::Changed;
        change.words = {std::string(noGoldenYet)};
    }
    change.goldenIsCurrent = !change.differs();
    // A rule's doubles may be a last bit off the game's, so this is never exact.
    HandChange departure = from == TrackId::Resolver && b.expected
                               ? changeOfTracks(&b, &b, {TrackId::Rules, from}, {})
                               : HandChange();
    change.departs = departure.departs = departure.differs();
    departure.goldenIsCurrent = change.goldenIsCurrent;
    return change.departs && (lacksGolden || change.goldenIsCurrent) ? departure : change;
}

} // namespace

HandChange changeBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides) {
    if ((a != nullptr && a->error) || (b != nullptr && b->error)) {
        return {.change = Change::Unreadable};
    }
    const auto trackOf = [](const Evaluation* hand, const RunSide& side) {
        return hand != nullptr ? side.trackFor(hand->hand) : TrackId::Resolver;
    };
    const CompareOptions options = sides.b.settings.compare;
    if (sides.approving) {
        return changeToApprove(*a, *b, *sides.b.track, options);
    }
    HandChange change = changeOfTracks(a, b, {trackOf(a, sides.a), trackOf(b, sides.b)}, options);
    // Goldens stay as they were approved, whatever the game has come to do.
    const auto hasHarness = [](const Evaluation* hand, const RunSide& side) {
        return !side.track && hand->hand.track(TrackId::Harness) != nullptr;
    };
    if (!change.differs() && (change.trackA == TrackId::Golden || change.trackB == TrackId::Golden) &&
        hasHarness(a, sides.a) && hasHarness(b, sides.b)) {
        HandChange ofHarness = changeOfTracks(a, b, {TrackId::Harness, TrackId::Harness}, options);
        return ofHarness.differs() || change.change == Change::NotCompared ? ofHarness : change;
    }
    return change;
}

std::pair<std::optional<Track>, std::optional<Track>> tracksOf(const HandChange& change, const Evaluation* a,
                                                               const Evaluation* b) {
    const auto trackOf = [](const Evaluation* hand, std::optional<TrackId> id) {
        return id ? std::optional(hand->trackOf(*id)) : std::nullopt;
    };
    return {trackOf(change.trackA == TrackId::Rules ? b : a, change.trackA), trackOf(b, change.trackB)};
}

Timeline timelineBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides,
                         const std::string& nameA, const std::string& nameB) {
    auto [trackA, trackB] = tracksOf(changeBetween(a, b, sides), a, b);
    std::vector<Lane> lanes;
    if (trackA) {
        lanes.push_back({.name = nameA, .track = std::move(*trackA)});
    }
    if (trackB) {
        lanes.push_back({.name = nameB, .track = std::move(*trackB)});
    }
    if (lanes.size() == 2) {
        lanes[1].against = 0;
        lanes[1].comparison = compareVersions(lanes[0].track, lanes[1].track,
                                              {b->spec(), b->conventions, {}, sides.b.settings.compare});
    }
    // Only now, since what a side leaves out is not to be compared.
    for (Lane& lane : lanes) {
        const Evaluation& hand = a == nullptr || (b != nullptr && &lane == &lanes.back()) ? *b : *a;
        if (const Audit own = audit(hand.spec(), lane.track, AllowedConventions::any(hand.conventions));
            own.addsUp) {
            complete(lane.track, hand.spec(), own.conventions);
        }
    }
    return lanes.empty() ? Timeline() : layOut(std::move(lanes));
}

} // namespace cascade
