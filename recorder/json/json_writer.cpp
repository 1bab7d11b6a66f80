#include "recorder/json/json_writer.h"

#include <fmt/compile.h>

#include <iterator>

namespace cascade {
namespace {

void appendQuoted(std::string& out, std::string_view text) {
    out += '"';
    size_t copied = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        auto code = static_cast<unsigned char>(text[i]);
        // U+0080 to U+009F are controls too.
        const bool c1 = code == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
        if (code >= 0x20 && code != '"' && code != '\\' && code != 0x7F && !c1) {
            continue;
        }
        out += text.substr(copied, i - copied);
        code = c1 ? static_cast<unsigned char>(text[++i]) : code;
        out += code == '"' || code == '\\' ? std::string{'\\', text[i]} : fmt::format("\\u{:04x}", code);
        copied = i + 1;
    }
    out += text.substr(copied);
    out += '"';
}

} // namespace

std::string jsonString(std::string_view text) {
    std::string out;
    appendQuoted(out, text);
    return out;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    out_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    separate();
    appendQuoted(out_, text);
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        return raw("null");
    }
    std::array<char, 32> buffer{};
    const std::string_view digits(buffer.data(), fmt::format_to(buffer.data(), FMT_COMPILE("{}"), number));
    raw(digits);
    // Without its point, -0 would be read back as the integer 0.
    const bool needsPoint = style_ == JsonStyle::Compact || digits == "-0";
    out_ += needsPoint && digits.find_first_of(".e") == std::string_view::npos ? ".0" : "";
    return *this;
}

JsonWriter& JsonWriter::value(const FieldValue& any) {
    std::visit(
        [this]<class Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                raw("null");
            } else {
                value(held);
            }
        },
        any);
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    out_ += json;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    out_ += bracket;
    ++depth_;
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::oneALine() {
    linedDepth_ = depth_;
    return *this;
}

void JsonWriter::breakLine() { out_.append(1, '\n').append(2 * linedDepth_, ' '); }

JsonWriter& JsonWriter::close(char bracket) {
    if (linedDepth_ > --depth_) {
        linedDepth_ = depth_;
        breakLine();
    }
    out_ += bracket;
    needsComma_ = true;
    return *this;
}

void JsonWriter::separate() {
    if (needsComma_) {
        out_ += ',';
    }
    if (style_ == JsonStyle::Readable && depth_ > 0) {
        const bool afterKey = out_.back() == ':';
        if (!afterKey && depth_ == linedDepth_) {
            breakLine();
        } else if (afterKey || needsComma_) {
            out_ += ' ';
        }
    }
    needsComma_ = true;
}

} // namespace cascade
