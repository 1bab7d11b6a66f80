#pragma once

#include "app/tasks/goldens/approved_rules.h"

namespace cascade {

struct BlessOptions {
    /// The file that hands without a golden are added to, for a comparison with goldens that are not the
    /// hands' own.
    std::string goldensPath;
    /// The file or folder that the comparison's rules came from.
    std::string rulesPath;
    /// Drop the goldens that no hand has.
    bool prune = false;
    bool dryRun = false;
    /// From `stampsOf`, if the files were read before the comparison: one that has changed since is left as
    /// it is.
    std::map<std::string, FileStamp> asFirstRead;
};

struct BlessResult {
    struct File {
        std::string path;
        uint64_t written = 0;
        uint64_t dropped = 0;
    };
    /// Those that were written, or would be in a dry run.
    std::vector<File> files;
    ApprovedRules rules;
    /// Positions among the comparison's hands, of those that were given a new golden.
    std::vector<uint32_t> hands;
    /// Of the hands with an accepted cause and another: those that took the accepted ones alone, and those
    /// for which that could not be worked out.
    uint64_t inPart = 0;
    uint64_t entangled = 0;
    /// For each file that was left alone, and each kind of hand that was refused. In a dry run a refusal is
    /// only a warning.
    std::vector<Problem> problems;

    uint64_t blessed() const;
    /// A sentence each, on what was done beside that. Not yet `printable`.
    std::vector<std::string> remarks() const;
};

/// Gives a new golden to each hand of a comparison with goldens that the approval takes. Where none is added
/// or dropped, every other byte of a text file stays. Each file is saved atomically, and one that has changed
/// since it was read is left alone. Of `pass` it takes the cancellation.
BlessResult bless(const RunComparison& comparison, const Approval& approval, const BlessOptions& options,
                  Pass pass = {});

std::map<std::string, FileStamp> stampsOf(const std::vector<std::string>& paths);

/// Where new goldens go, given the files or folders of the present ones.
std::string fileForNewGoldens(const std::vector<std::string>& goldenPaths);

} // namespace cascade
