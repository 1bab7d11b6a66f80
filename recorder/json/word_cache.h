#pragma once

#include "model/scoring/card.h"
#include "model/scoring/event.h"
#include "recorder/json/key_table.h"

namespace cascade::json {

/// All that a string of a record may stand for.
struct Word {
    Name name;
    /// The card that it names, as we spell it. Empty if it is none.
    Name card;
    /// Only if it is spelt as we do.
    std::optional<EventType> type;
};

/// A run has few ids and types, each of them very often, so what they stand for is worked out once.
class WordCache {
public:
    /// `text` is in simdjson's padded string buffer. The result lasts until the next call.
    const Word& find(std::string_view text) {
        const Key key{headOf(text), headOf(text, 8), headOf(text, 16), text.size()};
        Entry& entry = entries_[((key[0] + key[1] * 31 + key[2]) * 0x9E3779B97F4A7C15U) >> 55U];
        if (((entry.key[0] ^ key[0]) | (entry.key[1] ^ key[1]) | (entry.key[2] ^ key[2]) |
             (entry.key[3] ^ key[3])) != 0 ||
            text.size() > 24) [[unlikely]] {
            entry = {key, wordFor(text)};
        }
        return entry.word;
    }

private:
    using Key = std::array<uint64_t, 4>;
    struct Entry {
        Key key{};
        Word word;
    };

    [[gnu::noinline]] static Word wordFor(std::string_view text) {
        const auto card = parseCard(text);
        const auto* const type = std::find(eventTypeNames.begin(), eventTypeNames.end(), text);
        return {Name(text), card ? nameOf(*card) : Name(),
                type != eventTypeNames.end()
                    ? std::optional(static_cast<EventType>(type - eventTypeNames.begin()))
                    : std::nullopt};
    }

    std::array<Entry, 512> entries_{};
};

} // namespace cascade::json
