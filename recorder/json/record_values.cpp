#include "recorder/json/record_values.h"

#include "model/scoring/limits.h"

namespace cascade::json {

void notJson() { throw BadValue("not valid JSON"); }

std::string_view rawTextOf(Value& value) {
    if (isObject(value)) {
        return checked(checked(value.get_object()).raw_json());
    }
    if (leadOf(value) == '[') {
        return checked(checked(value.get_array()).raw_json());
    }
    if (isString(value)) {
        // Left unread, it would be taken for a key if a colon followed.
        checked(value.get_raw_json_string());
    }
    return value.raw_json_token();
}

Element treeOf(std::string_view text) {
    thread_local simdjson::dom::parser parser;
    if (parser.max_depth() != limits::nesting &&
        parser.allocate(text.size(), limits::nesting) != simdjson::SUCCESS) {
        notJson();
    }
    return checked(parser.parse(text.data(), text.size()));
}

const Word& asWord(Value& value) {
    static constinit thread_local WordCache words;
    const std::string_view token = value.raw_json_token();
    if (const Word* known = words.find(token)) [[likely]] {
        checked(value.get_raw_json_string());
        return *known;
    }
    return words.add(token, nameFrom(asString(value)));
}

} // namespace cascade::json
