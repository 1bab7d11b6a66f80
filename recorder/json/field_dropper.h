#pragma once

#include "recorder/json/hand_parser.h"

#include <map>
#include <set>
#include <span>

namespace cascade {

/// What a FieldDropper met. Paths are from the record, and say nothing of positions in lists.
struct DropTally {
    /// How often each was dropped.
    std::map<std::string, uint64_t, std::less<>> dropped;
    /// Some of the others, to suggest in place of a misspelling.
    std::set<std::string, std::less<>> kept;

    void add(const DropTally& other);
    /// One for each of `paths` that matched nothing. It is an error if the hands have a field that was likely
    /// meant.
    std::vector<Problem> problemsWith(std::span<const std::string> paths) const;
};

/// Takes fields out of hands, and out of the records that embed their rulesets. A path is names with dots
/// between them, from the record, a track or an event: "meta.note", "preview", "shown.label". It goes through
/// every item of a list. One for each thread.
class FieldDropper {
public:
    /// `paths` outlive it.
    explicit FieldDropper(std::span<const std::string> paths) : paths_(paths) {}

    /// Fails, and spoils the hand, if what is left is no hand or no ruleset.
    OrProblem<void> dropFrom(Hand& hand);
    const DropTally& tally() const { return tally_; }

private:
    class Filter;

    /// Nothing if it has none of the fields.
    std::optional<std::string> filtered(std::string_view record, bool bareSpec);
    OrProblem<RulesetPtr> filtered(const RulesetPtr& rules, const std::string& place);

    std::span<const std::string> paths_;
    DropTally tally_;
    HandParser parser_;
    RulesetPtr lastRules_;
    RulesetPtr lastFiltered_;
};

} // namespace cascade
