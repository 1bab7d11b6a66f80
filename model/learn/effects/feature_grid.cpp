#include "model/learn/effects/feature_grid.h"

#include "model/learn/effects/rule_size.h"

#include <bit>
#include <cmath>

namespace cascade {
namespace {

/// With no levels if a value is not finite.
template <class Value>
FeatureColumn columnOf(const Quantity& quantity, const std::vector<Viewpoint>& views, const Value& value) {
    FeatureColumn column{quantity, sizeOf(quantity)};
    thread_local std::vector<double> values;
    values.clear();
    auto& levels = column.levels;
    for (const Viewpoint& view : views) {
        const double own = values.emplace_back(value(view));
        if (!std::isfinite(own)) {
            return {};
        }
        if (const auto at = std::ranges::lower_bound(levels, own); at == levels.end() || *at != own) {
            levels.insert(at, own);
        }
    }
    column.codes.reserve(values.size());
    for (const double own : values) {
        column.codes.push_back(static_cast<uint32_t>(std::ranges::lower_bound(levels, own) - levels.begin()));
    }
    return column;
}

FeatureColumn columnOf(const Quantity& quantity, const std::vector<Viewpoint>& views) {
    return columnOf(quantity, views, [&](const Viewpoint& view) { return valueOf(quantity, view); });
}

std::string_view categoryIn(const Feature& feature, const Viewpoint& view) {
    if (feature.kind == FeatureKind::Archetype) {
        return expandedKey("$archetype", view);
    }
    if (feature.kind == FeatureKind::Outcome) {
        return nameOf(view.spec->outcome);
    }
    if (feature.kind == FeatureKind::Text) {
        const StateValue* value = stateAt(feature.path.text(), view);
        return value != nullptr && value->as<std::string>() != nullptr
                   ? std::string_view(*value->as<std::string>())
                   : "";
    }
    const Effect* neighbour = view.neighbour(feature.kind == FeatureKind::LeftIs ? -1 : 1);
    return neighbour != nullptr ? neighbour->id.text() : "";
}

FeatureColumn categoryColumn(const Feature& feature, const std::vector<Viewpoint>& views) {
    FeatureColumn column = columnOf({feature}, views, [&](const Viewpoint& view) {
        const std::string_view own = categoryIn(feature, view);
        const auto found = std::ranges::find_if(feature.ids, [&](Name id) { return id.text() == own; });
        return static_cast<double>(found - feature.ids.begin());
    });
    column.isCategory = true;
    column.size = sizeOf(Quantity{{.kind = feature.kind, .path = feature.path}});
    return column;
}

/// For each rank, how many of the rows have it among these cards.
std::array<size_t, rankCount> rowsByRank(const CardSet& cards, const std::vector<Viewpoint>& views,
                                         const Rows& rows) {
    std::array<size_t, rankCount> counts{};
    std::vector<ChosenCard> chosen;
    for (const uint32_t row : rows) {
        chooseCards(cards, views[row], chosen);
        EnumSet<Rank> seen;
        for (const auto& [position, face] : chosen) {
            if (face.rank && !seen.has(*face.rank)) {
                seen.add(*face.rank);
                ++counts[static_cast<size_t>(*face.rank)];
            }
        }
    }
    return counts;
}

} // namespace

const Vocabulary& FeatureGrid::words() {
    if (!words_) {
        words_ = vocabularyFor(views_, reach_);
    }
    return *words_;
}

void FeatureGrid::add(FeatureColumn column) {
    if (column.levels.size() < 2) {
        return;
    }
    const size_t hash = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(column.codes.data()), column.codes.size() * sizeof(uint32_t)});
    for (size_t i = 0; i < hashes_.size() && !column.isCategory; ++i) {
        FeatureColumn& other = (*columns_)[i];
        if (hashes_[i] == hash && !other.isCategory && other.levels == column.levels &&
            other.codes == column.codes &&
            infoOf(other.quantity.feature.kind).isFlag == infoOf(column.quantity.feature.kind).isFlag) {
            other = column.size < other.size ? column : other;
            return;
        }
    }
    hashes_.push_back(hash);
    columns_->push_back(std::move(column));
}

const std::deque<FeatureColumn>& FeatureGrid::columns() {
    if (!columns_) {
        columns_.emplace();
        for (const Quantity& quantity : words().quantities) {
            add(columnOf(quantity, views_));
        }
        for (const Feature& category : words().categories) {
            add(categoryColumn(category, views_));
        }
    }
    return *columns_;
}

const std::vector<FeatureColumn>& FeatureGrid::operands() {
    constexpr size_t mostOperands = 56;
    if (!operands_) {
        operands_.emplace();
        for (const Feature& feature : words().operands) {
            if (FeatureColumn column = columnOf({feature}, views_); column.levels.size() > 1) {
                operands_->push_back(std::move(column));
            }
        }
        std::ranges::stable_sort(*operands_, [](const auto& a, const auto& b) { return a.size < b.size; });
        operands_->resize(std::min(operands_->size(), mostOperands));
    }
    return *operands_;
}

std::vector<CardSet> FeatureGrid::suggestRanks(const Rows& these, const Rows& others) {
    std::vector<CardSet> places{{}, {.position = CardPosition::First}, {.position = CardPosition::Last}};
    if (views_[0].card != noCard) {
        places.push_back({.position = CardPosition::This});
    }
    for (const Name path : words().cardPaths) {
        places.push_back({.from = path});
    }
    columns();
    std::vector<CardSet> suggested;
    for (CardSet cards : words().choices.empty() ? std::vector<CardSet>() : places) {
        cards.ranks = {};
        const std::array counts{rowsByRank(cards, views_, these), rowsByRank(cards, views_, others)};
        for (const size_t side : {0, 1}) {
            cards.ranks = {};
            for (size_t rank = 0; rank < rankCount; ++rank) {
                if (counts[side][rank] > 30 * counts[1 - side][rank]) {
                    cards.ranks.add(static_cast<Rank>(rank));
                }
            }
            if (!cards.ranks.empty()) {
                add(columnOf({{.cards = cards}}, views_));
                if (cards == CardSet{cards.ranks}) {
                    suggested.push_back(cards);
                }
            }
        }
    }
    return suggested;
}

} // namespace cascade
