#pragma once

#include "app/tasks/watch/check_stamp.h"

namespace cascade {

/// "The lovers bug is gone from 20 of 20 reports. Nothing else changed." It says the second only if every
/// other hand is still there, with the same verdict and the same scores. Not yet `printable`.
std::string whatMoved(const CheckStamp& before, const CheckStamp& after);

/// Holds each check against the last one that told anything, so that a broken build in between does not make
/// every bug new.
class CheckHistory {
public:
    /// What has moved; empty for the first, and where there were too many hands to stamp.
    std::string add(std::optional<CheckStamp> check);

private:
    std::optional<CheckStamp> last_;
};

} // namespace cascade
