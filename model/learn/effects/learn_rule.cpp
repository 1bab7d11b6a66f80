#include "model/learn/effects/learn_rule.h"

#include "model/learn/effects/copy_search.h"
#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_search.h"
#include "model/learn/effects/rule_size.h"

namespace cascade {
namespace {

/// More would slow the search, and a rule is put to all the sightings afterwards.
constexpr size_t mostSearched = 400;
constexpr size_t mostSketched = 120;

Rule searchedRule(Sightings sightings) {
    const Rule first = searchRule(spreadOver(sightings, mostSearched));
    const std::vector<size_t> wrong = exceptionsTo(first, sightings);
    if (wrong.empty() || isHopeless(wrong.size(), sightings.size())) {
        return pruned(first, sightings);
    }
    // What it missed may be a rare branch, of which the search saw too little.
    constexpr size_t enoughForABranch = 12;
    std::vector<Sighting> more = spreadOver(sightings, mostSearched);
    const size_t seen = exceptionsTo(first, more).size();
    for (const size_t position :
         more.size() < sightings.size() ? spreadOver(wrong, enoughForABranch) : std::vector<size_t>()) {
        more.push_back(sightings[position]);
    }
    Rule second = polished(first, more);
    if (seen < std::min(wrong.size(), enoughForABranch) && !exceptionsTo(second, sightings, 0).empty()) {
        const Rule fresh = searchRule(more);
        second = costOf(fresh, sightings) < costOf(second, sightings) ? fresh : second;
    }
    return simplified(
        pruned(costOf(second, sightings) < costOf(first, sightings) ? second : first, sightings), sightings);
}

} // namespace

DraftRule draftRule(Sightings sightings, const DraftRule& previous) {
    if (!previous.rule.recorded && !previous.rule.copies() && previous.searched > 0) {
        const size_t exceptions = exceptionsTo(previous.rule, sightings).size();
        const bool wasBeyondUs = previous.missed >= fewestSightings && exceptions >= fewestSightings;
        const bool nothingNew =
            sightings.size() < 2 * previous.searched && (exceptions == previous.missed || wasBeyondUs);
        if (exceptions == 0 || nothingNew) {
            return previous;
        }
    }
    DraftRule draft{.rule = searchedRule(sightings), .searched = sightings.size()};
    draft.missed = exceptionsTo(draft.rule, sightings).size();
    return draft;
}

DraftRule sketchRule(Sightings sightings, const DraftRule& previous) {
    if (!previous.rule.recorded) {
        const size_t exceptions = exceptionsTo(previous.rule, sightings).size();
        const size_t setAside = previous.sketched - std::min(previous.sketched, sightings.size());
        // Too few sightings have gone for those to have been what spoilt it.
        const bool beyondUs =
            isHopeless(exceptions, sightings.size()) && !isHopeless(setAside, previous.sketched);
        if (exceptions == 0 || beyondUs) {
            return previous;
        }
    }
    const std::vector<Sighting> few = spreadOver(sightings, mostSketched);
    return {.rule = pruned(searchRule(few, Breadth::Narrow), few), .sketched = sightings.size()};
}

Rule guessRule(Sightings sightings) {
    const auto copy = looksLikeACopier(sightings) ? searchCopy(sightings) : std::nullopt;
    return copy && exceptionsTo(*copy, sightings).size() * 4 <= sightings.size() ? *copy
                                                                                 : draftRule(sightings).rule;
}

void creditRepeats(Sighting& sighting) {
    const HandSpec& spec = sighting.hand->spec;
    Triggers others;
    bool othersAreKnown = true;
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        if (seat != sighting.seat) {
            const bool known = effect.rule != nullptr
                                   ? addRepeats(*effect.rule, spec, seat, sighting.hand->play, others)
                                   : !effect.onTrust;
            othersAreKnown &= known || seat.place != Place::Arcanum;
        }
    });
    auto& cards = sighting.repeats.emplace();
    for (const Trigger& trigger : sighting.hand->play.triggers) {
        const auto theirs =
            std::ranges::find_if(others, [&](const Trigger& own) { return own.card == trigger.card; });
        if (trigger.isRepeat && theirs != others.end()) {
            others.erase(theirs);
        } else if (trigger.isRepeat) {
            cards.push_back(trigger.card);
        }
    }
    std::ranges::sort(cards);
    if (!othersAreKnown && !cards.empty()) {
        sighting.repeats.reset();
    }
}

} // namespace cascade
