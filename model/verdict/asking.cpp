#include "model/verdict/asking.h"

#include "model/reference/trust.h"

namespace cascade {
namespace {

std::vector<NumberSeen> numbersInTheAnswer(const Evaluation& hand) {
    return numbersIn(hand.hand.spec, *hand.gameTrack, hand.rules().conventions, {});
}

template <class Keep> Evaluation handWithOnly(const Evaluation& hand, const Keep& keep) {
    Evaluation variant;
    variant.chosen = hand.chosen;
    HandSpec& spec = variant.hand.spec = hand.hand.spec;
    for (auto* held : {&spec.houseRules, &spec.arcana}) {
        std::erase_if(*held, [&](const Effect& effect) { return !keep(effect.id); });
    }
    return variant;
}

/// Whether the variant's answer has another value for this number, and is sound apart from its own bends.
bool changes(const NumberSeen& seen, const Evaluation& variant) {
    if (!variant.gameTrack) {
        return false;
    }
    HandSpec spec = variant.hand.spec;
    adoptArchetype(spec, *variant.gameTrack);
    takeLimits(TrustedLimits::notIn(spec), *variant.gameTrack, variant.rules().conventions, {}, spec);
    bool changed = false;
    for (const NumberSeen& own : numbersInTheAnswer(variant)) {
        changed |= own.number == seen.number && own.slot == seen.slot && own.value != seen.value;
        if (own.bent) {
            bendTo(own, spec);
        }
    }
    return changed &&
           audit(spec, *variant.gameTrack, AllowedConventions::any(variant.rules().conventions)).addsUp;
}

/// Taking a charm away also moves the others, perhaps to where one is silenced. The bender is the one that
/// needs no company.
Bend likeliestOf(const std::vector<Bend>& causes, const Evaluation& hand, GameResolver& resolver) {
    std::vector<Evaluation> alone;
    alone.reserve(causes.size());
    for (const Bend& cause : causes) {
        alone.push_back(handWithOnly(hand, [&](Name id) { return id == cause.effect; }));
    }
    resolver.resolve(alone);
    const auto found = std::ranges::find_if(
        alone, [&](const Evaluation& variant) { return !changes(causes[0].seen, variant); });
    return found != alone.end() ? causes[static_cast<size_t>(found - alone.begin())] : causes[0];
}

} // namespace

void askAboutBends(std::span<Evaluation> hands, const CheckSettings& settings) {
    struct Inquiry {
        Evaluation* hand;
        std::vector<NumberSeen> bends;
        std::vector<Name> held;
        /// The first of its variants, which are in the order of `held`.
        size_t first;
    };
    std::vector<Inquiry> inquiries;
    std::vector<Evaluation> variants;
    for (Evaluation& hand : hands) {
        std::vector<NumberSeen> bends = hand.gameTrack ? numbersInTheAnswer(hand) : std::vector<NumberSeen>();
        std::erase_if(bends, [&](const NumberSeen& seen) {
            return !seen.bent || benderOf(seen, possibleBenders(hand.hand.spec), settings.profile.benders);
        });
        if (!bends.empty()) {
            inquiries.push_back({&hand, std::move(bends), possibleBenders(hand.hand.spec), variants.size()});
            for (const Name id : inquiries.back().held) {
                variants.push_back(handWithOnly(hand, [&](Name other) { return other != id; }));
            }
        }
    }
    if (!variants.empty()) {
        settings.gameResolver->resolve(variants);
    }
    for (const auto& [hand, bends, held, first] : inquiries) {
        for (const NumberSeen& seen : bends) {
            std::vector<Bend> causes;
            for (size_t i = 0; i < held.size(); ++i) {
                if (changes(seen, variants[first + i])) {
                    causes.push_back({seen, held[i]});
                }
            }
            // If it takes every one of several, it is the size of the tray that matters, and not any charm.
            if (!causes.empty() && causes.size() < std::max<size_t>(held.size(), 2)) {
                hand->gameBends.push_back(
                    causes.size() == 1 ? causes[0] : likeliestOf(causes, *hand, *settings.gameResolver));
            }
        }
    }
}

} // namespace cascade
