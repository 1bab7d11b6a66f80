#pragma once

#include "model/hand/aside.h"
#include "recorder/files/problem.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <optional>
#include <span>
#include <vector>

/// Typed reads of parsed JSON. Private to recorder/, like simdjson itself. A wrong value throws
/// BadValue, which collects its path on the way out and becomes a Problem at the public edge.
namespace cascade::json {

using Element = simdjson::dom::element;
using Keys = std::span<const std::string_view>;

constexpr double exactInDouble = 0x1p53;

struct BadValue : std::exception {
    explicit BadValue(std::string why, std::string where = {})
        : path(std::move(where)), cause(std::move(why)) {}
    const char* what() const noexcept override { return cause.c_str(); }
    [[gnu::cold, gnu::noinline]] void prepend(std::string_view step);
    [[gnu::cold, gnu::noinline]] void prepend(size_t index);

    std::string path;
    std::string cause;
};

/// What reading one document turns up beside its values.
struct Remarks {
    /// The document says something that the model cannot hold, such as a spelling.
    bool irregular = false;
    std::vector<Problem> warnings;
    std::vector<std::string> warnedAbout;
    /// Where the asides of a hand go. Null for any other document.
    std::vector<Aside>* asides = nullptr;

    /// Warns once for each name, and for only a few names.
    [[gnu::noinline]] void unknownField(std::string_view key, std::string_view owner, Keys known);
    [[gnu::noinline]] void unknownType(std::string_view type, Keys known);

private:
    bool firstWarningAbout(std::string_view name);
};

/// Throws BadValue, with line and column within `text`, if it is not JSON. The result lives in `parser`.
/// Half of a surrogate pair, which Dart writes for a string that was cut, reads as U+FFFD, and an integer
/// past 64 bits as a double; both set `*mended`.
Element parse(simdjson::dom::parser& parser, std::string_view text, uint64_t firstLine = 1,
              bool* mended = nullptr);

/// As compact JSON.
[[gnu::noinline]] std::string textOf(Element value);

[[noreturn, gnu::cold, gnu::noinline]] void wrongType(Element value, std::string_view wanted);
[[noreturn, gnu::cold, gnu::noinline]] void tooManyEntries(size_t count, size_t limit);
std::string nestedTooDeeply();

simdjson::dom::object asObject(Element value);
std::string_view asString(Element value);
bool asBool(Element value);
/// Also takes `5.0`.
int64_t asInteger(Element value);
int32_t asSmallInteger(Element value, int32_t least);
double asNumber(Element value, Remarks& remarks);
Name nameFrom(std::string_view text);
inline Name asName(Element value) { return nameFrom(asString(value)); }
/// The position of `text` among `names`, or their number.
size_t positionOf(std::string_view text, Keys names);
/// The same in any letter case, and it has to be there.
size_t choiceOf(std::string_view text, Keys names, Remarks& remarks);
inline size_t asChoice(Element value, Keys names, Remarks& remarks) {
    return choiceOf(asString(value), names, remarks);
}
/// Throws unless `place` can use `part`.
void requireUsable(Part part, Place place);

/// Calls `read(element)` for each of at most `limit` elements.
template <class Read> void eachElement(Element value, size_t limit, const Read& read) {
    simdjson::dom::array array;
    if (value.get(array) != simdjson::SUCCESS) {
        wrongType(value, "a list");
    }
    if (array.size() > limit) {
        tooManyEntries(array.size(), limit);
    }
    size_t index = 0;
    try {
        for (const Element element : array) {
            read(element);
            ++index;
        }
    } catch (BadValue& bad) {
        bad.prepend(index);
        throw;
    }
}

/// Calls `read(Key, element)` for each member named in `keys`, and `other(name, element)` for the
/// rest. Nulls count as absent. Returns the keys that were there.
template <class Key, size_t Count, class Read, class Other>
EnumSet<Key> eachMember(Element value, const std::array<std::string_view, Count>& keys, Remarks& remarks,
                        const Read& read, const Other& other) {
    EnumSet<Key> seen;
    for (const auto [name, member] : asObject(value)) {
        const size_t at = positionOf(name, keys);
        try {
            if (member.is_null()) {
                remarks.irregular = true;
            } else if (at == Count) {
                remarks.irregular = true;
                other(name, member);
            } else if (seen.has(static_cast<Key>(at))) {
                throw BadValue("appears twice");
            } else {
                seen.add(static_cast<Key>(at));
                read(static_cast<Key>(at), member);
            }
        } catch (BadValue& bad) {
            bad.prepend(name);
            throw;
        }
    }
    return seen;
}

} // namespace cascade::json
