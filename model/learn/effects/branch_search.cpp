#include "model/learn/effects/branch_search.h"

#include "model/learn/effects/amount_search.h"
#include "model/learn/effects/condition_search.h"
#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/sighting.h"

#include <map>
#include <numeric>

namespace cascade {
namespace {

class BranchSearch {
public:
    BranchSearch(FeatureGrid& grid, const GiftColumn& column)
        : grid_(grid), column_(column), neutral_(neutralAmount(column.gift)) {
        for (const uint32_t row : column.rows) {
            (fires(row) ? fired_ : silent_).push_back(row);
        }
        bestCost_ = exceptionBits * static_cast<double>(fired_.size());
    }

    Branches run() {
        if (fired_.empty()) {
            return {};
        }
        const std::vector<Term> scaled = cover(true);
        tryOrders(scaled);
        const bool anyScaled =
            std::ranges::any_of(scaled, [](const Term& term) { return term.sum[0].per.has_value(); });
        if (anyScaled && (scaled.size() > 1 || bestErrors_ > 0)) {
            tryOrders(cover(false));
        }
        if (column_.likely && (scaled.size() > 1 || bestErrors_ > 0)) {
            tryOrders(cover(false, column_.likely));
            tryOrders(cover(true, column_.likely));
        }
        const bool adds = column_.gift == Gift::Chips || column_.gift == Gift::Mult;
        if (adds && anyScaled && scaled.size() > 1 && grid_.reach() == Breadth::Wide) {
            if (const auto sum = findSum(grid_, column_.given, fired_)) {
                tryOrders({termOf({(*sum)[0], (*sum)[1]})});
            }
        }
        return best_;
    }

private:
    struct Term {
        std::vector<Amount> sum;
        /// By row of the grid.
        std::vector<bool> right;
    };

    bool fires(uint32_t row) const {
        return column_.zerosShow ? column_.shown[row] : !nearlyEqual(column_.given[row], neutral_);
    }

    Term termOf(std::vector<Amount> sum) const {
        Term term{std::move(sum), std::vector<bool>(grid_.views().size())};
        for (const uint32_t row : column_.rows) {
            double value = 0;
            for (const Amount& amount : term.sum) {
                value += asGiven(column_.gift, valueOf(amount, grid_.views()[row]));
            }
            term.right[row] = nearlyEqual(value, column_.given[row]) && (fires(row) || !column_.zerosShow);
        }
        return term;
    }

    /// An amount that would go past nothing, in hands where it is silent, stops there.
    Amount stoppedAtNothing(Amount amount) const {
        const auto sideOf = [&](double value) {
            return nearlyEqual(value, neutral_) ? 0 : (value > neutral_ ? 1 : -1);
        };
        const int side = sideOf(column_.given[fired_[0]]);
        if (amount.per && side != 0 &&
            std::ranges::all_of(fired_, [&](uint32_t row) { return sideOf(column_.given[row]) == side; }) &&
            std::ranges::any_of(silent_, [&](uint32_t row) {
                return sideOf(valueOf(amount, grid_.views()[row])) == -side;
            })) {
            (side > 0 ? amount.least : amount.most) = neutral_;
        }
        return amount;
    }

    /// Greedily. Empty if they leave too much out.
    std::vector<Term> cover(bool scaled, const std::optional<Amount>& first = {}) const {
        const size_t mostTerms = scaled ? 4 : 7;
        std::vector<Term> terms;
        Rows left = fired_;
        if (first) {
            terms.push_back(termOf({*first}));
            std::erase_if(left, [&](uint32_t row) { return terms[0].right[row]; });
        }
        while (!left.empty() && terms.size() < mostTerms) {
            Term term =
                termOf({scaled ? stoppedAtNothing(findAmount(grid_, column_.given, left, column_.gift))
                               : commonestAmount(column_.given, left)});
            const size_t before = left.size();
            const size_t covered = std::erase_if(left, [&](uint32_t row) { return term.right[row]; });
            if (!terms.empty() && (covered < 2 || covered * 8 < before)) {
                break;
            }
            terms.push_back(std::move(term));
        }
        const bool hopeless = left.size() * 3 > fired_.size();
        terms.resize(hopeless ? std::min<size_t>(scaled ? 2 : 0, terms.size()) : terms.size());
        return terms;
    }

    void tryOrders(const std::vector<Term>& terms) {
        std::vector<size_t> order(terms.size());
        // Only the commonest amount, in case the rest are faults.
        if (terms.size() > 1) {
            tryOrder(terms, {0});
        }
        std::iota(order.begin(), order.end(), 0);
        if (terms.size() > 3) {
            tryOrder(terms, order);
            return tryOrder(terms, {order.rbegin(), order.rend()});
        }
        do {
            tryOrder(terms, order);
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void tryOrder(const std::vector<Term>& terms, const std::vector<size_t>& order) {
        Branches branches;
        Rows left = column_.rows;
        size_t errors = 0;
        // No condition can mend these, and finding conditions is most of the work.
        const auto uncovered = static_cast<size_t>(std::ranges::count_if(fired_, [&](uint32_t row) {
            return std::ranges::none_of(order, [&](size_t i) { return terms[i].right[row]; });
        }));
        if (uncovered > column_.mostErrors) {
            return;
        }
        const auto cost = [&] {
            return sizeOf(branches.clauses) +
                   exceptionBits * static_cast<double>(std::max(errors, uncovered));
        };
        for (auto at = order.begin(); at != order.end(); ++at) {
            const Term& term = terms[*at];
            Rows these;
            Rows others;
            for (const uint32_t row : left) {
                const bool later = !fires(row) || std::any_of(at + 1, order.end(),
                                                              [&](size_t i) { return terms[i].right[row]; });
                if (term.right[row] != later) {
                    (later ? others : these).push_back(row);
                }
            }
            if (these.empty() || cost() >= bestCost_) {
                return;
            }
            const Condition& when = conditionFor(these, others);
            for (const Amount& amount : term.sum) {
                Clause& clause = branches.clauses.emplace_back(Clause{when, at != order.begin()});
                clause[column_.gift] = amount;
            }
            branches.summed = term.sum.size() > 1;
            std::erase_if(left, [&](uint32_t row) {
                const bool taken = holds(when, grid_.views()[row]);
                errors += taken && !term.right[row] ? 1 : 0;
                return taken;
            });
        }
        errors += static_cast<size_t>(std::ranges::count_if(left, [&](uint32_t row) { return fires(row); }));
        if (cost() < bestCost_) {
            bestCost_ = cost();
            bestErrors_ = errors;
            best_ = std::move(branches);
        }
    }

    const Condition& conditionFor(const Rows& these, const Rows& others) {
        const auto [entry, fresh] = conditions_.try_emplace({these, others});
        if (fresh) {
            entry->second = findCondition(grid_, these, others, Aim::Decide).condition;
        }
        return entry->second;
    }

    FeatureGrid& grid_;
    const GiftColumn& column_;
    double neutral_;
    Rows fired_;
    Rows silent_;
    std::map<std::pair<Rows, Rows>, Condition> conditions_;
    Branches best_;
    double bestCost_ = 0;
    size_t bestErrors_ = SIZE_MAX;
};

} // namespace

Branches findBranches(FeatureGrid& grid, const GiftColumn& column) {
    return BranchSearch(grid, column).run();
}

} // namespace cascade
