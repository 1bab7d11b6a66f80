#include "model/features/simulate/simulator.h"

#include "model/laws/ruling.h"
#include "model/rules/rule.h"
#include "model/scoring/limits.h"

namespace cascade {
namespace {

/// A position below `bound` that is not yet in `drawn`, to which it is added.
uint32_t drawAnother(RandomStream& random, size_t bound, std::vector<uint32_t>& drawn) {
    uint32_t position = random.below(bound);
    while (contains(drawn, position)) {
        position = random.below(bound);
    }
    return drawn.emplace_back(position);
}

Effect dealtEffect(const Ruleset& rules, Place place, Name id) {
    const auto coded = rules.coded.find({place, id});
    if (coded == rules.coded.end()) {
        return effectWith(place, id, rules.at(place).at(id));
    }
    return {.id = id, .bare = true, .onTrust = coded->second->alwaysRecorded(), .rule = coded->second.get()};
}

} // namespace

Simulator::Simulator(const Ruleset& rules, SimulationRules simulation, uint64_t seed, bool forTheGame)
    : rules_(&rules), simulation_(std::move(simulation)), seed_(seed),
      blank_(selfContained({.mercyCap = rules.mercyCap.value_or(noMercyCap),
                            .engineMomentMinChips = rules.engineMomentMinChips.value_or(0)})) {
    const auto offer = [&](Place place, Name id) -> Offer& {
        const auto& conditions = simulation_.conditions[static_cast<size_t>(place)];
        const auto found = conditions.find(id);
        return offers_[static_cast<size_t>(place)].emplace_back(
            Offer{dealtEffect(rules, place, id), found != conditions.end() ? found->second : Condition()});
    };
    const auto offerAll = [&](Place place, const std::optional<std::vector<Name>>& fixed) {
        if (fixed) {
            for (const Name id : *fixed) {
                if (!isLeftOut(rules, place, id)) {
                    offer(place, id);
                }
            }
            return;
        }
        for (const auto& entry : rules.at(place)) {
            if (!isLeftOut(rules, place, entry.first) &&
                (forTheGame || !ruleOf(rules, place, entry.first)->recorded)) {
                offer(place, entry.first);
            }
        }
        if (place == Place::Archetype && offers(place).empty()) {
            offer(place, rules.at(place).begin()->first);
        }
    };
    offerAll(Place::Sticker, std::nullopt);
    offerAll(Place::HouseRule, simulation_.loadout.houseRules.fixed);
    offerAll(Place::Arcanum, simulation_.loadout.arcana.fixed);
    for (const EarnedArchetype& archetype : simulation_.archetypes) {
        offer(Place::Archetype, archetype.id).when = archetype.when;
    }
    if (simulation_.archetypes.empty()) {
        offerAll(Place::Archetype, std::nullopt);
    }
}

HandTotal Simulator::deal(uint64_t number, HandSpec& spec) {
    using enum RandomStream::Purpose;
    const auto stream = [&](RandomStream::Purpose purpose) { return RandomStream(seed_, number, purpose); };
    spec = blank_;
    const HandTotal dealer = play(stream(Cards), spec);
    addStickers(stream(Stickers), spec);
    hold(Place::HouseRule, simulation_.loadout.houseRules, stream(HouseRules), spec);
    hold(Place::Arcanum, simulation_.loadout.arcana, stream(Arcana), spec);
    spec.softener = stream(Softener).chance(simulation_.loadout.softenerChance);

    const auto& archetypes = offers(Place::Archetype);
    const auto earned = simulation_.archetypes.empty()
                            ? archetypes.begin() + stream(Archetype).below(archetypes.size())
                            : std::ranges::find_if(archetypes, [&](const Offer& offer) {
                                  return offer.appliesTo(spec, Place::Archetype, 0);
                              });
    spec.archetype = earned->effect;
    if (const auto byLaw = simulation_.archetypes.empty() ? archetypeByLaw(spec, *rules_) : std::nullopt) {
        const Offer* own =
            firstWhere(archetypes, [&](const Offer& offer) { return offer.effect.id == *byLaw; });
        spec.archetype = own != nullptr ? own->effect : earned->effect;
    }
    return dealer;
}

Card Simulator::draw(RandomStream& random) {
    const size_t shoe = rankCount * suitCount * static_cast<size_t>(simulation_.decks);
    const uint32_t position = drawAnother(random, shoe, drawn_);
    return {.rank = static_cast<Rank>(position % rankCount),
            .suit = static_cast<Suit>(position / rankCount % suitCount)};
}

HandTotal Simulator::play(RandomStream random, HandSpec& spec) {
    drawn_.clear();
    HandTotal player;
    HandTotal dealer;
    const auto dealToPlayer = [&] { player.add(spec.cards.emplace_back(draw(random)).rank); };
    dealToPlayer();
    const Rank shown = draw(random).rank;
    dealer.add(shown);
    dealToPlayer();
    dealer.add(draw(random).rank);

    // The dealer peeks, so a natural ends the hand before any hit.
    while (!dealer.natural() && playerHits(simulation_.policy, player, shown)) {
        dealToPlayer();
        ++spec.hitCount;
    }
    while (dealerHits(dealer, simulation_.dealerHitsSoft17)) {
        dealer.add(draw(random).rank);
    }
    spec.outcome = outcomeOf(player, dealer);
    return dealer;
}

void Simulator::addStickers(RandomStream random, HandSpec& spec) const {
    const auto& stickers = offers(Place::Sticker);
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        if (!stickers.empty() && random.chance(simulation_.loadout.stickerChance)) {
            if (const Offer& offer = stickers[random.below(stickers.size())];
                offer.appliesTo(spec, Place::Sticker, slot)) {
                spec.cards[slot].sticker = offer.effect;
            }
        }
    }
}

void Simulator::hold(Place place, const Holding& holding, RandomStream random, HandSpec& spec) {
    const auto& offered = offers(place);
    size_t count = offered.size();
    if (!holding.fixed) {
        const size_t most = std::min({static_cast<size_t>(holding.count.most), offered.size(),
                                      place == Place::Arcanum ? limits::arcana : limits::houseRules});
        const size_t least = std::min(static_cast<size_t>(holding.count.least), most);
        count = least + random.below(most - least + 1);
    }
    drawn_.clear();
    for (size_t i = 0; i < count; ++i) {
        const Offer& offer = offered[holding.fixed ? i : drawAnother(random, offered.size(), drawn_)];
        auto& held = place == Place::Arcanum ? spec.arcana : spec.houseRules;
        if (offer.appliesTo(spec, place, held.size())) {
            held.push_back(offer.effect);
        }
    }
}

HandRange shardOf(uint64_t hands, uint32_t index, uint32_t count) {
    const auto start = [&](uint64_t shard) { return hands / count * shard + std::min(shard, hands % count); };
    return {start(index - 1), start(index)};
}

} // namespace cascade
