#include "model/explain/near_misses.h"

#include "model/rules/resolver.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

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

template <class Edit> std::optional<int64_t> scoreIf(const ScoredHand& hand, const Edit& edit) {
    HandSpec spec = hand.spec;
    edit(spec);
    Events events;
    return resolve(spec, hand.conventions, events) ? std::optional(finalScore(events)) : std::nullopt;
}

std::string wouldScore(std::string_view condition, std::optional<int64_t> score) {
    return score ? fmt::format(" {} the hand would score {}.", condition, grouped(*score)) : "";
}

NearMiss whyNoScore(const ScoredHand& hand) {
    const HandSpec& spec = hand.spec;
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
            fmt::format("No Death's Hesitation: the bust card is {} {}, not a Jack, Queen or King{}.",
                        rank == Rank::Ace || rank == Rank::Eight ? "an" : "a", spokenName(rank),
                        spec.softener ? "" : ", and the softener is off")};
}

void noteLongGame(const ScoredHand& hand, std::vector<NearMiss>& misses) {
    const int32_t hits = hand.spec.hitCount;
    if (hits < 1) {
        misses.push_back({MissKind::LongGame,
                          "No Long Game: it needs a hit, and there was none." +
                              wouldScore("With these cards and one hit",
                                         scoreIf(hand, [](HandSpec& s) { s.hitCount = 1; })),
                          hand.find(EventType::HandArchetypeScore)});
    } else if (hits > 3) {
        misses.push_back({MissKind::LongGame,
                          fmt::format("The Long Game stops growing at 3 hits, so {} did not count.",
                                      counted(static_cast<uint64_t>(hits - 3), "hit")),
                          hand.find(EventType::LongGameApplied)});
    }
}

void noteEngine(const ScoredHand& hand, std::vector<NearMiss>& misses) {
    std::vector<size_t> queue;
    for (size_t index = 0; index < hand.events.size(); ++index) {
        const Event& event = hand.events[index];
        if (event.engineMoment) {
            return;
        }
        if (event.type == EventType::ArcanumMultiplicative ||
            (event.type == EventType::HouseRuleScore && hand.conventions.engineCountsHouseRule)) {
            queue.push_back(index);
        }
    }
    std::string text = "No engine moment: ";
    if (queue.size() < 2) {
        text += queue.empty() ? "no ×mult is queued, 2 short" : "1 ×mult is queued, 1 short";
        text += !hand.spec.houseRules.empty() && !hand.conventions.engineCountsHouseRule
                    ? " (house rules do not count)"
                    : "";
    }
    const int64_t chips = hand.events.back().chips;
    if (const int64_t needed = hand.spec.engineMomentMinChips; chips < needed) {
        text += fmt::format("{}{} chips, {} short", queue.size() < 2 ? "; and " : "", grouped(chips),
                            gapBetween(chips, needed));
    }
    misses.push_back(
        {MissKind::EngineMoment, text + ".", queue.empty() ? std::nullopt : std::optional(queue[0])});
}

NearMiss aboutTheCap(const ScoredHand& hand) {
    const double cap = hand.spec.mercyCap;
    const Event& last = hand.events.back();
    if (const auto fired = hand.find(EventType::MercyCapFire)) {
        const auto uncapped = scoreIf(hand, [](HandSpec& s) { s.mercyCap = noMercyCap; });
        const auto [from, to] = readablePair(hand.before(*fired).mult, cap);
        const std::string effect =
            !uncapped ? "kept the score finite"
                      : (*uncapped < last.score ? "saved " : "took ") + pointsBetween(*uncapped, last.score);
        return {MissKind::MercyCap, fmt::format("The cap {}: it cut mult from {} to {}.", effect, from, to),
                fired};
    }
    if (cap == noMercyCap) {
        return {MissKind::MercyCap, "No mercy cap: this hand has none."};
    }
    return {
        MissKind::MercyCap,
        last.mult == cap
            ? fmt::format("No mercy cap: mult is exactly the cap of {}, and must be above it.", readable(cap))
            : fmt::format("No mercy cap: mult {} is {} under the cap of {}.", readable(last.mult),
                          readable(cap - last.mult), readable(cap))};
}

} // namespace

std::vector<NearMiss> nearMissesOf(const ScoredHand& hand) {
    if (!hand.scores()) {
        return {whyNoScore(hand)};
    }
    std::vector<NearMiss> misses;
    noteLongGame(hand, misses);
    noteEngine(hand, misses);
    misses.push_back(aboutTheCap(hand));
    if (hand.halved()) {
        const int64_t full = *scoreIf(hand, [](HandSpec& s) { s.outcome = Outcome::Win; });
        const int64_t score = finalScore(hand.events);
        misses.push_back(
            {MissKind::Hesitation,
             fmt::format("Death's Hesitation {} {}: a win would score {}, and any other bust 0.",
                         full < score ? "saved" : "took", pointsBetween(full, score), grouped(full)),
             hand.find(EventType::DeathsHesitationFire)});
    }
    forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
        if (effect.amounts == Amounts{}) {
            misses.push_back({MissKind::SilentEffect,
                              fmt::format("The {} {} did nothing: it has no chips, no mult and no ×mult.",
                                          effect.id.text(), nameOf(place))});
        }
    });
    return misses;
}

} // namespace cascade
