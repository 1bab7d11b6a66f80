#include "model/scoring/steps.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace cascade {
namespace {

void decideOutcome(Tally& tally, Firings) {
    tally.halved = tally.spec.outcome == Outcome::Bust;
    tally.over = !scores(tally.spec, tally.constants);
    if (tally.over && tally.conventions.nonScoring != NonScoring::NoEvents) {
        tally.mult = tally.conventions.nonScoring == NonScoring::StartMult ? tally.mult : 0;
        tally.record(EventType::FinalScore);
    }
}

void fireEach(Tally& tally, Firings firings) {
    for (const Contribution& firing : firings) {
        tally.fire(firing);
    }
}

bool isHeard(const Contribution& sticker, const Conventions& conventions) {
    return conventions.silentStickers == SilentStickers::Emit || sticker.amounts != Amounts();
}

void scorePips(Tally& tally, Firings cards) {
    const bool withStickers = tally.conventions.cardOrder == CardOrder::ByCard;
    for (const Contribution& firing : cards) {
        if (firing.type == EventType::PipScore || (withStickers && isHeard(firing, tally.conventions))) {
            tally.fire(firing);
        }
    }
}

void scoreStickers(Tally& tally, Firings cards) {
    if (tally.conventions.cardOrder == CardOrder::ByCard) {
        return;
    }
    for (const Contribution& firing : cards) {
        if (firing.type != EventType::PipScore && isHeard(firing, tally.conventions)) {
            tally.fire(firing);
        }
    }
}

void scoreArchetype(Tally& tally, Firings archetype) {
    for (Contribution firing : archetype) {
        tally.archetypeMult = firing.amounts.mult;
        tally.multBeforeArchetype = tally.mult;
        firing.amounts.mult *= tally.conventions.longGameBeat == LongGameBeat::Trace ? tally.factor() : 1;
        tally.fire(firing);
    }
}

void applyLongGame(Tally& tally, Firings) {
    if (tally.spec.hitCount < tally.constants.longGameMinHits) {
        return;
    }
    const double plain = tally.archetypeMult;
    const double factor = tally.factor();
    double increase = 0;
    if (tally.conventions.longGameBeat == LongGameBeat::Applies) {
        const LongGameSum sum = tally.conventions.longGameSum;
        increase = longGameIncrease(plain, factor, sum);
        tally.mult = multAfterLongGame(tally.multBeforeArchetype, plain, tally.mult, factor, sum);
    }
    Event& event = tally.record(EventType::LongGameApplied, tally.spec.archetype.value_or(Effect()).id);
    event.addMult = increase;
    event.factor = factor;
}

void applyCap(Tally& tally, Firings) {
    if (tally.mult > tally.spec.mercyCap) {
        tally.mult = tally.spec.mercyCap;
        tally.record(EventType::MercyCapFire);
    }
}

void tagEngineMoment(Tally& tally, Firings) {
    const Conventions& conventions = tally.conventions;
    const bool byItsChips = conventions.engineBeat == EngineBeat::FirstByItsChips;
    if (!byItsChips && tally.chips < tally.spec.engineMomentMinChips) {
        return;
    }
    const auto queued = std::ranges::count_if(
        tally.events, [&](const Event& event) { return isQueuedFactor(event, conventions); });
    if (Event* beat =
            queued >= tally.constants.engineQueue ? engineBeatOf(tally.events, conventions) : nullptr) {
        beat->engineMoment = !byItsChips || beat->chips >= tally.spec.engineMomentMinChips;
    }
}

void hesitate(Tally& tally, Firings) {
    if (const auto& cards = tally.spec.cards; tally.halved) {
        tally.record(EventType::DeathsHesitationFire, nameOf(cards.back()),
                     static_cast<int32_t>(cards.size() - 1));
    }
}

void roundScore(Tally& tally, Firings) {
    if (std::isfinite(tally.product())) {
        const double share = tally.halved ? tally.spec.bentBustShare.value_or(hesitationShare) : 1;
        const bool halves = share == hesitationShare;
        tally.record(EventType::FinalScore).score =
            scoreOf(tally.product() * (halves ? 1 : share), halves, tally.conventions);
    }
}

Steps listSteps(StickerXMult stickerXMult) {
    const Step arcanaTimes{StepId::ArcanaTimes, Queue::ArcanaTimes, fireEach};
    const Step stickersTimes{StepId::StickersTimes, Queue::StickersTimes, fireEach};
    const bool stickersFirst = stickerXMult == StickerXMult::BeforeArcana;
    return {{
        {StepId::Outcome, {}, decideOutcome},
        {StepId::Pips, Queue::Cards, scorePips},               // 1
        {StepId::Stickers, Queue::Cards, scoreStickers},       // 2
        {StepId::Archetype, Queue::Archetype, scoreArchetype}, // 3
        {StepId::LongGame, {}, applyLongGame},                 // 3a
        {StepId::HouseRules, Queue::HouseRules, fireEach},     // 4
        {StepId::ArcanaAdd, Queue::ArcanaAdd, fireEach},       // 5
        stickersFirst ? stickersTimes : arcanaTimes,           // 5b
        stickersFirst ? arcanaTimes : stickersTimes,           // 5b
        {StepId::MercyCap, {}, applyCap},                      // 6
        {StepId::EngineMoment, {}, tagEngineMoment},           // tags a beat of 5b
        {StepId::Hesitation, {}, hesitate},                    // 6a
        {StepId::Final, {}, roundScore},                       // 7
    }};
}

} // namespace

