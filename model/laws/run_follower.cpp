#include "model/laws/run_follower.h"

#include <utility>

namespace cascade {
namespace {

/// A few megabytes, and far more runs than a game's servers interleave in one file.
constexpr size_t mostEndsKept = 4096;

} // namespace

void RunFollower::add(const Hand& hand, const Ruleset& rules) {
    const auto place = rules.laws.empty() ? std::nullopt : runPlaceOf(hand);
    if (!place) {
        return;
    }
    const HandPtr own = spare_.use_count() == 1 ? std::move(spare_) : std::make_shared<RunHand>();
    own->assign(hand, rules);
    joinEarlier(*place, own);
    joinLater(*place, own);
}

void RunFollower::joinEarlier(RunPlace place, const HandPtr& hand) {
    if (const auto end = lasts_.extract(place.previous())) {
        takeStep(end.mapped(), hand, place);
        spare_ = end.mapped();
    } else {
        firsts_.emplace(place, hand);
    }
}

void RunFollower::joinLater(RunPlace place, const HandPtr& hand) {
    if (const auto end = firsts_.extract(place.next())) {
        takeStep(hand, end.mapped(), place.next());
    } else {
        lasts_.emplace(place, hand);
    }
}

void RunFollower::takeStep(const HandPtr& earlier, const HandPtr& later, RunPlace place) {
    if (!earlier || !later) {
        metAForgottenEnd_ = true;
        return;
    }
    rulings_.clear();
    ruleOnStep(*earlier, *later, rulings_);
    ++steps_;
    unchecked_ += contains(rulings_, Ruling::Result::Unchecked, &Ruling::result) ? 1 : 0;
    for (Ruling& ruling : rulings_) {
        if (ruling.broken()) {
            ruling.earlier = earlier;
            ruling.later = later;
            broken_.emplace_back(place, std::move(ruling));
        }
    }
}

void RunFollower::add(RunFollower&& part) {
    steps_ += part.steps_;
    unchecked_ += part.unchecked_;
    std::ranges::move(part.broken_, std::back_inserter(broken_));
    for (const auto& [place, hand] : part.firsts_) {
        joinEarlier(place, hand);
        brought_.push_back(place);
    }
    for (const auto& [place, hand] : part.lasts_) {
        joinLater(place, hand);
        brought_.push_back(place);
    }
    for (; brought_.size() > mostEndsKept && !keepsAll_; brought_.pop_front()) {
        for (Ends* ends : {&firsts_, &lasts_}) {
            const auto [first, last] = ends->equal_range(brought_.front());
            std::for_each(first, last, [](auto& end) { end.second.reset(); });
        }
    }
}

FollowedRuns RunFollower::result() const {
    FollowedRuns runs{.steps = steps_, .unchecked = unchecked_};
    // How many hands there are at each place, from each place where that changes.
    std::map<RunPlace, int64_t> hands;
    for (const auto& end : firsts_) {
        ++hands[end.first];
    }
    for (const auto& end : lasts_) {
        --hands[end.first.next()];
    }
    std::pair<RunPlace, int64_t> before;
    for (auto& [place, count] : hands) {
        const auto& [from, many] = before;
        runs.gaps += many == 0 && from.run == place.run ? 1 : 0;
        runs.repeated += many > 1 ? static_cast<uint64_t>(many * (place.number - from.number)) : 0;
        before = {place, count += many};
    }
    const auto isAlone = [&](RunPlace place) { return std::prev(hands.upper_bound(place))->second == 1; };
    for (const auto& [place, ruling] : broken_) {
        if (isAlone(place) && isAlone(place.previous())) {
            runs.broken[{ruling.later->origin.file, ruling.later->origin.ordinal}].push_back(ruling);
        }
    }
    return runs;
}

} // namespace cascade
