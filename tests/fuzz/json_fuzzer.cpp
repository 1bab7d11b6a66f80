#include "recorder/json/hand_json.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/record_splitter.h"
#include "recorder/json/ruleset_text.h"
#include "tests/fuzz/exercise_hand.h"
#include "tests/fuzz/fuzzer.h"

namespace cascade::fuzz {

/// Records, and rulesets for the records behind them.
CASCADE_FUZZER(json) {
    RecordSplitter splitter;
    HandParser parser;
    Hand hand;
    size_t offset = 0;
    while (const auto span = splitter.next(input, offset, true)) {
        const std::string_view text = input.substr(span->offset, span->length);
        if (span->fault != SpanFault::None) {
            continue;
        }
        if (!parser.parse(text, hand)) {
            std::vector<Problem> warnings;
            if (auto rules = parseRuleset(text, "rules", warnings)) {
                hand.embeddedRules = std::make_shared<const Ruleset>(std::move(*rules));
            }
            continue;
        }
        Hand again;
        require(parser.parse(handJson(hand), again).has_value(), "what we write can be read");
        require(again.id == hand.id && again.spec == hand.spec, "a spec survives being written");
        for (const TrackId id : recordedTracks) {
            const Track* track = hand.track(id);
            require(track == nullptr ? again.track(id) == nullptr
                                     : again.track(id) != nullptr && *again.track(id) == *track,
                    "a track survives being written");
        }
        exerciseHand(hand);
    }
}

} // namespace cascade::fuzz
