#pragma once

#include "model/hand/aside.h"
#include "recorder/json/json_values.h"
#include "recorder/json/word_cache.h"

/// Typed reads of a record as it streams by, with no tree built. Private to recorder/.
///
/// simdjson checks only what is asked for, so every value has to be read by one of these, and a string or a
/// container only once. Whatever is unusual is handed to the readers of trees, which have the words for it.
namespace cascade::json {

using Value = simdjson::ondemand::value;

/// Says no more than that. `HandParser` finds the place.
[[noreturn, gnu::cold, gnu::noinline]] void notJson();

template <class Held> Held checked(simdjson::simdjson_result<Held> result) {
    if (result.error() != simdjson::SUCCESS) [[unlikely]] {
        notJson();
    }
    return std::move(result).value_unsafe();
}

/// The first character, which tells the kind.
inline char leadOf(Value& value) { return *value.raw_json_token().data(); }
inline bool isString(Value& value) { return leadOf(value) == '"'; }
inline bool isObject(Value& value) { return leadOf(value) == '{'; }
inline bool isNumber(Value& value) {
    return leadOf(value) == '-' || (leadOf(value) >= '0' && leadOf(value) <= '9');
}

/// Passes over the value, unchecked.
[[gnu::noinline]] std::string_view rawTextOf(Value& value);
/// The tree lasts until the next call of either. It may nest as deeply as a member of a record.
[[gnu::noinline]] Element treeOf(std::string_view text);
inline Element treeOf(Value& value) { return treeOf(rawTextOf(value)); }

inline std::string_view asString(Value& value) {
    return isString(value) ? checked(value.get_string()) : asString(treeOf(value));
}

inline bool asBool(Value& value) {
    bool flag = false;
    return value.get_bool().get(flag) == simdjson::SUCCESS ? flag : asBool(treeOf(value));
}

inline int64_t asInteger(Value& value) {
    int64_t integer = 0;
    return value.get_int64().get(integer) == simdjson::SUCCESS ? integer : asInteger(treeOf(value));
}

inline int32_t asSmallInteger(Value& value, int32_t least) {
    const int64_t integer = asInteger(value);
    return integer >= least && integer <= std::numeric_limits<int32_t>::max()
               ? static_cast<int32_t>(integer)
               : asSmallInteger(treeOf(value), least);
}

inline double asNumber(Value& value, Remarks& remarks) {
    // On demand, simdjson 3.0 lets the digits after "0." overflow 64 bits. Its trees do not.
    constexpr size_t longestSafe = std::string_view("0.").size() + std::numeric_limits<uint64_t>::digits10;
    double real = 0;
    // A zero with a sign, and a huge number, depend on whether they are written as integers.
    const bool plain = value.raw_json_token().size() <= longestSafe &&
                       value.get_double().get(real) == simdjson::SUCCESS && std::abs(real) < exactInDouble &&
                       std::bit_cast<uint64_t>(real) != std::bit_cast<uint64_t>(-0.0);
    return plain ? real : asNumber(treeOf(value), remarks);
}

/// The result lasts until the next call.
const Word& asWord(Value& value);
inline Name asName(Value& value) { return asWord(value).name; }

/// Overwrites a value of the game's own, and keeps what buffers it can.
[[gnu::noinline]] void readStateValue(Value& value, StateValue& into, Remarks& remarks);
/// Keeps the member, if the document is a hand.
[[gnu::noinline]] void setAside(const RecordPart& part, std::string_view name, Value& value,
                                Remarks& remarks);
/// What `eachMember` does with the nulls of a `part` of a hand.
inline auto settingAside(const RecordPart& part, Remarks& remarks) {
    return [&part, &remarks](std::string_view name, Value& value) { setAside(part, name, value, remarks); };
}
/// Checks a value that is not kept.
[[gnu::noinline]] void passOver(Value& value, Remarks& remarks);

/// Overwrites a run state, field by field. The last hand's mostly had the same, so each stays in its place.
class StateFiller {
public:
    explicit StateFiller(RunState& state) : state_(state), old_(std::min(state.size(), mostReused)) {
        if (state.size() > old_) {
            state.resize(old_);
        }
    }

    [[gnu::noinline]] void read(std::string_view name, Value& value, Remarks& remarks);
    /// Until then, the state is out of order and has stale fields.
    void finish() {
        if (state_.size() > old_ || reused_ != (uint64_t{1} << old_) - 1) {
            tidy();
        }
    }

private:
    static constexpr size_t mostReused = 63;

    [[gnu::noinline]] void tidy();

    RunState& state_;
    size_t old_;
    /// A bit for each of the old fields.
    uint64_t reused_ = 0;
};

/// Calls `read(element)` for each of at most `limit` elements.
template <class Read> void eachElement(Value& value, size_t limit, const Read& read) {
    if (leadOf(value) != '[') {
        wrongType(treeOf(value), "a list");
    }
    size_t count = 0;
    for (auto found : checked(value.get_array())) {
        Value element = checked(found);
        try {
            if (count < limit) {
                read(element);
            }
        } catch (BadValue& bad) {
            bad.prepend(count);
            throw;
        }
        ++count;
    }
    if (count > limit) {
        tooManyEntries(count, limit);
    }
}

/// Calls `read(Key, value)` for each member named in `keys`, and `other(name, value)` for the rest. A null
/// counts as absent, and goes to `null(name, value)`. Returns the keys that were there. A call site must
/// always pass the same `keys`, since their table is built once.
template <class Key, size_t Count, class Read, class Other, class Null>
EnumSet<Key> eachMember(Value& value, const std::array<std::string_view, Count>& keys, const Read& read,
                        const Other& other, const Null& null) {
    if (!isObject(value)) {
        wrongType(treeOf(value), "an object");
    }
    EnumSet<Key> seen;
    static const KeyTable table(keys);
    for (auto found : checked(value.get_object())) {
        simdjson::ondemand::field field = checked(std::move(found));
        const char* written = field.key().raw();
        size_t at = table.find(written);
        std::string_view unknown;
        if (at == Count) {
            unknown = checked(field.unescaped_key());
            // With escapes in it, it may be ours after all.
            at = written[unknown.size()] == '"' ? Count : positionOf(unknown, keys);
        }
        const auto name = [&] { return at == Count ? unknown : keys[at]; };
        Value& member = field.value();
        try {
            if (leadOf(member) == 'n') [[unlikely]] {
                null(name(), member);
            } else if (at == Count) {
                other(unknown, member);
            } else if (seen.has(static_cast<Key>(at))) {
                throw BadValue("appears twice");
            } else {
                seen.add(static_cast<Key>(at));
                read(static_cast<Key>(at), member);
            }
        } catch (BadValue& bad) {
            bad.prepend(name());
            throw;
        }
    }
    return seen;
}

} // namespace cascade::json
