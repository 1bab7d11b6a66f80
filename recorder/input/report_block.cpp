#include "recorder/input/report_block.h"

#include <QByteArray>
#include <QRegularExpression>
#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace cascade {
namespace {

/// The escapes are those of a report inside a JSON string, as a ticket system exports it.
QByteArray withoutMarkup(std::string_view body) {
    static const QRegularExpression plus("&#0*43;|&#x0*2b;", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression slash("&#0*47;|&#x0*2f;", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markup(R"(</?[a-zA-Z][^<>]*+>|&#?\w++;|\\[nr])");
    return QString::fromLatin1(body.data(), std::ssize(body))
        .replace(plus, "+")
        .replace(slash, "/")
        .remove(markup)
        .toLatin1();
}

} // namespace

std::string_view undecorated(std::string_view line, std::string_view decoration) {
    if (decoration.empty()) {
        return line;
    }
    const auto mayVary = [](char c) { return c == ' ' || (c >= '0' && c <= '9'); };
    const std::string_view start = line.substr(0, decoration.size());
    if (start.ends_with(decoration.back()) && std::ranges::equal(start, decoration, [&](char a, char b) {
            return a == b || (mayVary(a) && mayVary(b));
        })) {
        return line.substr(start.size());
    }
    const auto holds = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
    return holds(": ") && !holds("<") && !holds(reportEnd) ? "" : line;
}

tl::expected<std::string, std::string> unpackReport(std::string_view body, size_t& bytesLeft) {
    // This skips all that is not base64, such as the "> " of a quoted mail.
    const QByteArray packed = QByteArray::fromBase64(withoutMarkup(body));
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int status = inflateInit(&stream);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ender(&stream, inflateEnd);
    std::string lines;
    while (status == Z_OK && lines.size() < bytesLeft) {
        lines.resize(std::min(bytesLeft, std::max<size_t>(1024, 2 * lines.size())));
        stream.next_out = reinterpret_cast<Bytef*>(lines.data() + stream.total_out);
        stream.avail_out = static_cast<uInt>(lines.size() - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
        lines.resize(stream.total_out);
    }
    bytesLeft -= lines.size();
    if (status == Z_OK) {
        return tl::unexpected(
            fmt::format("the report expands past the limit of {} MiB", mostReportBytes >> 20U));
    }
    if (status != Z_STREAM_END) {
        return tl::unexpected(
            std::string("the report was changed or cut on its way; ask for all of it again"));
    }
    return lines;
}

} // namespace cascade
