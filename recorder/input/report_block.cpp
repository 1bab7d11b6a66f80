#include "recorder/input/report_block.h"

#include <QByteArray>
#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

namespace cascade {

tl::expected<std::string, std::string> unpackReport(std::string_view body, size_t& bytesLeft) {
    // This skips all that is not base64, such as the "> " of a quoted mail. The replacements are for
    // a report inside a JSON string, as a ticket system exports it.
    const QByteArray packed = QByteArray::fromBase64(
        QByteArray(body.data(), std::ssize(body)).replace("\\n", "").replace("\\r", ""));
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
