#pragma once

#include <string>

namespace cascade {

struct ShellCommand {
    std::string text;
    /// Where it runs; the working folder if empty.
    std::string folder;
};

} // namespace cascade
