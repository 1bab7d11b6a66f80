#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

/// Keys and ids are a few bytes long, and there are dozens in each hand. For them a call into the C
/// library costs more than the work.
namespace cascade {

/// 2^64 over the golden ratio. Multiplying by it spreads any number over the high bits.
constexpr uint64_t goldenRatioBits = 0x9E3779B97F4A7C15U;

/// The text's first and last bytes, which for a short one is all of it.
struct TextEnds {
    static constexpr size_t wholeUpTo = 16;

    uint64_t head = 0;
    uint64_t tail = 0;

    constexpr TextEnds() = default;
    explicit TextEnds(std::string_view text) {
        const size_t size = text.size();
        if (size >= 8) {
            std::memcpy(&head, text.data(), 8);
            std::memcpy(&tail, text.data() + size - 8, 8);
        } else if (size >= 4) {
            std::memcpy(&head, text.data(), 4);
            std::memcpy(&tail, text.data() + size - 4, 4);
        } else if (size > 0) {
            head = static_cast<unsigned char>(text[0]) | uint64_t{static_cast<unsigned char>(text[size / 2])}
                                                             << 8U;
            tail = static_cast<unsigned char>(text[size - 1]);
        }
    }
    uint64_t hash() const { return ((head * goldenRatioBits) ^ tail) * 0xFF51AFD7ED558CCDU; }
    bool operator==(const TextEnds&) const = default;
};

inline bool sameText(std::string_view a, std::string_view b) {
    return a.size() == b.size() && TextEnds(a) == TextEnds(b) && (a.size() <= TextEnds::wholeUpTo || a == b);
}

/// For a string that mostly holds that text already. True if it did not.
inline bool overwrite(std::string& target, std::string_view text) {
    if (sameText(target, text)) {
        return false;
    }
    target = text;
    return true;
}

} // namespace cascade
