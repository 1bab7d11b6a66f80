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
    /// `token` is a string as a padded document has it, with its quotes. Null if it has to be added.
    const Word* find(std::string_view token) {
        const Snippet key = Snippet::of(token);
        const Entry& entry = entryFor(key);
        return entry.key == key && token.size() <= Snippet::mostBytes ? &entry.word : nullptr;
    }

    [[gnu::noinline]] const Word& add(std::string_view token, Name name) {
        const auto card = parseCard(name.text());
        const auto* const type = std::find(eventTypeNames.begin(), eventTypeNames.end(), name.text());
        const Snippet key = Snippet::of(token);
        Entry& entry = entryFor(key);
        // The start of a long token must not stand for it.
        entry.key = token.size() <= Snippet::mostBytes ? key : Snippet();
        entry.word = {name, card ? nameOf(*card) : Name(),
                      type != eventTypeNames.end()
                          ? std::optional(static_cast<EventType>(type - eventTypeNames.begin()))
                          : std::nullopt};
        return entry.word;
    }

private:
    struct Entry {
        Snippet key;
        Word word;
    };

    Entry& entryFor(const Snippet& key) {
        return entries_[((key.words[0] + key.words[1] * 31 + key.words[2]) * 0x9E3779B97F4A7C15U) >> 54U];
    }

    std::array<Entry, 1024> entries_{};
};

} // namespace cascade::json
