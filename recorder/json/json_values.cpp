#include "recorder/json/json_values.h"

#include "model/scoring/limits.h"
#include "model/text/short_text.h"
#include "model/text/spelling.h"

#include <QJsonDocument>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace cascade::json {
namespace {

/// simdjson says that a document is broken but not where, so Qt's parser is asked for the place.
std::string syntaxError(simdjson::error_code error, std::string_view text, uint64_t firstLine) {
    if (error == simdjson::DEPTH_ERROR) {
        return nestedTooDeeply();
    }
    if (error == simdjson::UTF8_ERROR) {
        return "this is not UTF-8 text; save it as UTF-8";
    }
    QJsonParseError found;
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())),
                            &found);
    if (found.error == QJsonParseError::NoError) {
        return error == simdjson::NUMBER_ERROR
                   ? "a number is malformed or too large"
                   : fmt::format("not valid JSON: {}", simdjson::error_message(error));
    }
    const std::string_view before = text.substr(0, static_cast<size_t>(std::max(found.offset, 0)));
    const auto line = firstLine + static_cast<uint64_t>(std::count(before.begin(), before.end(), '\n'));
    return fmt::format("not valid JSON at line {}, column {}: {}", line,
                       before.size() - (before.rfind('\n') + 1), found.errorString().toStdString());
}

std::string withoutLoneSurrogates(std::string_view text) {
    constexpr size_t escapeLength = 6;
    const auto halfAt = [&](size_t at) {
        const std::string_view escape = text.substr(std::min(at, text.size()), escapeLength);
        unsigned unit = 0;
        if (escape.size() == escapeLength && escape.starts_with("\\u")) {
            std::from_chars(escape.data() + 2, escape.data() + escapeLength, unit, 16);
        }
        return unit & 0xFC00U;
    };
    constexpr unsigned high = 0xD800;
    constexpr unsigned low = 0xDC00;
    std::string mended(text);
    for (size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
        if (halfAt(at) == high && halfAt(at + escapeLength) == low) {
            at += escapeLength;
        } else if (halfAt(at) == high || halfAt(at) == low) {
            mended.replace(at, escapeLength, "\\ufffd");
        }
    }
    return mended;
}

/// Gives an exponent to each integer that 64 bits cannot hold. A web build writes the double 1e20 with all
/// its digits, which is valid JSON that simdjson refuses.
std::string withHugeIntegersAsDoubles(std::string_view text) {
    std::string result;
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        if (text[at] == '"') {
            for (end = at + 1; end < text.size() && text[end] != '"';) {
                end += text[end] == '\\' ? 2 : 1;
            }
            result += text.substr(at, ++end - at);
            continue;
        }
        end = std::max(at + 1, std::min(text.size(), text.find_first_not_of("0123456789+-.eE", at)));
        int64_t value = 0;
        const auto read = std::from_chars(text.data() + at, text.data() + end, value);
        result += text.substr(at, end - at);
        result += read.ec == std::errc::result_out_of_range && read.ptr == text.data() + end ? "e0" : "";
    }
    return result;
}

} // namespace

void BadValue::prepend(std::string_view step) {
    path = fmt::format("{}{}{}", step.substr(0, 80), path.empty() || path[0] == '[' ? "" : ".", path);
}

void BadValue::prepend(size_t index) { prepend(fmt::format("[{}]", index)); }

bool Remarks::firstWarningAbout(std::string_view name) {
    constexpr size_t mostWarnings = 20;
    if (warnedAbout.size() >= mostWarnings || std::count(warnedAbout.begin(), warnedAbout.end(), name) > 0) {
        return false;
    }
    warnedAbout.emplace_back(name);
    return true;
}

void Remarks::unknownField(std::string_view key, std::string_view owner, Keys known) {
    if (firstWarningAbout(key)) {
        warnings.push_back({.cause = fmt::format("unknown field \"{}\" in {} is kept but not used{}",
                                                 key.substr(0, 80), owner, didYouMean(key, known)),
                            .severity = Problem::Severity::Warning});
    }
}

void Remarks::unknownType(std::string_view type, Keys known) {
    if (firstWarningAbout(type)) {
        warnings.push_back({.cause = fmt::format("unknown event type \"{}\" counts as an extra event{}",
                                                 type.substr(0, 80), didYouMean(type, known)),
                            .severity = Problem::Severity::Warning});
    }
}

