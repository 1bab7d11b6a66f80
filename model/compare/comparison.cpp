#include "model/compare/track_pair.h"

#include <algorithm>

namespace cascade {

TextVerdict judgeShown(const ShownText& text, Field field, const Event& truth, Rounding rounding) {
    if (field == Field::ShownMult) {
        return text.judge(truth.mult, rounding);
    }
    return text.judge(field == Field::ShownChips ? truth.chips : truth.score, rounding);
}

bool disagreeOnScoring(const Track& a, const Track& b) {
    const auto paysNothing = [](const Track& track) {
        const bool onlyTheEnd =
            track.events.empty() || (track.events.size() == 1 && track.events[0].is(EventType::FinalScore));
        return track.hasEvents && onlyTheEnd && !track.mayStopEarly() && scoreOf(track).value_or(0) == 0;
    };
    const auto cascades = [](const Track& track) {
        return std::any_of(track.events.begin(), track.events.end(),
                           [](const auto& event) { return event.is(EventType::HandArchetypeScore); });
    };
    return (paysNothing(a) && cascades(b)) || (paysNothing(b) && cascades(a));
}

Reading readingOf(const Track& reference, const Track& subject, const Alignment& alignment,
                  Rounding rounding) {
    // Text that is no number at all counts double: it is the surer sign of a wrong reading.
    const auto misfit = [&](Reading reading) {
        int total = 0;
        for (size_t position = 0; position < subject.beats.size(); ++position) {
            const int index = alignment.links[position].reference;
            for (const Field field : shownFieldList) {
                if (index == Alignment::none || !subject.events[position].has(field) ||
                    subject.beats[position].interrupted) {
                    continue;
                }
                const RecordedEvent& truth = reference.events[static_cast<size_t>(index)];
                const std::string& text = subject.beats[position].shown(field);
                if (!parseShown(text, reading)) {
                    total += 2;
                } else if (truth.has(valueShownBy(field)) &&
                           judgeShown({text, reading, {}}, field, truth.values, rounding) ==
                               TextVerdict::Wrong) {
                    ++total;
                }
            }
        }
        return total;
    };
    const Reading usual = subject.locale.empty()
                              ? Reading::DecimalPoint
                              : readingFor(subject.locale.text()).value_or(Reading::DecimalPoint);
    const Reading other = otherThan(usual);
    const int asUsual = misfit(usual);
    return asUsual > 0 && misfit(other) < asUsual ? other : usual;
}

Comparison compare(const Track& reference, const Track& subject, const CompareContext& context,
                   bool presentation) {
    Comparison result{.alignment = align(reference.events, subject.events)};
    const TrackPair pair{reference, subject, context, presentation, result};
    if (reference.hasEvents && subject.hasEvents) {
        compareSteps(pair);
        compareValues(pair);
        if (pair.presentation) {
            compareBeats(pair);
        }
    }
    compareBareScores(pair);
    if (!result.agrees() && disagreeOnScoring(reference, subject)) {
        // Whether the hand scores at all is one decision.
        std::for_each(result.divergences.begin() + 1, result.divergences.end(),
                      [](Divergence& found) { found.echo = true; });
    }
    std::stable_sort(result.divergences.begin(), result.divergences.end(),
                     [](const Divergence& a, const Divergence& b) {
                         return std::pair(a.index, a.echo) < std::pair(b.index, b.echo);
                     });
    return result;
}

} // namespace cascade
