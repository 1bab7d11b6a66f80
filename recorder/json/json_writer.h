#pragma once

#include "model/hand/field_value.h"

#include <concepts>
#include <functional>

namespace cascade {

/// `text`, which is UTF-8, in quotes. Control characters are escaped, so it is safe on a terminal.
std::string jsonString(std::string_view text);

enum class JsonStyle : uint8_t {
    /// No spaces, and doubles as Dart writes them ("1.0").
    Compact,
    /// For files that people edit: a space after each colon and comma, and "1" for 1.0.
    Readable,
};

/// Appends JSON to a string, placing the commas. Integers keep all 64 bits, and doubles read back to the
/// same bits. Infinity and NaN become null.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out, JsonStyle style = JsonStyle::Compact) : out_(out), style_(style) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);
    /// In the readable style: each member of what was just begun gets a line, as those around it have.
    JsonWriter& oneALine();

    JsonWriter& value(std::string_view text);
    JsonWriter& value(const std::string& text) { return value(std::string_view(text)); }
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(bool flag) { return raw(flag ? "true" : "false"); }
    JsonWriter& value(double number);
    template <std::integral Integer> JsonWriter& value(Integer number) { return raw(std::to_string(number)); }
    JsonWriter& value(const FieldValue& any);
    template <class Inner> JsonWriter& value(const std::optional<Inner>& maybe) {
        return maybe ? value(*maybe) : raw("null");
    }
    /// A value, or members of the open object, that is JSON already.
    JsonWriter& raw(std::string_view json);

    template <class Any> JsonWriter& member(std::string_view name, const Any& any) {
        return key(name).value(any);
    }

    template <class Items, class Spell = std::identity>
    JsonWriter& array(const Items& items, Spell spell = {}) {
        beginArray();
        for (const auto& item : items) {
            value(spell(item));
        }
        return endArray();
    }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separate();
    void breakLine();

    std::string& out_;
    JsonStyle style_;
    bool needsComma_ = false;
    /// How many objects and arrays are open, and how many of them, from the outermost, are `oneALine`.
    size_t depth_ = 0;
    size_t linedDepth_ = 0;
};

} // namespace cascade
