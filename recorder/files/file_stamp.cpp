#include "recorder/files/file_stamp.h"

#include <sys/stat.h>

namespace cascade {

FileStamp FileStamp::of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return {};
    }
    std::error_code gone;
    return {static_cast<uint64_t>(status.st_dev), status.st_ino, static_cast<uint64_t>(status.st_size),
            std::filesystem::last_write_time(path, gone)};
}

} // namespace cascade
