#include "model/compare/track_pair.h"

#include <algorithm>
#include <bit>

namespace cascade {

namespace {

/// All the pairs of events together. Sets the count of texts.
[[gnu::flatten]] EventTest testValues(const TrackPair& pair, const Agreement& agreement) {
    EventTest all;
    TextCount& texts = pair.result.texts = {.beats = pair.presentation ? pair.subject.events.size() : 0};
    for (size_t position = 0; position < pair.subject.events.size(); ++position) {
        const RecordedEvent& actual = pair.subject.events[position];
        const RecordedEvent* expected = pair.counterpart(position);
        if (expected == nullptr) {
            continue;
        }
        const EventTest test = agreement.test(position, expected->values, knownFields(*expected, actual));
        all.wrong |= test.wrong;
        all.compared |= test.compared;
        all.misspelt |= test.misspelt;
        if (pair.presentation) {
            texts.chips += test.compared.has(Field::ShownChips) ? 1 : 0;
            texts.mult += test.compared.has(Field::ShownMult) ? 1 : 0;
            texts.unread += test.unread.empty() ? 0 : std::popcount(test.unread.bits());
            texts.earlyScores +=
                actual.has(Field::ShownScore) && !expected->is(EventType::FinalScore) ? 1 : 0;
        }
    }
    return all;
}

Reading usualReadingOf(const Track& ui) {
    return ui.locale.empty() ? Reading::DecimalPoint
                             : readingFor(ui.locale.text()).value_or(Reading::DecimalPoint);
}

} // namespace

bool disagreeOnScoring(const Track& a, const Track& b) {
    const auto paysNothing = [](const Track& track) {
        const bool onlyTheEnd =
            track.events.empty() || (track.events.size() == 1 && track.events[0].is(EventType::FinalScore));
        return track.hasEvents && onlyTheEnd && !track.mayStopEarly() && scoreOf(track).value_or(0) == 0;
    };
    const auto cascades = [](const Track& track) {
        return track.first(EventType::HandArchetypeScore) != nullptr;
    };
    return (paysNothing(a) && cascades(b)) || (paysNothing(b) && cascades(a));
}

Reading readingOf(const Track& reference, const Track& subject, const Alignment& alignment,
                  Rounding rounding) {
    // Text that is no number at all counts double: it is the surer sign of a wrong reading.
    const auto misfit = [&](Reading reading) {
        int total = 0;
        for (size_t position = 0; position < subject.beats.size(); ++position) {
            const int index = alignment.link(position).reference;
            for (const Field field : shownFieldList) {
                if (index == Alignment::none || !subject.events[position].has(field) ||
                    subject.beats[position].interrupted) {
                    continue;
                }
                const RecordedEvent& truth = reference.events[static_cast<size_t>(index)];
                const std::string& text = subject.beats[position].shown(field);
                const bool known = truth.has(valueShownBy(field));
                if (!known || !withValueShownBy(field, truth.values, [&](auto value) {
                        return spells(text, value, reading, rounding);
                    })) {
                    total += parseShown(text, reading) ? int{known} : 2;
                }
            }
        }
        return total;
    };
    const Reading usual = usualReadingOf(subject);
    const Reading other = otherThan(usual);
    const int asUsual = misfit(usual);
    return asUsual > 0 && misfit(other) < asUsual ? other : usual;
}

Reading readingOf(const Track& ui, Rounding rounding) {
    return readingOf(ui, ui, align(ui.events, ui.events), rounding);
}

Comparison compare(const Track& reference, const Track& subject, const CompareContext& context,
                   bool presentation) {
    Comparison result{.alignment = align(reference.events, subject.events)};
    const TrackPair pair{reference, subject, context, presentation, result};
    Agreement agreement(subject, context.options.exact);
    if (presentation) {
        result.reading = usualReadingOf(subject);
        agreement.judgeScreen(result.reading, context.animator.shownRounding);
    }
    if (reference.hasEvents && subject.hasEvents) {
        if (!result.alignment.sameSteps || subject.events.empty()) {
            compareSteps(pair);
        }
        EventTest test = testValues(pair, agreement);
        if (test.misspelt) {
            result.reading = readingOf(reference, subject, result.alignment, context.animator.shownRounding);
            agreement.judgeScreen(result.reading, context.animator.shownRounding);
            test = testValues(pair, agreement);
        }
        result.compared |= test.compared;
        if (!test.wrong.empty() || !result.agrees()) {
            reportValues(pair, agreement);
        }
        if (pair.presentation) {
            compareBeats(pair);
        }
    }
    compareBareScores(pair);
    if (presentation) {
        compareOtherText(pair);
    }
    if (result.agrees()) {
        return result;
    }
    if (disagreeOnScoring(reference, subject)) {
        // Whether the hand scores at all is one decision.
        std::for_each(result.divergences.begin() + 1, result.divergences.end(),
                      [](Divergence& found) { found.echo = true; });
    }
    std::ranges::stable_sort(result.divergences, [](const Divergence& a, const Divergence& b) {
        return std::pair(a.index, a.echo) < std::pair(b.index, b.echo);
    });
    return result;
}

} // namespace cascade
