#include "recorder/input/report_block.h"

#include <QByteArray>
#include <QRegularExpression>
#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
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

/// Without line breaks, spaces, the marks of a quoted mail and the "=" with which one is wrapped.
std::string unwrapped(std::string_view text) {
    std::string joined(text);
    std::erase_if(joined, [](char c) { return c == '\r' || c == '\n' || c == ' ' || c == '>' || c == '='; });
    return joined;
}

} // namespace

std::string withPlainMarkers(std::string_view text) {
    static const QRegularExpression marker(
        QString("%1(BEGIN|END)%2CASCADE%2REPORT%1")
            .arg(R"((?:-|\xE2\x80[\x90-\x95]){2,5})", R"((?: |\xC2?\xA0|&nbsp;))"));
    if (text.find("CASCADE") == std::string_view::npos) {
        return std::string(text);
    }
    // Byte by byte, so that text which is not UTF-8 stays as it is.
    return QString::fromLatin1(text.data(), std::ssize(text))
        .replace(marker, R"(-----\1 CASCADE REPORT-----)")
        .toLatin1()
        .toStdString();
}

bool namesReport(std::string_view text) {
    return unwrapped(text).find("BEGINCASCADEREPORT") != std::string::npos;
}

bool holdsReportInBase64(std::string_view text) {
    const std::string joined = unwrapped(text);
    // Base64 takes three bytes at a time, so the marker has one spelling for each place that it can start at.
    return std::ranges::any_of(std::array{0, 1, 2}, [&](size_t skipped) {
        const std::string_view whole = reportBegin.substr(skipped, (reportBegin.size() - skipped) / 3 * 3);
        return joined.find(QByteArray(whole.data(), std::ssize(whole)).toBase64().toStdString()) !=
               std::string::npos;
    });
}

bool isQuotedPrintable(std::string_view text) {
    return QLatin1String(text.data(), std::ssize(text))
        .contains(QLatin1String("Content-Transfer-Encoding: quoted-printable"), Qt::CaseInsensitive);
}

std::string encodedReportCause(std::string_view encoding) {
    return fmt::format(
        "a report in it is encoded as {}; open it in a mail program, and save or paste its text", encoding);
}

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
