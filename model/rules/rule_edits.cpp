#include "model/rules/rule_edits.h"

#include <bit>
#include <cmath>

namespace cascade {
namespace {

/// Changes one part of a working copy at a time, notes the result, and puts the part back.
class RuleEditor {
public:
    RuleEditor(const Rule& rule, Place place, std::span<const Name> paths)
        : rule_(rule), place_(place), paths_(paths) {}

    std::vector<RuleEdit> all() && {
        for (size_t i = 0; i < rule_.clauses.size(); ++i) {
            // That is what we do not know of the effect, and no part of the game.
            if (onlyAlters(rule_.clauses[i])) {
                continue;
            }
            editClause(rule_.clauses[i]);
            if (rule_.clauses.size() > 1 || rule_.clauses[i].modifies) {
                Rule shorter = rule_;
                shorter.clauses.erase(shorter.clauses.begin() + static_cast<ptrdiff_t>(i));
                if (!shorter.clauses.empty()) {
                    shorter.clauses[0].otherwise = false;
                }
                edits_.push_back({std::move(shorter), EditKind::Dropped});
            }
        }
        if (rule_.retriggers()) {
            tryEach(rule_.repeating.order, repeatOrderNames.size(), EditKind::Shape);
            attempt(rule_.repeating.sticker, !rule_.repeating.sticker, EditKind::Shape);
            attempt(rule_.repeating.stickerXMult, !rule_.repeating.stickerXMult, EditKind::Shape);
        }
        return std::move(edits_);
    }

private:
    template <class Value> void attempt(Value& part, std::type_identity_t<Value> other, EditKind kind) {
        if (other != part) {
            edits_.push_back({edited(part, std::move(other)), kind});
        }
    }
    /// Swapping back keeps the references that callers hold into the part valid.
    template <class Value> Rule edited(Value& part, Value other) {
        std::swap(part, other);
        Rule result = rule_;
        std::swap(part, other);
        return result;
    }
    template <class Enum> void tryEach(Enum& part, size_t count, EditKind kind) {
        for (size_t value = 0; value < count; ++value) {
            attempt(part, static_cast<Enum>(value), kind);
        }
    }

    template <class Enum> void editMembers(EnumSet<Enum>& set, size_t count) {
        for (size_t member = 0; member < count && !set.empty(); ++member) {
            if (const uint32_t bits = set.bits() ^ (1U << member); bits != 0) {
                attempt(set, EnumSet<Enum>::fromBits(bits), EditKind::Cards);
            }
            if (std::has_single_bit(set.bits())) {
                attempt(set, {static_cast<Enum>(member)}, EditKind::Cards);
            }
        }
        if (std::popcount(set.bits()) > 1 && set.bits() + 1 != 1U << count) {
            attempt(set, EnumSet<Enum>::fromBits(set.bits() ^ ((1U << count) - 1)), EditKind::Cards);
        }
        attempt(set, {}, EditKind::Cards);
    }

    void editCards(CardSet& cards) {
        using enum CardPosition;
        editMembers(cards.suits, suitCount);
        editMembers(cards.ranks, rankCount);
        if (cards.ranks.has(Rank::Ten) && (cards.ranks & faceRanks).empty()) {
            attempt(cards.ranks, cards.ranks | faceRanks, EditKind::Cards);
        } else if (cards.ranks.has(Rank::Ten) && (faceRanks - cards.ranks).empty()) {
            attempt(cards.ranks, cards.ranks - faceRanks, EditKind::Cards);
        }
        if (cards.position != This && (cards.from.empty() || cards.position != Any)) {
            for (const CardPosition position : {Any, First, Second, Last, Dealt, Drawn, Kept}) {
                attempt(cards.position, position, EditKind::Cards);
            }
        }
        attempt(cards.sticker, {}, EditKind::Cards);
        attempt(cards.stickered, std::nullopt, EditKind::Cards);
        attempt(cards.suitOf, {}, EditKind::Cards);
        attempt(cards.rankOf, {}, EditKind::Cards);
    }

