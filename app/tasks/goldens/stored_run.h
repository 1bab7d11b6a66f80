#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/files/file_stamp.h"
#include "recorder/input/hand_store.h"

namespace cascade {

class StoreReader;

/// The hands of a pass's inputs, and the state that their files were in.
class StoredRun : public HandStore {
public:
    /// Cuts the inputs into blocks, decoding nothing.
    StoredRun(const Pass& pass, ProblemGate& problems);

    /// Reads each block once, however `hands` is ordered. `into` has room for them all.
    void read(std::span<const HandIndex> hands, std::span<Evaluation> into, StoreReader& reader) const;
    /// A file that has been written to since, or is gone.
    std::optional<std::string> changedFile() const;
    /// As it was read.
    FileStamp stampOf(const std::string& path) const;

private:
    void take(BlockSource& source, const Pass& pass, ProblemGate& problems);

    std::map<std::string, FileStamp> stamps_;
};

} // namespace cascade
