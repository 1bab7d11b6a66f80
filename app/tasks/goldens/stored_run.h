#pragma once

#include "app/tasks/pipeline/run_problems.h"
#include "recorder/input/block_decoder.h"

#include <QByteArray>
#include <QDateTime>

namespace cascade {

/// Where each hand of a run lies, in a few bytes a hand, so that any can be read again.
/// A stream cannot be, so its bytes are kept.
class StoredRun {
public:
    /// Cuts the inputs of `pass` into blocks, decoding nothing.
    StoredRun(const Pass& pass, ProblemRelay& problems);

    uint32_t size() const { return size_; }
    bool hasReplay() const { return hasReplay_; }
    size_t blockOf(uint32_t hand) const;
    /// Its file and ordinal.
    Origin originOf(uint32_t hand) const;
    /// A file that has been written to since, or is gone.
    std::optional<std::string> changedFile() const;

private:
    friend class RunReader;
    struct Entry {
        uint32_t first = 0;
        /// Without its spans.
        Block block;
        QByteArray packedSpans;
    };
    struct Stamp {
        std::string path;
        qint64 size = 0;
        QDateTime modified;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const std::string& path);
    void take(BlockSource& source, const Pass& pass, ProblemRelay& problems);

    std::vector<Entry> entries_;
    std::vector<Stamp> stamps_;
    uint32_t size_ = 0;
    bool hasReplay_ = false;
};

/// Decodes hands of a StoredRun, in any order. One for each thread.
class RunReader {
public:
    explicit RunReader(const StoredRun& run) : run_(run) {}

    /// Reads each block once, however `hands` is ordered. `into` has room for them all.
    void read(std::span<const uint32_t> hands, std::span<Evaluation> into);
    std::vector<Problem> takeWarnings() { return decoder_.takeWarnings(); }

private:
    /// All of the block, or only the record at `only`.
    void load(size_t block, std::optional<size_t> only);

    const StoredRun& run_;
    Block block_;
    std::optional<size_t> wholeBlock_;
    OrProblem<void> loaded_;
    BlockDecoder decoder_;
};

} // namespace cascade
