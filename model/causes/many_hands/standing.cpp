#include "model/causes/many_hands/standing.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/many_hands/cause_choice.h"

#include <cmath>
#include <map>

namespace cascade {

namespace {

/// In nats: odds of 1,000 to 1 rule a cause out.
constexpr double ruledOut = 7;

/// Had the game the rival, some of so many reports would have been of a hand that the fault does not strike.
/// Probes are not dealt as a game deals, so they count for half.
bool isTooBroad(const Fault& rival, const Fault& fault, double reports, const Probes& probes) {
    const double own = probes.breadthOf(fault);
    return own > 1 && reports * std::log(probes.breadthOf(rival) / own) / 2 >= ruledOut;
}

std::optional<Subject> soleSuspect(const Signature& signature) {
    const auto& misfirings = signature.diagnosis.misfirings;
    return misfirings && misfirings->suspects.size() == 1 ? std::optional(misfirings->suspects[0].subject)
                                                          : std::nullopt;
}

} // namespace

Standings::Standings(const Casebook& book, std::span<const EvaluationPtr> sample, const RulesetPtr& learned)
    : book_(book), tallies_(book.causes.size()), earned_(book.causes.size(), Standing::Unexplained) {
    for (const Signature& signature : book.signatures) {
        for (const uint32_t cause : signature.accounts[signature.chosen]) {
            CauseTally& tally = tallies_[cause];
            tally.reports += static_cast<double>(signature.count);
            tally.members.push_back(&signature);
            // Two scoring faults together can give nearly any hand.
            const bool oneOfAPair = signature.accounts[signature.chosen].size() > 1 &&
                                    book.causes[cause].fault->kind->bend != nullptr;
            tally.seenAlone |= !oneOfAPair;
            if (signature.diagnosis.canProve) {
                tally.specs.insert(signature.specs.begin(), signature.specs.end());
                tally.circumstances.insert(signature.circumstances.begin(), signature.circumstances.end());
            }
        }
    }
    for (uint32_t cause = 0; cause < tallies_.size(); ++cause) {
        if (given(cause) > 0) {
            chosen_.push_back(cause);
        }
    }
    for (const uint32_t cause : chosen_) {
        // Enough to meet a hand of five hits, which is where two limits of the Long Game part.
        constexpr size_t probesMade = 400;
        CauseTally& tally = tallies_[cause];
        const FaultPtr& fault = book.causes[cause].fault;
        std::optional<Probes> probes;
        for (const uint32_t other : fault ? substitutesFor(cause) : std::vector<uint32_t>()) {
            if (!probes) {
                probes.emplace(*tally.members[0]->example, fault->subject, sample, learned,
                               Probes::Purpose::Comparing, probesMade);
            }
            const Fault& substitute = *book.causes[other].fault;
            if (probes->alike(*fault, substitute)) {
                tally.wordings.push_back(other);
            } else if (!isTooBroad(substitute, *fault, given(cause), *probes)) {
                tally.rivals.push_back(other);
            }
        }
        earned_[cause] = earnedBy(cause);
    }
}

std::vector<uint32_t> Standings::substitutesFor(uint32_t cause) const {
    const auto& members = tallies_[cause].members;
    std::map<uint32_t, size_t> membersFitted;
    for (const Signature* member : members) {
        Account rest = member->accounts[member->chosen];
        std::erase(rest, cause);
        std::set<uint32_t> own;
        for (Account account : member->accounts) {
            const size_t shared =
                std::erase_if(account, [&](uint32_t other) { return contains(rest, other); });
            if (shared == rest.size() && account.size() == 1) {
                own.insert(account[0]);
            }
        }
        for (const uint32_t other : own) {
            ++membersFitted[other];
        }
    }
    const auto score = [&](uint32_t own) { return scoreOf(book_.causes[own], given(cause)); };
    std::vector<uint32_t> found;
    for (const auto& [other, count] : membersFitted) {
        if (other != cause && book_.causes[other].fault && count == members.size() &&
            score(cause) - score(other) < ruledOut) {
            found.push_back(other);
        }
    }
    std::ranges::stable_sort(found, std::greater(), score);
    return found;
}

size_t Standings::valuesOfItsNumber(uint32_t cause, double& reports) const {
    const Cause& own = book_.causes[cause];
    const std::string parameter = own.fault->parameter();
    size_t values = 0;
    for (const uint32_t index : chosen_) {
        const Cause& other = book_.causes[index];
        if (!parameter.empty() && other.culprit == own.culprit && other.fault &&
            other.fault->kind == own.fault->kind && other.fault->parameter() == parameter) {
            ++values;
            reports += given(index);
        }
    }
    return values;
}

bool Standings::leavesItsEffectMisfiring(uint32_t cause) const {
    const auto& members = tallies_[cause].members;
    const auto subject = soleSuspect(*members[0]);
    const auto itsOwn = book_.causes[cause].subject ? book_.causes[cause].subject : subject;
    double left = 0;
    for (const Signature& other : book_.signatures) {
        const Account& chosen = other.accounts[other.chosen];
        const Cause& taken = book_.causes[chosen[0]];
        // Another effect's bug, or one that is sure of its own hands, may make this effect misfire.
        const bool spokenFor = taken.fault && (taken.answers > 0 ||
                                               (taken.subject != itsOwn && given(chosen[0]) > given(cause)));
        const bool gives =
            std::ranges::any_of(other.accounts, [&](const Account& own) { return contains(own, cause); });
        left += itsOwn && soleSuspect(other) == itsOwn && taken.culprit == book_.causes[cause].culprit &&
                        !gives && !spokenFor
                    ? static_cast<double>(other.count)
                    : 0;
    }
    // A fault of the steps may pass for one effect's in a hand or two.
    const bool aboutOneEffect = book_.causes[cause].subject ||
                                (given(cause) <= 2 && std::ranges::all_of(members, [&](const Signature* own) {
                                     return soleSuspect(*own) == subject;
                                 }));
    // One stray report may have had a second bug.
    return aboutOneEffect && left > 1 && left * 4 > given(cause);
}

bool Standings::mayBeBugsOfSingleCharms(uint32_t cause) const {
    const Cause& own = book_.causes[cause];
    std::set<Subject> charms;
    for (const Signature* member : tallies_[cause].members) {
        const auto suspect = soleSuspect(*member);
        if (!suspect || suspect->place != Place::Arcanum) {
            return false;
        }
        charms.insert(*suspect);
    }
    // Two charms may well fail alike by chance, and more if the fault also has to spare some healthy hands.
    const size_t byChance = own.reach.spared > 0 ? 4 : 2;
    return !own.subject && own.answers == 0 && charms.size() <= byChance;
}

Standing Standings::earnedBy(uint32_t cause) const {
    const FaultPtr& fault = book_.causes[cause].fault;
    if (!fault) {
        return Standing::Unexplained;
    }
    // A cause that gives only a part of what one effect does wrong has most likely met a bigger bug by luck.
    double withItsNumber = 0;
    const bool disarray = valuesOfItsNumber(cause, withItsNumber) >= 3;
    if (book_.causes[cause].answers == 0 &&
        (leavesItsEffectMisfiring(cause) || (disarray && given(cause) * 2 <= withItsNumber))) {
        return Standing::Unexplained;
    }
    const CauseTally& tally = tallies_[cause];
    const auto hands = static_cast<double>(std::max(tally.specs.size(), book_.causes[cause].answers));
    const bool contradicted = book_.causes[cause].reach.spared > tally.reports;
    // A number that was seen in one slot or suit alone may be that one's doing, if it is another elsewhere.
    const bool inOneCircumstance =
        tally.circumstances.size() == 1 && (disarray || (contradicted && hands <= 2));
    // A rule that most hands contradict lacks a condition at the least, so it takes far more to believe.
    const double needed =
        (handsToBearOut(*fault) + (tally.seenAlone ? 0 : 2)) * (contradicted && fault->changesRule() ? 4 : 1);
    return hands >= needed && !inOneCircumstance && tally.rivals.empty() && !mayBeBugsOfSingleCharms(cause)
               ? Standing::Explained
               : Standing::Candidate;
}

std::vector<Attribution> Standings::of(const Signature& signature) const {
    const Account& account = signature.accounts[signature.chosen];
    const auto unearned = std::ranges::find_if(
        account, [&](uint32_t cause) { return earned_[cause] == Standing::Unexplained; });
    if (unearned != account.end()) {
        // Of the effects that it implicates, the one that most reports do; else its symptom.
        const auto weight = [&](const Account& other) {
            const Cause& own = book_.causes[other[0]];
            return std::tuple(!own.fault, own.subject.has_value(), own.fits);
        };
        const bool isChosen = !book_.causes[*unearned].fault;
        return {{Standing::Unexplained, isChosen && !book_.causes[*unearned].subject
                                            ? account
                                            : *std::ranges::max_element(signature.accounts, {}, weight)}};
    }
    const bool proves = signature.diagnosis.canProve && !signature.diagnosis.undecided;
    std::vector<Attribution> attributions;
    for (const uint32_t cause : account) {
        attributions.push_back({proves ? earned_[cause] : Standing::Candidate, {cause}});
    }
    // That one bug is the commoner says nothing of a hand that either would give.
    constexpr double negligible = 0.05;
    for (const Account& other : signature.accounts) {
        if (account.size() == 1 && other.size() == 1 && other != account &&
            earned_[other[0]] != Standing::Unexplained &&
            strikeRate(other[0]) > negligible * strikeRate(account[0])) {
            attributions[0].standing = Standing::Candidate;
            attributions[0].causes.push_back(other[0]);
        }
    }
    std::ranges::sort(attributions[0].causes);
    return attributions;
}

} // namespace cascade
