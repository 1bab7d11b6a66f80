#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cascade {

/// Where one member of an object lies in its text.
struct MemberSpan {
    size_t key = 0;
    size_t value = 0;
    size_t end = 0;
};

/// The text of a valid JSON object, to change one member of and keep every other byte.
class ObjectText {
public:
    /// `text` outlives it.
    explicit ObjectText(std::string_view text);

    /// One that is null counts only if there is no other.
    std::optional<MemberSpan> find(std::string_view name) const;
    std::string_view valueOf(MemberSpan member) const {
        return text_.substr(member.value, member.end - member.value);
    }
    /// The line end and indent that start a line among its members; empty if it is all on one line.
    std::string newLine() const;

    std::string with(std::string_view name, std::string_view value) const;
    std::string without(std::string_view name) const;

private:
    std::string_view gapBefore(MemberSpan member) const;

    std::string_view text_;
    std::vector<MemberSpan> members_;
};

} // namespace cascade
