#include "model/profile/survey/bend_evidence.h"

#include <bit>
#include <set>

namespace cascade {
namespace {

using BendRecord = BendEvidence::Record;
using BendRecords = std::vector<const BendRecord*>;

/// How often we accept that some effect of an input is taken for a bender by luck alone.
constexpr double acceptedLuck = 0.01;

struct BendCount {
    size_t bent = 0;
    size_t unbent = 0;

    double bentShare() const { return static_cast<double>(bent) / static_cast<double>(bent + unbent); }
};

/// The situations that a bend of this number might be meant for: each bit alone, and the very card.
std::vector<Situation> situationsLike(const NumberSeen& seen) {
    std::vector<Situation> some{seen.situation & (rankBits | suitBits)};
    for (Situation rest = seen.situation; rest != 0; rest &= rest - 1) {
        some.push_back(1U << std::countr_zero(rest));
    }
    std::erase(some, 0);
    return some;
}

std::vector<Situation> whereItBends(const BendRecords& holders, StepNumber number) {
    std::map<Situation, BendCount> counts;
    std::vector<NumberSeen> bends;
    for (const BendRecord* hand : holders) {
        for (const NumberSeen& seen : hand->numbers) {
            for (const Situation situation :
                 seen.number == number ? situationsLike(seen) : std::vector<Situation>()) {
                ++(seen.bent ? counts[situation].bent : counts[situation].unbent);
            }
            if (seen.number == number && seen.bent) {
                bends.push_back(seen);
            }
        }
    }
    std::set<Situation> where;
    for (const NumberSeen& seen : bends) {
        const Situation best = std::ranges::max(situationsLike(seen), {}, [&](Situation own) {
            return std::pair(counts[own].bentShare(), counts[own].bent);
        });
        if (counts[best].bent > counts[best].unbent) {
            where.insert(best);
        }
    }
    return {where.begin(), where.end()};
}

/// Hands that meet a bender's situations, by whether all of their numbers there are bent.
struct BendChances {
    BendRecords bent;
    BendRecords unbent;

    BendChances(const Bender& bender, const BendRecords& hands) {
        for (const BendRecord* hand : hands) {
            const auto shows = [&](bool isBent) {
                return std::ranges::any_of(hand->numbers, [&](const NumberSeen& seen) {
                    return seen.bent == isBent && bender.couldBend(seen);
                });
            };
            if (shows(false)) {
                unbent.push_back(hand);
            } else if (shows(true)) {
                bent.push_back(hand);
            }
        }
    }
};

/// Sets aside the hands with whatever company goes best with the unbent ones, until none of those is left.
bool silencersExplain(BendChances own, Name effect) {
    const size_t hands = own.bent.size() + own.unbent.size();
    while (!own.unbent.empty() && own.bent.size() * 2 > hands) {
        std::map<Name, BendCount> counts;
        for (const auto& [some, count] :
             {std::pair(&own.bent, &BendCount::bent), {&own.unbent, &BendCount::unbent}}) {
            for (const BendRecord* hand : *some) {
                for (const Name other : hand->company) {
                    counts[other].*count += other != effect ? 1 : 0;
                }
            }
        }
        std::erase_if(counts, [](const auto& entry) { return entry.second.unbent == 0; });
        if (counts.empty()) {
            return false;
        }
        const auto worth = [](const auto& entry) {
            return std::pair(-entry.second.bentShare(), entry.second.unbent);
        };
        const auto best = worth(*std::ranges::max_element(counts, {}, worth));
        // All that are equally good go together, so that no name decides between them.
        std::erase_if(counts, [&](const auto& entry) { return worth(entry) != best; });
        const auto silenced = [&](const BendRecord* hand) {
            return std::ranges::any_of(hand->company, [&](Name other) { return counts.contains(other); });
        };
        std::erase_if(own.bent, silenced);
        std::erase_if(own.unbent, silenced);
    }
    return own.bent.size() * 2 > hands;
}

/// The chance that `drawn` hands, taken at random from `all`, are all bent.
double luckOfDrawing(size_t drawn, const BendChances& all) {
    double chance = 1;
    for (size_t i = 0; i < drawn; ++i) {
        chance *= static_cast<double>(all.bent.size() - i) /
                  static_cast<double>(all.bent.size() + all.unbent.size() - i);
    }
    return chance;
}

/// An effect that has passed the first test.
struct BendCandidate {
    Bender bender;
    BendRecords bent;
    bool beyondLuck = false;

