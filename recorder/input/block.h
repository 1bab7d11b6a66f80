#pragma once

#include "model/hand/hand.h"
#include "recorder/files/problem.h"
#include "recorder/input/hand_format.h"
#include "recorder/json/record_splitter.h"

namespace cascade {

class FieldMap;

/// A run of records, not yet decoded: the unit of parallel work and of loading on demand.
/// Without its `bytes` it is a small reference to its place in the file.
struct Block {
    /// The path as the user gave it.
    Name file;
    /// Where `bytes` lie in the file.
    uint64_t offset = 0;
    uint64_t length = 0;
    std::string bytes;
    /// False for standard input and other sources that cannot be read again.
    bool rereadable = true;

    uint64_t firstOrdinal = 0;
    /// How many records it holds, unreadable ones included.
    size_t count = 0;
    /// For JSON: one for each record, within `bytes`. A replay's block is one chunk, which holds its
    /// own rulesets.
    std::vector<RecordSpan> spans;
    RulesetPtr embeddedRules;

    /// What the source found on the way here that belongs to no one record.
    std::vector<Problem> problems;

    HandFormat format = HandFormat::JsonLines;
    /// Renames each record's fields before it is read.
    std::shared_ptr<const FieldMap> fieldMap;

    /// Frees `bytes` if `reload` can bring them back.
    void unload();
    OrProblem<void> reload();
};

/// Cuts one input into blocks, front to back.
class BlockSource {
public:
    BlockSource() = default;
    BlockSource(const BlockSource&) = delete;
    BlockSource& operator=(const BlockSource&) = delete;
    virtual ~BlockSource() = default;

    /// Overwrites `block`; false at the end.
    virtual bool next(Block& block) = 0;
    /// Asks for blocks of a whole chunk's hands, which are slower to read and quicker to write.
    virtual void fillBlocks() {}
    /// Says that no event's `frame` is needed. A block may then have fewer `bytes` than its `length`.
    virtual void passOverFrames() {}
};

} // namespace cascade
