#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace cascade {

/// A player's bug report is base64 of zlib of JSON Lines, between these.
constexpr std::string_view reportBegin = "-----BEGIN CASCADE REPORT-----";
constexpr std::string_view reportEnd = "-----END CASCADE REPORT-----";
/// For all the reports of one text together, once decompressed.
constexpr size_t mostReportBytes = size_t{64} << 20U;

/// `text` with the markers as they were before an editor joined their dashes or changed their spaces.
std::string withPlainMarkers(std::string_view text);
/// Whether `text` has the words of `reportBegin`, however they are wrapped or spaced.
bool namesReport(std::string_view text);

/// We undo no mail's encoding. These two find one, so that it can be given as the cause.
bool holdsReportInBase64(std::string_view text);
bool isQuotedPrintable(std::string_view text);
std::string encodedReportCause(std::string_view encoding);

/// A report's later line without the `decoration` that stood before its first, such as a log's time and tag.
/// Empty for a line that another program wrote to that log.
std::string_view undecorated(std::string_view line, std::string_view decoration);

/// The JSON Lines in the text between the two markers, whatever a mail or chat program did to its
/// line breaks, indentation and markup. What it decompresses, even in vain, is taken from `bytesLeft`.
tl::expected<std::string, std::string> unpackReport(std::string_view body, size_t& bytesLeft);

} // namespace cascade
