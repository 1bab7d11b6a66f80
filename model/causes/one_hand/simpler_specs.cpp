#include "model/causes/one_hand/simpler_specs.h"

#include <algorithm>

namespace cascade {
namespace {

using SpecTest = std::function<bool(const HandSpec&)>;

/// Tries the specs that are one step simpler, until `accept` takes one.
class Simplifier {
public:
    Simplifier(const HandSpec& spec, const SpecTest& accept, Dispensable dispensable)
        : spec_(spec), accept_(accept), dispensable_(dispensable) {}

    bool run() {
        const size_t cards = spec_.cards.size();
        return withoutOneOf(&HandSpec::arcana) || withoutOneOf(&HandSpec::houseRules) ||
               anyIndex(cards,
                        [&](size_t i) {
                            return spec_.cards[i].sticker &&
                                   attempt([&](HandSpec& s) { s.cards[i].sticker.reset(); });
                        }) ||
               (dispensable_.cards && cards > 2 &&
                anyIndex(cards, [&](size_t i) { return withoutCard(i); })) ||
               (spec_.softener && attempt([](HandSpec& s) { s.softener = false; })) ||
               (dispensable_.runState &&
                anyIndex(spec_.runState.size(), [&](size_t i) { return withLessOfField(i); }));
    }

private:
    template <class Test> static bool anyIndex(size_t count, const Test& test) {
        for (size_t i = count; i > 0; --i) {
            if (test(i - 1)) {
                return true;
            }
        }
        return false;
    }

    template <class Edit> bool attempt(const Edit& edit) {
        HandSpec simpler = spec_;
        edit(simpler);
        return accept_(simpler);
    }

    bool withoutOneOf(std::vector<Effect> HandSpec::*list) {
        return anyIndex((spec_.*list).size(), [&](size_t i) {
            return attempt(
                [&](HandSpec& s) { (s.*list).erase((s.*list).begin() + static_cast<ptrdiff_t>(i)); });
        });
    }

    bool withLessOfField(size_t index) {
        const auto erase = [](RunState& state, size_t i) {
            state.erase(state.begin() + static_cast<ptrdiff_t>(i));
        };
        const RunState* entries = spec_.runState[index].value.as<RunState>();
        return attempt([&](HandSpec& s) { erase(s.runState, index); }) ||
               (entries != nullptr && anyIndex(entries->size(), [&](size_t entry) {
                    return attempt(
                        [&](HandSpec& s) { erase(std::get<RunState>(s.runState[index].value.held), entry); });
                }));
    }

    /// A bust that loses a card becomes a win, or stays a bust if other cards are raised.
    bool withoutCard(size_t index) {
        HandSpec fewer = spec_;
        fewer.cards.erase(fewer.cards.begin() + static_cast<ptrdiff_t>(index));
        fewer.hitCount = std::min(fewer.hitCount, static_cast<int32_t>(fewer.cards.size()) - 2);
        HandSpec won = fewer;
        won.outcome = fewer.outcome == Outcome::Bust ? Outcome::Win : fewer.outcome;
        if (accept_(fewer) || (won != fewer && accept_(won))) {
            return true;
        }
        constexpr size_t mostCardsToRaise = 8;
        return fewer.cards.size() <= mostCardsToRaise && anyIndex(fewer.cards.size(), [&](size_t raised) {
                   return anyIndex(10, [&](size_t rank) {
                       HandSpec other = fewer;
                       other.cards[raised].rank = static_cast<Rank>(rank);
                       return hardPips(other.cards[raised].rank) > hardPips(fewer.cards[raised].rank) &&
                              accept_(other);
                   });
               });
    }

    const HandSpec& spec_;
    const SpecTest& accept_;
    Dispensable dispensable_;
};

} // namespace

HandSpec shrinkSpec(HandSpec spec, const SpecTest& stillShows, Dispensable dispensable) {
    for (bool shrunk = true; shrunk;) {
        const HandSpec current = spec;
        const bool legal = impossibility(current).empty();
        const SpecTest accept = [&](const HandSpec& simpler) {
            const bool taken = (!legal || impossibility(simpler).empty()) && stillShows(simpler);
            if (taken) {
                spec = simpler;
            }
            return taken;
        };
        shrunk = Simplifier(current, accept, dispensable).run();
    }
    return spec;
}

} // namespace cascade
