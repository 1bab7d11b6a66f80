#include "recorder/files/other_writer.h"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <vector>

namespace cascade {
namespace {

namespace fs = std::filesystem;

/// Processes come and go, and most are not ours to look into, so an error only ends the list.
std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code ended;
    for (fs::directory_iterator at(folder, ended); !ended && at != fs::end(at); at.increment(ended)) {
        entries.push_back(at->path());
    }
    return entries;
}

/// A descriptor is a link to its file, and the link's own permissions are the mode that it was opened in.
bool writesTo(const fs::path& descriptor, const fs::path& file) {
    std::error_code gone;
    return fs::read_symlink(descriptor, gone) == file &&
           (fs::symlink_status(descriptor, gone).permissions() & fs::perms::owner_write) != fs::perms::none &&
           !gone;
}

} // namespace

OrProblem<void> requireNoOtherWriter(const std::string& path) {
    std::error_code absent;
    const fs::path file = fs::canonical(path, absent);
    if (absent) {
        return {};
    }
    for (const fs::path& process : entriesOf("/proc")) {
        const std::string id = process.filename();
        if (id.find_first_not_of("0123456789") != std::string::npos || id == std::to_string(getpid())) {
            continue;
        }
        for (const fs::path& descriptor : entriesOf(process / "fd")) {
            if (writesTo(descriptor, file)) {
                return problemWith(path,
                                   fmt::format("was left as it is: process {} has it open for writing, and "
                                               "would lose what it writes next; stop that program first",
                                               id));
            }
        }
    }
    return {};
}

} // namespace cascade
