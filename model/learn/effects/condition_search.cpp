#include "model/learn/effects/condition_search.h"

#include "model/learn/effects/rule_size.h"

#include <cmath>

namespace cascade {
namespace {

struct GroupCounts {
    size_t these = 0;
    size_t others = 0;

    GroupCounts operator+(GroupCounts other) const { return {these + other.these, others + other.others}; }
    GroupCounts operator-(GroupCounts other) const { return {these - other.these, others - other.others}; }
    bool empty() const { return these + others == 0; }
    bool operator==(const GroupCounts&) const = default;
};

/// A condition under construction. Its last way can still be narrowed.
struct ConditionDraft {
    Condition condition;
    double size = 0;
    /// What the earlier ways cover, what only the last does, and the rest.
    GroupCounts closed;
    Rows open;
    Rows outside;
};

/// One more requirement for a draft: a range of a column's levels, or for a category those that `lean`.
struct ConditionMove {
    const ConditionDraft* draft = nullptr;
    bool newWay = false;
    const FeatureColumn* column = nullptr;
    /// Levels. With `below` and `above`, the nearest that were seen outside it, if any.
    uint32_t first = 0;
    uint32_t last = 0;
    std::optional<uint32_t> below;
    std::optional<uint32_t> above;
    bool negated = false;
    std::vector<uint32_t> members;
    GroupCounts covered;
    double size = 0;
    double bits = 0;
};

/// The number from `inside` up to but not including `outside` that a designer would most likely have typed.
double roundestBound(double inside, double outside) {
    for (const double unit : {100.0, 50.0, 10.0, 5.0, 1.0, 0.5, 0.1}) {
        const double round = (outside < inside ? std::floor(inside / unit) : std::ceil(inside / unit)) * unit;
        if (outside < inside ? round > outside : round < outside) {
            return round + 0.0;
        }
    }
    return inside;
}

Requirement requirementOf(const ConditionMove& move) {
    const FeatureColumn& column = *move.column;
    Requirement requirement{column.quantity};
    Feature& feature = requirement.quantity.feature;
    if (column.isCategory) {
        feature.ids.clear();
        for (const uint32_t member : move.members) {
            feature.ids.push_back(column.quantity.feature.ids[static_cast<size_t>(column.levels[member])]);
        }
        return move.negated ? atMost(feature, 0) : atLeast(feature, 1);
    }
    const auto& levels = column.levels;
    const bool single = move.first == move.last;
    // The edge of what was seen is a bound only where that is how the game is played, or it cannot be passed.
    const bool closedAbove = single && (levels[move.last] == 21 || column.quantity.modulo > 0);
    const bool closedBelow = single && levels[move.first] == 0 && feature.kind != FeatureKind::Cards &&
                             feature.ids.empty() && !infoOf(feature.kind).isFlag &&
                             column.quantity.with == Combination::Alone;
    if (single && ((move.below && move.above) || (move.below ? closedAbove : closedBelow))) {
        requirement.least = requirement.most = levels[move.first];
    } else {
        const bool sparse = feature.kind == FeatureKind::State || isTotalSoFar(feature.kind);
        // With fractions, "below 20" is not "19.9 or less".
        if (feature.kind == FeatureKind::MultSoFar && move.above.has_value() != move.below.has_value()) {
            const double inside = levels[move.above ? move.last : move.first];
            const double outside = levels[move.above ? *move.above : *move.below];
            if (const double open = roundestBound(outside, inside);
                sizeOf(open) < sizeOf(roundestBound(inside, outside))) {
                (move.above ? requirement.least : requirement.most) = open;
                requirement.negated = !move.negated;
                return requirement;
            }
        }
        const auto bound = [&](uint32_t inside, uint32_t outside) {
            return sparse && !(levels[outside] == 0 && levels[inside] > 0 && levels[inside] < 5)
                       ? roundestBound(levels[inside], levels[outside])
                       : (sparse ? std::min(1.0, levels[inside]) : levels[inside]);
        };
        requirement.least = move.below ? bound(move.first, *move.below) : -unbounded;
        requirement.most = move.above ? bound(move.last, *move.above) : unbounded;
    }
    requirement.negated = move.negated;
    return requirement;
}

/// A beam search that adds one requirement at a time, to the last way or as a new one.
class ConditionSearch {
public:
    ConditionSearch(FeatureGrid& grid, const Rows& these, const Rows& others, Aim aim)
        : grid_(grid), aim_(aim), all_{these.size(), others.size()}, isOurs_(grid.views().size()) {
        for (const uint32_t row : these) {
            isOurs_[row] = 1;
        }
        ConditionDraft& always = beam_.emplace_back();
        always.open = these;
        append(always.open, others);
        best_ = {{}, all_.these, all_.others};
        bestCost_ = costOf(all_, 0);
    }

