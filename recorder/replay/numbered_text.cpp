#include "recorder/replay/numbered_text.h"

#include "recorder/replay/capnp_message.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace cascade::replay {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
/// Keeps a number below `textNumberLimit`.
constexpr size_t mostDigits = 18;
constexpr std::string_view handKey = R"("hand":)";

NumberedText cutNumber(std::string_view text, size_t start, size_t end) {
    int64_t number = 0;
    if (std::from_chars(text.data() + start, text.data() + end, number).ec != std::errc()) {
        return {std::string(text)};
    }
    return {std::string(text).erase(start, end - start), number};
}

void insertNumber(std::string_view rest, size_t place, int64_t number, std::string& whole) {
    std::array<char, mostDigits> digits{};
    whole.assign(rest.substr(0, place))
        .append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr)
        .append(rest.substr(place));
}

} // namespace

NumberedText splitId(std::string_view id) {
    size_t start = id.size();
    while (start > 0 && id.size() - start < mostDigits && id[start - 1] >= '0' && id[start - 1] <= '9') {
        --start;
    }
    while (start + 1 < id.size() && id[start] == '0') {
        ++start;
    }
    return cutNumber(id, start, id.size());
}

NumberedText splitMeta(std::string_view meta) {
    const size_t key = meta.find(handKey);
    if (key == std::string_view::npos) {
        return {std::string(meta)};
    }
    // JSON has no leading zeros, so the number is written again as it was.
    const size_t start = key + handKey.size();
    const size_t end = std::min(meta.find_first_not_of(decimalDigits, start), meta.size());
    return end - start <= mostDigits ? cutNumber(meta, start, end) : NumberedText{std::string(meta)};
}

void joinId(std::string_view rest, int64_t number, std::string& whole) {
    insertNumber(rest, rest.size(), number, whole);
}

void joinMeta(std::string_view rest, int64_t number, std::string& whole) {
    const size_t key = rest.find(handKey);
    require(key != std::string_view::npos, "a numbered meta has no hand");
    insertNumber(rest, key + handKey.size(), number, whole);
}

} // namespace cascade::replay
