#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace cascade {

/// What tells one state of a file from another, without reading it.
struct FileStamp {
    /// That of no file, if there is none.
    static FileStamp of(const std::string& path);

    uint64_t device = 0;
    uint64_t inode = 0;
    uint64_t size = 0;
    std::filesystem::file_time_type modified;

    bool operator==(const FileStamp&) const = default;
};

} // namespace cascade
