#pragma once

#include "model/hand/aside.h"
#include "recorder/files/problem.h"
#include "recorder/json/word_cache.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <QVarLengthArray>
#include <optional>
#include <span>
#include <vector>

/// Typed reads of parsed JSON. Private to recorder/, like simdjson itself. A wrong value throws
/// BadValue, which collects its path on the way out and becomes a Problem at the public edge.
namespace cascade::json {

using Element = simdjson::dom::element;
using Keys = std::span<const std::string_view>;

struct BadValue : std::exception {
    explicit BadValue(std::string why, std::string where = {})
        : path(std::move(where)), cause(std::move(why)) {}
    const char* what() const noexcept override { return cause.c_str(); }
    [[gnu::cold, gnu::noinline]] void prepend(std::string_view step);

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

    [[gnu::noinline]] void setAside(RecordPart part, std::string_view name, Element value);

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

simdjson::dom::object asObject(Element value);
std::string_view asString(Element value);
bool asBool(Element value);
/// Also takes `5.0`.
int64_t asInteger(Element value);
int32_t asSmallInteger(Element value, int32_t least);
double asNumber(Element value, Remarks& remarks);
const Word& asWord(Element value);
Name asName(Element value);
/// The position of a string among `names`, in any letter case.
size_t asChoice(Element value, Keys names, Remarks& remarks);
/// Sets the part that `value` gives, if `place` can use it.
void readPart(Element value, Part part, Place place, Amounts& amounts, Remarks& remarks);

/// These overwrite a value of the game's own, and keep what buffers they can.
[[gnu::noinline]] void readStateValue(Element value, StateValue& into, Remarks& remarks);
using Members = QVarLengthArray<std::pair<std::string_view, Element>, 16>;
/// Sorts `members`.
[[gnu::noinline]] void readState(Members& members, RunState& into, Remarks& remarks);

/// Calls `read(element)` for each of at most `limit` elements.
template <class Read> void eachElement(Element value, size_t limit, const Read& read) {
    simdjson::dom::array array;
    if (value.get(array) != simdjson::SUCCESS) {
        wrongType(value, "a list");
    }
    if (array.size() > limit) {
        throw BadValue(fmt::format("has {} entries, more than the limit of {}", array.size(), limit));
    }
    size_t index = 0;
    try {
        for (const Element element : array) {
            read(element);
            ++index;
        }
    } catch (BadValue& bad) {
        bad.prepend(fmt::format("[{}]", index));
        throw;
    }
}

/// Calls `read(Key, element)` for each member named in `keys`, and `other(name, element)` for the
/// rest. Nulls count as absent, and are set aside if the object is a `part` of a hand. Returns the keys that
/// were there. A call site must always pass the same `keys`, since their table is built once.
template <class Key, size_t Count, class Read, class Other>
EnumSet<Key> eachMember(Element value, const std::array<std::string_view, Count>& keys, Remarks& remarks,
                        const Read& read, const Other& other, std::optional<RecordPart> part = {}) {
    EnumSet<Key> seen;
    static const KeyTable table(keys);
    for (const auto [name, member] : asObject(value)) {
        const size_t at = table.find(name);
        try {
            if (member.is_null() && part) {
                remarks.setAside(*part, name, member);
            } else if (member.is_null()) {
                remarks.irregular = true;
            } else if (at == Count) {
                remarks.irregular |= !part;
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
