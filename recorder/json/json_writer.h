#pragma once

#include "model/hand/field_value.h"

#include <concepts>

namespace cascade {

/// `text`, which is UTF-8, in quotes. Control characters are escaped, so it is safe on a terminal.
std::string jsonString(std::string_view text);

/// Appends compact JSON to a string, placing the commas. Integers keep all 64 bits, and doubles
/// read back to the same bits and look as Dart writes them ("1.0"). Infinity and NaN become null.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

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

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separate();

    std::string& out_;
    bool needsComma_ = false;
};

} // namespace cascade
