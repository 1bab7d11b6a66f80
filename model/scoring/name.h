#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace cascade {

/// An interned id: one pointer to copy and compare. Its text lives as long as the process.
class Name {
public:
    constexpr Name() = default;
    explicit Name(std::string_view text);

    std::string_view text() const { return entry_ != nullptr ? std::string_view(entry_->text) : ""; }
    bool empty() const { return entry_ == nullptr; }

    bool operator==(const Name&) const = default;
    /// By text, so that no output depends on which name was interned first.
    std::strong_ordering operator<=>(const Name& other) const {
        if (entry_ == other.entry_ || empty() || other.empty()) {
            return other.empty() <=> empty();
        }
        return entry_->head != other.entry_->head ? entry_->head <=> other.entry_->head
                                                  : text() <=> other.text();
    }

private:
    friend struct std::hash<Name>;
    struct Entry {
        /// The first eight bytes as a number, which orders nearly all names without a look at their text.
        uint64_t head = 0;
        std::string text;
    };
    static const Entry* intern(std::string_view text);

    const Entry* entry_ = nullptr;
};

} // namespace cascade

template <> struct std::hash<cascade::Name> {
    size_t operator()(cascade::Name name) const { return std::hash<const void*>()(name.entry_); }
};
