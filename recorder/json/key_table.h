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

    static Snippet maskFor(size_t length) {
        static constexpr auto ones = [] {
            std::array<char, 2 * mostBytes> bytes{};
            std::fill_n(bytes.begin(), mostBytes, '\xFF');
            return bytes;
        }();
        return at(&ones[mostBytes - std::min(length, mostBytes)]);
    }
    /// `mostBytes` must be readable, as they are anywhere in a padded document.
    static Snippet at(const char* start) {
        const auto word = [&](size_t offset) { return qFromLittleEndian<uint64_t>(start + offset); };
        return {{word(0), word(8), word(16)}};
    }
    static Snippet of(std::string_view text) { return at(text.data()) & maskFor(text.size()); }

    Snippet operator&(const Snippet& mask) const {
        return {{words[0] & mask.words[0], words[1] & mask.words[1], words[2] & mask.words[2]}};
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
            const std::string written =
                std::string(names[position]) + '"' + std::string(Snippet::mostBytes, ' ');
            const Snippet mask = Snippet::maskFor(names[position].size() + 1);
            size_t slot = slotOf(written.data());
            while (entries_[slot].taken) {
                slot = (slot + 1) % entries_.size();
            }
            entries_[slot] = {Snippet::at(written.data()) & mask, mask, position, true};
        }
    }

    /// The position of the name, or the number of names. `written` is just behind its opening quote.
    size_t find(const char* written) const {
        for (size_t slot = slotOf(written); entries_[slot].taken; slot = (slot + 1) % entries_.size()) {
            if (const Entry& entry = entries_[slot]; (Snippet::at(written) & entry.mask) == entry.name)
                [[likely]] {
                return entry.position;
            }
        }
        return absent_;
    }

private:
    struct alignas(64) Entry {
        /// With its closing quote.
        Snippet name;
        Snippet mask;
        size_t position = 0;
        bool taken = false;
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
