#pragma once

#include "app/tasks/goldens/run_comparison.h"

namespace cascade {

/// What a reviewer has accepted of a comparison with goldens.
struct Approval {
    /// Positions among its causes.
    std::set<uint32_t> causes;
    /// The reviewer chose those causes, and did not just take all that there was. So they hold even against
    /// the steps or the rules, the rules follow them, and a hand that has other causes too takes these alone.
    bool byName = false;
    /// In place of causes: this one of its hands, whatever it differs by.
    std::optional<uint32_t> hand;

    bool takesAllOf(const RunComparison& comparison, uint32_t position) const;
    bool takesSomeOf(const RunComparison& comparison, uint32_t position) const;
};

struct NewGoldenHand {
    /// Its id and spec, with the new golden; or with no track, if it is to keep the one that it has.
    Hand hand;
    /// B's version is not the one that was compared.
    bool unsteady = false;
};

/// For some of the comparison's hands, each of which the approval takes some of. It reads them again.
std::vector<NewGoldenHand> newGoldensFor(const RunComparison& comparison, const Approval& approval,
                                         std::span<const uint32_t> hands);

} // namespace cascade
