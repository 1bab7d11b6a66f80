#include "model/compare/event_words.h"
#include "model/compare/track_pair.h"

#include <algorithm>

namespace cascade {
namespace {

/// How many of the other track's events `track` accounts for. Past that, a skipped or unfinished
/// track may have stopped, or jumped to its FinalScore.
template <class IsLinked>
size_t accountedFor(const Track& track, const Track& other, const IsLinked& isLinked) {
    size_t end = other.events.size();
    // Nothing that a track has left out could come after a score.
    const bool goesOnAfterItsScore = end > 0 && other.first(EventType::FinalScore) != nullptr &&
                                     other.first(EventType::FinalScore) != &other.events.back();
    if (!track.mayStopEarly() || goesOnAfterItsScore) {
        return end;
    }
    while (end > 0 && (!isLinked(end - 1) || other.events[end - 1].is(EventType::FinalScore))) {
        --end;
    }
    return end;
}

/// Moves that cross each other are one finding, so a swap or a reversed run counts once.
void reportMoves(const TrackPair& pair) {
    struct Stretch {
        int first;
        int last;
        int position;
    };
    std::vector<Stretch> stretches;
    for (size_t position = 0; position < pair.subject.events.size(); ++position) {
        if (const Alignment::Link link = pair.link(position); link.moved) {
            stretches.push_back({std::min(link.reference, link.standsAt),
                                 std::max(link.reference, link.standsAt - 1), static_cast<int>(position)});
        }
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::first);
    const auto& links = pair.result.alignment.links;
    int reach = -1;
    for (const Stretch& stretch : stretches) {
        if (stretch.first > reach) {
            // What came in the place of the event that was due.
            const auto early =
                std::ranges::find_if(links, [&](const auto& link) { return link.reference > stretch.first; });
            const auto position =
                static_cast<size_t>(early != links.end() ? early - links.begin() : stretch.position);
            pair.result.divergences.push_back(
                {DivergenceKind::Order, Field::Type, stretch.first, static_cast<int>(position),
                 eventKey(pair.reference.events[static_cast<size_t>(stretch.first)]),
                 eventKey(pair.subject.events[position])});
        }
        reach = std::max(reach, stretch.last);
    }
}

} // namespace

[[gnu::noinline]] void compareSteps(const TrackPair& pair) {

    const auto inSubject = [&](size_t index) {
        return pair.result.alignment.subjectOf(index) != Alignment::none;
    };
    const auto inReference = [&](size_t position) { return pair.counterpart(position) != nullptr; };
    const size_t due = accountedFor(pair.subject, pair.reference, inSubject);
    const size_t vouched = accountedFor(pair.reference, pair.subject, inReference);
    auto& found = pair.result.divergences;

    reportMoves(pair);
    for (size_t index = 0; index < pair.reference.events.size(); ++index) {
        if (!inSubject(index) && index >= due) {
            ++pair.result.excused;
        } else if (!inSubject(index)) {
            found.push_back({DivergenceKind::Missing,
                             Field::Type,
                             static_cast<int>(index),
                             -1,
                             eventKey(pair.reference.events[index]),
                             {}});
        }
    }
    for (size_t position = 0; position < vouched; ++position) {
        if (!inReference(position)) {
            found.push_back({DivergenceKind::Extra,
                             Field::Type,
                             pair.link(position).standsAt,
                             static_cast<int>(position),
                             {},
                             eventKey(pair.subject.events[position])});
        }
    }

    const bool bothSayNothingHappened = pair.reference.events.empty() && pair.subject.events.empty() &&
                                        !pair.subject.mayStopEarly() && !pair.reference.mayStopEarly();
    if (!found.empty() || bothSayNothingHappened) {
        pair.result.compared.add(Field::Type);
    }
}

} // namespace cascade
