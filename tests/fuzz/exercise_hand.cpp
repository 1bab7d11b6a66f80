#include "tests/fuzz/exercise_hand.h"

#include "app/tasks/check/divergence_json.h"
#include "app/tasks/check/explanation_json.h"
#include "app/tasks/options/game_fit.h"
#include "model/scoring/dart_math.h"
#include "model/words/divergence_words.h"
#include "model/words/verdict_words.h"
#include "recorder/json/ruleset_text.h"
#include "tests/fuzz/fuzzer.h"

namespace cascade::fuzz {
namespace {

void exerciseTimeline(const Evaluation& evaluation) {
    const Timeline timeline = layOut(evaluation.lanes());
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
            cellText(timeline, row, lane);
        }
    }
    for (const Lane& lane : timeline.lanes) {
        for (const Divergence& found : lane.comparison.divergences) {
            require(!describe(found, timeline.lanes[*lane.against].track, lane.track).empty(),
                    "a finding has words");
        }
    }
    require(timeline.firstDivergence().has_value() == (evaluation.verdict.status == Status::Diverged),
            "the timeline shows a divergence exactly when the verdict has one");
}

void exerciseExplanation(const Evaluation& evaluation, const CheckSettings& settings) {
    const Explanation why = explain(evaluation, settings);
    require(why.reasons.size() == why.events.size(), "each event has a reason");
    int64_t sum = 0;
    for (const Share& share : why.shares.parts) {
        sum = wrappingAdd(sum, share.points);
    }
    require(sum == why.score.value_or(0) || (why.shares.parts.empty() && why.events.size() < 2),
            "the shares add up to the score");
    explanationJson(evaluation, why);
}

} // namespace

void exerciseHand(const Hand& hand) {
    const RuleBook demo{{demoRuleset()}};
    for (const CheckSettings& settings :
         {CheckSettings(), {.rules = demo}, {.rules = demo, .recordedAmounts = true}}) {
        const Evaluation evaluation = evaluate(hand, settings);
        require(!sentenceOf(evaluation).empty(), "every hand gets a sentence");
        if (evaluation.error) {
            continue;
        }
        std::string lines;
        appendDivergenceLines(lines, evaluation);
        require(lines.empty() != (evaluation.verdict.status == Status::Diverged),
                "a hand diverges exactly when it has findings");
        exerciseTimeline(evaluation);
        exerciseExplanation(evaluation, settings);
    }
}

} // namespace cascade::fuzz
