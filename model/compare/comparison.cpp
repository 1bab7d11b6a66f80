#include "model/compare/track_pair.h"

#include <algorithm>

namespace cascade {

bool showsRightly(const ShownNumber& number, Field field, const Event& truth, Rounding rounding) {
    if (field == Field::ShownMult) {
        return number.shows(truth.mult, rounding);
    }
    return number.shows(field == Field::ShownChips ? truth.chips : truth.score, rounding);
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
    if (const auto settled = subject.locale.empty() ? std::nullopt : readingFor(subject.locale.text())) {
        return *settled;
    }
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
                const auto number = parseShown(subject.beats[position].shown(field), reading);
                if (!number) {
                    total += 2;
                } else if (truth.has(valueShownBy(field)) &&
                           !showsRightly(*number, field, truth.values, rounding)) {
                    ++total;
                }
            }
        }
        return total;
    };
    const int withPoint = misfit(Reading::DecimalPoint);
    return withPoint > 0 && misfit(Reading::DecimalComma) < withPoint ? Reading::DecimalComma
                                                                      : Reading::DecimalPoint;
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
