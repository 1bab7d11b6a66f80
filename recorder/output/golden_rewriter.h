#pragma once

#include "recorder/files/file_stamp.h"
#include "recorder/input/block.h"

namespace cascade {

/// A new golden for the record at `index` of its block.
struct NewGolden {
    size_t index = 0;
    /// None to drop the record, which only a rewriter that `reshapes` can do.
    std::optional<Track> track;
};

/// Writes one file again with some new goldens. It is untouched until `commit`, and after it too if
/// there were none.
class GoldenRewriter {
public:
    /// `asRead` is from before the first block was read. One that `reshapes` can add and drop hands, and
    /// writes every record anew.
    static std::unique_ptr<GoldenRewriter> forFormat(HandFormat format, const std::string& path,
                                                     FileStamp asRead, bool reshapes);
    GoldenRewriter() = default;
    GoldenRewriter(const GoldenRewriter&) = delete;
    GoldenRewriter& operator=(const GoldenRewriter&) = delete;
    virtual ~GoldenRewriter() = default;

    /// Each of the file's blocks in turn. `damaged`: bytes were passed over on the way to it.
    virtual OrProblem<void> take(const Block& block, std::span<const NewGolden> goldens, bool damaged) = 0;
    /// After the last block.
    virtual void add(const Hand&) {}
    virtual OrProblem<void> commit() = 0;
};

} // namespace cascade