    FoundCondition run() {
        constexpr int mostRequirements = 4;
        double bestBits = bitsOf(all_);
        for (int depth = 0; depth < mostRequirements && (best_.others > 0 || best_.these < all_.these);
             ++depth) {
            moves_.clear();
            for (const ConditionDraft& draft : beam_) {
                extend(draft, false);
                if (depth > 0) {
                    extend(draft, true);
                }
            }
            const auto bits = [](const ConditionMove& move) { return move.bits; };
            const auto cost = [&](const ConditionMove& move) { return costOf(move.covered, move.size); };
            const ConditionMove* cheapest = least(cost);
            if (cheapest == nullptr) {
                break;
            }
            if (cost(*cheapest) < bestCost_) {
                bestCost_ = cost(*cheapest);
                best_ = {made(*cheapest).condition, cheapest->covered.these, cheapest->covered.others};
            }
            const double reached = least(bits)->bits;
            if (depth > 0 && reached >= bestBits) {
                break;
            }
            bestBits = std::min(bestBits, reached);
            beam_ = mostPromising();
        }
        return best_;
    }

private:
    double bitsOf(GroupCounts covered) const {
        const GroupCounts rest = all_ - covered;
        return bitsToMark(covered.these, covered.these + covered.others) +
               bitsToMark(rest.these, rest.these + rest.others);
    }
    double costOf(GroupCounts covered, double size) const {
        const size_t missed = all_.these - covered.these;
        if (aim_ == Aim::Decide) {
            return size + exceptionBits * static_cast<double>(missed + covered.others);
        }
        return missed > 0 ? unbounded : size + bitsOf(covered);
    }

    template <class Key>
    const ConditionMove* least(const Key& key, std::span<const GroupCounts> taken = {}) const {
        const ConditionMove* found = nullptr;
        double lowest = 0;
        for (const ConditionMove& move : moves_) {
            if (const double own = key(move);
                (found == nullptr || own < lowest) && !contains(taken, move.covered)) {
                found = &move;
                lowest = own;
            }
        }
        return found;
    }

    /// The most telling, and those that could be one of several that must hold, or of several ways.
    std::vector<ConditionDraft> mostPromising() const {
        std::vector<ConditionDraft> next;
        std::vector<GroupCounts> taken;
        const auto take = [&](double perMissed, double perIntruder) {
            const auto key = [&](const ConditionMove& move) {
                return move.bits + perMissed * static_cast<double>(all_.these - move.covered.these) +
                       perIntruder * static_cast<double>(move.covered.others);
            };
            if (const ConditionMove* move = least(key, taken)) {
                taken.push_back(move->covered);
                next.push_back(made(*move));
            }
        };
        for (int round = 0; round < (grid_.reach() == Breadth::Wide ? 3 : 2); ++round) {
            take(0, 0);
            take(exceptionBits, 0);
            take(0, exceptionBits);
        }
        return next;
    }

    ConditionDraft made(const ConditionMove& move) const {
        const ConditionDraft& from = *move.draft;
        ConditionDraft draft{from.condition, move.size, from.closed, {}, move.newWay ? Rows() : from.outside};
        if (move.newWay) {
            draft.closed = draft.closed + countsOf(from.open);
        }
        if (move.newWay || draft.condition.always()) {
            draft.condition.ways.emplace_back();
        }
        draft.condition.ways.back().push_back(requirementOf(move));
        for (const uint32_t row : move.newWay ? from.outside : from.open) {
            const uint32_t code = move.column->codes[row];
            const bool inside = move.column->isCategory ? contains(move.members, code)
                                                        : code >= move.first && code <= move.last;
            (inside != move.negated ? draft.open : draft.outside).push_back(row);
        }
        return draft;
    }

    GroupCounts countsOf(const Rows& rows) const {
        const auto these =
            static_cast<size_t>(std::ranges::count_if(rows, [&](uint32_t row) { return isOurs_[row] != 0; }));
        return {these, rows.size() - these};
    }

