#include "recorder/json/record_splitter.h"

#include "model/scoring/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace cascade {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr size_t notFound = std::string_view::npos;

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/// The length of a first line that is surely one record, else 0. Inside valid JSON a `}` is never
/// followed by a `{`, so two such lines prove a boundary without a look at what is in between.
size_t wholeLineRecord(std::string_view rest) {
    const size_t newline = rest.find('\n');
    if (newline == notFound || newline + 1 >= rest.size() || rest[newline + 1] != '{') {
        return 0;
    }
    const size_t length = rest[newline - 1] == '\r' ? newline - 1 : newline;
    if (rest[length - 1] != '}' || length > limits::recordBytes) {
        return 0;
    }
    // Files joined without a final newline put two records on a line. Branch-free, so it vectorises.
    uint8_t joined = 0;
    for (size_t i = 1; i < length; ++i) {
        joined |= static_cast<uint8_t>(rest[i - 1] == '}') & static_cast<uint8_t>(rest[i] == '{');
    }
    return joined == 0 ? length : 0;
}

/// The position of the quote that closes the string opened at `open`, or of the newline that breaks it.
size_t endOfString(std::string_view text, size_t open) {
    for (size_t i = open + 1; i < text.size(); ++i) {
        if (text[i] == '"' || text[i] == '\n') {
            return i;
        }
        i += text[i] == '\\' && i + 1 < text.size() && text[i + 1] != '\n' ? 1 : 0;
    }
    return notFound;
}

constexpr size_t conflictMarkLength = 7;

bool isConflictMark(std::string_view line) {
    return line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>") ||
           line.starts_with("|||||||");
}

} // namespace

std::string describe(SpanFault fault) {
    switch (fault) {
    case SpanFault::NotARecord: return "expected a record, which starts with {; skipped up to the next one";
    case SpanFault::NotText:
        return "this is not UTF-8 text; if it is UTF-16, as PowerShell's > writes, save it as UTF-8";
    case SpanFault::CutShort: return "the record is cut short: a { or [ is never closed";
    case SpanFault::OpenString: return "the record is cut short or lacks a quote: a string is never closed";
    case SpanFault::TooDeep:
        return fmt::format("the record is nested deeper than the limit of {} levels", limits::nesting);
    case SpanFault::TooLarge:
        return fmt::format("the record is larger than the limit of {} MiB", limits::recordBytes >> 20U);
    case SpanFault::OpenArray: return "the file is cut short: its array of records is never closed";
    case SpanFault::MergeConflict: return "this is an unresolved merge conflict; keep one side of it";
    case SpanFault::None: break;
    }
    return {};
}

std::optional<RecordSpan> RecordSplitter::next(std::string_view text, size_t& offset, bool atEnd) {
    if (!seekRecord(text, offset, atEnd)) {
        if (!atEnd || !inArray_) {
            return std::nullopt;
        }
        inArray_ = false;
        return RecordSpan{static_cast<uint32_t>(offset), 0, line_, 0, SpanFault::OpenArray};
    }
    const std::string_view rest = text.substr(offset);
    const size_t wholeLine = rest[0] == '{' && column_ == 0 ? wholeLineRecord(rest) : 0;
    const auto extent = wholeLine > 0
                            ? Extent{wholeLine}
                            : (rest[0] == '{' ? measureRecord(rest, atEnd) : measureOther(rest, atEnd));
    if (!extent) {
        return std::nullopt;
    }
    const RecordSpan span{static_cast<uint32_t>(offset), static_cast<uint32_t>(extent->length), line_,
                          lastRecordLine_ == line_ ? static_cast<uint32_t>(column_ + 1) : 0, extent->fault};
    if (extent->fault != SpanFault::None && extent->length == 0) {
        resumeIndent_ = rest[0] == '{' ? column_ : std::numeric_limits<uint64_t>::max();
        // Recovery may pass the array's end, and one error is enough.
        inArray_ = false;
    }
    if (wholeLine > 0) {
        column_ += wholeLine;
    } else {
        advance(rest.substr(0, extent->length));
    }
    lastRecordLine_ = line_;
    lineHasText_ = true;
    offset += extent->length;
    return span;
}