std::vector<Step>::iterator Steps::find(StepId id) {
    return std::prev(
        std::find_if(list.rbegin(), list.rend(), [&](const Step& step) { return step.id == id; }).base());
}

void Steps::insertBefore(StepId id, std::function<void(Tally&, Firings)> run) {
    list.insert(find(id), {id, {}, std::move(run)});
}

const Steps& sevenSteps(const Conventions& conventions) {
    static const std::array steps{listSteps(StickerXMult::AfterArcana),
                                  listSteps(StickerXMult::BeforeArcana)};
    return steps[static_cast<size_t>(conventions.stickerXMult)];
}

bool scores(const HandSpec& spec, const StepConstants& constants) {
    if (spec.outcome != Outcome::Bust || spec.cards.empty()) {
        return spec.outcome == Outcome::Win;
    }
    return spec.bentBustShare ? *spec.bentBustShare != 0
                              : spec.softener && constants.faces.has(spec.cards.back().rank);
}

bool isQueuedFactor(const Event& event, const Conventions& conventions) {
    return (event.type == EventType::ArcanumMultiplicative ||
            (event.type == EventType::HouseRuleScore && conventions.engineCountsHouseRule)) &&
           (!conventions.engineSkipsIdle || event.xMult != 1);
}

Event* engineBeatOf(Events& events, const Conventions& conventions) {
    const auto beat = std::ranges::find_if(events, [&](const Event& event) {
        return isQueuedFactor(event, conventions) && (conventions.engineBeat != EngineBeat::FirstInPassB ||
                                                      event.type != EventType::HouseRuleScore);
    });
    return beat != events.end() ? &*beat : nullptr;
}

tl::expected<void, HandError> runSteps(const Steps& steps, const HandSpec& spec,
                                       const Contributions& contributions, const Conventions& conventions,
                                       Events& events, const BeforeCap& beforeCap) {
    events.clear();
    Tally tally{spec, conventions, steps.constants, events};
    for (auto step = steps.list.begin(); step != steps.list.end() && !tally.over; ++step) {
        if (step->id == StepId::MercyCap && beforeCap) {
            std::tie(tally.chips, tally.mult) = beforeCap(tally.chips, tally.mult);
        }
        step->run(tally, step->queue ? Firings(contributions[*step->queue]) : Firings());
    }
    if (!tally.over && !spec.archetype) {
        events.clear();
        return tl::unexpected(HandError{"spec.archetype", "a hand that scores needs one"});
    }
    if (!tally.over && !std::isfinite(tally.product())) {
        return tl::unexpected(
            HandError{"spec", "chips × mult is not a finite number, so Dart's round() throws"});
    }
    return {};
}

} // namespace cascade
