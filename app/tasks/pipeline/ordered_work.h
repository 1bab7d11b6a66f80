#pragma once

#include <functional>

namespace cascade {

/// One thread's share of an ordered job. Each thread has its own, with its own buffers.
struct WorkerSteps {
    /// Claims the next piece of work; false if there is none. One thread at a time.
    std::function<bool()> claim;
    /// Does it, side by side with the others.
    std::function<void()> work;
    /// Hands in the result. One thread at a time, in the order of the claims.
    std::function<void()> deliver;
};

/// Runs `threads` workers (0 for one a core), the caller's thread among them, until none can claim.
/// At most one piece a thread is in flight, so memory is constant. An exception stops the others
/// and is thrown again here.
void runOrdered(unsigned threads, const std::function<WorkerSteps()>& makeWorker);

} // namespace cascade
