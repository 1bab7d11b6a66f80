#include "model/features/runs/hand_change.h"

#include "model/features/runs/change_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

/// The quick answer for the many hands that did not change.
bool plainlySame(const Track& a, const Track& b, bool exact) {
    const auto same = [exact](const RecordedEvent& x, const RecordedEvent& y) {
        return x.knownType() && y.is(x.values.type) &&
               differingFields(x.values, y.values, comparableFields(x, y), exact).empty();
    };
    return !a.events.empty() && a.beats.empty() && scoreOf(a) == scoreOf(b) &&
           std::equal(a.events.begin(), a.events.end(), b.events.begin(), b.events.end(), same);
}

/// Two runs of one UI are held to each other's text; their timing is the clock's and is left out.
Comparison compareVersions(const Track& a, const Track& b, const CompareContext& context) {
    Comparison comparison = compare(a, b, context, false);
    for (size_t position = 0; position < b.beats.size() && !a.beats.empty(); ++position) {
        const int index = comparison.alignment.links[position].reference;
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
    std::stable_sort(comparison.divergences.begin(), comparison.divergences.end(),
                     [](const Divergence& x, const Divergence& y) { return x.index < y.index; });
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
    if (plainlySame(a.track, b.track, options.exact)) {
        return true;
    }
    // Each track is redone by the other's conventions, or a change of those would pass for an echo.
    Comparison comparison = compareVersions(a.track, b.track, {b.spec, a.rules.conventions, {}, options});
    if (!comparison.agrees()) {
        doubtEchoes(a, b, options, comparison);
        result.index = comparison.divergences.front().index;
    }
    for (std::string& words : named ? resultChanges(a, b, comparison) : std::vector<std::string>()) {
        if (std::find(result.causes.begin(), result.causes.end(), words) == result.causes.end()) {
            result.causes.push_back(std::move(words));
        }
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

HandChange changeBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides) {
    if ((a != nullptr && a->error) || (b != nullptr && b->error)) {
        return {.change = Change::Unreadable};
    }
    HandChange result;
    Track resolvedA;
    Track resolvedB;
    const Track* trackA = a != nullptr ? trackInRun(*a, sides.a, resolvedA) : nullptr;
    const Track* trackB = b != nullptr ? trackInRun(*b, sides.b, resolvedB) : nullptr;
    if (trackA != nullptr) {
        result.trackA = sides.a.trackFor(a->hand);
        result.scoreA = runScore(*trackA);
    }
    if (trackB != nullptr) {
        result.trackB = sides.b.trackFor(b->hand);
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
        compared = compareResults({a->hand.spec, *trackA, a->rules()}, {b->hand.spec, *trackB, b->rules()},
                                  sides.b.settings.compare, !spec.anotherHand, result);
    } else if (trackA != nullptr) {
        result.causes.push_back(
            fmt::format("the {} track: no longer recorded", nameOf(sides.b.trackFor(b->hand))));
    } else if (trackB != nullptr) {
        result.causes.push_back(fmt::format("the {} track: new", nameOf(sides.a.trackFor(a->hand))));
    }
    result.change =
        !result.causes.empty() ? Change::Changed : (compared ? Change::Same : Change::NotCompared);
    return result;
}

Timeline timelineBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides,
                         const std::string& nameA, const std::string& nameB) {
    std::vector<Lane> lanes;
    const auto add = [&](const Evaluation* hand, const RunSide& side, const std::string& name) {
        Track resolved;
        const Track* track = hand != nullptr && !hand->error ? trackInRun(*hand, side, resolved) : nullptr;
        if (track == nullptr) {
            return;
        }
        Lane lane{.name = name, .track = *track};
        if (!lanes.empty()) {
            lane.against = 0;
            lane.comparison = compareVersions(
                lanes[0].track, *track, {hand->hand.spec, hand->conventions, {}, side.settings.compare});
        }
        lanes.push_back(std::move(lane));
    };
    add(a, sides.a, nameA);
    add(b, sides.b, nameB);
    return lanes.empty() ? Timeline() : layOut(std::move(lanes));
}

} // namespace cascade
