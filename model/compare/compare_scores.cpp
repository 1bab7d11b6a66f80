#include "model/compare/track_pair.h"

#include <algorithm>

namespace cascade {

TextVerdict judgeScoreText(const std::string& text, int64_t score, const TrackPair& pair) {
    const auto readAs = [&](Reading reading) {
        return ShownText(text, reading, pair.subject.locale.text())
            .judge(score, pair.context.animator.shownRounding);
    };
    const EnumSet<TextVerdict> verdicts{readAs(Reading::DecimalPoint), readAs(Reading::DecimalComma)};
    return verdicts.has(TextVerdict::Right)
               ? TextVerdict::Right
               : (verdicts.has(TextVerdict::Unread) ? TextVerdict::Unread : TextVerdict::Wrong);
}

void compareBareScores(const TrackPair& pair) {
    const auto truth = scoreOf(pair.reference);
    const auto referenceEnd = finalScoreAt(pair.reference);
    const auto subjectEnd = finalScoreAt(pair.subject);
    const int index = static_cast<int>(referenceEnd.value_or(pair.reference.events.size()));
    auto& found = pair.result.divergences;
    if (!truth) {
        return;
    }
    const auto judge = [&](int64_t score, int position) {
        pair.result.compared.add(Field::Score);
        const bool reported = std::ranges::any_of(found, [&](const Divergence& other) {
            return other.field == Field::Score && other.actual == FieldValue(score);
        });
        if (score != *truth && !reported) {
            // Behind events that were already wrong, a bare score says nothing new.
            const bool echo = position < 0 && !found.empty() &&
                              !(subjectEnd && pair.subject.events[*subjectEnd].has(Field::Score));
            found.push_back({DivergenceKind::Value, Field::Score, index, position, *truth, score, echo});
        }
    };

    const bool judgedAsEvent = referenceEnd && pair.reference.events[*referenceEnd].has(Field::Score) &&
                               pair.reference.events[*referenceEnd].values.score == *truth;
    if (subjectEnd && !judgedAsEvent) {
        const RecordedEvent& last = pair.subject.events[*subjectEnd];
        if (last.has(Field::Score)) {
            judge(last.values.score, static_cast<int>(*subjectEnd));
        }
        if (pair.presentation && last.has(Field::ShownScore) && !pair.interrupted(*subjectEnd)) {
            const std::string& text = pair.subject.beats[*subjectEnd].score;
            const TextVerdict verdict = judgeScoreText(text, *truth, pair);
            verdict == TextVerdict::Unread ? void(++pair.result.texts.unread)
                                           : pair.result.compared.add(Field::ShownScore);
            if (verdict == TextVerdict::Wrong) {
                found.push_back({DivergenceKind::Shown, Field::ShownScore, index,
                                 static_cast<int>(*subjectEnd), *truth, text});
            }
        }
    }
    if (pair.subject.score) {
        judge(*pair.subject.score, -1);
    }
}

} // namespace cascade
