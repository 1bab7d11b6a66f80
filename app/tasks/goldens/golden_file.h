#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/output/golden_rewriter.h"

#include <map>

namespace cascade {

/// One file on its way to new goldens. It is untouched until `save`.
class GoldenFile {
public:
    struct Edit {
        /// What `Source` knows the new golden by. None to drop the record.
        std::optional<uint32_t> hand;
        /// If set, the record must still have this golden.
        const Track* was = nullptr;
    };
    /// By ordinal.
    using Edits = std::map<uint64_t, Edit>;
    /// The new goldens of some hands; none for one that is to stay as it is.
    using Source = std::function<std::vector<std::optional<Track>>(std::span<const uint32_t>)>;

    /// With `reshapes` it can add and drop records, and so writes each anew. A file that is not there is
    /// made.
    GoldenFile(std::string path, FileStamp asRead, bool reshapes, bool dryRun)
        : path_(std::move(path)), asRead_(asRead), reshapes_(reshapes), dryRun_(dryRun) {}

    /// Once, before `add`. Of `pass` it takes the field map and the cancellation.
    void edit(const Edits& edits, const Source& source, const Pass& pass);
    void add(const Hand& hand);
    OrProblem<void> save();

    const std::string& path() const { return path_; }
    uint64_t written() const { return written_; }
    uint64_t dropped() const { return dropped_; }

private:
    OrProblem<void> take(const Block& block, const std::vector<NewGolden>& goldens, bool damaged);

    std::string path_;
    FileStamp asRead_;
    bool reshapes_;
    bool dryRun_;
    std::unique_ptr<GoldenRewriter> rewriter_;
    OrProblem<void> state_;
    uint64_t written_ = 0;
    uint64_t dropped_ = 0;
};

/// For goldens that would have to go into standard input, gzip or a report.
Problem cannotBeRewritten(const std::string& path);

} // namespace cascade
