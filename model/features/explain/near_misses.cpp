#include "model/features/explain/near_misses.h"

#include "model/causes/faults/fault.h"
#include "model/features/explain/supposing.h"
#include "model/rules/rule_words.h"
#include "model/scoring/steps.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

#include <set>

namespace cascade {
namespace {

using MissKind = NearMiss::Kind;

/// Two 64-bit integers can be further apart than one can say.
std::string gapBetween(int64_t a, int64_t b) {
    const uint64_t gap = static_cast<uint64_t>(std::max(a, b)) - static_cast<uint64_t>(std::min(a, b));
    return gap > INT64_MAX ? std::to_string(gap) : grouped(static_cast<int64_t>(gap));
}

std::string pointsBetween(int64_t a, int64_t b) {
    const std::string gap = gapBetween(a, b);
    return gap + (gap == "1" ? " point" : " points");
}

/// None unless the reference runs the cascade for that hand, and is sure of the result. None either if the
/// edit makes it a hand that blackjack could not deal.
template <class Edit> std::optional<int64_t> scoreIf(const ScoredHand& hand, const Edit& edit) {
    Hand variant = variantOf(hand.evaluation.hand, hand.evaluation.hand.spec);
    edit(variant.spec);
    if (!impossibility(variant.spec).empty() && impossibility(variant.spec) != impossibility(hand.spec)) {
        return std::nullopt;
    }
    const Evaluation result = std::move(suppose(hand.evaluation, {variant}, hand.settings).front());
    return !result.error && result.events.size() > 1 && !restsOnTrust(result, hand.evaluation)
               ? std::optional(result.score())
               : std::nullopt;
}

std::string wouldScore(std::string_view condition, std::optional<int64_t> score) {
    return score ? fmt::format(" {} the hand would score {}.", condition, grouped(*score)) : "";
}

NearMiss whyNoScore(const ScoredHand& hand) {
    const HandSpec& spec = hand.spec;
    if (scores(spec)) {
        return {MissKind::Outcome, "No cascade: the game's resolver gives none for this hand."};
    }
    if (spec.outcome != Outcome::Bust || spec.cards.empty()) {
        return {MissKind::Outcome, fmt::format("No cascade: the hand is a {}.{}", nameOf(spec.outcome),
                                               wouldScore("As a win", scoreIf(hand, [](HandSpec& s) {
                                                              s.outcome = Outcome::Win;
                                                          })))};
    }
    const Rank rank = spec.cards.back().rank;
    if (faceRanks.has(rank)) {
        return {MissKind::Hesitation,
                fmt::format("No Death's Hesitation: the bust card is a {}, but the softener is off.{}",
                            spokenName(rank),
                            wouldScore("With it on", scoreIf(hand, [](HandSpec& s) { s.softener = true; })))};
    }
    return {MissKind::Hesitation,
            fmt::format("No Death's Hesitation: the bust card is {}, not a Jack, Queen or King{}.",
                        withArticle(rank), spec.softener ? "" : ", and the softener is off")};
}

void noteLongGame(const ScoredHand& hand, std::vector<NearMiss>& misses) {
    const int32_t hits = hand.spec.hitCount;
    if (hits < 1) {
        misses.push_back({MissKind::LongGame,
                          "No Long Game: it needs a hit, and there was none." +
                              wouldScore("With these cards and one hit",
                                         scoreIf(hand, [](HandSpec& s) { s.hitCount = 1; })),
                          hand.find(EventType::HandArchetypeScore)});
    } else if (hits > 3 && !hand.spec.bentLongGame) {
        misses.push_back({MissKind::LongGame,
                          fmt::format("The Long Game stops growing at 3 hits, so {} did not count.",
                                      counted(static_cast<uint64_t>(hits - 3), "hit")),
                          hand.find(EventType::LongGameApplied)});
    }
}

void noteEngine(const ScoredHand& hand, std::vector<NearMiss>& misses) {
    std::vector<size_t> queue;
    for (size_t index = 0; index < hand.events.size(); ++index) {
        if (hand.events[index].engineMoment) {
            return;
        }
        if (isQueuedFactor(hand.events[index], hand.conventions)) {
            queue.push_back(index);
        }
    }
    std::string text;
    if (queue.size() < 2) {
        text = queue.empty() ? "no ×mult is queued, 2 short" : "1 ×mult is queued, 1 short";
        text += hand.find(EventType::HouseRuleScore) && !hand.conventions.engineCountsHouseRule
                    ? " (house rules do not count)"
                    : "";
    }
    const bool byItsChips = hand.conventions.engineBeat == EngineBeat::FirstByItsChips && !queue.empty();
    const int64_t chips = byItsChips ? hand.events[queue[0]].chips : hand.events.back().chips;
    const bool knowsThreshold = !hand.evaluation.sources.limits.threshold;
    if (const int64_t needed = hand.spec.engineMomentMinChips; knowsThreshold && chips < needed) {
        text += fmt::format("{}{} chips, {} short", text.empty() ? "" : "; and ", grouped(chips),
                            gapBetween(chips, needed));
    }
    if (text.empty() && !knowsThreshold && !hand.evaluation.blanks.engine) {
        text = fmt::format("enough ×mults are queued, and how many chips it needs is not known; there are {}",
                           grouped(chips));
    }
    if (!text.empty()) {
        misses.push_back({MissKind::EngineMoment, "No engine moment: " + text + ".",
                          queue.empty() ? std::nullopt : std::optional(queue[0])});
    }
}

NearMiss aboutTheCap(const ScoredHand& hand) {
    const double cap = hand.spec.mercyCap;
    const Event& last = hand.events.back();
    if (const auto fired = hand.find(EventType::MercyCapFire)) {
        const double product = static_cast<double>(last.chips) * hand.before(*fired).mult;
        const auto uncapped = std::isfinite(product)
                                  ? std::optional(scoreOf(product, hand.halved(), hand.conventions))
                                  : std::nullopt;
        const auto [from, to] = readablePair(hand.before(*fired).mult, cap);
        const std::string effect =
            !uncapped ? "kept the score finite"
                      : (*uncapped < last.score ? "saved " : "took ") + pointsBetween(*uncapped, last.score);
        return {MissKind::MercyCap, fmt::format("The cap {}: it cut mult from {} to {}.", effect, from, to),
                fired};
    }
    if (cap == noMercyCap) {
        return {MissKind::MercyCap, hand.evaluation.sources.limits.cap
                                        ? "No mercy cap fired. Where it lies is not known."
                                        : "No mercy cap: this hand has none."};
    }
    return {
        MissKind::MercyCap,
        last.mult == cap
            ? fmt::format("No mercy cap: mult is exactly the cap of {}, and must be above it.", readable(cap))
            : fmt::format("No mercy cap: mult {} is {} under the cap of {}.", readable(last.mult),
                          readable(cap - last.mult), readable(cap))};
}

NearMiss aboutHesitation(const ScoredHand& hand) {
    const Event& last = hand.events.back();
    const int64_t full = scoreOf(static_cast<double>(last.chips) * last.mult, false, hand.conventions);
    return {MissKind::Hesitation,
            fmt::format("Death's Hesitation {} {}: a win would score {}, and any other bust 0.",
                        full < last.score ? "saved" : "took", pointsBetween(full, last.score), grouped(full)),
            hand.find(EventType::DeathsHesitationFire)};
}

std::string silenceOf(const ScoredHand& hand, Seat seat, const Effect& effect) {
    const std::string who = fmt::format("The {} {}", effect.id.text(), nameOf(seat.place));
    if (const Modification* silencer = modificationOf(hand.spec, seat, Manner::Silences, hand.play);
        silencer != nullptr && hand.hasRule(seat)) {
        return silencer->by == seat ? fmt::format("{} did nothing: its own run state silences it.", who)
                                    : fmt::format("{} did nothing: it was silenced by the {}.", who,
                                                  effectAt(hand.spec, silencer->by)->id.text());
    }
    if (effect.rule != nullptr && !effect.rule->saysNothing() &&
        contains(hand.play.modifications, seat, &Modification::by) && effect.rule->modifies()) {
        return fmt::format("{} has no event of its own. Its rule: {}.", who, sentenceOf(*effect.rule));
    }
    if (!hand.hasRule(seat)) {
        // A resolver is asked which charm does that.
        const bool repeats =
            !hand.evaluation.gameTrack &&
            std::ranges::count(hand.events, EventType::PipScore, &Event::type) > std::ssize(hand.spec.cards);
        return who +
               (repeats && seat.place == Place::Arcanum
                    ? " added nothing of its own, but may be what scored a card again. "
                    : " added nothing of its own. ") +
               (effect.rule != nullptr || !effect.onTrust ? "Its rule does not tell why."
                                                          : "No rule is known for it, so nothing tells why.");
    }
    const std::string reason = effect.rule != nullptr ? whySilent(*effect.rule, {hand.spec, seat, &hand.play})
                                                      : "it has no chips, no mult and no ×mult";
    return who + " did nothing" + (reason.empty() ? "." : ": " + reason + ".");
}

void noteSilentEffects(const ScoredHand& hand, std::vector<NearMiss>& misses) {
    std::set<Seat> heard;
    std::set<Name> behindOthers;
    for (size_t index = 0; index < hand.events.size(); ++index) {
        const Event& event = hand.events[index];
        if (const auto seat = hand.seatOf(index);
            seat && Amounts{event.addChips, event.addMult, event.xMult} != Amounts()) {
            heard.insert(*seat);
            behindOthers.insert(event.via);
        } else if (event.type == EventType::PipScore) {
            behindOthers.insert(event.via);
        }
    }
    forEachSeat(hand.spec, [&](Seat seat, const Effect& effect) {
        if (!heard.contains(seat) && !(seat.place == Place::Arcanum && behindOthers.contains(effect.id))) {
            misses.push_back({MissKind::SilentEffect, silenceOf(hand, seat, effect)});
        }
    });
}

} // namespace

std::vector<NearMiss> nearMissesOf(const ScoredHand& hand) {
    if (!hand.scores()) {
        return finalScore(hand.events) == 0 && !hand.evaluation.blanks.from ? std::vector{whyNoScore(hand)}
                                                                            : std::vector<NearMiss>();
    }
    std::vector<NearMiss> misses;
    if (!hand.allSound()) {
        return misses;
    }
    noteLongGame(hand, misses);
    noteEngine(hand, misses);
    misses.push_back(aboutTheCap(hand));
    if (hand.halved()) {
        misses.push_back(aboutHesitation(hand));
    }
    noteSilentEffects(hand, misses);
    return misses;
}

} // namespace cascade
