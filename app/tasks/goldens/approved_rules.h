#pragma once

#include "app/tasks/goldens/new_goldens.h"

namespace cascade {

/// What approving some causes does to the rulesets in use. The sentences are not yet `printable`.
struct ApprovedRules {
    struct File {
        std::string path;
        FileStamp asRead;
        std::string text;
        /// "the fool: +4 mult → +5 mult"
        std::vector<std::string> changes;
    };
    std::vector<File> files;
    /// One for each accepted cause that the rules will go on denying.
    std::vector<std::string> shortfalls;
};

/// Finds the rule that gives the new version of each effect's hands, where the ruleset's does not. It writes
/// nothing. `rulesPath` is the file or folder that the comparison's rules came from.
ApprovedRules rulesToApprove(const RunComparison& comparison, const Approval& approval,
                             const std::string& rulesPath);

} // namespace cascade
