#include "model/features/runs/review.h"

#include "model/text/numbers.h"
#include <set>

namespace cascade {

std::string DecisionCounts::text() const {
    std::string text;
    for (const Decision decision :
         {Decision::Accepted, Decision::Rejected, Decision::Skipped, Decision::Open}) {
        if (const uint64_t count = (*this)[decision]; count > 0) {
            text += (text.empty() ? "" : ", ") + grouped(static_cast<int64_t>(count)) + " ";
            text += nameOf(decision);
        }
    }
    return text;
}

Review::Review(const DifferingHands& hands, size_t groups, CausesByGroup causes)
    : hands_(hands), decisions_(hands.size()), byGroup_(groups), causes_(std::move(causes)) {
    counts_[Decision::Open] = hands.size();
    for (const DifferingHand& hand : hands) {
        ++byGroup_[hand.group][Decision::Open];
    }
}

void Review::set(uint32_t hand, Decision decision) {
    for (DecisionCounts* counts : {&counts_, &byGroup_[hands_[hand].group]}) {
        --(*counts)[decisions_[hand]];
        ++(*counts)[decision];
    }
    decisions_[hand] = decision;
}

void Review::decide(uint32_t hand, Decision decision) {
    steps_.push_back({{hand, decisions_[hand]}});
    set(hand, decision);
}

std::vector<bool> Review::groupsAcceptedWith(uint16_t group) const {
    std::set<uint32_t> accepted;
    for (size_t own = 0; own < causes_.size(); ++own) {
        const DecisionCounts& counts = byGroup_[own];
        // One accepted hand says nothing of its cause; all of a group's hands do.
        if (own == group ||
            counts[Decision::Open] + counts[Decision::Skipped] + counts[Decision::Rejected] == 0) {
            accepted.insert(causes_[own].begin(), causes_[own].end());
        }
    }
    std::vector<bool> covered(byGroup_.size());
    for (size_t own = 0; own < causes_.size(); ++own) {
        covered[own] = !causes_[own].empty() && std::includes(accepted.begin(), accepted.end(),
                                                              causes_[own].begin(), causes_[own].end());
    }
    return covered;
}

void Review::decideGroup(uint16_t group, Decision decision) {
    const bool allSettled = byGroup_[group][Decision::Open] + byGroup_[group][Decision::Skipped] == 0;
    const auto alongside =
        decision == Decision::Accepted ? groupsAcceptedWith(group) : std::vector<bool>(byGroup_.size());
    Step& step = steps_.emplace_back();
    for (const bool ownGroup : {true, false}) {
        for (uint32_t hand = 0; hand < hands_.size(); ++hand) {
            const Decision before = decisions_[hand];
            const bool reached =
                ownGroup ? hands_[hand].group == group &&
                               (allSettled || before == Decision::Open || before == Decision::Skipped)
                         : alongside[hands_[hand].group] && before == Decision::Open;
            if (reached) {
                step.emplace_back(hand, before);
                set(hand, decision);
            }
        }
    }
}

uint32_t Review::undo() {
    const Step step = std::move(steps_.back());
    steps_.pop_back();
    for (const auto& [hand, before] : step) {
        set(hand, before);
    }
    return step.front().first;
}

std::optional<uint32_t> Review::nextOpen(uint32_t hand, std::span<const uint16_t> groupOrder) const {
    const auto hasOpen = [&](uint16_t group) { return byGroup_[group][Decision::Open] > 0; };
    uint16_t group = hands_[hand].group;
    if (!hasOpen(group)) {
        const auto other = std::ranges::find_if(groupOrder, hasOpen);
        if (other == groupOrder.end()) {
            return std::nullopt;
        }
        group = *other;
        hand = 0;
    }
    while (hands_[hand].group != group || decisions_[hand] != Decision::Open) {
        hand = hand + 1 == hands_.size() ? 0 : hand + 1;
    }
    return hand;
}

} // namespace cascade