    void extend(const ConditionDraft& draft, bool newWay) {
        const Rows& rows = newWay ? draft.outside : draft.open;
        active_ = countsOf(rows);
        if (active_.these == 0 || active_.others == 0) {
            return;
        }
        settled_ = draft.closed + (newWay ? countsOf(draft.open) : GroupCounts());
        const double odds = static_cast<double>(active_.others) / static_cast<double>(active_.these);
        for (const FeatureColumn& column : grid_.columns()) {
            histogram_.assign(column.levels.size(), {});
            const uint32_t* codes = column.codes.data();
            const uint8_t* ours = isOurs_.data();
            GroupCounts* bins = histogram_.data();
            for (const uint32_t row : rows) {
                bins[codes[row]].these += ours[row];
                bins[codes[row]].others += 1U - ours[row];
            }
            const ConditionMove start{.draft = &draft,
                                      .newWay = newWay,
                                      .column = &column,
                                      .size = draft.size + column.size + (newWay ? 3 : 2)};
            // What one of ours is worth in others: the same, far more, far less.
            for (const double worth : {1.0, 8 * odds + 8, 1 / (8 / odds + 8)}) {
                if (column.isCategory) {
                    offerMembers(start, worth);
                } else {
                    offerRange(start, worth, false);
                    offerRange(start, worth, true);
                }
            }
        }
    }

    static double gainOf(GroupCounts counts, double worth) {
        return worth * static_cast<double>(counts.these) - static_cast<double>(counts.others);
    }

    void offerRange(ConditionMove move, double worth, bool negated) {
        double best = 0;
        double sum = 0;
        GroupCounts inside;
        GroupCounts running;
        uint32_t start = 0;
        for (uint32_t level = 0; level < histogram_.size(); ++level) {
            if (histogram_[level].empty()) {
                continue;
            }
            if (sum <= 0) {
                sum = 0;
                running = {};
                start = level;
            }
            sum += gainOf(histogram_[level], worth) * (negated ? -1 : 1);
            running = running + histogram_[level];
            if (sum > best) {
                best = sum;
                inside = running;
                move.first = start;
                move.last = level;
            }
        }
        for (uint32_t level = 0; level < histogram_.size(); ++level) {
            if (!histogram_[level].empty() && level < move.first) {
                move.below = level;
            } else if (!histogram_[level].empty() && level > move.last && !move.above) {
                move.above = level;
            }
        }
        const bool bothSides = move.below && move.above;
        if (best > 0 && (bothSides || !negated)) {
            move.negated = negated;
            const double perBound = std::log2(static_cast<double>(histogram_.size()));
            move.size += perBound * (bothSides && move.first != move.last ? 2 : 1) + (bothSides ? 0.5 : 0) +
                         (negated ? 1 : 0);
            offer(std::move(move), negated ? active_ - inside : inside);
        }
    }

    void offerMembers(const ConditionMove& start, double worth) {
        const FeatureColumn& column = *start.column;
        for (const bool negated : {false, true}) {
            ConditionMove move = start;
            move.negated = negated;
            GroupCounts inside;
            for (uint32_t level = 0; level < histogram_.size(); ++level) {
                const bool named =
                    column.levels[level] < static_cast<double>(column.quantity.feature.ids.size());
                if (named && gainOf(histogram_[level], worth) * (negated ? -1 : 1) > 0) {
                    move.members.push_back(level);
                    inside = inside + histogram_[level];
                }
            }
            const auto members = static_cast<double>(move.members.size());
            move.size += members * std::max(1.5, std::log2(static_cast<double>(histogram_.size())) -
                                                     std::log2(members + 1) + 1);
            offer(std::move(move), negated ? active_ - inside : inside);
        }
    }

    void offer(ConditionMove move, GroupCounts passing) {
        move.covered = settled_ + passing;
        const bool leansOurWay = move.covered.these * all_.others > move.covered.others * all_.these;
        const bool repeated = !moves_.empty() && moves_.back().column == move.column &&
                              moves_.back().covered == move.covered && moves_.back().size <= move.size;
        if (passing.these > 0 && passing != active_ && leansOurWay && !repeated) {
            move.bits = move.size + bitsOf(move.covered);
            moves_.push_back(std::move(move));
        }
    }

    FeatureGrid& grid_;
    Aim aim_;
    GroupCounts all_;
    std::vector<uint8_t> isOurs_;
    std::vector<ConditionDraft> beam_;
    std::vector<ConditionMove> moves_;
    /// Of the draft in hand: the rows that a move decides, and those that are covered whatever it says.
    GroupCounts active_;
    GroupCounts settled_;
    std::vector<GroupCounts> histogram_;
    FoundCondition best_;
    double bestCost_ = 0;
};

} // namespace

FoundCondition findCondition(FeatureGrid& grid, const Rows& these, const Rows& others, Aim aim) {
    if (these.empty() || others.empty()) {
        return {{}, these.size(), others.size()};
    }
    grid.suggestRanks(these, others);
    return ConditionSearch(grid, these, others, aim).run();
}

} // namespace cascade