    void editFeature(Feature& feature) {
        const FeatureInfo& info = infoOf(feature.kind);
        for (size_t kind = 0; kind < featureKindCount && info.family != 0; ++kind) {
            const FeatureInfo& other = featureTable()[kind];
            if (other.family == info.family && (other.input == info.input || feature.cards == CardSet())) {
                attempt(feature.kind, static_cast<FeatureKind>(kind), EditKind::Feature);
            }
        }
        if (feature.kind == FeatureKind::Every) {
            attempt(feature.kind, FeatureKind::Cards, EditKind::Feature);
        }
        if (info.input == FeatureInput::Cards) {
            editCards(feature.cards);
        }
        for (size_t i = 0; i < feature.ids.size() && feature.ids.size() > 1; ++i) {
            std::vector<Name> fewer = feature.ids;
            fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(i));
            attempt(feature.ids, fewer, EditKind::Cards);
        }
        if (feature.kind == FeatureKind::State) {
            attempt(feature.absent, feature.absent == 0 ? 1 : 0, EditKind::Offset);
            for (const Name path : paths_) {
                attempt(feature.path, path, EditKind::Feature);
            }
        }
    }

    void editQuantity(Quantity& quantity) {
        editFeature(quantity.feature);
        if (quantity.with != Combination::Alone) {
            editFeature(quantity.other);
            attempt(quantity.with,
                    quantity.with == Combination::Minus ? Combination::Plus : Combination::Minus,
                    EditKind::Feature);
        }
        if (quantity.step > 1) {
            attempt(quantity.step, quantity.step + 1, EditKind::Number);
            attempt(quantity.step, quantity.step == 2 ? 0 : quantity.step - 1, EditKind::Number);
        }
    }

    /// One more or less in its last digit.
    void editNumber(double& number, bool whole) {
        const double unit = whole ? 1 : (std::abs(number * 10 - std::round(number * 10)) < 1e-9 ? 0.1 : 0.05);
        for (const double change : {unit, -unit}) {
            attempt(number, std::round((number + change) * 1e9) / 1e9, EditKind::Number);
        }
    }

    void editAmount(Gift gift, Amount& amount) {
        const auto nudge = [&](double& number) {
            editNumber(number, gift != Gift::XMult && number == std::floor(number));
        };
        if (!amount.per) {
            return nudge(amount.base);
        }
        // A factor that is just a count has no base that a programmer could get wrong.
        if (amount.base != neutralAmount(gift) && amount.base != 0 && amount.table.empty()) {
            nudge(amount.base);
        }
        amount.table.empty() ? nudge(amount.rate) : void(std::ranges::for_each(amount.table, nudge));
        for (const auto& [bound, none] :
             {std::pair(&amount.least, -unbounded), std::pair(&amount.most, unbounded)}) {
            if (*bound != none) {
                nudge(*bound);
                attempt(*bound, none, EditKind::Number);
            }
        }
        Quantity& per = *amount.per;
        attempt(per.offset, per.offset + 1, EditKind::Offset);
        attempt(per.offset, per.offset - 1, EditKind::Offset);
        if (per.step > 2) {
            // Rounded up, and to the nearest.
            attempt(per.offset, per.offset + per.step - 1, EditKind::Offset);
            attempt(per.offset, per.offset + std::floor(per.step / 2.0), EditKind::Offset);
        }
        if (per.feature.kind == FeatureKind::Cards && per.feature.cards.only == CardPick::All) {
            attempt(per.feature.cards.only, CardPick::First, EditKind::Cards);
        }
        editQuantity(per);
        if (gift == Gift::XMult && amount.base == 1 && amount.divisor == 1 && amount.table.empty()) {
            Amount other = amount;
            const bool linear = amount.growth == Growth::Linear;
            other.growth = linear ? Growth::Power : Growth::Linear;
            other.rate = std::round((amount.rate + (linear ? 1 : -1)) * 1e9) / 1e9;
            attempt(amount, other, EditKind::Kind);
        }
    }

