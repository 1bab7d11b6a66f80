#include "model/features/explain/tray_order.h"

#include "model/features/explain/supposing.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <numeric>

namespace cascade {
namespace {

/// For each slot, the first slot that holds just the same charm. Swapping two such makes no new order.
std::vector<size_t> firstTwinsIn(const HandSpec& spec) {
    return mapped(spec.arcana, [&](const Effect& charm) {
        const auto first = std::ranges::find_if(spec.arcana, [&](const Effect& other) {
            return other.id == charm.id && other.amounts == charm.amounts && other.written == charm.written &&
                   spec.state(other.state) == spec.state(charm.state);
        });
        // An amount that is not a number is not even equal to itself.
        return static_cast<size_t>(first != spec.arcana.end() ? first - spec.arcana.begin()
                                                              : &charm - spec.arcana.data());
    });
}

/// None if there are more than `most`.
std::optional<size_t> countOfOrders(const std::vector<size_t>& twins, size_t most) {
    std::vector<size_t> seen(twins.size());
    size_t orders = 1;
    for (size_t slot = 0; slot < twins.size() && orders <= most; ++slot) {
        orders = orders * (slot + 1) / ++seen[twins[slot]];
    }
    return orders <= most ? std::optional(orders) : std::nullopt;
}

/// How many swaps of neighbours it is from the present order.
size_t swapsIn(const TrayOrder& order) {
    size_t swaps = 0;
    for (size_t right = 0; right < order.size(); ++right) {
        for (size_t left = 0; left < right; ++left) {
            swaps += order[left] > order[right] ? 1 : 0;
        }
    }
    return swaps;
}

class OrderSearch {
public:
    OrderSearch(const Evaluation& recorded, const Hand& hand, const CheckSettings& settings,
                const KeepSearching& keepSearching)
        : recorded_(recorded), hand_(hand), settings_(settings), keepSearching_(keepSearching) {}

    tl::expected<BestOrder, HandError> run() {
        const Evaluation present = std::move(suppose(recorded_, {hand_}, settings_).front());
        if (present.error) {
            return tl::unexpected(*present.error);
        }
        best_.order.resize(hand_.spec.arcana.size());
        std::iota(best_.order.begin(), best_.order.end(), size_t{0});
        best_.score = best_.presentScore = present.score();
        best_.tried = 1;
        noteTrust(present);

        const std::vector<size_t> twins = firstTwinsIn(hand_.spec);
        const size_t limit = settings_.gameResolver ? mostOrdersAsked : mostOrders;
        if (const auto orders = countOfOrders(twins, limit)) {
            most_ = *orders;
            tryEveryOrder(twins);
            best_.triedAll = best_.tried == most_;
        } else {
            // A longer tray takes longer to score, so it gets fewer tries.
            constexpr size_t usualTray = 8;
            most_ = limit * usualTray / std::max(usualTray, twins.size());
            climb();
        }
        return std::move(best_);
    }

private:
    void tryEveryOrder(const std::vector<size_t>& twins) {
        std::vector<size_t> pattern = twins;
        std::ranges::sort(pattern);
        do {
            if (pattern != twins) {
                propose(orderFor(pattern, twins));
            }
        } while (!stopped_ && std::ranges::next_permutation(pattern).found);
        scoreWaiting();
    }

    /// Twins keep their order among themselves.
    static TrayOrder orderFor(const std::vector<size_t>& pattern, const std::vector<size_t>& twins) {
        std::vector<size_t> nextFrom(twins.size());
        return mapped(pattern, [&](size_t twin) {
            size_t& slot = nextFrom[twin];
            while (twins[slot] != twin) {
                ++slot;
            }
            return slot++;
        });
    }

    void climb() {
        const auto size = std::ssize(best_.order);
        for (bool gained = true; gained && !stopped_;) {
            const int64_t before = best_.score;
            for (ptrdiff_t from = 0; from < size && !stopped_; ++from) {
                const TrayOrder start = best_.order;
                for (ptrdiff_t to = 0; to < size; ++to) {
                    if (to != from) {
                        TrayOrder order = start;
                        order.erase(order.begin() + from);
                        order.insert(order.begin() + to, start[static_cast<size_t>(from)]);
                        propose(std::move(order));
                    }
                }
                scoreWaiting();
            }
            gained = best_.score > before;
        }
    }

