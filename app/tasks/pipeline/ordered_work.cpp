#include "app/tasks/pipeline/ordered_work.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace cascade {
namespace {

class OrderedJob {
public:
    OrderedJob(size_t mostWorkers, const std::function<WorkerSteps()>& makeWorker)
        : mostWorkers_(mostWorkers), makeWorker_(makeWorker) {}

    void lendThread() {
        try {
            while (doOnePiece()) {
            }
        } catch (...) {
            const std::lock_guard lock(state_);
            failure_ = std::current_exception();
            changed_.notify_all();
        }
    }

    void rethrow() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    bool doOnePiece() {
        const WorkerSteps* worker = idleWorker();
        if (worker == nullptr) {
            return false;
        }
        std::unique_lock claim(claiming_);
        if (!worker->claim()) {
            const std::lock_guard lock(state_);
            release(worker);
            return false;
        }
        const uint64_t ticket = claimed_++;
        claim.unlock();
        worker->work();
        handIn(ticket, worker);
        return true;
    }

    /// Null once the job has failed.
    const WorkerSteps* idleWorker() {
        std::unique_lock lock(state_);
        changed_.wait(lock, [&] { return failure_ || !idle_.empty() || workers_.size() < mostWorkers_; });
        if (failure_) {
            return nullptr;
        }
        if (idle_.empty()) {
            return &workers_.emplace_back(makeWorker_());
        }
        const WorkerSteps* worker = idle_.back();
        idle_.pop_back();
        return worker;
    }

    /// A piece that is early is left for the thread that brings the one before it.
    void handIn(uint64_t ticket, const WorkerSteps* worker) {
        std::unique_lock lock(state_);
        finished_.emplace(ticket, worker);
        while (!failure_ && finished_.contains(delivered_)) {
            const WorkerSteps* due = finished_.extract(delivered_).mapped();
            lock.unlock();
            due->deliver();
            lock.lock();
            ++delivered_;
            release(due);
        }
    }

    void release(const WorkerSteps* worker) {
        idle_.push_back(worker);
        changed_.notify_one();
    }

    size_t mostWorkers_;
    const std::function<WorkerSteps()>& makeWorker_;

    std::mutex claiming_;
    uint64_t claimed_ = 0;

    /// Guards all below.
    std::mutex state_;
    std::condition_variable changed_;
    std::deque<WorkerSteps> workers_;
    std::vector<const WorkerSteps*> idle_;
    std::map<uint64_t, const WorkerSteps*> finished_;
    uint64_t delivered_ = 0;
    std::exception_ptr failure_;
};

} // namespace

unsigned threadCount(unsigned wanted) {
    return wanted > 0 ? wanted : static_cast<unsigned>(QThread::idealThreadCount());
}

void runOrdered(unsigned threads, const std::function<WorkerSteps()>& makeWorker) {
    const unsigned count = threadCount(threads);
    OrderedJob job(size_t{2} * count, makeWorker);
    std::vector<std::thread> others;
    for (unsigned i = 1; i < count; ++i) {
        others.emplace_back(&OrderedJob::lendThread, &job);
    }
    job.lendThread();
    for (std::thread& other : others) {
        other.join();
    }
    job.rethrow();
}

} // namespace cascade
