#include "model/features/runs/hand_change.h"

#include "model/features/runs/change_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// A comparison trusts its reference, but either version may hold a total that its own steps do not
/// explain. So a total is an echo only if it is one both ways round.
void doubtEchoes(const HandVersion& a, const HandVersion& b, CompareOptions options, Comparison& comparison) {
    constexpr FieldSet totals{Field::Chips, Field::Mult, Field::Score};
    for (const Divergence& back :
         compare(b.track, a.track, {a.spec, b.rules.conventions, {}, options}, false).divergences) {
        if (back.echo || !totals.has(back.field)) {
            continue;
        }
        for (Divergence& found : comparison.divergences) {
            found.echo &= found.field != back.field || found.index != back.position;
        }
    }
}

/// False if the tracks have nothing in common to compare.
bool compareResults(const HandVersion& a, const HandVersion& b, CompareOptions options, bool named,
                    HandChange& result) {
    result.byScoreAlone = !a.track.hasEvents || !b.track.hasEvents;
    // Each track is redone by the other's conventions, or a change of those would pass for an echo.
    Comparison comparison = compareVersions(a.track, b.track, {b.spec, a.rules.conventions, {}, options});
    if (!comparison.agrees()) {
        doubtEchoes(a, b, options, comparison);
        result.index = comparison.divergences.front().index;
    }
    for (std::string& words : named ? resultChanges(a, b, comparison) : std::vector<std::string>()) {
        addOnce(result.causes, std::move(words));
    }
    if (result.causes.empty() && result.scoreA && result.scoreB && result.scoreA != result.scoreB) {
        result.causes.emplace_back("the score: another value");
    }
    return !comparison.compared.empty();
}

} // namespace

std::string HandChange::title() const {
    if (change != Change::Changed) {
        return std::string(nameOf(change));
    }
    return fmt::format("{}{}", specChanged ? "in the spec, " : "", fmt::join(causes, "; also "));
}

namespace {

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
    SpecChanges spec = specChanges(a->hand.spec, b->hand.spec);
    result.specChanged = !spec.words.empty();
    result.causes = std::move(spec.words);
    bool compared = false;
    if (trackA != nullptr && trackB != nullptr) {
        compared = compareResults({a->spec(), *trackA, a->rules()}, {b->spec(), *trackB, b->rules()}, options,
                                  !spec.anotherHand, result);
    } else if (trackA != nullptr) {
        result.causes.push_back(fmt::format("the {} track: no longer recorded", nameOf(ids.second)));
    } else if (trackB != nullptr) {
        result.causes.push_back(fmt::format("the {} track: new", nameOf(ids.first)));
    }
    result.change =
        !result.causes.empty() ? Change::Changed : (compared ? Change::Same : Change::NotCompared);
    return result;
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

Timeline timelineBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides,
                         const std::string& nameA, const std::string& nameB) {
    std::vector<Lane> lanes;
    const auto add = [&](const Evaluation* hand, std::optional<TrackId> id, const RunSide& side,
                         const std::string& name) {
        Track resolved;
        const Track* track = hand != nullptr && !hand->error
                                 ? trackInRun(*hand, id.value_or(side.trackFor(hand->hand)), resolved)
                                 : nullptr;
        if (track == nullptr) {
            return;
        }
        Lane lane{.name = name, .track = *track};
        if (!lanes.empty()) {
            lane.against = 0;
            lane.comparison = compareVersions(lanes[0].track, *track,
                                              {hand->spec(), hand->conventions, {}, side.settings.compare});
        }
        lanes.push_back(std::move(lane));
    };
    const HandChange change = changeBetween(a, b, sides);
    add(a, change.trackA, sides.a, nameA);
    add(b, change.trackB, sides.b, nameB);
    return lanes.empty() ? Timeline() : layOut(std::move(lanes));
}

} // namespace cascade
