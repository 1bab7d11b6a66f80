#include "recorder/files/file_stamp.h"

#include <sys/stat.h>
#include <unistd.h>

namespace cascade {
namespace {

FileStamp stampFrom(const struct stat& status) {
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    return {static_cast<uint64_t>(status.st_dev), status.st_ino, status.st_size,
            static_cast<int64_t>(static_cast<uint64_t>(modified.tv_sec) * 1'000'000'000 +
                                 static_cast<uint64_t>(modified.tv_nsec))};
}

} // namespace

FileStamp FileStamp::of(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? stampFrom(status) : FileStamp();
}

FileStamp FileStamp::ofOpen(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? stampFrom(status) : FileStamp();
}

void syncToDisk(int descriptor) { fsync(descriptor); }

} // namespace cascade