bool RecordSplitter::seekRecord(std::string_view text, size_t& offset, bool atEnd) {
    while (offset < text.size()) {
        const char c = text[offset];
        if (c == byteOrderMark[0] && !atEnd && text.size() - offset < byteOrderMark.size()) {
            return false;
        }
        if (text.substr(offset).starts_with(byteOrderMark)) {
            offset += byteOrderMark.size();
            continue;
        }
        if (isBlank(c)) {
            // Nothing to note.
        } else if (resumeIndent_) {
            if (c == '{' && !lineHasText_ && column_ <= *resumeIndent_) {
                resumeIndent_.reset();
                return true;
            }
            lineHasText_ = true;
            // Nothing else on this line can start a record, and it may be very long.
            const size_t lineEnd = std::min(text.find('\n', offset), text.size());
            column_ += lineEnd - offset;
            offset = lineEnd;
            continue;
        } else if (c == ']' || (c == '[' && !inArray_)) {
            inArray_ = c == '[';
        } else if (c != ',') {
            return true;
        }
        advance(text.substr(offset++, 1));
    }
    return false;
}

/// A broken record has no length: recovery starts right behind its first character.
std::optional<RecordSplitter::Extent> RecordSplitter::measureRecord(std::string_view rest, bool atEnd) {
    const bool pastLimit = rest.size() > limits::recordBytes;
    rest = rest.substr(0, limits::recordBytes);
    size_t depth = 0;
    char previous = ',';
    bool lineStart = false;
    for (size_t i = 0; i < rest.size(); ++i) {
        const char c = rest[i];
        if (isBlank(c)) {
            lineStart |= c == '\n';
            continue;
        }
        if (c == '"') {
            i = endOfString(rest, i);
            if (i == notFound) {
                break;
            }
            if (rest[i] == '\n') {
                return Extent{0, SpanFault::OpenString};
            }
        } else if (c == '<' && lineStart && rest.size() - i < conflictMarkLength) {
            break;
        } else if (c == '<' && lineStart && isConflictMark(rest.substr(i))) {
            return Extent{0, SpanFault::MergeConflict};
        } else if (c == '{' && lineStart && previous != ',' && previous != ':' && previous != '[') {
            return Extent{0, SpanFault::CutShort};
        } else if ((c == '{' || c == '[') && ++depth > limits::nesting) {
            return Extent{0, SpanFault::TooDeep};
        } else if ((c == '}' || c == ']') && --depth == 0) {
            return Extent{i + 1};
        }
        previous = c;
        lineStart = false;
    }
    if (pastLimit || atEnd) {
        return Extent{0, pastLimit ? SpanFault::TooLarge : SpanFault::CutShort};
    }
    return std::nullopt;
}

std::optional<RecordSplitter::Extent> RecordSplitter::measureOther(std::string_view rest, bool atEnd) const {
    constexpr size_t glance = 64;
    const std::string_view start = rest.substr(0, glance);
    if (start.size() < glance && start.find('\n') == notFound && !atEnd) {
        return std::nullopt;
    }
    if (start.find('\0') != notFound) {
        return Extent{0, SpanFault::NotText};
    }
    if (isConflictMark(start)) {
        return Extent{0, SpanFault::MergeConflict};
    }
    // A stray `null` or number in an array costs only itself.
    const size_t scalar = start.find_first_not_of("nul0123456789.-");
    const bool stray = inArray_ && scalar != notFound && (start[scalar] == ',' || start[scalar] == ']');
    return Extent{stray ? scalar : 0, SpanFault::NotARecord};
}

void RecordSplitter::advance(std::string_view passed) {
    const size_t lastNewline = passed.rfind('\n');
    if (lastNewline == notFound) {
        column_ += passed.size();
        return;
    }
    line_ += static_cast<uint64_t>(std::count(passed.begin(), passed.end(), '\n'));
    column_ = passed.size() - lastNewline - 1;
    lineHasText_ = false;
}

} // namespace cascade
