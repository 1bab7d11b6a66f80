#include "model/causes/faults/catalog.h"

/// The cap, the engine moment and Death's Hesitation firing when they should not, or not when they should.
namespace cascade {
namespace {

template <bool AtTheCap, bool Clamps> void capSo(Tally& tally, Firings) {
    if (tally.mult > tally.spec.mercyCap || (AtTheCap && tally.mult == tally.spec.mercyCap)) {
        tally.mult = Clamps ? tally.spec.mercyCap : tally.mult;
        tally.record(EventType::MercyCapFire);
    }
}

void capAfterEachFactor(const Fault&, BentHand& hand) {
    for (const StepId step : {StepId::HouseRules, StepId::ArcanaTimes, StepId::StickersTimes}) {
        hand.replace(step, [](Tally& tally, Firings firings) {
            for (const Contribution& firing : firings) {
                tally.fire(firing);
                capSo<false, true>(tally, {});
            }
        });
    }
}

/// Where there is an engine moment, `tags(queue, i)` says which of the queued events carry it.
void retag(BentHand& hand, bool (*tags)(const Tally&, const std::vector<Event*>&, size_t)) {
    hand.follow(StepId::EngineMoment, [=](Tally& tally) {
        std::vector<Event*> queue;
        for (Event& event : tally.events) {
            if (isQueuedFactor(event, tally.conventions)) {
                queue.push_back(&event);
            }
        }
        if (std::ranges::any_of(queue, [](const Event* event) { return event->engineMoment; })) {
            for (size_t i = 0; i < queue.size(); ++i) {
                queue[i]->engineMoment = tags(tally, queue, i);
            }
        }
    });
}

void engineWithoutStickers(const Fault&, BentHand& hand) {
    hand.editSteps().constants.engineQueue +=
        static_cast<int32_t>(hand.contributions[Queue::StickersTimes].size());
}

void engineByEarlyChips(const Fault&, BentHand& hand) {
    int64_t& threshold = hand.editSpec().engineMomentMinChips;
    for (const Contribution& firing : hand.contributions[Queue::ArcanaAdd]) {
        threshold = threshold == anyChips || threshold == noEngineMoment
                        ? threshold
                        : wrappingAdd(threshold, firing.amounts.chips);
    }
}

void shiftThreshold(BentHand& hand, int64_t by) {
    int64_t& threshold = hand.editSpec().engineMomentMinChips;
    threshold = threshold == anyChips || threshold == noEngineMoment ? threshold : threshold + by;
}

template <bool AnyCard> void hesitateOnOtherCard(const Fault&, BentHand& hand) {
    const auto& cards = hand.spec().cards;
    const bool face =
        !cards.empty() && std::any_of(cards.begin(), AnyCard ? cards.end() : cards.begin() + 1,
                                      [](const Card& card) { return faceRanks.has(card.rank); });
    hand.editSteps().constants.faces = EnumSet<Rank>::fromBits(face ? ~0U : 0U);
}

template <bool Twice> void halveWrongly(const Fault&, BentHand& hand) {
    hand.follow(StepId::Final, [](Tally& tally) {
        if (tally.halved && std::isfinite(tally.product())) {
            int64_t& score = tally.events.back().score;
            score = scoreOf(Twice ? static_cast<double>(score) : tally.product(), Twice, tally.conventions);
        }
    });
}

/// Reports can only ever show that the threshold is higher than their chips, which is the safer claim.
constexpr double unprovable = 2.5;

constexpr std::array<FaultKind, 19> triggerKinds{{
    {"cap/inclusive", "the mercy cap fires at the cap, not only above it", assumes::slip,
     [](const Fault&, BentHand& hand) { hand.replace(StepId::MercyCap, capSo<true, true>); }},
    {"cap/no-clamp", "the mercy cap fires but does not clamp", assumes::wholeStep,
     [](const Fault&, BentHand& hand) { hand.replace(StepId::MercyCap, capSo<false, false>); }},
    {"cap/each-factor", "the mercy cap is applied after every ×mult, not once at the end", assumes::sweeping,
     capAfterEachFactor, true},
    {"engine/strict", "the engine moment needs chips above the threshold, not at it", assumes::slip,
     [](const Fault&, BentHand& hand) { shiftThreshold(hand, 1); }},
    {"engine/one-factor", "the engine moment fires on one ×mult, not two", assumes::slip,
     [](const Fault&, BentHand& hand) { hand.editSteps().constants.engineQueue = 1; }},
    {"engine/three-factors", "the engine moment needs three ×mults, not two", assumes::wholeStep,
     [](const Fault&, BentHand& hand) { hand.editSteps().constants.engineQueue = 3; }},
    {"engine/no-stickers", "stickers do not count towards the engine moment", assumes::wholeStep,
     engineWithoutStickers},
    {"engine/last", "the engine moment is on the last ×mult, not the first", assumes::slip,
     [](const Fault&, BentHand& hand) {
         retag(hand, [](const Tally&, const auto& queue, size_t i) { return i + 1 == queue.size(); });
     }},
    {"engine/every", "the engine moment is on every ×mult, not only the first", assumes::slip,
     [](const Fault&, BentHand& hand) {
         retag(hand, [](const Tally&, const auto&, size_t) { return true; });
     }},
    {"engine/never", "the engine moment never fires", unprovable,
     [](const Fault&, BentHand& hand) { hand.replace(StepId::EngineMoment, [](Tally&, Firings) {}); }},
    {"engine/early-chips", "the engine moment looks at the chips before pass A", assumes::wholeStep,
     engineByEarlyChips},
    {"hesitation/any-rank", "Death's Hesitation fires on any bust card", assumes::sweeping,
     [](const Fault&, BentHand& hand) { hand.editSteps().constants.faces = EnumSet<Rank>::fromBits(~0U); }},
    {"hesitation/king-only", "Death's Hesitation fires on a King only", assumes::sweeping,
     [](const Fault&, BentHand& hand) { hand.editSteps().constants.faces = {Rank::King}; }},
    {"hesitation/softener-ignored", "the softener is ignored: Death's Hesitation fires with it off",
     assumes::slip, [](const Fault&, BentHand& hand) { hand.editSpec().softener = true; }},
    {"hesitation/never", "Death's Hesitation never fires, even with the softener on", assumes::wholeStep,
     [](const Fault&, BentHand& hand) { hand.editSpec().softener = false; }},
    {"hesitation/first-card", "Death's Hesitation looks at the first card, not the bust card",
     assumes::farFetched, hesitateOnOtherCard<false>},
    {"hesitation/any-card", "Death's Hesitation fires on a face card anywhere in the hand",
     assumes::farFetched, hesitateOnOtherCard<true>},
    {"hesitation/not-halved", "Death's Hesitation does not halve the score", assumes::slip,
     halveWrongly<false>},
    {"hesitation/halved-twice", "Death's Hesitation halves the score twice", assumes::slip,
     halveWrongly<true>},
}};

void toggleFace(const Fault& fault, BentHand& hand) {
    EnumSet<Rank>& faces = hand.editSteps().constants.faces;
    faces = EnumSet<Rank>::fromBits(faces.bits() ^ (1U << fault.item));
}

constexpr FaultKind hesitatesOn{"hesitation/fires-on/{rank}", "Death's Hesitation fires on {rank}",
                                assumes::slip, toggleFace};
constexpr FaultKind noHesitationOn{"hesitation/not-on/{rank}", "Death's Hesitation does not fire on {rank}",
                                   assumes::slip, toggleFace};
constexpr FaultKind scoresAsWin{"scores-as-win/{outcome}", "a {outcome} scores as a win", assumes::farFetched,
                                [](const Fault& fault, BentHand& hand) {
                                    if (hand.spec().outcome == static_cast<Outcome>(fault.item)) {
                                        hand.editSpec().outcome = Outcome::Win;
                                    }
                                }};
constexpr FaultKind otherCap{"cap/{from}/{to}",
                             "the mercy cap is {to}, not {from}",
                             assumes::aNumber,
                             [](const Fault& fault, BentHand& hand) {
                                 if (hand.spec().mercyCap == fault.from) {
                                     hand.editSpec().mercyCap = fault.to;
                                 }
                             },
                             false,
                             "the mercy cap of {from}"};
constexpr FaultKind capShifted{
    "cap/off-by/{to}",
    "the mercy cap is {size} {higher}",
    assumes::aNumber + 0.1,
    [](const Fault& fault, BentHand& hand) { hand.editSpec().mercyCap += fault.to; },
    false,
    "the mercy cap"};
constexpr FaultKind thresholdShifted{
    "engine/threshold-off-by/{to}",
    "the engine threshold is {size} {higher}",
    assumes::aNumber,
    [](const Fault& fault, BentHand& hand) { shiftThreshold(hand, clampToInt(fault.to)); },
    false,
    "the engine threshold"};

void moveThreshold(const Fault& fault, BentHand& hand) {
    if (static_cast<double>(hand.spec().engineMomentMinChips) == fault.from) {
        hand.editSpec().engineMomentMinChips = clampToInt(fault.to);
    }
}

/// The evidence only bounds it, so `to` is no part of the key.
constexpr std::array<FaultKind, 2> thresholdKinds{{
    {"engine/threshold-above/{from}",
     "the engine moment is missing: its threshold is higher than {chips} chips, if it fires at all",
     assumes::aNumber, moveThreshold, false, "the engine threshold above {chips}"},
    {"engine/threshold-below/{from}", "the engine moment's threshold is lower than {chips} chips",
     assumes::aNumber, moveThreshold, false, "the engine threshold below {chips}"},
}};

} // namespace

void addTriggerFaults(Faults& faults) {
    addEach(faults, triggerKinds);
    for (uint8_t rank = 0; rank < rankCount; ++rank) {
        faults.push_back(shared(
            {.kind = faceRanks.has(static_cast<Rank>(rank)) ? &noHesitationOn : &hesitatesOn, .item = rank}));
    }
    for (const Outcome outcome : {Outcome::Bust, Outcome::Loss, Outcome::Push}) {
        faults.push_back(shared({.kind = &scoresAsWin, .item = static_cast<uint8_t>(outcome)}));
    }
}

Fault wrongCap(double from, double to) { return {.kind = &otherCap, .from = from, .to = to}; }
Fault capOffBy(double by) { return {.kind = &capShifted, .to = by}; }
Fault thresholdOffBy(int64_t by) { return {.kind = &thresholdShifted, .to = static_cast<double>(by)}; }

Fault wrongThreshold(int64_t from, int64_t to) {
    return {.kind = &thresholdKinds[to > from ? 0 : 1],
            .from = static_cast<double>(from),
            .to = static_cast<double>(to)};
}

bool boundsThreshold(const Fault& fault) { return fault.kind->bend == moveThreshold; }

} // namespace cascade
