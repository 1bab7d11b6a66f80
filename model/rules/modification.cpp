#include "model/rules/modification.h"

#include "model/scoring/dart_math.h"
#include "model/scoring/limits.h"
#include "model/scoring/lists.h"

namespace cascade {
namespace {

const Modification* firstAmong(std::span<const Modification> all, const HandSpec& spec, Seat seat,
                               Manner manner) {
    return firstWhere(all, [&](const Modification& own) {
        return (own.sure ? own.how->manner : Manner::Alters) == manner && reaches(own, spec, seat);
    });
}

/// Its place in the order in which modifiers are taken.
std::pair<int, Seat> turnOf(const Modification& own) {
    const Manner manner = own.how->manner;
    const int stage = manner == Manner::Alters
                          ? 0
                          : (manner != Manner::Silences ? 3 : (own.how->whom == Whom::Self ? 1 : 2));
    return {stage, own.by};
}

CardMask maskOf(const CardSet& set, const Viewpoint& view) {
    thread_local std::vector<ChosenCard> chosen;
    chooseCards(set, view, chosen);
    CardMask mask;
    for (const ChosenCard& card : chosen) {
        mask[static_cast<size_t>(card.position) % mask.size()] = true;
    }
    return mask;
}

bool recounts(const Modification& own, const Viewpoint& view, int32_t position) {
    return own.how->manner == Manner::Counts && own.cards[static_cast<size_t>(position) % own.cards.size()] &&
           reaches(own, *view.spec, view.turn);
}

/// In place of more modifications than a hand may have, since each is tried on every card of every clause.
std::vector<Modification> doubtingAll(Seat by) {
    static const std::array<Modifying, 3> ways{
        {{.whom = Whom::All}, {.whom = Whom::Self}, {.whom = Whom::Pips}}};
    return mapped(ways, [&](const Modifying& how) { return Modification{by, &how, true, ~CardMask()}; });
}

} // namespace

void findModifications(const HandSpec& spec, std::vector<Modification>& into) {
    into.clear();
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        for (const Clause& clause :
             effect.rule != nullptr ? std::span(effect.rule->clauses) : std::span<const Clause>()) {
            if (clause.modifies && holds(clause.when, {spec, seat})) {
                const bool ofCards = clause.modifies->manner >= Manner::Counts;
                into.push_back({seat, &*clause.modifies, true,
                                ofCards ? maskOf(clause.modifies->cards, {spec, seat}) : ~CardMask()});
            }
        }
    });
    if (into.size() > limits::modifications) {
        into = doubtingAll(into.front().by);
    }
    std::ranges::stable_sort(into, {}, turnOf);
    size_t kept = 0;
    for (Modification own : into) {
        const std::span earlier(into.data(), kept);
        const bool alters = own.how->manner == Manner::Alters;
        own.sure = alters || firstAmong(earlier, spec, own.by, Manner::Alters) == nullptr;
        if (alters || !own.sure || firstAmong(earlier, spec, own.by, Manner::Silences) == nullptr) {
            into[kept++] = own;
        }
    }
    into.resize(kept);
}

bool reaches(const Modification& modification, const HandSpec& spec, Seat seat) {
    const Modifying& how = *modification.how;
    const Seat by = modification.by;
    if (how.manner == Manner::Pips || seat == by) {
        return how.whom == Whom::Self;
    }
    const bool charm = seat.place == Place::Arcanum;
    const int32_t offset = charm && by.place == Place::Arcanum ? seat.slot - by.slot : 0;
    switch (how.whom) {
    case Whom::Others: return charm;
    case Whom::Left: return offset == -1;
    case Whom::Right: return offset == 1;
    case Whom::Neighbours: return std::abs(offset) == 1;
    case Whom::Leftmost: return charm && seat.slot == 0;
    case Whom::Rightmost: return charm && seat.slot + 1 == std::ssize(spec.arcana);
    case Whom::Slot: return charm && seat.slot == how.slot;
    case Whom::Stickers: return seat.place == Place::Sticker;
    case Whom::Archetype: return seat.place == Place::Archetype;
    case Whom::HouseRules: return seat.place == Place::HouseRule;
    case Whom::All: return true;
    case Whom::Named: return effectAt(spec, seat) != nullptr && contains(how.ids, effectAt(spec, seat)->id);
    case Whom::Self:
    case Whom::Pips: break;
    }
    return false;
}

const Modification* modificationOf(const HandSpec& spec, Seat seat, Manner manner, const Play& play) {
    return firstAmong(play.modifications, spec, seat, manner);
}

void scale(const HandSpec& spec, Seat seat, const Play& play, std::span<Contribution> firings) {
    for (const Modification& own : play.modifications) {
        if (own.how->manner != Manner::Scales || !reaches(own, spec, seat)) {
            continue;
        }
        const auto [chips, mult, xMult] = own.how->by;
        for (Contribution& firing : firings) {
            Amounts& amounts = firing.amounts;
            amounts = {chips == 1 ? amounts.chips : clampToInt(static_cast<double>(amounts.chips) * chips),
                       amounts.mult * mult, amounts.multiplies() ? amounts.xMult * xMult : 1};
        }
    }
}

RuledPips ruledPips(const HandSpec& spec, size_t card, const Play& play) {
    RuledPips ruled{pipsOf(spec.cards[card], card).amounts.chips};
    for (const Modification& own : play.modifications) {
        if (own.how->whom == Whom::Pips) {
            ruled.known = false;
        } else if (own.how->manner == Manner::Pips && own.cards[card % own.cards.size()] &&
                   !spec.cards[card].bentPips) {
            const double pips =
                valueOf(own.how->pips, Viewpoint(spec, own.by).forCard(static_cast<int32_t>(card)));
            const bool alone = ruled.by == nullptr || ruled.by->by == own.by;
            ruled = {std::isnan(pips) ? 0 : clampToInt(pips), ruled.known && own.sure && alone, &own};
        }
    }
    return ruled;
}

bool Viewpoint::countsAs(int32_t position, EnumSet<Rank> ranks, EnumSet<Suit> suits) const {
    return std::ranges::any_of(play->modifications, [&](const Modification& own) {
        // A card that counts as a face card is no King in particular.
        const bool asRanks = !own.how->asRanks.empty() && (own.how->asRanks - ranks).empty();
        return (asRanks || !(own.how->asSuits & suits).empty()) && recounts(own, *this, position);
    });
}

int Viewpoint::timesCounted(int32_t position) const {
    int times = 1;
    for (const Modification& own :
         play != nullptr ? std::span(play->modifications) : std::span<const Modification>()) {
        times += recounts(own, *this, position) ? own.how->times - 1 : 0;
    }
    return std::max(times, 0);
}

} // namespace cascade
