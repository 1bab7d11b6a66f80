#include "app/session/hands/seen_score.h"

#include "model/compare/shown_text.h"
#include "model/text/numbers.h"

namespace cascade::gui {

SeenScore seenScore(const Evaluation& evaluation) {
    const Track* ui = evaluation.error ? nullptr : evaluation.hand.track(TrackId::Ui);
    if (ui == nullptr) {
        return {};
    }
    const bool diverged = evaluation.verdict.status == Status::Diverged;
    const auto score = scoreOf(*ui);
    const auto last = finalScoreAt(*ui);
    if (!last || *last >= ui->beats.size() || ui->beats[*last].score.empty()) {
        return {score ? grouped(*score) : "", score, diverged && score && *score != evaluation.score()};
    }
    const std::string& text = ui->beats[*last].score;
    const ShownText shown(text, readingFor(ui->locale.text()).value_or(Reading::DecimalPoint),
                          ui->locale.text());
    const auto number = shown.number();
    constexpr double largest = 9e18;
    return {text, number ? static_cast<int64_t>(std::clamp(number->approximate(), -largest, largest)) : score,
            diverged && shown.judge(evaluation.score(), evaluation.rules().animator.shownRounding) ==
                            TextVerdict::Wrong};
}

} // namespace cascade::gui
