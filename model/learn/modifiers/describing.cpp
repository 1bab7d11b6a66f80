#include "model/learn/effects/rule_size.h"
#include "model/learn/modifiers/candidates.h"
#include "model/learn/modifiers/hearing.h"
#include "model/learn/modifiers/pooling.h"

namespace cascade {
namespace {

/// Adds the clause that saves most, if any saves more than luck would.
bool describeFurther(Modifier& modifier, std::span<const uint32_t> hands, Hearing& hearing) {
    constexpr size_t probes = 6;
    constexpr size_t enoughHands = 150;
    const Tryings exceptions = hearing.exceptionsIn(hands);
    const auto probeHands = mapped(spreadOver(exceptions, probes), &Trying::hand);
    std::vector<uint32_t> sample = spreadOver(hands, enoughHands);
    for (const Trying& own : spreadOver(exceptions, enoughHands / 3)) {
        addOnce(sample, own.hand);
    }
    const size_t inProbes = hearing.exceptionsIn(probeHands).size();
    double lowest = exceptionBits * static_cast<double>(hearing.exceptionsIn(sample).size()) - luckBits;
    std::optional<Clause> best;
    for (const Modifying& how :
         exceptions.empty() ? std::vector<Modifying>()
                            : candidatesFor(modifier, hearing.hands, spreadOver(exceptions, probes))) {
        const Clause clause = modifier.clause(how);
        modifier.clauses.push_back(clause);
        hearing.rebind(modifier);
        const double cost = hearing.exceptionsIn(probeHands).size() < inProbes
                                ? sizeOf({&clause, 1}) +
                                      exceptionBits * static_cast<double>(hearing.exceptionsIn(sample).size())
                                : unbounded;
        best = cost < lowest ? clause : best;
        lowest = std::min(lowest, cost);
        modifier.clauses.pop_back();
    }
    if (best) {
        modifier.clauses.push_back(*best);
    }
    hearing.rebind(modifier);
    return best.has_value();
}

/// Whether another choice of charms does as well in one of its clauses, as "all the others" does for "its
/// right neighbour" in a tray of two.
bool mayBeForOtherCharms(Modifier& modifier, std::span<const uint32_t> hands, Hearing& hearing) {
    const size_t exceptions = hearing.exceptionsIn(hands).size();
    bool may = false;
    for (Clause& clause : modifier.clauses) {
        const Whom own = clause.modifies->whom;
        for (size_t whom = 0; whom < static_cast<size_t>(Whom::Self) &&
                              clause.modifies->manner < Manner::Counts && !modifier.flag;
             ++whom) {
            clause.modifies->whom = static_cast<Whom>(whom);
            hearing.rebind(modifier);
            may = may || (clause.modifies->whom != own && hearing.exceptionsIn(hands).size() <= exceptions);
        }
        clause.modifies->whom = own;
    }
    hearing.rebind(modifier);
    return may;
}

} // namespace

void describe(Modifier& modifier, Hearing& hearing) {
    // A card has no more to say.
    constexpr size_t mostClauses = 4;
    const std::vector<uint32_t> hands = hearing.handsWith(modifier);
    modifier.clauses.clear();
    hearing.rebind(modifier);
    const size_t before = hearing.exceptionsIn(hands).size();
    while (modifier.clauses.size() < mostClauses && describeFurther(modifier, hands, hearing)) {
    }
    // What mends only a part of the exceptions has more likely met another mechanic by luck.
    if (isHopeless(hearing.exceptionsIn(hands).size(), before)) {
        modifier.clauses.clear();
        hearing.rebind(modifier);
        const auto isIt = [&](const Modifier& other) { return other.sameAs(modifier); };
        Tryings all = hearing.hands.tryOnAll();
        std::erase_if(all, [&](const Trying& own) { return !hearing.isReliable(own.victim()); });
        if (std::ranges::any_of(findSuspects(hearing.hands, all), isIt)) {
            cover(modifier, hearing.exceptionsIn(hands), false, hearing);
        }
    } else if (mayBeForOtherCharms(modifier, hands, hearing)) {
        modifier.clauses.push_back(altering(Whom::Others));
        hearing.rebind(modifier);
    }
}

} // namespace cascade
