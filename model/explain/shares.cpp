#include "model/explain/shares.h"

#include "model/explain/shapley.h"
#include "model/rules/resolver.h"
#include "model/scoring/dart_math.h"

#include <fmt/format.h>

#include <map>
#include <numeric>

namespace cascade {
namespace {

using ShareKind = Share::Kind;

constexpr auto shapleyMethod =
    "Shapley values: each +chips, +mult and ×mult gets what it adds to chips × mult, averaged "
    "over every order of switching them on, in whole points. ";

/// Whole numbers near `values` that add up to `total`: the largest remainders are rounded up.
std::vector<int64_t> apportion(const std::vector<double>& values, int64_t total) {
    std::vector<int64_t> points;
    std::vector<size_t> order;
    for (const double value : values) {
        if (value != 0) {
            order.push_back(points.size());
        }
        points.push_back(toInt(value, Rounding::Floor));
        total = wrappingAdd(total, -points.back());
    }
    const auto remainder = [&](size_t i) { return values[i] - std::floor(values[i]); };
    std::stable_sort(order.begin(), order.end(),
                     [&](size_t a, size_t b) { return remainder(a) > remainder(b); });
    for (size_t i = 0; i < order.size() && total > 0; ++i, --total) {
        ++points[order[i]];
    }
    // Past 2^53 doubles skip whole points; the largest share feels the difference least.
    const auto largest = std::max_element(points.begin(), points.end(),
                                          [](int64_t a, int64_t b) { return std::abs(a) < std::abs(b); });
    *largest = wrappingAdd(*largest, total);
    return points;
}

class ShareBuilder {
public:
    explicit ShareBuilder(const ScoredHand& hand) : hand_(hand) {}

    Shares build() {
        listParts();
        listMoves();
        for (size_t owner = 0; owner < parts_.size(); ++owner) {
            parts_[owner].scoreWithout = scoreWithout(owner);
        }
        const Event& last = hand_.events.back();
        const auto chips = static_cast<double>(last.chips);
        const auto cap = hand_.find(EventType::MercyCapFire);
        const int64_t full = toInt(chips * last.mult, hand_.conventions.rounding);
        const double uncapped = chips * (cap ? hand_.before(*cap).mult : last.mult);
        std::vector<double> values = shapleyValues(moves_, parts_.size());
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        const bool plain = std::abs(sum - uncapped) <= 1 + 1e-9 * std::abs(sum) &&
                           std::abs(uncapped) < (cap ? 0x1p62 : 0x1p63) &&
                           (!cap || std::abs(chips * last.mult) < 0x1p62);
        const int64_t total = plain ? toInt(uncapped, hand_.conventions.rounding) : full;
        for (double& value : values) {
            value *= plain ? 1 : static_cast<double>(full) / sum;
        }
        if (!std::all_of(values.begin(), values.end(),
                         [](double value) { return std::abs(value) < 0x1.fp62; })) {
            return {{{.kind = ShareKind::WholeHand, .label = "the whole hand", .points = last.score}},
                    "The parts of this score are too large to tell apart."};
        }
        const std::vector<int64_t> points = apportion(values, total);
        for (size_t owner = 0; owner < parts_.size(); ++owner) {
            parts_[owner].points = points[owner];
        }
        if (cap && plain) {
            parts_.push_back({ShareKind::MercyCap,
                              0,
                              "mercy cap",
                              full - total,
                              scoreOf(uncapped, hand_.halved(), hand_.conventions),
                              {*cap}});
        }
        if (const auto halving = hand_.find(EventType::DeathsHesitationFire)) {
            parts_.push_back(
                {ShareKind::Hesitation, 0, "Death's Hesitation", last.score - full, full, {*halving}});
        }
        return {std::move(parts_),
                std::string(shapleyMethod) +
                    (plain ? "The cap and Death's Hesitation count what they took away."
                           : "They pass 64 bits here, so all are scaled to fit the score.")};
    }

private:
    void addPart(ShareKind kind, size_t slot, std::string_view label) {
        owners_[{kind, slot}] = parts_.size();
        parts_.push_back({.kind = kind, .slot = slot, .label = std::string(label)});
    }

