#include "app/itemmodels/charms/effect_laws.h"

#include "model/laws/law_words.h"
#include "model/laws/run_follower.h"

namespace cascade::gui {

LawsByOwner lawsByOwner(const Ruleset& rules, const Profile& profile) {
    LawsByOwner owners;
    for (const auto& [owner, laws] : rules.laws) {
        owners[owner] = {sentenceOf(laws), finePrintOf(laws)};
    }
    if (!profile.runs) {
        return owners;
    }
    for (const auto& step : profile.runs->broken) {
        std::vector<Name> breakers;
        for (const Ruling& breach : step.second) {
            if (std::ranges::any_of(lawsOf(rules, breach.owner),
                                    [&](const LawPtr& law) { return *law == *breach.law; })) {
                addOnce(breakers, breach.owner);
            }
        }
        for (const Name owner : breakers) {
            owners[owner].brokenAt.push_back({.file = step.first.first, .ordinal = step.first.second});
        }
    }
    return owners;
}

} // namespace cascade::gui
