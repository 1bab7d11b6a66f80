#pragma once

#include "model/verdict/evaluation.h"

#include <set>

namespace cascade {

/// Chosen fields of hands as CSV, by RFC 4180. A text that a spreadsheet would run as a formula gets an
/// apostrophe.
class HandCsv {
public:
    /// Names with commas between them: those of `ownColumns`, `meta.KEY`, or run state as a filter names it.
    explicit HandCsv(std::string_view columns);

    static constexpr std::array<std::string_view, 10> ownColumns{
        "id", "file", "outcome", "archetype", "cards", "arcana", "hits", "chips", "mult", "score"};

    const std::vector<std::string>& columns() const { return columns_; }
    std::string heading() const;
    /// Adds to `found` the columns that the hand has a value for.
    std::string row(const Evaluation& evaluation, std::set<std::string>& found) const;

private:
    std::vector<std::string> columns_;
};

} // namespace cascade