    void listParts() {
        const HandSpec& spec = hand_.spec;
        if (hand_.conventions.startMult != 0) {
            addPart(ShareKind::StartMult, 0, "starting mult");
        }
        for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
            addPart(ShareKind::Card, slot, nameOf(spec.cards[slot]).text());
        }
        forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
            constexpr std::array kinds{ShareKind::Sticker, ShareKind::Archetype, ShareKind::HouseRule,
                                       ShareKind::Arcanum};
            addPart(kinds[static_cast<size_t>(place)], slot,
                    place == Place::Sticker
                        ? fmt::format("{} on {}", effect.id.text(), nameOf(spec.cards[slot]).text())
                        : std::string(effect.id.text()));
            if (place == Place::Archetype && spec.hitCount > 0) {
                addPart(ShareKind::LongGame, 0, "Long Game");
            }
        });
    }

    void listMoves() {
        if (hand_.conventions.startMult != 0) {
            moves_.push_back({0, {.mult = hand_.before(0).mult}});
        }
        for (size_t index = 0; index < hand_.events.size(); ++index) {
            const Event& event = hand_.events[index];
            const Amounts& archetype = hand_.spec.archetype->amounts;
            const Amounts own{event.addChips, event.addMult, event.xMult};
            const auto move = [&](ShareKind kind, const Amounts& amounts) {
                const size_t owner = owners_.at({kind, static_cast<size_t>(event.slot)});
                moves_.push_back({owner, amounts});
                parts_[owner].events.push_back(index);
            };
            switch (event.type) {
            case EventType::PipScore: move(ShareKind::Card, own); break;
            case EventType::StickerScore: move(ShareKind::Sticker, own); break;
            // The same split whichever of the two events carries the increase.
            case EventType::HandArchetypeScore:
                move(ShareKind::Archetype, {archetype.chips, archetype.mult});
                break;
            case EventType::LongGameApplied:
                move(ShareKind::LongGame, {.mult = archetype.mult * (event.factor - 1)});
                break;
            case EventType::HouseRuleScore: move(ShareKind::HouseRule, own); break;
            case EventType::ArcanumAdditive:
            case EventType::ArcanumMultiplicative:
                move(event.fromSticker ? ShareKind::Sticker : ShareKind::Arcanum, own);
                break;
            case EventType::MercyCapFire:
            case EventType::DeathsHesitationFire:
            case EventType::FinalScore: break;
            }
        }
    }

    /// Asks the resolver, so that the answer is what a what-if would give.
    std::optional<int64_t> scoreWithout(size_t owner) const {
        const Share& part = parts_[owner];
        HandSpec spec = hand_.spec;
        Conventions conventions = hand_.conventions;
        switch (part.kind) {
        case ShareKind::StartMult: conventions.startMult = 0; break;
        // The card stays, since it may be the bust card or carry a sticker.
        case ShareKind::Card:
            spec.archetype->amounts.chips =
                wrappingAdd(spec.archetype->amounts.chips, -hardPips(spec.cards[part.slot].rank));
            break;
        case ShareKind::Sticker: spec.cards[part.slot].sticker.reset(); break;
        case ShareKind::Archetype: spec.archetype->amounts = {}; break;
        case ShareKind::LongGame: spec.hitCount = 0; break;
        case ShareKind::HouseRule: spec.houseRules[part.slot].amounts = {}; break;
        case ShareKind::Arcanum: spec.arcana[part.slot].amounts = {}; break;
        default: break;
        }
        Events events;
        return resolve(spec, conventions, events) ? std::optional(finalScore(events)) : std::nullopt;
    }

    const ScoredHand& hand_;
    std::vector<Share> parts_;
    std::map<std::pair<ShareKind, size_t>, size_t> owners_;
    std::vector<ScoringMove> moves_;
};

} // namespace

Shares sharesOf(const ScoredHand& hand) { return hand.scores() ? ShareBuilder(hand).build() : Shares{}; }

} // namespace cascade
