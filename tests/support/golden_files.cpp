#include "tests/support/golden_files.h"

#include "recorder/json/hand_json.h"
#include "tests/support/hands.h"

#include <fmt/format.h>

namespace cascade::testing {

std::string magicianRules(int mult) {
    return fmt::format(
        R"({{"name": "magician-{0}", "mercyCap": 100, "arcana": {{"magician": {{"mult": {0}}}}},)"
        R"( "archetypes": {{"stand": {{"chips": 10, "mult": 2}}}}}})",
        mult);
}

std::string goldenLine(const std::string& id, bool holdsMagician, int approvedMult) {
    Hand hand = handFrom(fmt::format(R"({{"cards": ["KS", "9H"], "archetype": "stand", "arcana": [{}]}})",
                                     holdsMagician ? R"("magician")" : ""));
    hand.id = id;
    if (approvedMult != 0) {
        const Events events =
            evaluate(hand, settingsWith(magicianRules(approvedMult)), Depth::Resolve).events;
        hand.addTrack(TrackId::Golden) = recordedFrom(events, {});
    }
    return handJson(hand) + "\n";
}

} // namespace cascade::testing
