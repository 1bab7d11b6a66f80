#pragma once

#include "recorder/input/block.h"

#include <QByteArray>

namespace cascade {

/// A block as it is kept to be read again, in a few bytes a hand. One from a stream keeps its bytes.
class StoredBlock {
public:
    explicit StoredBlock(const Block& block);

    /// Without its spans, and without the bytes that its file has.
    const Block& outline() const { return outline_; }
    /// Whether one record can be fetched without the others.
    bool divisible() const { return outline_.rereadable && !packedSpans_.isEmpty(); }
    /// Brings back all of it or, if it is `divisible`, only the record at `only`.
    OrProblem<void> load(Block& block, std::optional<size_t> only = {}) const;

private:
    Block outline_;
    QByteArray packedSpans_;
};
using BlockPtr = std::shared_ptr<const StoredBlock>;

/// Feeds blocks to a pass again, one for one.
std::shared_ptr<BlockSource> sourceOf(std::vector<BlockPtr> blocks);

} // namespace cascade
