#include "model/profile/survey/convention_poll.h"

#include <algorithm>
#include <bit>

namespace cascade {

std::span<const size_t> ConventionPoll::votesOn(size_t convention) const {
    return std::span(against_[convention]).first(conventionFields()[convention].values.size());
}

void ConventionPoll::add(Auditor& hand, OpenConventions atStake) {
    const Fit best = hand.fitUnder(open_);
    if (best == Fit::None) {
        return;
    }
    open_.likeliest = hand.conventions();
    const OpenConventions asked = atStake & open_.open() & ~lastBitConventions();
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        for (size_t value = 0; asked[i] && value < field.values.size(); ++value) {
            size_t& votes = against_[i].at(value);
            const bool counts = value != field.get(open_.likeliest) && (votes == 0 || countedInFull_[i]);
            votes += counts && hand.fitUnder(open_.with(i, value)) < best ? 1 : 0;
        }
    }
}

void ConventionPoll::add(const ConventionPoll& other) {
    for (size_t i = 0; i < conventionCount; ++i) {
        std::ranges::transform(against_[i], other.against_[i], against_[i].begin(), std::plus());
    }
}

OpenConventions ConventionPoll::contested() const {
    OpenConventions contested;
    for (size_t i = 0; i < conventionCount; ++i) {
        contested[i] = std::ranges::min(votesOn(i)) > 0;
    }
    return contested;
}

ConventionPoll ConventionPoll::again() const {
    ConventionPoll next(open_, contested());
    AllowedConventions winners = open_;
    narrow(OpenConventions().set(), winners);
    next.open_.likeliest = winners.likeliest;
    for (size_t i = 0; i < conventionCount; ++i) {
        if (!next.countedInFull_[i]) {
            std::ranges::transform(against_[i], next.against_[i].begin(),
                                   [](size_t votes) { return std::min<size_t>(votes, 1); });
        }
    }
    return next;
}

void ConventionPoll::narrow(OpenConventions which, AllowedConventions& allowed) const {
    which &= open_.open();
    for (size_t i = 0; i < conventionCount; ++i) {
        const auto votes = votesOn(i);
        const size_t fewest = std::ranges::min(votes);
        unsigned winners = 0;
        for (size_t value = 0; value < votes.size(); ++value) {
            winners |= votes[value] == fewest ? 1U << value : 0;
        }
        if (which[i]) {
            allowed.allowOnly(i, winners);
            allowed.tied[i] = fewest > 0 && !std::has_single_bit(winners);
        }
    }
}

} // namespace cascade
