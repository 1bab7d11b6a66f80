#pragma once

#include <functional>

namespace cascade {

/// Does one piece of an ordered job at a time, with buffers of its own. Its steps may run on different
/// threads.
struct WorkerSteps {
    /// Claims the next piece of work; false if there is none. One thread at a time.
    std::function<bool()> claim;
    /// Does it, side by side with the others.
    std::function<void()> work;
    /// Hands in the result. One thread at a time, in the order of the claims.
    std::function<void()> deliver;
};

/// `wanted`, or for 0 one a core.
unsigned threadCount(unsigned wanted);

/// Works on `threads` threads (0 for one a core), the caller's among them, until nothing can be claimed.
/// At most two pieces a thread are in flight, so memory is constant. An exception stops the others
/// and is thrown again here.
void runOrdered(unsigned threads, const std::function<WorkerSteps()>& makeWorker);

} // namespace cascade
