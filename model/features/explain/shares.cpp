#include "model/features/explain/shares.h"

#include "model/features/explain/shapley.h"
#include "model/rules/modification.h"
#include "model/scoring/dart_math.h"
#include "model/scoring/steps.h"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <utility>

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
    std::ranges::stable_sort(order, [&](size_t a, size_t b) { return remainder(a) > remainder(b); });
    for (size_t i = 0; i < order.size() && total > 0; ++i, --total) {
        ++points[order[i]];
    }
    // Past 2^53 doubles skip whole points; the largest share feels the difference least.
    const auto largest =
        std::ranges::max_element(points, [](int64_t a, int64_t b) { return std::abs(a) < std::abs(b); });
    *largest = wrappingAdd(*largest, total);
    return points;
}

class ShareBuilder {
public:
    ShareBuilder(const ScoredHand& hand, const Absences& absences) : hand_(hand), absences_(absences) {}

    Shares build(int64_t score) {
        listParts();
        listMoves();
        if (!hand_.scores() && score == 0) {
            return {std::move(parts_), "The hand scores nothing, so no part of it is worth anything."};
        }
        if (!hand_.allSound() || !hand_.scores()) {
            return unshared(
                score, "The seven steps do not account for these events, so the score is not shared out.");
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
        if (!std::ranges::all_of(values, [](double value) { return std::abs(value) < 0x1.fp62; })) {
            return unshared(score, "The parts of this score are too large to tell apart.");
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
                {ShareKind::Hesitation, 0, "Death's Hesitation", score - full, full, {*halving}});
        }
        return {std::move(parts_),
                std::string(shapleyMethod) +
                    (plain ? "The cap and Death's Hesitation count what they took away."
                           : "They pass 64 bits here, so all are scaled to fit the score.")};
    }

private:
    static ShareKind kindAt(Place place) {
        constexpr std::array kinds{ShareKind::Sticker, ShareKind::Archetype, ShareKind::HouseRule,
                                   ShareKind::Arcanum};
        return kinds[static_cast<size_t>(place)];
    }

    /// Keeps the parts that have a score without them.
    Shares unshared(int64_t score, std::string why) {
        std::erase_if(parts_, [&](const Share& part) {
            return !hand_.evaluation.gameTrack || (part.kind != ShareKind::Arcanum && !part.scoreWithout);
        });
        parts_.push_back({.kind = ShareKind::WholeHand, .label = "the whole hand", .points = score});
        return {std::move(parts_), std::move(why)};
    }

    Share& addPart(ShareKind kind, size_t slot, std::string_view label) {
        owners_[{kind, slot}] = parts_.size();
        return parts_.emplace_back(Share{.kind = kind,
                                         .slot = slot,
                                         .label = std::string(label),
                                         .scoreWithout = scoreIfSilent(kind, slot)});
    }

