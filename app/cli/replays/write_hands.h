#pragma once

#include "app/cli/frame/command.h"
#include "app/tasks/pipeline/copy_hands.h"

namespace cascade::cli {

/// The output of a command that writes a whole file of hands.
struct HandOutput {
    std::string path;
    bool force = false;
    /// Whether the given rules replace those that hands have embedded.
    bool embedsRules = false;
    /// The paths of the fields to leave out.
    std::vector<std::string> dropped;

    /// OUT and --force.
    void declare(Usage& usage);
    /// Copies the readable hands of `pass`; none, after saying why, if no file was written.
    /// `mayLoseHands`: an input may be replaced although some of it was unreadable.
    std::optional<CopyResult> write(const Pass& pass, Console& console, bool mayLoseHands = false) const;
    /// "Wrote 12 hands to run.cascade (1,024 bytes)."
    void summarise(const CopyResult& result, Console& console) const;
};

/// Makes a write past the file size limit fail like one to a full disk, instead of ending the process.
void treatSizeLimitAsFullDisk();

} // namespace cascade::cli
