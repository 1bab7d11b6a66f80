#include "model/reference/bends.h"

#include "model/hand/field_value.h"
#include "model/reference/completed_track.h"
#include "model/reference/read_back.h"
#include "model/reference/screen_totals.h"
#include "model/rules/modification.h"
#include "model/scoring/steps.h"

namespace cascade {
namespace {

/// The bits of a Situation above a card's rank and suit.
enum class Circumstance : uint8_t { First = rankCount + suitCount, Last, Stickered, Highest, Lowest, Any };

constexpr Situation bitOf(auto position) { return 1U << static_cast<unsigned>(position); }

Situation situationOf(const HandSpec& spec, size_t slot) {
    const Card& card = spec.cards[slot];
    const auto [lowest, highest] = std::ranges::minmax_element(spec.cards, {}, &Card::rank);
    const auto when = [](bool holds, Circumstance bit) { return holds ? bitOf(bit) : 0; };
    return bitOf(card.rank) | bitOf(rankCount + static_cast<size_t>(card.suit)) |
           when(slot == 0, Circumstance::First) | when(slot + 1 == spec.cards.size(), Circumstance::Last) |
           when(card.sticker.has_value(), Circumstance::Stickered) |
           when(card.rank == highest->rank, Circumstance::Highest) |
           when(card.rank == lowest->rank, Circumstance::Lowest);
}

/// With all the totals and amounts that follow from what it records or shows. It lasts until the next call.
const Track& measured(const Track& track, const HandSpec& spec, const Conventions& conventions,
                      Rounding rounding) {
    thread_local Track copy;
    copy = track;
    if (!track.beats.empty()) {
        copy = withTotalsFromScreen(std::move(copy), spec, conventions, rounding);
    }
    complete(copy, spec, conventions);
    return copy;
}

/// `track` is `measured`. None if no cap fired, or nothing tells at what.
std::optional<double> capIn(const Track& track) {
    const RecordedEvent* cap = track.first(EventType::MercyCapFire);
    if (cap == nullptr) {
        return std::nullopt;
    }
    const std::span rest(cap, &track.events.back() + 1);
    if (const auto told =
            std::ranges::find_if(rest, [](const auto& event) { return event.has(Field::Mult); });
        told != rest.end()) {
        return told->values.mult;
    }
    // A cap that fired and was not recorded shows only in the score.
    const auto score = scoreOf(track);
    const double share = track.first(EventType::DeathsHesitationFire) != nullptr ? hesitationShare : 1;
    return score && cap->has(Field::Chips) && cap->values.chips != 0
               ? std::optional(static_cast<double>(*score) / share / static_cast<double>(cap->values.chips))
               : std::nullopt;
}

void addPips(const HandSpec& spec, const Track& track, const Conventions& conventions, const Track* ui,
             std::vector<NumberSeen>& numbers) {
    thread_local std::vector<ReadFiring> read;
    readBack(spec, track, conventions, ui, read);
    thread_local Play play;
    findModifications(spec, play.modifications);
    int32_t next = 0;
    for (const ReadFiring& own : read) {
        const auto pips = static_cast<int32_t>(own.firing.amounts.chips);
        const auto slot = static_cast<uint16_t>(own.firing.slot);
        if (own.firing.type == EventType::PipScore && slot >= next && own.measured &&
            pips == own.firing.amounts.chips) {
            next = slot + 1;
            // What a rule speaks of is no bend, but right or wrong.
            if (const RuledPips ruled = ruledPips(spec, slot, play); ruled.known && ruled.by == nullptr) {
                numbers.push_back({StepNumber::Pips, pips != hardPips(spec.cards[slot].rank), slot,
                                   situationOf(spec, slot), static_cast<double>(pips)});
            }
        }
    }
}

/// `last` is the track's FinalScore.
double bustShareIn(const Track& track, const RecordedEvent* last) {
    if (track.first(EventType::HandArchetypeScore) == nullptr) {
        return 0;
    }
    if (last == nullptr || !last->has(Field::Chips) || !last->has(Field::Mult) || !last->has(Field::Score)) {
        return hesitationShare;
    }
    const double product = static_cast<double>(last->values.chips) * last->values.mult;
    const auto score = static_cast<double>(last->values.score);
    // Rounding twice moves a half by up to a point.
    const bool halved = std::abs(score - product * hesitationShare) <= 1 || !std::isnormal(product);
    return halved ? hesitationShare : score / product;
}

/// No designer writes a mult with more than three decimals, and dividing by 1.3, 1.6 or 1.9 seldom leaves so
/// few.
bool isTidy(double mult) {
    constexpr double thousandths = 1000;
    return doublesAgree(std::round(mult * thousandths) / thousandths, mult, false);
}

} // namespace

std::vector<NumberSeen> numbersIn(const HandSpec& spec, const Track& recorded, const Conventions& conventions,
                                  const AuditTerms& terms) {
    std::vector<NumberSeen> numbers;
    if (spec.cards.empty() || (spec.outcome != Outcome::Win && spec.outcome != Outcome::Bust)) {
        return numbers;
    }
    const Track& track = measured(recorded, spec, conventions, terms.shownRounding);
    const auto note = [&](StepNumber number, Situation situation, double documented, double seen) {
        numbers.push_back({number, !doublesAgree(documented, seen, false), 0, situation, seen});
    };
    addPips(spec, track, conventions, terms.ui, numbers);
    if (const RecordedEvent* beat = track.first(EventType::LongGameApplied);
        beat != nullptr && beat->has(Field::Factor)) {
        note(StepNumber::LongGame, bitOf(std::clamp<int64_t>(spec.hitCount, 0, rankCount - 1)),
             longGameFactor(spec.hitCount), beat->values.factor);
    }
    if (track.mayStopEarly()) {
        return numbers;
    }
    const RecordedEvent* last = track.first(EventType::FinalScore);
    if (spec.outcome == Outcome::Bust) {
        note(StepNumber::BustShare, spec.softener ? bitOf(spec.cards.back().rank) : bitOf(Circumstance::Any),
             scores(spec) ? hesitationShare : 0, bustShareIn(track, last));
    }
    const auto cap = capIn(track);
    const bool passedIt = last != nullptr && last->has(Field::Mult) && last->values.mult > spec.mercyCap;
    if (spec.mercyCap != noMercyCap && (cap || passedIt)) {
        note(StepNumber::Cap, bitOf(Circumstance::Any), spec.mercyCap, cap.value_or(noMercyCap));
    }
    return numbers;
}

void bendTo(const NumberSeen& seen, HandSpec& spec) {
    switch (seen.number) {
    case StepNumber::Pips: spec.cards[seen.slot].bentPips = static_cast<int32_t>(seen.value); break;
    case StepNumber::LongGame: spec.bentLongGame = seen.value; break;
    case StepNumber::BustShare: spec.bentBustShare = seen.value; break;
    case StepNumber::Cap: spec.mercyCap = seen.value; break;
    }
}

void takeLimits(TrustedLimits limits, const Track& track, const Conventions& conventions,
                const AuditTerms& terms, HandSpec& spec) {
    if (limits.cap) {
        spec.mercyCap = noMercyCap;
    }
    if (limits.cap && track.first(EventType::MercyCapFire) != nullptr) {
        spec.mercyCap = capIn(measured(track, spec, conventions, terms.shownRounding)).value_or(noMercyCap);
    }
    if (limits.threshold) {
        spec.engineMomentMinChips = hasEngineMoment(track, terms.ui) ? anyChips : noEngineMoment;
    }
}

std::optional<ArchetypeGift> giftThatMayBeUnscaled(const HandSpec& spec, const Track& track) {
    const RecordedEvent* event =
        spec.archetype && spec.archetype->onTrust ? track.first(EventType::HandArchetypeScore) : nullptr;
    if (event == nullptr || event == track.events.data()) {
        return std::nullopt;
    }
    const Event& own = event->values;
    const Event& before = event[-1].values;
    const FieldSet totals = event->fields & event[-1].fields;
    const bool told = event->has(Field::AddMult);
    if (!told && !totals.has(Field::Mult)) {
        return std::nullopt;
    }
    const double mult =
        told ? own.addMult
             : solveExactly(own.mult - before.mult, own.mult, [&](double x) { return before.mult + x; });
    const int64_t chips = told ? own.addChips : wrappingAdd(own.chips, wrappingAdd(~before.chips, 1));
    return isTidy(mult) && (spec.hitCount == 0 || !isTidy(mult / longGameFactor(spec)))
               ? std::optional(ArchetypeGift(spec.archetype->id, chips, mult))
               : std::nullopt;
}

} // namespace cascade
