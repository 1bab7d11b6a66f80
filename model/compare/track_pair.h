#pragma once

#include "model/compare/agreement.h"
#include "model/compare/comparison.h"

namespace cascade {

/// A comparison under way, shared by its passes. Private to model/compare.
struct TrackPair {
    const Track& reference;
    const Track& subject;
    const CompareContext& context;
    /// Whether the subject's beats are judged.
    bool presentation;
    Comparison& result;

    Alignment::Link link(size_t position) const { return result.alignment.link(position); }
    /// The counterpart of the subject's event; null for an extra one.
    const RecordedEvent* counterpart(size_t position) const {
        const int index = link(position).reference;
        return index == Alignment::none ? nullptr : &reference.events[static_cast<size_t>(index)];
    }
    bool interrupted(size_t position) const {
        return subject.events[position].has(Field::Interrupted) && subject.beats[position].interrupted;
    }
    /// A finding at an event that has a counterpart.
    void report(DivergenceKind kind, Field field, size_t position, FieldValue expected, FieldValue actual,
                bool echo) const {
        result.divergences.push_back({kind, field, link(position).reference, static_cast<int>(position),
                                      std::move(expected), std::move(actual), echo});
    }
};

/// Missing, extra and misplaced events.
void compareSteps(const TrackPair& pair);
/// Reports each number and text that fails `agreement`, and finds which of all findings so far are echoes.
void reportValues(const TrackPair& pair, const Agreement& agreement);
/// The scores that are not in an aligned pair of events.
void compareBareScores(const TrackPair& pair);
/// Text for a score, in whichever reading suits it.
TextVerdict judgeScoreText(const std::string& text, int64_t score, const TrackPair& pair);
/// The text that is no settled counter: pop-ups, the preview, and counters that were interrupted.
void compareOtherText(const TrackPair& pair);
/// Gaps between beats, and the dealer's line.
void compareBeats(const TrackPair& pair);

} // namespace cascade
