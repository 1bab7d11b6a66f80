#pragma once

#include <string>
#include <vector>

namespace cascade {

struct ShellCommand {
    std::string text;
    /// Where it runs; the working folder if empty.
    std::string folder;
};

/// The files that its words name, by absolute path: its programs, scripts and data, also those that are not
/// there yet. Not those that it plainly writes: what follows `>`, `tee` or `touch`, and logs.
std::vector<std::string> filesNamedBy(const ShellCommand& command);

} // namespace cascade
