#pragma once

#include "model/scoring/lists.h"

#include <cstdint>
#include <initializer_list>

namespace cascade {

/// A set of enumerators whose values are below 32.
template <class Enum> class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) {
            add(member);
        }
    }
    static constexpr EnumSet fromBits(uint32_t bits) {
        EnumSet set;
        set.bits_ = bits;
        return set;
    }

    constexpr uint32_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
    constexpr void add(Enum member) { bits_ |= bit(member); }
    constexpr void remove(Enum member) { bits_ &= ~bit(member); }

    constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits_ | other.bits_); }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits_ & other.bits_); }
    constexpr EnumSet operator-(EnumSet other) const { return fromBits(bits_ & ~other.bits_); }
    constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr uint32_t bit(Enum member) { return 1U << static_cast<unsigned>(member); }
    uint32_t bits_ = 0;
};

} // namespace cascade
