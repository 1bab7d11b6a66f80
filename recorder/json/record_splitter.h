#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cascade {

enum class SpanFault : uint8_t {
    None,
    NotARecord,
    NotText,
    CutShort,
    OpenString,
    TooDeep,
    TooLarge,
    OpenArray,
    MergeConflict
};

std::string describe(SpanFault fault);

/// Where one record lies in the text given to the splitter.
struct RecordSpan {
    uint32_t offset = 0;
    uint32_t length = 0;
    /// From 1, in the whole stream.
    uint64_t line = 1;
    /// From 1, if the record is not the first on its line; else 0.
    uint32_t column = 0;
    SpanFault fault = SpanFault::None;
};

/// Finds where each record starts and ends, in JSON Lines, an array or a pretty-printed stream,
/// without parsing it. After a broken record it resumes at the next line that starts one.
class RecordSplitter {
public:
    /// The next record at or after `offset`, which it advances. None means that more text is needed:
    /// call again with the same text from `offset` on, and more behind it.
    std::optional<RecordSpan> next(std::string_view text, size_t& offset, bool atEnd);

private:
    struct Extent {
        size_t length = 0;
        SpanFault fault = SpanFault::None;
    };

    bool seekRecord(std::string_view text, size_t& offset, bool atEnd);
    static std::optional<Extent> measureRecord(std::string_view rest, bool atEnd);
    std::optional<Extent> measureOther(std::string_view rest, bool atEnd) const;
    void advance(std::string_view passed);

    uint64_t line_ = 1;
    uint64_t column_ = 0;
    bool lineHasText_ = false;
    uint64_t lastRecordLine_ = 0;
    bool inArray_ = false;
    /// While recovering: the deepest indent at which a `{` starts the next record.
    std::optional<uint64_t> resumeIndent_;
};

} // namespace cascade