    bool accountsFor(const BendRecord& hand, const NumberSeen& seen) const {
        return bender.couldBend(seen) && contains(hand.suspects, bender.effect);
    }
};

/// How many of these hands have a bend in the candidate's situations that none of `others` accounts for.
size_t unaccountedFor(const BendCandidate& own, const BendRecords& hands,
                      std::span<const BendCandidate> others) {
    return static_cast<size_t>(std::ranges::count_if(hands, [&](const BendRecord* hand) {
        return std::ranges::any_of(hand->numbers, [&](const NumberSeen& seen) {
            return seen.bent && own.bender.couldBend(seen) &&
                   std::ranges::none_of(
                       others, [&](const BendCandidate& other) { return other.accountsFor(*hand, seen); });
        });
    }));
}

} // namespace

void BendEvidence::add(const HandSpec& spec, std::vector<NumberSeen> numbers) {
    if (numbers.empty()) {
        return;
    }
    std::set<Name> company;
    const auto addFlags = [&](const RunState& state) {
        for (const auto& [name, value] : state) {
            if (value == StateValue{true}) {
                company.emplace(name);
            }
        }
    };
    addFlags(spec.runState);
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        if (place == Place::Arcanum || place == Place::HouseRule) {
            company.insert(effect.id);
            addFlags(spec.state(effect.state));
        }
    });
    hands_.push_back({possibleBenders(spec), {company.begin(), company.end()}, std::move(numbers)});
}

void BendEvidence::add(BendEvidence&& other) { std::ranges::move(other.hands_, std::back_inserter(hands_)); }

void BendEvidence::conclude(Profile& profile) const {
    BendRecords all;
    std::map<Name, BendRecords> holders;
    std::set<std::pair<Name, StepNumber>> suspects;
    for (const Record& hand : hands_) {
        all.push_back(&hand);
        for (const Name effect : hand.suspects) {
            holders[effect].push_back(&hand);
            for (const NumberSeen& seen : hand.numbers) {
                if (seen.bent) {
                    suspects.emplace(effect, seen.number);
                }
            }
        }
    }
    std::vector<BendCandidate> candidates;
    for (const auto& [effect, number] : suspects) {
        const Bender bender{effect, number, whereItBends(holders[effect], number)};
        if (const BendChances own(bender, holders[effect]); silencersExplain(own, effect)) {
            const double luck =
                luckOfDrawing(own.bent.size(), {bender, all}) * static_cast<double>(holders.size());
            candidates.push_back({bender, own.bent, luck < acceptedLuck});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const BendCandidate& own) {
        return std::pair(own.beyondLuck, own.bent.size());
    });
    const std::span beyondLuck(candidates.begin(),
                               std::ranges::find(candidates, false, &BendCandidate::beyondLuck));
    std::vector<BendCandidate> accepted;
    for (const BendCandidate& own : candidates) {
        const size_t itsAlone = unaccountedFor(own, own.bent, accepted);
        const size_t without =
            unaccountedFor(own, all, beyondLuck) - unaccountedFor(own, own.bent, beyondLuck);
        if (itsAlone == 0 || without >= own.bent.size()) {
            continue;
        }
        (own.beyondLuck ? profile.benders : profile.possibleBenders).push_back(own.bender);
        if (own.beyondLuck) {
            accepted.push_back(own);
        }
    }
}

} // namespace cascade
