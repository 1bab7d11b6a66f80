#include "model/causes/many_hands/traits.h"

#include "model/causes/faults/fault.h"
#include "model/scoring/hand_total.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {

std::string HandTrait::words() const {
    switch (kind) {
    case Kind::Skip: return "after a skip";
    case Kind::SlowMode: return "in slow mode";
    case Kind::Platform: return fmt::format("on {}", name.text());
    case Kind::Build: return fmt::format("in build {}", name.text());
    case Kind::Effect: return "with " + effectName(static_cast<Place>(item), name);
    case Kind::Suit:
        return fmt::format("with a {}",
                           std::array{"spade", "heart", "diamond", "club"}[static_cast<size_t>(item)]);
    case Kind::Rank: return "with " + withArticle(static_cast<Rank>(item));
    case Kind::Hits:
        return item == 0 ? "with no hit"
                         : fmt::format("with {} or more", counted(static_cast<uint64_t>(item), "hit"));
    case Kind::Outcome: return fmt::format("on a {}", nameOf(static_cast<Outcome>(item)));
    case Kind::SoftTotal: break;
    }
    return "with a soft total";
}

HandTraits traitsOf(const Hand& hand) {
    using Kind = HandTrait::Kind;
    HandTraits traits;
    const auto add = [&](bool has, Kind kind, int32_t item = 0, Name name = {}) {
        if (const HandTrait trait{kind, item, name}; has && !contains(traits, trait)) {
            traits.push_back(trait);
        }
    };
    const Track* ui = hand.track(TrackId::Ui);
    add(ui != nullptr && ui->skipped.value_or(false), Kind::Skip);
    add(ui != nullptr && ui->slowMode.value_or(false), Kind::SlowMode);
    for (const auto& [kind, key] : {std::pair(Kind::Platform, "platform"), {Kind::Build, "build"}}) {
        add(!hand.metaValue(key).empty(), kind, 0, Name(hand.metaValue(key)));
    }
    const HandSpec& spec = hand.spec;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        add(true, Kind::Effect, static_cast<int32_t>(place), effect.id);
    });
    for (const Card& card : spec.cards) {
        add(true, Kind::Suit, static_cast<int32_t>(card.suit));
        add(true, Kind::Rank, static_cast<int32_t>(card.rank));
    }
    add(HandTotal(spec.cards).soft(), Kind::SoftTotal);
    for (int32_t hits = 0; hits <= 5; ++hits) {
        add(hits == 0 ? spec.hitCount == 0 : spec.hitCount >= hits, Kind::Hits, hits);
    }
    add(true, Kind::Outcome, static_cast<int32_t>(spec.outcome));
    return traits;
}

bool hasSpecTraits(const Hand& hand, const HandTraits& traits) {
    const HandTraits own = traitsOf(hand);
    return std::ranges::all_of(traits, [&](const HandTrait& trait) {
        return trait.kind < HandTrait::Kind::Effect || contains(own, trait);
    });
}

void keepShared(HandTraits& traits, const HandTraits& others) {
    std::erase_if(traits, [&](const HandTrait& trait) { return !contains(others, trait); });
}

HandTraits tellingTraits(const HandTraits& shared, uint64_t hands,
                         const std::vector<const HandTraits*>& others) {
    // A hand has some tens of traits, so this is about one false finding in a hundred groups.
    constexpr double luck = 1e-3;
    const auto logChoose = [](double all, double some) {
        return std::lgamma(all + 1) - std::lgamma(some + 1) - std::lgamma(all - some + 1);
    };
    const auto own = static_cast<double>(hands);
    std::vector<std::pair<double, HandTrait>> telling;
    for (const HandTrait& trait : shared) {
        const auto with = static_cast<double>(std::ranges::count_if(
            others, [&](const HandTraits* traits) { return contains(*traits, trait); }));
        const auto all = static_cast<double>(others.size());
        // Fisher's exact test: that these very hands all come from among those with the trait.
        if (with * 2 <= all && logChoose(with + own, own) - logChoose(all + own, own) < std::log(luck)) {
            telling.emplace_back(with, trait);
        }
    }
    std::ranges::stable_sort(telling, [](const auto& a, const auto& b) { return a.first < b.first; });
    HandTraits traits;
    for (const auto& [with, trait] : telling) {
        const auto sameKind = [&, kind = trait.kind](const HandTrait& other) {
            return other.kind == kind && kind == HandTrait::Kind::Hits;
        };
        if (std::ranges::none_of(traits, sameKind)) {
            traits.push_back(trait);
        }
    }
    return traits;
}

} // namespace cascade
