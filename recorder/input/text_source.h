#pragma once

#include "recorder/input/block.h"
#include "recorder/input/line_records.h"

#include <QIODevice>

#include <deque>

namespace cascade {

/// Streams the hands inside other text: a mail with a report block, a saved log, or a ticket.
class TextSource : public BlockSource {
public:
    TextSource(std::unique_ptr<QIODevice> device, Name file, std::string_view head);

    /// Whether the start of a text holds a report block or a tagged log line, other than quoted in JSON.
    static bool holdsReportOrLog(std::string_view head);
    /// That, or a Markdown fence.
    static bool suits(std::string_view head);

    bool next(Block& block) override;

private:
    void add(std::string_view json, const RulesetPtr& rules);
    void note(Problem problem);
    Block& startBlock();

    std::unique_ptr<QIODevice> device_;
    Name file_;
    bool quotedPrintable_;
    LineRecords lines_;
    /// All but the last are complete.
    std::deque<Block> blocks_;
    uint64_t ordinal_ = 0;
    bool atEnd_ = false;
};

} // namespace cascade
