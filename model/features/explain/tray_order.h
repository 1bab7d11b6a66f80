#pragma once

#include "model/verdict/evaluation.h"

#include <functional>

/// Finds the order of a hand's charms that scores most.
///
/// A charm may copy a neighbour, silence one or read the totals so far, so nothing short of scoring an order
/// tells what it is worth. Every distinct order is scored while there are few enough. Past that, one charm at
/// a time is moved for as long as that gains anything, which may stop short of the best.
namespace cascade {

/// All the orders of eight different charms, and of seven where a game's resolver has to answer for each.
constexpr size_t mostOrders = 40'320;
constexpr size_t mostOrdersAsked = 5'040;

/// For each place in the tray, the slot that its charm comes from.
using TrayOrder = std::vector<size_t>;

struct BestOrder {
    /// Of those that score the same, the one nearest to the present order.
    TrayOrder order;
    int64_t score = 0;
    int64_t presentScore = 0;
    size_t tried = 0;
    bool triedAll = false;
    /// Orders that have no score, such as those that overflow.
    size_t unscored = 0;
    /// The ids of the effects that have no rule, and were taken to fire as recorded wherever they stood.
    std::vector<std::string> onTrust;
    /// Some order reaches a mult at which a mercy cap that is not known might fire.
    bool capUnknown = false;
};

/// Told how many orders are done, and of how many at most. False ends the search with what it has.
using KeepSearching = std::function<bool(size_t done, size_t most)>;

/// `hand` is a variant of `recorded`, as for `suppose`. An error if it has no score in its present order.
tl::expected<BestOrder, HandError> bestOrderOf(const Evaluation& recorded, const Hand& hand,
                                               const CheckSettings& settings,
                                               const KeepSearching& keepSearching = {});

/// What was found and how sure it is, in a sentence or three. Not yet `printable`.
std::string describe(const BestOrder& best);

} // namespace cascade
