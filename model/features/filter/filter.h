#pragma once

#include "model/features/filter/syntax.h"

namespace cascade {

/// A parsed filter such as `diverged track:ui event:MercyCapFire score>1000`; see docs/filters.md.
/// A value, safe to use from several threads. The empty filter matches everything.
class Filter {
public:
    static tl::expected<Filter, FilterError> parse(std::string_view text);

    bool empty() const { return root_.terms.empty() && root_.parts.empty(); }
    /// How far a hand must have been evaluated for the answer to be right.
    Depth depth() const;
    bool matches(const Evaluation& evaluation) const;

    /// For "run until": whether any term asks about a single event. If none does, run to a hand.
    bool asksAboutEvents() const;
    /// Terms about events are held to this row alone, and the others to its hand.
    bool matchesRow(const Evaluation& evaluation, const Timeline& timeline, size_t row) const;
    /// False only if no row can match, which spares laying out the hand's timeline.
    bool mayMatchRow(const Evaluation& evaluation) const;

private:
    FilterNode root_;
};

} // namespace cascade
