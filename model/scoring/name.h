#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cascade {

/// An interned id: one pointer to copy and compare. Its text lives as long as the process.
class Name {
public:
    constexpr Name() = default;
    explicit Name(std::string_view text);

    std::string_view text() const { return text_ != nullptr ? std::string_view(*text_) : ""; }
    bool empty() const { return text_ == nullptr; }

    bool operator==(const Name&) const = default;
    /// By text, so that no output depends on which name was interned first.
    bool operator<(const Name& other) const { return text() < other.text(); }

private:
    friend struct std::hash<Name>;
    const std::string* text_ = nullptr;
};

} // namespace cascade

template <> struct std::hash<cascade::Name> {
    size_t operator()(cascade::Name name) const { return std::hash<const void*>()(name.text_); }
};
