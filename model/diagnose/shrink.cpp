#include "model/diagnose/shrink.h"

#include <algorithm>

namespace cascade {
namespace {

using SpecTest = std::function<bool(const HandSpec&)>;

/// Tries the specs that are one step simpler, until `accept` takes one.
class Simplifier {
public:
    Simplifier(const HandSpec& spec, const SpecTest& accept) : spec_(spec), accept_(accept) {}

    bool run() {
        const size_t cards = spec_.cards.size();
        return withoutOneOf(&HandSpec::arcana) || withoutOneOf(&HandSpec::houseRules) ||
               anyIndex(cards,
                        [&](size_t i) {
                            return spec_.cards[i].sticker &&
                                   attempt([&](HandSpec& s) { s.cards[i].sticker.reset(); });
                        }) ||
               (cards > 2 && anyIndex(cards, [&](size_t i) { return withoutCard(i); })) ||
               (spec_.softener && attempt([](HandSpec& s) { s.softener = false; }));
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
};

Hand shrunkHand(const Evaluation& from, HandSpec spec) {
    Hand hand;
    hand.id = from.hand.displayName() + "/shrunk";
    hand.meta = from.hand.meta;
    hand.spec = std::move(spec);
    return hand;
}

} // namespace

HandSpec shrinkSpec(HandSpec spec, const SpecTest& stillShows) {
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
        shrunk = Simplifier(current, accept).run();
    }
    return spec;
}

tl::expected<Hand, std::string> shrinkUnder(const Hypothesis& faults, Culprit culprit,
                                            const Evaluation& evaluation) {
    const auto shows = [&](const HandSpec& spec) {
        const auto faulty = trackUnder(faults, culprit, spec, evaluation);
        return faulty && std::all_of(faults.begin(), faults.end(), [&](const FaultPtr& fault) {
                   Hypothesis others = faults;
                   std::erase(others, fault);
                   // Whatever else is wrong, this fault has to make a difference of its own.
                   const auto rest = resolveUnder(others, spec, evaluation.conventions);
                   const auto alone = fault->bend ? faulty : trackUnder({fault}, culprit, spec, evaluation);
                   return rest && alone &&
                          !compare(referenceFrom(*rest), *alone,
                                   {spec, evaluation.conventions, evaluation.rules().animator,
                                    evaluation.options})
                               .agrees();
               });
    };
    if (!shows(evaluation.hand.spec)) {
        return tl::unexpected<std::string>("its fault cannot be staged on the resolver's own events");
    }
    Hand hand = shrunkHand(evaluation, selfContained(shrinkSpec(evaluation.hand.spec, shows)));
    const Track faulty = trackUnder(faults, culprit, hand.spec, evaluation).value();
    hand.addTrack(trackOf(culprit)) = faulty;
    if (culprit == Culprit::Resolver) {
        hand.addTrack(TrackId::Golden) = faulty;
    } else if (culprit == Culprit::Ui) {
        hand.addTrack(TrackId::Harness) = trackUnder({}, Culprit::Harness, hand.spec, evaluation).value();
    }
    return hand;
}

tl::expected<Hand, std::string> shrinkAgainstGame(const Evaluation& evaluation,
                                                  const CheckSettings& settings) {
    Hand probe = evaluation.hand;
    probe.removeTracks();
    probe.original.clear();
    CheckSettings plain = settings;
    plain.goldens.reset();
    Track answer;
    using Symptom = std::optional<std::tuple<DivergenceKind, Field, EventType>>;
    const auto symptom = [&](const HandSpec& spec) -> Symptom {
        probe.spec = spec;
        const Evaluation both = evaluate(probe, plain, Depth::Resolve);
        if (both.error || !both.gameTrack) {
            return std::nullopt;
        }
        answer = *both.gameTrack;
        const Comparison comparison = compare(referenceFrom(both.events), answer, both.context(), false);
        if (comparison.agrees()) {
            return std::nullopt;
        }
        const Divergence& first = firstCause(comparison);
        const auto index = static_cast<size_t>(first.index);
        const bool ours = first.kind != DivergenceKind::Extra && first.kind != DivergenceKind::Order &&
                          index < both.events.size();
        return std::tuple(first.kind, first.field, ours ? both.events[index].type : EventType::FinalScore);
    };
    const Symptom wanted = symptom(evaluation.hand.spec);
    if (!wanted) {
        return tl::unexpected<std::string>("the game's resolver and ours agree on it");
    }
    const HandSpec smallest =
        shrinkSpec(evaluation.hand.spec, [&](const HandSpec& spec) { return symptom(spec) == wanted; });
    if (symptom(smallest) != wanted) {
        return tl::unexpected<std::string>("the game's resolver gives different answers for the same spec");
    }
    Hand hand = shrunkHand(evaluation, selfContained(smallest));
    answer.derived = true;
    hand.addTrack(TrackId::Harness) = answer;
    return hand;
}

} // namespace cascade
