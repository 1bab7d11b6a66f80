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

void compareLabels(const TrackPair& pair) {
    for (size_t position = 0; position < pair.subject.beats.size(); ++position) {
        if (pair.subject.events[position].has(Field::ShownLabel) && pair.counterpart(position) != nullptr &&
            !pair.interrupted(position)) {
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
