#include "model/features/strength/probe_hands.h"

#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/scoring/dart_math.h"

#include <random>

namespace cascade {
namespace {

class ProbeDealer {
public:
    ProbeDealer(const Ruleset& rules, std::span<const RunState> states) : rules_(rules), states_(states) {}

    std::optional<HandSpec> deal() {
        HandSpec spec{.archetype = pick(Place::Archetype),
                      .softener = below(4) != 0,
                      .mercyCap = rules_.mercyCap.value_or(noMercyCap),
                      .engineMomentMinChips = rules_.engineMomentMinChips.value_or(0)};
        dealCards(spec);
        fill(spec.houseRules, Place::HouseRule, below(3));
        fill(spec.arcana, Place::Arcanum, below(6));
        spec.runState = states_.empty() ? RunState() : states_[below(states_.size())];
        spec.written |= {SpecField::EngineMomentMinChips};
        spec.written |= rules_.mercyCap ? EnumSet<SpecField>{SpecField::MercyCap} : EnumSet<SpecField>{};
        std::vector<BindingNote> notes;
        Events events;
        if (!cascade::bind(spec, rules_, notes) || !resolve(spec, rules_.conventions, events)) {
            return std::nullopt;
        }
        if (const size_t edge = below(12); edge < 2 && events.size() > 1) {
            spec.engineMomentMinChips = wrappingAdd(events.back().chips, static_cast<int64_t>(edge));
        } else if (edge < 4 && events.size() > 1 && rules_.mercyCap) {
            spec.mercyCap = edge == 2 ? events.back().mult : std::floor(events.back().mult / 2);
        }
        return selfContained(spec);
    }

private:
    /// mt19937's own output is the same everywhere; the standard's distributions are not.
    size_t below(size_t limit) { return random_() % limit; }

    std::optional<Effect> pick(Place place) {
        const auto& table = rules_.at(place);
        if (table.empty()) {
            return std::nullopt;
        }
        const auto entry = std::next(table.begin(), static_cast<ptrdiff_t>(below(table.size())));
        return rules_.coded.contains({place, entry->first}) ? Effect{.id = entry->first, .bare = true}
                                                            : effectWith(place, entry->first, entry->second);
    }

    void fill(std::vector<Effect>& effects, Place place, size_t count) {
        for (; count > 0; --count) {
            const auto effect = pick(place);
            if (effect && !contains(effects, effect->id, &Effect::id)) {
                effects.push_back(*effect);
            }
        }
    }

    void dealCards(HandSpec& spec) {
        const size_t ranks = below(5) == 0 ? 5 : rankCount;
        const int standsOn = below(3) == 0 ? 22 : 14;
        int total = 0;
        while (total < standsOn) {
            Card card{static_cast<Rank>(below(ranks)), static_cast<Suit>(below(suitCount)), true};
            card.sticker = below(3) == 0 ? pick(Place::Sticker) : std::nullopt;
            total += hardPips(card.rank);
            spec.cards.push_back(card);
        }
        spec.hitCount = static_cast<int32_t>(spec.cards.size()) - 2;
        const size_t luck = below(20);
        spec.outcome = total > 21 ? Outcome::Bust
                                  : (luck > 1 ? Outcome::Win : (luck == 0 ? Outcome::Loss : Outcome::Push));
    }

    const Ruleset& rules_;
    std::span<const RunState> states_;
    std::mt19937 random_{1};
};

} // namespace

std::vector<HandSpec> probeHands(const Ruleset& rules, std::span<const RunState> states, size_t count) {
    ProbeDealer dealer(rules, states);
    std::vector<HandSpec> specs;
    for (size_t i = 0; i < count; ++i) {
        if (auto spec = dealer.deal()) {
            specs.push_back(std::move(*spec));
        }
    }
    return specs;
}

} // namespace cascade
