#pragma once

#include <QtEndian>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace cascade::json {

/// Up to 24 bytes of a document, with zeros behind them, to be compared without a branch.
struct Snippet {
    static constexpr size_t mostBytes = 24;

    std::array<uint64_t, 3> words{};

    /// `mostBytes` must be readable, as they are anywhere in a padded document.
    static Snippet of(const char* start, size_t length) {
        static constexpr auto ones = [] {
            std::array<uint8_t, 2 * mostBytes> bytes{};
            std::fill_n(bytes.begin(), mostBytes, 255);
            return bytes;
        }();
        const uint8_t* mask = &ones[mostBytes - std::min(length, mostBytes)];
        const auto word = [&](size_t at) {
            return qFromLittleEndian<uint64_t>(start + at) & qFromLittleEndian<uint64_t>(mask + at);
        };
        return {{word(0), word(8), word(16)}};
    }
    bool operator==(const Snippet& other) const {
        return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) | (words[2] ^ other.words[2])) == 0;
    }
};

/// Finds an object's member among a few known names. A hand has about a hundred members, so this is the
/// reader's inner loop.
class KeyTable {
public:
    /// The names must be far fewer than the slots, and shorter than a Snippet.
    explicit KeyTable(std::span<const std::string_view> names) : absent_(names.size()) {
        for (size_t position = 0; position < names.size(); ++position) {
            const std::string written = std::string(names[position]) + '"' + std::string(Snippet::mostBytes, ' ');
            const size_t length = names[position].size() + 1;
            size_t slot = slotOf(written.data());
            while (entries_[slot].length != 0) {
                slot = (slot + 1) % entries_.size();
            }
            entries_[slot] = {Snippet::of(written.data(), length), static_cast<uint32_t>(length),
                              static_cast<uint32_t>(position)};
        }
    }

    /// The position of the name, or the number of names. `written` is just behind its opening quote.
    size_t find(const char* written) const {
        for (size_t slot = slotOf(written); entries_[slot].length != 0; slot = (slot + 1) % entries_.size()) {
            if (const Entry& entry = entries_[slot]; Snippet::of(written, entry.length) == entry.name) [[likely]] {
                return entry.position;
            }
        }
        return absent_;
    }

private:
    struct Entry {
        /// With its closing quote.
        Snippet name;
        uint32_t length = 0;
        uint32_t position = 0;
    };

    /// By the first eight bytes, or those up to the closing quote.
    static size_t slotOf(const char* written) {
        constexpr uint64_t eachByte = 0x0101010101010101U;
        const auto head = qFromLittleEndian<uint64_t>(written);
        const uint64_t apart = head ^ (eachByte * '"');
        const uint64_t quotes = (apart - eachByte) & ~apart & (eachByte << 7U);
        return ((head & (quotes ^ (quotes - 1))) * 0x9E3779B97F4A7C15U) >> 57U;
    }

    std::array<Entry, 128> entries_{};
    size_t absent_;
};

} // namespace cascade::json
