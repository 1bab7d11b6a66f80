#include "recorder/json/hand_json.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/record_splitter.h"
#include "recorder/json/ruleset_text.h"
#include "tests/fuzz/exercise_hand.h"
#include "tests/fuzz/fuzzer.h"

#include <fmt/format.h>

#include <charconv>

namespace cascade::fuzz {
namespace {

/// A record is read as it streams by, which checks only what is asked for. A `meta` is parsed whole.
void holdToTheTree(std::string_view text, const tl::expected<void, HandError>& parsed, const Hand& hand) {
    const auto tree = HandParser().parseMeta(text);
    if (!parsed) {
        require(!tree || parsed.error().cause != "not valid JSON", "valid JSON is not called invalid");
        return;
    }
    require(tree.has_value(), "only valid JSON is read");
    Hand fresh;
    require(HandParser().parse((*tree)->original, fresh).has_value() && fresh.spec == hand.spec,
            "a spec depends neither on its spacing nor on the hand before it");
}

/// Puts each number of `text` to both readers: the stream's, as a spec's cap, and the tree's, as a ruleset's.
void holdNumbersToTheLibrary(std::string_view text, HandParser& parser) {
    Hand hand;
    for (size_t at = 0, end = 0; (at = text.find_first_of("-0123456789", end)) != std::string_view::npos;) {
        end = std::min(text.size(), text.find_first_not_of("0123456789+-.eE", at));
        const std::string_view token = text.substr(at, end - at);
        double number = 0;
        if (std::from_chars(token.data(), token.data() + token.size(), number).ec != std::errc()) {
            continue;
        }
        std::vector<Problem> warnings;
        const auto rules = parseRuleset(fmt::format(R"({{"mercyCap":{}}})", token), "rules", warnings);
        require(!rules || rules->mercyCap == number, "a ruleset's number is the one that from_chars reads");
        require(!parser.parse(fmt::format(R"({{"spec":{{"cards":[],"mercyCap":{}}}}})", token), hand) ||
                    hand.spec.mercyCap == number,
                "a record's number is the one that from_chars reads");
    }
}

} // namespace

/// Records, and rulesets for the records behind them.
CASCADE_FUZZER(json) {
    RecordSplitter splitter;
    HandParser parser;
    Hand hand;
    holdNumbersToTheLibrary(input, parser);
    size_t offset = 0;
    while (const auto span = splitter.next(input, offset, true)) {
        const std::string_view text = input.substr(span->offset, span->length);
        if (span->fault != SpanFault::None) {
            continue;
        }
        const auto parsed = parser.parse(text, hand);
        holdToTheTree(text, parsed, hand);
        if (!parsed) {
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