    void editRequirement(Requirement& requirement) {
        attempt(requirement, opposite(requirement), EditKind::Negated);
        editQuantity(requirement.quantity);
        if (infoOf(requirement.quantity.feature.kind).isFlag || requirement.quantity.modulo == 2) {
            return;
        }
        const double least = requirement.least;
        const double most = requirement.most;
        for (const double change : {-1, 1}) {
            if (least + change <= most) {
                attempt(requirement.least, least + change, EditKind::Bound);
            }
            if (most + change >= least) {
                attempt(requirement.most, most + change, EditKind::Bound);
            }
            if (least == most) {
                attempt(requirement,
                        {requirement.quantity, least + change, most + change, requirement.negated},
                        EditKind::Bound);
            }
        }
        const bool bothBounds = !std::isinf(least) && !std::isinf(most);
        attempt(requirement.least, bothBounds ? -unbounded : (std::isinf(least) ? most : least),
                EditKind::Bound);
        attempt(requirement.most, bothBounds ? unbounded : (std::isinf(most) ? least : most),
                EditKind::Bound);
    }

    void editCondition(Condition& condition) {
        for (size_t way = 0; way < condition.ways.size(); ++way) {
            for (size_t i = 0; i < condition.ways[way].size(); ++i) {
                editRequirement(condition.ways[way][i]);
                Condition fewer = condition;
                fewer.ways[way].erase(fewer.ways[way].begin() + static_cast<ptrdiff_t>(i));
                std::erase(fewer.ways, std::vector<Requirement>());
                attempt(condition, fewer, EditKind::Dropped);
            }
        }
        if (condition.ways.size() == 1 && condition.ways[0].size() == 2) {
            attempt(condition, {{{condition.ways[0][0]}, {condition.ways[0][1]}}}, EditKind::Kind);
        } else if (condition.ways.size() == 2) {
            attempt(condition, both({{condition.ways[0]}}, {{condition.ways[1]}}), EditKind::Kind);
        }
    }

    void editCopy(Copying& copy) {
        tryEach(copy.target, copyTargetNames.size(), EditKind::Target);
        tryEach(copy.reads, copyReadsNames.size(), EditKind::Shape);
        for (size_t part = 0; part < copiedNames.size(); ++part) {
            attempt(copy.skips, EnumSet<Copied>::fromBits(copy.skips.bits() ^ (1U << part)), EditKind::Shape);
        }
    }

    void editModifier(Modifying& how) {
        if (how.manner >= Manner::Counts) {
            editCards(how.cards);
        } else if (how.whom < Whom::Self) {
            tryEach(how.whom, static_cast<size_t>(Whom::Self), EditKind::Target);
        }
        if (how.manner == Manner::Pips) {
            editAmount(Gift::Chips, how.pips);
        }
        for (double& factor : how.by) {
            if (factor != 1) {
                editNumber(factor, false);
            }
        }
    }

    void editGifts(Clause& clause) {
        const auto given =
            std::ranges::count_if(clause.gives, [](const auto& amount) { return amount.has_value(); });
        for (const Gift gift : allGifts) {
            if (!clause[gift]) {
                continue;
            }
            editAmount(gift, *clause[gift]);
            if (given > 1) {
                attempt(clause[gift], std::nullopt, EditKind::Dropped);
            }
            for (const Part part : allParts) {
                const auto other = static_cast<Gift>(part);
                const bool fractional = clause[gift]->base != std::floor(clause[gift]->base);
                if (gift != Gift::Repeats && !clause[other] && usableParts(place_).has(part) &&
                    (gift == Gift::Mult || other == Gift::Mult) && !(other == Gift::Chips && fractional)) {
                    auto moved = clause.gives;
                    std::swap(moved[static_cast<size_t>(gift)], moved[static_cast<size_t>(other)]);
                    attempt(clause.gives, moved, EditKind::Kind);
                }
            }
        }
    }

    void editClause(Clause& clause) {
        editCondition(clause.when);
        editGifts(clause);
        attempt(clause.otherwise, false, EditKind::Dropped);
        if (clause.copies) {
            editCopy(*clause.copies);
        }
        if (clause.modifies) {
            editModifier(*clause.modifies);
        }
        if (clause.each) {
            editCards(*clause.each);
            tryEach(clause.each->only, cardPickNames.size(), EditKind::Cards);
            attempt(clause.again, !clause.again && !clause[Gift::Repeats], EditKind::Shape);
        }
    }

    Rule rule_;
    Place place_;
    std::span<const Name> paths_;
    std::vector<RuleEdit> edits_;
};

} // namespace

std::vector<RuleEdit> editsOf(const Rule& rule, Place place, std::span<const Name> paths) {
    return RuleEditor(rule, place, paths).all();
}

} // namespace cascade
