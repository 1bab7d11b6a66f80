#pragma once

#include "model/features/runs/differing_hands.h"

namespace cascade {

enum class Decision : uint8_t { Open, Accepted, Rejected, Skipped };
inline constexpr std::array<std::string_view, 4> decisionNames{"open", "accepted", "rejected", "skipped"};
constexpr std::string_view nameOf(Decision decision) { return decisionNames[static_cast<size_t>(decision)]; }

struct DecisionCounts {
    std::array<uint64_t, decisionNames.size()> hands{};

    uint64_t& operator[](Decision decision) { return hands[static_cast<size_t>(decision)]; }
    uint64_t operator[](Decision decision) const { return hands[static_cast<size_t>(decision)]; }
    /// "17 accepted, 1 rejected"
    std::string text() const;
};

/// For each group, the independent changes that its hands have, sorted; none if they are not known.
using CausesByGroup = std::vector<std::vector<uint32_t>>;

/// What a reviewer has decided about each differing hand. It writes nothing.
class Review {
public:
    /// `hands` outlives it.
    Review(const DifferingHands& hands, size_t groups, CausesByGroup causes = {});

    void decide(uint32_t hand, Decision decision);
    /// The group's hands that are open or skipped, so that a verdict on one hand stands; all of them
    /// if it has none. Accepting a group accepts its causes, and so the open hands of every group that
    /// differs by accepted causes alone.
    void decideGroup(uint16_t group, Decision decision);
    bool canUndo() const { return !steps_.empty(); }
    /// Takes back the last call above, and returns the first hand that it touched.
    uint32_t undo();

    Decision decisionOn(uint32_t hand) const { return decisions_[hand]; }
    const DecisionCounts& counts() const { return counts_; }
    const DecisionCounts& counts(uint16_t group) const { return byGroup_[group]; }
    /// The next open hand after `hand` in its group, wrapping around; else one of the first of
    /// `groupOrder` that has any.
    std::optional<uint32_t> nextOpen(uint32_t hand, std::span<const uint16_t> groupOrder) const;

private:
    /// Each hand that one call changed, with its decision before.
    using Step = std::vector<std::pair<uint32_t, Decision>>;

    std::vector<bool> groupsAcceptedWith(uint16_t group) const;
    void set(uint32_t hand, Decision decision);

    const DifferingHands& hands_;
    std::vector<Decision> decisions_;
    DecisionCounts counts_;
    std::vector<DecisionCounts> byGroup_;
    CausesByGroup causes_;
    std::vector<Step> steps_;
};

} // namespace cascade
