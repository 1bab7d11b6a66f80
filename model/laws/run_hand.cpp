#include "model/laws/run_hand.h"

#include "model/scoring/steps.h"
#include "model/text/numbers.h"
#include "model/text/short_text.h"

#include <cmath>

namespace cascade {

std::optional<RunPlace> runPlaceOf(const Hand& hand) {
    const std::string_view run = hand.metaValue("run");
    const auto number = run.empty() || run == "null" ? std::nullopt : wholeNumberIn(hand.metaValue("hand"));
    // The numbers on either side have to exist too.
    if (!number || *number == INT64_MIN || *number == INT64_MAX) {
        return std::nullopt;
    }
    const std::hash<std::string_view> hash;
    return RunPlace{hash(hand.origin.file.text()) * goldenRatioBits + hash(run), *number};
}

void RunHand::assign(const Hand& hand, const Ruleset& under) {
    spec = hand.spec;
    meta = hand.meta;
    id = hand.id;
    origin = hand.origin;
    rules = &under;
    embeddedRules = hand.embeddedRules;
    score = scores(spec) ? std::nan("") : 0;
    for (const TrackId which : {TrackId::Ui, TrackId::Harness}) {
        if (const auto recorded = hand.track(which) != nullptr ? scoreOf(*hand.track(which)) : std::nullopt) {
            score = static_cast<double>(*recorded);
        }
    }
}

Tenure tenureOf(const HandSpec& spec, Name id) {
    Tenure tenure;
    for (const auto& [place, effects] :
         {std::pair(Place::HouseRule, &spec.houseRules), {Place::Arcanum, &spec.arcana}}) {
        for (int32_t slot = 0; slot < std::ssize(*effects); ++slot) {
            if ((*effects)[static_cast<size_t>(slot)].id == id) {
                tenure = {{place, slot}, tenure.copies + 1};
            }
        }
    }
    return tenure;
}

} // namespace cascade