Element parse(simdjson::dom::parser& parser, std::string_view text, uint64_t firstLine, bool* mended) {
    simdjson::error_code error = simdjson::SUCCESS;
    if (parser.max_depth() != limits::nesting + 1) {
        error = parser.allocate(text.size(), limits::nesting + 1);
    }
    Element root;
    if (error == simdjson::SUCCESS) {
        error = parser.parse(text.data(), text.size()).get(root);
    }
    if (error != simdjson::SUCCESS && mended != nullptr) {
        *mended = true;
    }
    if (error == simdjson::STRING_ERROR) {
        const std::string whole = withoutLoneSurrogates(text);
        error = parser.parse(whole.data(), whole.size()).get(root);
    }
    if (error != simdjson::SUCCESS &&
        parser.parse(withHugeIntegersAsDoubles(text)).get(root) != simdjson::SUCCESS) {
        throw BadValue(syntaxError(error, text, firstLine));
    }
    return root;
}

std::string textOf(Element value) { return simdjson::to_string(value); }

void wrongType(Element value, std::string_view wanted) {
    const std::string found = value.is_object()  ? "an object"
                              : value.is_array() ? "a list"
                                                 : simdjson::to_string(value).substr(0, 80);
    throw BadValue(fmt::format("must be {}, not {}", wanted, found));
}

void tooManyEntries(size_t count, size_t limit) {
    throw BadValue(fmt::format("has {} entries, more than the limit of {}", count, limit));
}

std::string nestedTooDeeply() {
    return fmt::format("nested deeper than the limit of {} levels", limits::nesting);
}

simdjson::dom::object asObject(Element value) {
    simdjson::dom::object object;
    if (value.get(object) != simdjson::SUCCESS) {
        wrongType(value, "an object");
    }
    return object;
}

std::string_view asString(Element value) {
    std::string_view text;
    if (value.get(text) != simdjson::SUCCESS) {
        wrongType(value, "a string");
    }
    return text;
}

bool asBool(Element value) {
    bool flag = false;
    if (value.get(flag) != simdjson::SUCCESS) {
        wrongType(value, "true or false");
    }
    return flag;
}

int64_t asInteger(Element value) {
    if (value.type() == simdjson::dom::element_type::INT64) {
        return value.get_int64().value_unsafe();
    }
    double real = 0;
    if (value.get(real) != simdjson::SUCCESS || real != std::floor(real)) {
        wrongType(value, "a whole number");
    }
    if (std::abs(real) >= exactInDouble) {
        throw BadValue(
            std::abs(real) >= 0x1p63
                ? "does not fit in 64 bits; only a web build, whose integers are doubles, gets that far"
                : "is too large to be exact with a point or exponent; write all its digits");
    }
    return static_cast<int64_t>(real);
}

int32_t asSmallInteger(Element value, int32_t least) {
    const int64_t integer = asInteger(value);
    if (integer < least || integer > std::numeric_limits<int32_t>::max()) {
        wrongType(value, fmt::format("from {} to {}", least, std::numeric_limits<int32_t>::max()));
    }
    return static_cast<int32_t>(integer);
}

double asNumber(Element value, Remarks& remarks) {
    double real = 0;
    if (value.get(real) != simdjson::SUCCESS) {
        wrongType(value, "a number");
    }
    remarks.irregular |=
        std::abs(real) >= exactInDouble && value.type() != simdjson::dom::element_type::DOUBLE;
    return real;
}

Name nameFrom(std::string_view text) {
    if (text.size() > limits::nameBytes) {
        throw BadValue(fmt::format("is longer than the limit of {} bytes", limits::nameBytes));
    }
    return Name(text);
}

size_t positionOf(std::string_view text, Keys names) {
    const auto same = [&](std::string_view name) { return sameText(name, text); };
    return static_cast<size_t>(std::ranges::find_if(names, same) - names.begin());
}

size_t choiceOf(std::string_view text, Keys names, Remarks& remarks) {
    if (const size_t exact = positionOf(text, names); exact < names.size()) {
        return exact;
    }
    const auto found = findIgnoringCase<size_t>(names, text);
    if (!found) {
        throw BadValue(fmt::format("\"{}\" is not one of {}{}", text.substr(0, 80), fmt::join(names, ", "),
                                   didYouMean(text, names)));
    }
    remarks.irregular = true;
    return *found;
}

void requireUsable(Part part, Place place) {
    if (!usableParts(place).has(part)) {
        throw BadValue(fmt::format("{} {} cannot use {}", place == Place::Archetype ? "an" : "a",
                                   nameOf(place), nameOf(part)));
    }
}

} // namespace cascade::json
