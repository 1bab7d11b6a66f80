#pragma once

#include "model/text/short_text.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace cascade::json {

/// Eight bytes of `text` from `start` on, with zeros past its end, and without a branch. They must all be
/// readable, as they are in simdjson's padded string buffer.
inline uint64_t headOf(std::string_view text, size_t start = 0) {
    static constexpr std::array<uint8_t, 16> masks{255, 255, 255, 255, 255, 255, 255, 255};
    uint64_t head = 0;
    uint64_t mask = 0;
    std::memcpy(&head, text.data() + start, 8);
    std::memcpy(&mask, &masks[8 - (std::clamp(text.size(), start, start + 8) - start)], 8);
    return head & mask;
}

/// Finds an object's member among a few known names. A hand has about a hundred members, so this is the
/// reader's inner loop.
class KeyTable {
public:
    /// The names must outlive the table, and be far fewer than its slots.
    explicit KeyTable(std::span<const std::string_view> names) : absent_(names.size()) {
        for (size_t position = 0; position < names.size(); ++position) {
            const std::string padded = std::string(names[position]) + std::string(8, '\0');
            const uint64_t head = headOf({padded.data(), names[position].size()});
            size_t slot = slotOf(head);
            while (!entries_[slot].name.empty()) {
                slot = (slot + 1) % entries_.size();
            }
            entries_[slot] = {head, names[position], position};
        }
    }

    /// The position of `name`, or the number of names. It must be padded for `headOf`.
    size_t find(std::string_view name) const {
        const uint64_t head = headOf(name);
        for (size_t slot = slotOf(head); !entries_[slot].name.empty(); slot = (slot + 1) % entries_.size()) {
            const Entry& entry = entries_[slot];
            if (entry.head == head && entry.name.size() == name.size() &&
                (name.size() <= 8 || sameText(entry.name, name))) {
                return entry.position;
            }
        }
        return absent_;
    }

private:
    struct Entry {
        uint64_t head = 0;
        std::string_view name;
        size_t position = 0;
    };

    static size_t slotOf(uint64_t head) { return (head * 0x9E3779B97F4A7C15U) >> 57U; }

    std::array<Entry, 128> entries_{};
    size_t absent_;
};

} // namespace cascade::json
