#include "recorder/input/file_head.h"

#include "recorder/input/report_block.h"
#include "recorder/input/text_source.h"
#include "recorder/replay/frame.h"

#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>
#include <fmt/format.h>

namespace cascade {
namespace {

bool showsItsKindAtOnce(std::string_view head) {
    return startsLikeJson(head) || head.starts_with(replay::magic);
}

/// Programs, pictures and the like have a zero in their first few bytes. A log may have some further on.
bool isBinary(std::string_view head) { return head.substr(0, 64).find('\0') != std::string_view::npos; }

/// A ruleset has "cards" too, but never a list of them.
bool listsCards(std::string_view head) {
    static const QRegularExpression cards(R"("cards"\s*+:\s*+\[)");
    return QString::fromLatin1(head.data(), std::ssize(head)).contains(cards);
}

} // namespace

/// JSON shows what it is at once. Other text, or a replay whose start is damaged, may take longer.
std::string headOf(QIODevice& device) {
    std::string head = device.peek(qint64{64} << 10U).toStdString();
    return showsItsKindAtOnce(head) ? head : device.peek(mostTextSearched).toStdString();
}

bool showsHands(std::string_view head) {
    if (head.starts_with(replay::magic)) {
        return true;
    }
    return !isBinary(head) && (TextSource::holdsReportOrLog(head) || namesReport(head) ||
                               ((startsLikeJson(head) || TextSource::suits(head)) && listsCards(head)));
}

std::optional<std::string> obstacleIn(std::string_view head) {
    if (showsItsKindAtOnce(head)) {
        return std::nullopt;
    }
    const QByteArray bytes = QByteArray::fromRawData(head.data(), std::ssize(head));
    // The icon is all that the database has to tell an archive from a document that is zipped.
    if (const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
        type.genericIconName() == "package-x-generic") {
        return fmt::format("is an archive ({}); unpack it first", type.name().toStdString());
    }
    if (const auto encoding = QStringConverter::encodingForData(bytes);
        encoding && *encoding != QStringConverter::Utf8) {
        if (showsHands(QString(QStringDecoder(*encoding)(bytes)).toStdString())) {
            return describe(SpanFault::NotText);
        }
    }
    if (isBinary(head) || TextSource::holdsReportOrLog(head)) {
        return std::nullopt;
    }
    if (holdsReportInBase64(head)) {
        return encodedReportCause("base64");
    }
    if (!namesReport(head)) {
        return std::nullopt;
    }
    return isQuotedPrintable(head)
               ? encodedReportCause("quoted-printable")
               : fmt::format("holds a report whose first line was changed; make it {} again", reportBegin);
}

Problem noHandsIn(Name file) {
    return {std::string(file.text()), "", "holds no hands", Problem::Severity::Warning};
}

} // namespace cascade
