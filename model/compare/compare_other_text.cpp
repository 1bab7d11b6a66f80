#include "model/compare/event_words.h"
#include "model/compare/pop_up.h"
#include "model/compare/track_pair.h"

namespace cascade {
namespace {

void comparePopUp(const TrackPair& pair, size_t position) {
    const Track& ui = pair.subject;
    const auto index = static_cast<size_t>(pair.link(position).reference);
    const auto heldTo = [&](const Track& track, size_t at) {
        return judgePopUp(ui.beats[position].label, track, at, pair.result.reading,
                          pair.context.animator.shownRounding, ui.locale.text());
    };
    const TextVerdict verdict = heldTo(pair.reference, index);
    if (verdict != TextVerdict::Unread) {
        pair.result.compared.add(Field::ShownLabel);
    }
    if (verdict == TextVerdict::Wrong) {
        // It is an echo if it shows faithfully the wrong amount that the UI was given.
        pair.report(DivergenceKind::Shown, Field::ShownLabel, position,
                    amountsOf(pair.reference.events[index]), ui.beats[position].label,
                    heldTo(ui, position) == TextVerdict::Right);
    }
}

/// A counter that was stopped on its way may show any value between its start and the most that it reaches in
/// the hand.
void compareUnsettledCounters(const TrackPair& pair, size_t position) {
    // Flutter's springiest curve, elasticOut, overshoots by 37%.
    constexpr double overshoot = 1.4;
    const Track& ui = pair.subject;
    const auto& events = pair.reference.events;
    for (const Field text :
         filtered(shownFieldList, [&](Field own) { return ui.events[position].has(own); })) {
        const Field field = valueShownBy(text);
        const auto number =
            ShownText(ui.beats[position].shown(text), pair.result.reading, ui.locale.text()).number();
        double most = 0;
        bool known = pair.counterpart(position)->has(field) && !pair.reference.mayStopEarly();
        for (const RecordedEvent& event : events) {
            known &= event.has(field) || field == Field::Score;
            most = std::max(most, withValueShownBy(text, event.values,
                                                   [](auto value) { return static_cast<double>(value); }));
        }
        if (known && number &&
            number->range(pair.context.animator.shownRounding).low > overshoot * std::max(most, 1.0)) {
            const auto index = static_cast<size_t>(pair.link(position).reference);
            pair.result.compared.add(text);
            pair.report(DivergenceKind::Shown, text, position, valueOf(pair.reference, index, field),
                        ui.beats[position].shown(text), !pair.result.agrees());
        }
    }
}

void comparePreview(const TrackPair& pair, int64_t score) {
    const std::string& text = *pair.subject.preview;
    const TextVerdict verdict = judgeScoreText(text, score, pair);
    const auto has = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
    const bool isOnlyAnEstimate =
        std::ranges::any_of(std::array{"~", "≈", "<", ">", "≤", "≥", "?"}, has) || text.ends_with('+');
    if (verdict == TextVerdict::Unread || (verdict == TextVerdict::Wrong && isOnlyAnEstimate)) {
        ++pair.result.texts.unread;
        return;
    }
    pair.result.compared.add(Field::Preview);
    if (verdict == TextVerdict::Wrong) {
        const auto index =
            static_cast<int>(finalScoreAt(pair.reference).value_or(pair.reference.events.size()));
        const auto own = scoreOf(pair.subject);
        const bool echo = own && judgeScoreText(text, *own, pair) == TextVerdict::Right;
        pair.result.divergences.push_back(
            {DivergenceKind::Shown, Field::Preview, index, -1, score, text, echo});
    }
}

} // namespace

void compareOtherText(const TrackPair& pair) {
    for (size_t position = 0; position < pair.subject.beats.size(); ++position) {
        if (pair.counterpart(position) == nullptr) {
            continue;
        }
        // On the first beat the counters may still be the last hand's.
        if (pair.interrupted(position) && position > 0) {
            compareUnsettledCounters(pair, position);
        } else if (pair.subject.events[position].has(Field::ShownLabel) && !pair.interrupted(position)) {
            comparePopUp(pair, position);
        }
    }
    // A preview says what the hand is worth if it wins.
    if (const auto score = pair.subject.preview ? scoreOf(pair.reference) : std::nullopt;
        score && pair.context.spec.outcome == Outcome::Win) {
        comparePreview(pair, *score);
    }
}

} // namespace cascade