    void propose(TrayOrder order) {
        // A game's resolver answers for many hands in one go.
        constexpr size_t batch = 120;
        stopped_ = stopped_ || best_.tried + waiting_.size() >= most_;
        if (!stopped_) {
            waiting_.push_back(std::move(order));
        }
        if (waiting_.size() == batch) {
            scoreWaiting();
        }
    }

    void scoreWaiting() {
        if (waiting_.empty()) {
            return;
        }
        std::vector<Hand> variants = mapped(waiting_, [&](const TrayOrder& order) {
            Hand variant = hand_;
            variant.spec.arcana = mapped(order, [&](size_t slot) { return hand_.spec.arcana[slot]; });
            return variant;
        });
        const std::vector<Evaluation> results = suppose(recorded_, std::move(variants), settings_);
        for (size_t i = 0; i < results.size(); ++i) {
            consider(waiting_[i], results[i]);
        }
        waiting_.clear();
        stopped_ = stopped_ || (keepSearching_ && !keepSearching_(best_.tried, most_));
    }

    void consider(const TrayOrder& order, const Evaluation& result) {
        ++best_.tried;
        if (result.error) {
            ++best_.unscored;
            return;
        }
        noteTrust(result);
        const int64_t score = result.score();
        if (score > best_.score || (score == best_.score && swapsIn(order) < swapsIn(best_.order))) {
            best_.score = score;
            best_.order = order;
        }
    }

    /// An order that lost on trust might really win, so each one counts.
    void noteTrust(const Evaluation& result) {
        for (std::string& id : mayReact(result)) {
            addOnce(best_.onTrust, std::move(id));
        }
        best_.capUnknown = best_.capUnknown || mayMeetTheCap(result, recorded_);
    }

    const Evaluation& recorded_;
    const Hand& hand_;
    const CheckSettings& settings_;
    const KeepSearching& keepSearching_;
    BestOrder best_;
    std::vector<TrayOrder> waiting_;
    size_t most_ = 0;
    bool stopped_ = false;
};

} // namespace

tl::expected<BestOrder, HandError> bestOrderOf(const Evaluation& recorded, const Hand& hand,
                                               const CheckSettings& settings,
                                               const KeepSearching& keepSearching) {
    return OrderSearch(recorded, hand, settings, keepSearching).run();
}

std::string describe(const BestOrder& best) {
    if (best.triedAll && best.tried == 1) {
        return "The tray has only this order.";
    }
    const bool sure = best.triedAll && best.unscored == 0 && best.onTrust.empty() && !best.capUnknown;
    const std::string orders = counted(best.tried, "order");
    // The difference of two scores need not fit in one.
    const uint64_t gain = static_cast<uint64_t>(best.score) - static_cast<uint64_t>(best.presentScore);
    std::string text =
        gain > 0 ? fmt::format("The best of {}{}{} scores {}, which is {} more.", best.triedAll ? "all " : "",
                               orders, best.triedAll ? "" : " tried", grouped(best.score),
                               gain > INT64_MAX ? std::to_string(gain) : grouped(static_cast<int64_t>(gain)))
        : sure ? fmt::format("This is already the best of all {}.", orders)
                 : fmt::format("No better order was found in {} tried.",
                               grouped(static_cast<int64_t>(best.tried)));
    if (!best.triedAll) {
        text += " There are too many to try them all, so a better one may exist.";
    }
    if (best.unscored > 0) {
        text += fmt::format(" {} could not be scored.", counted(best.unscored, "order"));
    }
    if (!best.onTrust.empty()) {
        text += fmt::format(" That assumes that {}, with no rule, would fire as recorded in any order.",
                            listed(best.onTrust));
    }
    if (best.capUnknown) {
        text += " A mercy cap that is not known may cut it.";
    }
    return text;
}

} // namespace cascade
