#pragma once

#include "recorder/input/block.h"

#include <QIODevice>

namespace cascade {

/// Streams JSON text as blocks of whole records. A block ends where an embedded ruleset changes.
class JsonSource : public BlockSource {
public:
    JsonSource(std::unique_ptr<QIODevice> device, Name file, bool rereadable);

    bool next(Block& block) override;
    void fillBlocks() override;

private:
    void readMore(Block& block, size_t used);
    /// False once the block has to end.
    bool take(Block& block, RecordSpan span);

    std::unique_ptr<QIODevice> device_;
    Name file_;
    bool rereadable_;
    RecordSplitter splitter_;
    /// Read, but part of no block yet.
    std::string pending_;
    uint64_t pendingOffset_ = 0;
    uint64_t ordinal_ = 0;
    RulesetPtr rules_;
    /// A block with fewer bytes than this waits for more records.
    size_t fillBytes_ = 0;
    bool atEnd_ = false;
    bool calledEmpty_ = false;
};

} // namespace cascade