    void listParts() {
        const HandSpec& spec = hand_.spec;
        if (hand_.conventions.startMult != 0 && hand_.scores()) {
            addPart(ShareKind::StartMult, 0, "starting mult");
        }
        for (size_t slot = 0; slot < spec.cards.size() && hand_.scores(); ++slot) {
            addPart(ShareKind::Card, slot, nameOf(spec.cards[slot]).text());
        }
        forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
            Share& part = addPart(kindAt(place), slot,
                                  place == Place::Sticker ? fmt::format("{} on {}", effect.id.text(),
                                                                        nameOf(spec.cards[slot]).text())
                                                          : std::string(effect.id.text()));
            if (const auto absence = absences_.find({place, static_cast<int32_t>(slot)});
                absence != absences_.end()) {
                (absence->second.assumed ? part.assumedWithout : part.scoreWithout) = absence->second.score;
            }
            if (place == Place::Archetype && hand_.find(EventType::LongGameApplied)) {
                addPart(ShareKind::LongGame, 0, "Long Game");
            }
        });
    }

    /// A card that scores again does so for the charm that retriggered it, if that is known.
    std::optional<size_t> ownerOf(size_t index) const {
        const Event& event = hand_.events[index];
        const auto behind = hand_.repeats(index) ? hand_.arcanumNamed(event.via) : std::nullopt;
        const auto seat = behind ? behind : hand_.seatOf(index);
        auto found = owners_.end();
        if (seat) {
            found = owners_.find({kindAt(seat->place), static_cast<size_t>(seat->slot)});
        } else if (hand_.track.events[index].is(EventType::PipScore)) {
            found = owners_.find({ShareKind::Card, static_cast<size_t>(event.slot)});
        } else if (hand_.track.events[index].is(EventType::LongGameApplied)) {
            found = owners_.find({ShareKind::LongGame, 0});
        }
        return found != owners_.end() ? std::optional(found->second) : std::nullopt;
    }

    void listMoves() {
        if (hand_.conventions.startMult != 0) {
            moves_.push_back({0, {.mult = hand_.before(0).mult}});
        }
        const auto& archetype = hand_.evaluation.contributions[Queue::Archetype];
        const double plainMult = archetype.empty() ? 0 : archetype.back().amounts.mult;
        for (size_t index = 0; index < hand_.events.size(); ++index) {
            const Event& event = hand_.events[index];
            const auto owner = ownerOf(index);
            if (!owner) {
                continue;
            }
            // The same split whichever of the two events carries the Long Game's increase.
            const double mult = event.type == EventType::HandArchetypeScore ? plainMult
                                : event.type == EventType::LongGameApplied
                                    ? longGameIncrease(plainMult, event.factor, LongGameSum::Increase)
                                    : event.addMult;
            parts_[*owner].events.push_back(index);
            const size_t own = moves_.size();
            moves_.push_back({*owner, {event.addChips, mult, event.xMult}});
            creditModifiers(index, own);
        }
    }

    /// What a modifier adds to an event's amounts or pips is its own share, and comes out of the event's
    /// `move`.
    void creditModifiers(size_t index, size_t move) {
        const auto credit = [&](Seat modifier, const Amounts& without) {
            const Amounts with = std::exchange(moves_[move].amounts, without);
            if (with != without) {
                const size_t owner = owners_.at({kindAt(modifier.place), static_cast<size_t>(modifier.slot)});
                moves_.push_back({owner,
                                  {wrappingAdd(with.chips, -without.chips), with.mult - without.mult,
                                   with.xMult != without.xMult ? with.xMult / without.xMult : 1}});
                addOnce(parts_[owner].events, index);
            }
        };
        const Event& event = hand_.events[index];
        if (event.type == EventType::PipScore && index < hand_.sound) {
            const auto card = static_cast<size_t>(event.slot);
            if (const Modification* own = ruledPips(hand_.spec, card, hand_.play).by) {
                credit(own->by, {hardPips(hand_.spec.cards[card].rank)});
            }
        }
        const auto seat = hand_.seatOf(index);
        for (const Modification& own : hand_.play.modifications) {
            // Nothing tells what there was before a factor of 0.
            if (own.how->manner == Manner::Scales && own.sure && !contains(own.how->by, 0.0) && seat &&
                reaches(own, hand_.spec, *seat)) {
                const auto [chips, mult, xMult] = own.how->by;
                const Amounts with = moves_[move].amounts;
                credit(own.by,
                       {toInt(static_cast<double>(with.chips) / chips, Rounding::Nearest), with.mult / mult,
                        with.multiplies() && with.xMult != 0 ? with.xMult / xMult : with.xMult});
            }
        }
    }

    /// For the parts that a hand cannot be without. All else fires as it did.
    std::optional<int64_t> scoreIfSilent(ShareKind kind, size_t slot) const {
        constexpr EnumSet<ShareKind> fixtures{ShareKind::StartMult, ShareKind::Card, ShareKind::Archetype,
                                              ShareKind::LongGame};
        if (!fixtures.has(kind) || !hand_.allSound()) {
            return std::nullopt;
        }
        Contributions fired = hand_.evaluation.contributions;
        Conventions conventions = hand_.conventions;
        HandSpec spec = hand_.spec;
        conventions.startMult = kind == ShareKind::StartMult ? 0 : conventions.startMult;
        spec.bentLongGame = kind == ShareKind::LongGame ? 1 : spec.bentLongGame;
        if (kind == ShareKind::Archetype) {
            fired[Queue::Archetype].clear();
        }
        std::erase_if(fired[Queue::Cards], [&](const Contribution& firing) {
            return kind == ShareKind::Card && firing.type == EventType::PipScore &&
                   static_cast<size_t>(firing.slot) == slot;
        });
        Events events;
        return runSevenSteps(spec, fired, conventions, events) ? std::optional(finalScore(events))
                                                               : std::nullopt;
    }

    const ScoredHand& hand_;
    const Absences& absences_;
    std::vector<Share> parts_;
    std::map<std::pair<ShareKind, size_t>, size_t> owners_;
    std::vector<ScoringMove> moves_;
};

} // namespace

Shares sharesOf(const ScoredHand& hand, const Absences& absences, std::optional<int64_t> score) {
    const bool anythingToSay = hand.scores() || hand.evaluation.gameTrack;
    return anythingToSay && score ? ShareBuilder(hand, absences).build(*score) : Shares{};
}

} // namespace cascade
