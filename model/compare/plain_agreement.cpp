#include "model/compare/track_pair.h"
#include "model/hand/field_value.h"
#include "model/text/short_text.h"

namespace cascade {
namespace {

/// Keeps the buffers.
void forgetFindings(Comparison& result) {
    result.divergences.clear();
    result.hitches.clear();
    result.compared = {};
    result.texts = {};
    result.excused = 0;
}

/// Event for event, but that a track that was cut short may jump to the FinalScore.
[[gnu::flatten]] bool linkEqualEvents(const TrackPair& pair) {
    const auto& expected = pair.reference.events;
    const auto& actual = pair.subject.events;
    const bool cutShort = actual.size() < expected.size();
    if (actual.size() > expected.size() || (cutShort && !pair.subject.mayStopEarly())) {
        return false;
    }
    const size_t inStep =
        actual.size() - (cutShort && !actual.empty() && actual.back().is(EventType::FinalScore) ? 1 : 0);
    const auto indexOf = [&](size_t position) { return position < inStep ? position : expected.size() - 1; };
    const bool exact = pair.context.options.exact;
    FieldSet allCompared;
    for (size_t position = 0; const RecordedEvent& event : actual) {
        const RecordedEvent& truth = expected[indexOf(position++)];
        const FieldSet compared = event.fields & comparableFields(event.values.type);
        // What the reference lacks might still set two recorded tracks apart.
        if (!event.knownType() || !truth.is(event.values.type) || !(compared - truth.fields).empty() ||
            !fieldsAgree(truth.values, event.values, compared, exact)) {
            return false;
        }
        allCompared |= compared;
    }
    pair.result.compared |= allCompared;
    // Nothing else looks at the alignment.
    if (pair.presentation || cutShort || actual.empty()) {
        Alignment& alignment = pair.result.alignment;
        alignment.links.resize(actual.size());
        alignment.subjectOf.assign(expected.size(), Alignment::none);
        for (size_t position = 0; position < actual.size(); ++position) {
            alignment.links[position] = {static_cast<int>(indexOf(position)), static_cast<int>(position)};
            alignment.subjectOf[indexOf(position)] = static_cast<int>(position);
        }
    }
    if (cutShort || actual.empty()) {
        compareSteps(pair);
    }
    return true;
}

/// Counters show the same few numbers again and again, so those that were right are remembered.
template <class Value>
bool showsRightly(const std::string& text, Value value, Reading reading, Rounding rounding) {
    struct Sighting {
        TextEnds ends;
        uint64_t value = 0;
        /// The text's length, the reading and the rounding. Never 0 for a real one.
        size_t form = 0;
        bool operator==(const Sighting&) const = default;
    };
    static constinit thread_local std::array<Sighting, 1024> right{};
    const Sighting seen{TextEnds(text), std::bit_cast<uint64_t>(value),
                        1 + text.size() * 4 + static_cast<size_t>(reading) * 2 +
                            static_cast<size_t>(rounding)};
    Sighting& known = right[((seen.ends.hash() + seen.value) * 0x9E3779B97F4A7C15U) >> 54U];
    if (known == seen && text.size() <= TextEnds::wholeUpTo) {
        return true;
    }
    const auto number = parseShown(text, reading);
    if (!number || !number->shows(value, rounding)) {
        return false;
    }
    known = seen;
    return true;
}

[[gnu::flatten]] bool allTextIsRight(const TrackPair& pair, Reading reading) {
    const Rounding rounding = pair.context.animator.shownRounding;
    TextCount texts{.beats = pair.subject.events.size()};
    FieldSet compared;
    for (size_t position = 0; position < pair.subject.beats.size(); ++position) {
        const RecordedEvent& truth = *pair.counterpart(position);
        FieldSet due = pair.subject.events[position].fields & shownFields;
        if (due.has(Field::ShownScore) && !truth.is(EventType::FinalScore)) {
            ++texts.earlyScores;
            due.remove(Field::ShownScore);
        }
        if (pair.interrupted(position)) {
            continue;
        }
        const auto isRight = [&](Field text, auto value) {
            return !due.has(text) ||
                   (truth.has(valueShownBy(text)) &&
                    showsRightly(pair.subject.beats[position].shown(text), value, reading, rounding));
        };
        if (!isRight(Field::ShownChips, truth.values.chips) ||
            !isRight(Field::ShownMult, truth.values.mult) ||
            !isRight(Field::ShownScore, truth.values.score)) {
            return false;
        }
        compared |= due;
        texts.judged += (due - FieldSet{Field::ShownScore}).empty() ? 0 : 1;
    }
    pair.result.texts = texts;
    pair.result.compared |= compared;
    return true;
}

bool allTextIsRight(const TrackPair& pair) {
    // Either reading will do, as it does for `readingOf`, so the one that last did is tried first.
    thread_local Reading reading = Reading::DecimalPoint;
    return allTextIsRight(pair, reading) || allTextIsRight(pair, reading = otherThan(reading));
}

} // namespace

bool plainlyAgrees(const Track& reference, const Track& subject, const CompareContext& context,
                   bool presentation, Comparison& result) {
    if (!reference.hasEvents || !reference.score || reference.mayStopEarly()) {
        return false;
    }
    forgetFindings(result);
    const TrackPair pair{reference, subject, context, presentation, result};
    if (subject.hasEvents) {
        if (!linkEqualEvents(pair) || (presentation && !allTextIsRight(pair))) {
            return false;
        }
        if (presentation) {
            compareBeats(pair);
        }
    }
    // Nearly always the score is in the last event, and has just been compared with it.
    const auto endsOnTheScore = [&](const RecordedEvent& last) {
        return last.is(EventType::FinalScore) && last.has(Field::Score) &&
               last.values.score == reference.score;
    };
    if (subject.score || reference.events.empty() || !endsOnTheScore(reference.events.back())) {
        compareBareScores(pair);
    }
    return result.agrees() && result.hitches.empty();
}

} // namespace cascade
