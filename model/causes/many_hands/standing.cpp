#include "model/causes/many_hands/standing.h"

#include <cmath>

namespace cascade {

Standings::Standings(const Casebook& book)
    : book_(book), tallies_(book.causes.size()), earned_(book.causes.size(), Standing::Unexplained) {
    for (const Signature& signature : book.signatures) {
        for (const uint32_t cause : signature.accounts[signature.chosen]) {
            CauseTally& tally = tallies_[cause];
            tally.reports += static_cast<double>(signature.count);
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
        earned_[cause] = earnedBy(cause);
    }
}

Standings::Share Standings::shareOf(uint32_t index) const {
    const Cause& cause = book_.causes[index];
    const std::string parameter = cause.fault->parameter();
    double all = 0;
    double unexplained = 0;
    size_t values = 0;
    for (const uint32_t rival : chosen_) {
        const Cause& other = book_.causes[rival];
        const bool sameNumber = !parameter.empty() && other.fault && other.fault->kind == cause.fault->kind &&
                                other.fault->parameter() == parameter;
        if (other.culprit == cause.culprit &&
            (rival == index || sameNumber || (cause.subject && other.subject == cause.subject))) {
            all += given(rival);
            unexplained += other.fault ? 0 : given(rival);
            values += sameNumber ? 1 : 0;
        }
    }
    return {given(index) / all, unexplained > 1 ? unexplained / all : 0, values};
}

Standing Standings::earnedBy(uint32_t cause) const {
    const FaultPtr& fault = book_.causes[cause].fault;
    if (!fault) {
        return Standing::Unexplained;
    }
    // A cause that fits only a part of what one effect does wrong has most likely met a bigger bug by luck.
    const Share share = shareOf(cause);
    const bool disarray = share.values >= 3;
    if (share.unexplained > 0.2 || (disarray && share.own <= 0.5)) {
        return Standing::Unexplained;
    }
    // What was fitted takes hands to fit, and then one more to be borne out.
    const CauseTally& tally = tallies_[cause];
    const bool borneOut = static_cast<double>(tally.specs.size()) >= fault->assumptions() &&
                          (!disarray || tally.circumstances.size() != 1);
    return !fault->fitted() || borneOut ? Standing::Explained : Standing::Candidate;
}

std::vector<Attribution> Standings::of(const Signature& signature) const {
    const Account& account = signature.accounts[signature.chosen];
    const auto unearned = std::ranges::find_if(
        account, [&](uint32_t cause) { return earned_[cause] == Standing::Unexplained; });
    if (unearned != account.end()) {
        const auto sameSubject =
            std::find_if(signature.accounts.begin(), signature.accounts.end() - 1, [&](const Account& other) {
                return !book_.causes[other[0]].fault &&
                       book_.causes[other[0]].subject == book_.causes[*unearned].subject;
            });
        return {{Standing::Unexplained, *sameSubject}};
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
