#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/features/runs/diff_tally.h"
#include "recorder/files/file_stamp.h"

namespace cascade {

struct BlessOptions {
    /// The resolver or the harness.
    TrackId from = TrackId::Resolver;
    bool dryRun = false;
    /// For each hand whose golden is replaced, in order, before its file is saved.
    std::function<void(const std::string& name, const HandChange&)> onHand;
    /// If set, only these hands are blessed, and also where the game's resolver departs from the steps or the
    /// rules.
    std::function<bool(const Evaluation&)> isApproved;
    /// From `stampsOf`, if the files were read before: one that has changed since is left as it is.
    std::map<std::string, FileStamp> asFirstRead;
};

struct BlessedFile {
    std::string path;
    uint64_t hands = 0;
};

struct BlessResult {
    /// The old goldens against the new.
    DiffTally tally;
    /// Those that were written, or would be in a dry run.
    std::vector<BlessedFile> files;
    /// Chosen hands without a whole harness track to take.
    uint64_t withoutSource = 0;
    /// Chosen hands in which the game's resolver departs from the steps or the rules. Each file of them is an
    /// error.
    uint64_t refused = 0;
    PassResult pass;

    uint64_t blessed() const;
};

std::map<std::string, FileStamp> stampsOf(const std::vector<std::string>& paths);

/// Gives a new golden to each hand of `pass.paths` that meets `pass.where` and whose golden differs or
/// is absent. Every other byte of a text file stays. Each file is saved atomically. `pass` need only
/// decode, but to bless from the resolver its profile should be settled.
BlessResult bless(const Pass& pass, const BlessOptions& options);

} // namespace cascade
