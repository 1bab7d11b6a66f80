#include "model/learn/effects/learn_rule.h"

#include "model/learn/effects/copy_search.h"
#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_search.h"
#include "model/learn/effects/rule_size.h"

namespace cascade {
namespace {

constexpr size_t mostSearched = 700;

} // namespace

DraftRule draftRule(Sightings sightings, const Rule* previous) {
    if (previous != nullptr && !previous->recorded && !previous->copies() &&
        exceptionsTo(*previous, sightings, 0).empty()) {
        return {*previous, true};
    }
    if (sightings.size() < fewestSightings) {
        return {searchRule(sightings)};
    }
    // Neighbouring hands share their run's state, so they are held out in blocks.
    const size_t block = std::clamp<size_t>(sightings.size() / 16, 1, 32);
    std::array<std::vector<Sighting>, 2> parts;
    for (size_t i = 0; i < sightings.size(); ++i) {
        parts[i / block % 4 == 3 ? 1 : 0].push_back(sightings[i]);
    }
    DraftRule draft{searchRule(spreadOver(parts[0], mostSearched))};
    const size_t inSearched = exceptionsTo(draft.rule, parts[0]).size();
    const size_t inHeldOut = exceptionsTo(draft.rule, parts[1]).size();
    draft.heldOut = inHeldOut <= inSearched;
    if (inSearched + inHeldOut == 0 || inSearched * 4 > parts[0].size()) {
        draft.rule = pruned(std::move(draft.rule), sightings);
        return draft;
    }
    // What it missed may be a rare branch, which only all the sightings show.
    std::vector<Sighting> all = spreadOver(sightings, 2 * mostSearched);
    const std::vector<size_t> wrong = exceptionsTo(draft.rule, sightings);
    for (size_t i = 0; i < std::min<size_t>(wrong.size(), 12) && all.size() < sightings.size(); ++i) {
        all.push_back(sightings[wrong[i]]);
    }
    Rule second = polished(draft.rule, all);
    // A dozen exceptions were plain to the first search already.
    if (inSearched < 12 && !exceptionsTo(second, sightings, 0).empty()) {
        const Rule fresh = searchRule(all);
        second = costOf(fresh, sightings) < costOf(second, sightings) ? fresh : second;
    }
    if (costOf(second, sightings) >= costOf(draft.rule, sightings)) {
        draft.rule = pruned(std::move(draft.rule), sightings);
        return draft;
    }
    second = simplified(pruned(std::move(second), sightings), sightings);
    // A long rule that each new batch of hands makes longer is a list of special cases.
    const double size = sizeOf(second.clauses);
    return {.rule = second, .patchwork = inHeldOut > 1 && size > 60 && size > sizeOf(draft.rule.clauses) + 8};
}

Rule guessRule(Sightings sightings) {
    const auto copy = looksLikeACopier(sightings) ? searchCopy(sightings) : std::nullopt;
    return copy && exceptionsTo(*copy, sightings).size() * 4 <= sightings.size() ? *copy
                                                                                 : draftRule(sightings).rule;
}

void creditRepeats(Sighting& sighting) {
    const HandSpec& spec = sighting.hand->spec;
    Triggers others;
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        if (const Seat seat{place, static_cast<int32_t>(slot)};
            seat != sighting.seat && effect.rule != nullptr) {
            addRepeats(*effect.rule, spec, seat, others);
        }
    });
    auto& cards = sighting.repeats.emplace();
    for (const Trigger& trigger : sighting.hand->triggers) {
        const auto theirs =
            std::ranges::find_if(others, [&](const Trigger& own) { return own.card == trigger.card; });
        if (trigger.isRepeat && theirs != others.end()) {
            others.erase(theirs);
        } else if (trigger.isRepeat) {
            cards.push_back(trigger.card);
        }
    }
    std::ranges::sort(cards);
}

} // namespace cascade
