#include "app/session/jobs/jobs.h"

#include <sys/resource.h>

namespace cascade::gui {
namespace {

/// Linux ignores Qt's priorities. There a thread has a nice value of its own, and hands it on to those that
/// it starts.
void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    constexpr int nice = 10;
    setpriority(PRIO_PROCESS, 0, nice);
#endif
}

} // namespace

JobControl::JobControl(Jobs& jobs, JobOptions options)
    : jobs_(jobs), options_(std::move(options)), owner_(options_.owner) {}

void JobControl::report(uint64_t done, uint64_t total) {
    fraction_ = total > 0 ? std::min(1.0, static_cast<double>(done) / static_cast<double>(total)) : -1;
}

Pass JobControl::attached(Pass pass) {
    pass.cancelled = &cancelled_;
    pass.onProgress = [this](uint64_t done, uint64_t total) { report(done, total); };
    return pass;
}

void JobControl::post(std::function<void()> step) {
    QMetaObject::invokeMethod(
        &jobs_,
        [self = shared_from_this(), step = std::move(step)] {
            if (!self->cancelled_ && !self->ownerIsGone()) {
                step();
            }
        },
        Qt::QueuedConnection);
}

Jobs::Jobs() {
    // Jobs must not queue behind each other; each pass sizes its own work to the cores.
    constexpr int mostAtOnce = 32;
    threads_.setMaxThreadCount(mostAtOnce);
    yieldingThreads_.setMaxThreadCount(mostAtOnce);
    yieldingThreads_.setThreadPriority(QThread::LowPriority);
}

Jobs::~Jobs() {
    shutDown();
    if (leave_ && threads_.activeThreadCount() + yieldingThreads_.activeThreadCount() > 0) {
        leave_();
    }
}

void Jobs::shutDown() {
    for (const auto& job : std::exchange(running_, {})) {
        job->cancelled_ = true;
    }
    constexpr int momentMs = 400;
    for (QThreadPool* pool : {&threads_, &yieldingThreads_}) {
        pool->waitForDone(leave_ ? momentMs : -1);
    }
}

void Jobs::start(JobOptions options, std::function<std::function<void()>(JobControl&)> work) {
    cancel(options.title);
    const auto job = std::make_shared<JobControl>(*this, std::move(options));
    running_.push_back(job);
    (job->options_.yields ? yieldingThreads_ : threads_).start([this, job, work = std::move(work)] {
        if (job->options_.yields) {
            yieldToTheWindow();
        }
        std::function<void()> finish;
        try {
            finish = [this, job, deliver = work(*job)] {
                if (std::erase(running_, job) > 0 && !job->ownerIsGone()) {
                    deliver();
                }
                emit changed();
            };
        } catch (const std::exception& error) {
            finish = [this, job, cause = std::string(error.what())] {
                stop([&](const JobControl& other) { return &other == job.get(); });
                emit failed({.place = job->options_.title.toStdString(), .cause = cause});
            };
        }
        QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
    });
    emit changed();
}

void Jobs::stop(const std::function<bool(const JobControl&)>& which) {
    const auto firstStopped = std::stable_partition(running_.begin(), running_.end(),
                                                    [&](const auto& job) { return !which(*job); });
    const std::vector stopped(firstStopped, running_.end());
    running_.erase(firstStopped, running_.end());
    for (const auto& job : stopped) {
        job->cancelled_ = true;
        if (job->options_.onStopped && !job->ownerIsGone()) {
            job->options_.onStopped();
        }
    }
    if (!stopped.empty()) {
        emit changed();
    }
}

bool Jobs::running(const QString& title) const {
    return std::any_of(running_.begin(), running_.end(),
                       [&](const auto& job) { return job->options_.title == title; });
}

void Jobs::cancel(const QString& title) {
    stop([&](const JobControl& job) { return job.options_.title == title; });
}

void Jobs::cancelVisible() {
    stop([](const JobControl& job) { return !job.options_.quiet; });
}

void Jobs::cancelThoseOnOpenHands() {
    stop([](const JobControl& job) { return !job.options_.outlivesHands; });
}

std::optional<Jobs::Progress> Jobs::progress() const {
    const auto shown = std::find_if(running_.rbegin(), running_.rend(),
                                    [](const auto& job) { return !job->options_.quiet; });
    if (shown == running_.rend()) {
        return std::nullopt;
    }
    return Progress{(*shown)->options_.title, (*shown)->fraction_};
}

} // namespace cascade::gui
