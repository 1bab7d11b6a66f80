#pragma once

#include "model/features/explain/explanation.h"

#include <random>

/// Builders for the hands that tests talk about. They throw on bad input, which fails the test.
namespace cascade::testing {

/// The first worked example of docs/rules.md, by ids of the demo ruleset. It scores 3,497.
constexpr std::string_view workedExample =
    R"({"cards": [{"rank": "5", "suit": "S", "sticker": "poly"}, {"rank": "6", "suit": "H", "sticker": "foil"}, "KD"],)"
    R"( "hitCount": 1, "archetype": "twenty-one", "houseRules": ["deputy"], "arcana": ["tower", "magician"]})";

CheckSettings demoSettings();
/// With this ruleset as if given by --rules.
CheckSettings settingsWith(std::string_view rulesetJson);
CheckSettings settingsOf(Ruleset rules);

/// With the profile that these hands settle.
CheckSettings surveyed(const std::vector<Hand>& hands, CheckSettings settings = {});

/// A record or a bare spec, bound to the demo ruleset if it can be.
Hand handFrom(std::string_view json);
HandSpec boundTo(const Ruleset& rules, HandSpec spec);
Events resolved(const HandSpec& spec, const Conventions& conventions = {});
/// A bound spec, under no ruleset but these conventions.
Explanation explained(const HandSpec& spec, const Conventions& conventions = {});
int64_t sumOfShares(const Explanation& why);
/// What a faultless harness records.
Track healthyHarness(const HandSpec& spec, const Conventions& conventions = {});
/// What a faultless animator records of these events: text, times and the dealer's line.
Track animated(const Track& harness, bool slowMode = false);
/// The spec with a faultless harness and UI.
Hand healthyHand(std::string_view json = workedExample);
/// What a game records of the worked example, or a variant, if its magician gives this mult. The demo's
/// gives 4.
Track trackWithMagician(double mult, HandSpec spec = handFrom(workedExample).spec);

/// Any hand that the demo ruleset can score, carrying its numbers.
HandSpec randomSpec(std::mt19937_64& random);

std::string jsonLines(const std::vector<Hand>& hands);

} // namespace cascade::testing
