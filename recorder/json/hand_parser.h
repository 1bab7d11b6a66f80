#pragma once

#include "model/hand/hand.h"
#include "recorder/files/problem.h"

#include <tl/expected.hpp>

namespace cascade {

/// A member of a record that holds a ruleset for that hand alone, so that one line can stand by itself.
constexpr std::string_view ownRulesetKey = "ownRuleset";

/// Turns the text of one record into a Hand. Keeps buffers, so use one for many hands, on one thread.
class HandParser {
public:
    HandParser();
    HandParser(HandParser&&) noexcept;
    HandParser& operator=(HandParser&&) noexcept;
    ~HandParser();

    /// Fills in all of `hand` but its origin and, unless it has its own, its embedded rules. After an error
    /// only its id, if the record has one, can be trusted. `firstLine` places syntax errors.
    tl::expected<void, HandError> parse(std::string_view text, Hand& hand, uint64_t firstLine = 1);
    /// A track on its own, as a game's resolver answers.
    tl::expected<Track, HandError> parseTrack(std::string_view text);
    /// The text of a `meta` member.
    tl::expected<std::shared_ptr<const Meta>, HandError> parseMeta(std::string_view text);

    /// Warns as reading it from JSON does.
    void warnOf(const Aside& aside);
    /// Those not yet taken, without a place. Each unknown field is warned about once.
    std::vector<Problem> takeWarnings();
    bool hasWarnings() const;
    /// Lets unknown fields be warned about again, as for a new file.
    void forgetWarnings();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace cascade
