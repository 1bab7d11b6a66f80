#include "model/runs/review.h"

#include "model/text/numbers.h"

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

Review::Review(const DifferingHands& hands, size_t groups)
    : hands_(hands), decisions_(hands.size()), byGroup_(groups) {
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
    steps_.push_back({hand, {decisions_[hand]}});
    set(hand, decision);
}

void Review::decideGroup(uint16_t group, Decision decision) {
    const bool allSettled = byGroup_[group][Decision::Open] + byGroup_[group][Decision::Skipped] == 0;
    Step& step = steps_.emplace_back();
    for (uint32_t hand = 0; hand < hands_.size(); ++hand) {
        if (hands_[hand].group != group) {
            continue;
        }
        step.firstHand = step.before.empty() ? hand : step.firstHand;
        const Decision before = step.before.emplace_back(decisions_[hand]);
        if (allSettled || before == Decision::Open || before == Decision::Skipped) {
            set(hand, decision);
        }
    }
}

uint32_t Review::undo() {
    const Step step = std::move(steps_.back());
    steps_.pop_back();
    size_t restored = 0;
    for (uint32_t hand = step.firstHand; restored < step.before.size(); ++hand) {
        if (hands_[hand].group == hands_[step.firstHand].group) {
            set(hand, step.before[restored++]);
        }
    }
    return step.firstHand;
}

std::optional<uint32_t> Review::nextOpen(uint32_t hand, std::span<const uint16_t> groupOrder) const {
    const auto hasOpen = [&](uint16_t group) { return byGroup_[group][Decision::Open] > 0; };
    uint16_t group = hands_[hand].group;
    if (!hasOpen(group)) {
        const auto other = std::find_if(groupOrder.begin(), groupOrder.end(), hasOpen);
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
