#include "app/tasks/options/game_fit.h"
#include "model/features/filter/completion.h"
#include "model/features/filter/filter.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/ruleset_text.h"
#include "tests/fuzz/fuzzer.h"

namespace cascade::fuzz {
namespace {

constexpr std::string_view filteredRecord =
    R"({"id": "run/1", "meta": {"build": "1.4", "ante": 3, "note": "too low"},
    "spec": {"cards": ["AS", "9H"], "archetype": "charlie", "arcana": ["empress", "tower", "star"]},
    "golden": {"score": 5},
    "ui": {"events": [{"type": "PipScore", "source": "AS", "atMs": 0, "chips": 11}, {"type": "Confetti", "atMs": 9}]}})";

const Evaluation& filteredHand() {
    static const Evaluation evaluation = [] {
        Hand hand;
        require(HandParser().parse(filteredRecord, hand).has_value(), "the record is readable");
        return evaluate(hand, {.rules = {.given = {demoRuleset()}}});
    }();
    return evaluation;
}

} // namespace

CASCADE_FUZZER(filter) {
    const Evaluation& evaluation = filteredHand();
    static const Timeline timeline = layOut(evaluation.lanes());
    FilterVocabulary vocabulary;
    vocabulary.learn(evaluation.hand);
    for (const size_t cursor : {input.size(), input.size() / 2}) {
        const FilterCompletions offered = completeFilter(input, cursor, vocabulary);
        require(offered.offset + offered.length <= input.size(), "a completion replaces part of the text");
    }
    const auto filter = Filter::parse(input);
    if (!filter) {
        require(filter.error().offset + filter.error().length <= input.size(),
                "an error points into the text");
        return;
    }
    const auto opposite = Filter::parse("not (" + std::string(input) + ")");
    require(!opposite || opposite->matches(evaluation) != filter->matches(evaluation),
            "not gives the opposite");
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        require(!filter->matchesRow(evaluation, timeline, row) || filter->mayMatchRow(evaluation),
                "no hand with a matching row is passed over");
    }
}

} // namespace cascade::fuzz
