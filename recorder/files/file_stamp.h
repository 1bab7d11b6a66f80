#pragma once

#include <cstdint>
#include <string>

namespace cascade {

/// What tells one state of a file from another, without reading it.
struct FileStamp {
    /// That of no file, if there is none.
    static FileStamp of(const std::string& path);
    static FileStamp ofOpen(int descriptor);

    uint64_t device = 0;
    uint64_t inode = 0;
    int64_t size = 0;
    int64_t modifiedNs = 0;

    /// Under whatever name, and in whatever state.
    bool isSameFileAs(const FileStamp& other) const {
        return inode != 0 && inode == other.inode && device == other.device;
    }
    bool operator==(const FileStamp&) const = default;
};

/// Makes what was written to an open file survive the machine.
void syncToDisk(int descriptor);

} // namespace cascade
