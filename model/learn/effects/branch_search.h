#pragma once

#include "model/learn/effects/feature_grid.h"
#include "model/rules/rule.h"

namespace cascade {

/// By row of a grid: one gift's amount, and whether there was an event at all.
struct GiftColumn {
    Gift gift = Gift::Chips;
    std::vector<double> given;
    std::vector<bool> shown;
    /// Those to learn from.
    Rows rows;
    /// Then a clause that holds has an event even for +0; else such rows are as good as silent.
    bool zerosShow = false;
    /// An amount that is known to be a likely branch, though another might cover more rows.
    std::optional<Amount> likely;
    /// Branches that must fail more rows than this are of no use to the caller.
    size_t mostErrors = SIZE_MAX;
};

struct Branches {
    /// The first that holds gives the amount, unless they are `summed`.
    std::vector<Clause> clauses;
    bool summed = false;
};

/// Finds amounts that cover the rows, and then the conditions that choose between them.
Branches findBranches(FeatureGrid& grid, const GiftColumn& column);

} // namespace cascade
