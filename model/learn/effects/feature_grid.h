#pragma once

#include "model/learn/effects/vocabulary.h"

#include <deque>

namespace cascade {

/// Positions among a grid's views.
using Rows = std::vector<uint32_t>;

/// One quantity in every row.
struct FeatureColumn {
    Quantity quantity;
    double size = 0;
    /// Its different values, sorted, and each row's position among them.
    std::vector<double> levels;
    std::vector<uint32_t> codes;
    /// A row's value is then a position in the feature's `ids`, or their number for none of them.
    bool isCategory = false;

    double at(uint32_t row) const { return levels[codes[row]]; }
};

/// The values of a vocabulary in some hands. Nothing is worked out until it is asked for.
class FeatureGrid {
public:
    FeatureGrid(std::vector<Viewpoint> views, Breadth reach) : views_(std::move(views)), reach_(reach) {}
    /// With these words alone.
    FeatureGrid(std::vector<Viewpoint> views, Vocabulary words, Breadth reach = Breadth::Usual)
        : views_(std::move(views)), reach_(reach), words_(std::move(words)) {}

    const std::vector<Viewpoint>& views() const { return views_; }
    Breadth reach() const { return reach_; }
    const Vocabulary& words();
    /// Those that vary. Of two that are the same in every row, the smaller.
    const std::deque<FeatureColumn>& columns();
    const std::vector<FeatureColumn>& operands();

    /// Adds the sets of ranks that go with one group of rows and not with the other, since designers choose
    /// more of them than a list could hold. Returns those of the hand's own cards.
    std::vector<CardSet> suggestRanks(const Rows& these, const Rows& others);

private:
    void add(FeatureColumn column);

    std::vector<Viewpoint> views_;
    Breadth reach_ = Breadth::Usual;
    std::optional<Vocabulary> words_;
    std::optional<std::deque<FeatureColumn>> columns_;
    std::vector<size_t> hashes_;
    std::optional<std::vector<FeatureColumn>> operands_;
};

} // namespace cascade
