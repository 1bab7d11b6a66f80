#include "app/tasks/pipeline/ordered_work.h"

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace cascade {

void runOrdered(unsigned threads, const std::function<WorkerSteps()>& makeWorker) {
    std::mutex claiming;
    std::mutex delivering;
    std::condition_variable turnChanged;
    uint64_t claimed = 0;
    uint64_t delivered = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;

    const auto loop = [&] {
        try {
            const WorkerSteps steps = makeWorker();
            while (!failed) {
                std::unique_lock claim(claiming);
                if (!steps.claim()) {
                    return;
                }
                const uint64_t ticket = claimed++;
                claim.unlock();
                steps.work();
                std::unique_lock turn(delivering);
                turnChanged.wait(turn, [&] { return delivered == ticket || failed; });
                if (!failed) {
                    steps.deliver();
                }
                ++delivered;
                turnChanged.notify_all();
            }
        } catch (...) {
            const std::lock_guard lock(delivering);
            failure = std::current_exception();
            failed = true;
            turnChanged.notify_all();
        }
    };
    std::vector<std::thread> others;
    const unsigned count = threads > 0 ? threads : static_cast<unsigned>(QThread::idealThreadCount());
    for (unsigned i = 1; i < count; ++i) {
        others.emplace_back(loop);
    }
    loop();
    for (std::thread& other : others) {
        other.join();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace cascade
