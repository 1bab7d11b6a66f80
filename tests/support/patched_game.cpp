#include "tests/support/patched_game.h"

#include "recorder/json/hand_json.h"
#include "tests/support/hands.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::testing {

std::string PatchedGame::rules() const {
    return fmt::format(R"({{"archetypes": {{"stand": {{"chips": 10, "mult": 2}}}}, "arcana": {{
  "jester": {{"mult": {}}},
  "anvil": {{"xMult": {}}},
  "miner": {{"chips": {{"add": {}, "per": {{"of": "cards", "suits": ["D"]}}}}}},
  "rose": {{"mult": {{"add": 3, "per": {{"of": "cards", "suits": [{}]}}}}}},
  "twin": {{"copies": "right"}},
  "crier": {{"parts": [{{}}, {{"scales": "others", "by": {{"mult": 1.5}}}}]}},
  "sage": {{"mult": {{"add": 1, "per": {{"of": "$chips", "step": 15}}}}}}}}}})",
                       jesterMult, anvilTimes, minerChips, roseCountsDiamonds ? R"("H", "D")" : R"("H")");
}

std::string PatchedGame::run(size_t hands) const {
    const CheckSettings settings = settingsWith(rules());
    std::mt19937 random(1);
    std::string lines;
    for (size_t number = 0; number < hands; ++number) {
        std::vector<std::string> cards{"KH", "9D"};
        std::vector<std::string> tray{"jester", "anvil", "miner", "rose", "twin", "crier", "sage"};
        for (size_t i = tray.size(); number > 0 && i > 1; --i) {
            std::swap(tray[i - 1], tray[random() % i]);
        }
        tray.resize(number == 0 ? 4 : 1 + random() % 3);
        if (number > 0) {
            cards = mapped(std::array{"2345", "6789", "234"}, [&](std::string_view ranks) {
                const char rank = ranks[random() % ranks.size()];
                return std::string{rank, "SHDC"[random() % 4]};
            });
        }
        Hand hand = handFrom(fmt::format(R"({{"cards": ["{}"], "archetype": "stand", "arcana": ["{}"]}})",
                                         fmt::join(cards, R"(", ")"), fmt::join(tray, R"(", ")")));
        hand.id = fmt::format("h{}", number);
        Track harness = recordedFrom(evaluate(hand, settings, Depth::Resolve).events, {});
        // A game's events seldom say whose copy they are.
        std::ranges::for_each(harness.events,
                              [](RecordedEvent& event) { event.fields = event.fields - noteFields; });
        hand.addTrack(TrackId::Harness) = harness;
        lines += handJson(hand) + "\n";
    }
    return lines;
}

} // namespace cascade::testing
