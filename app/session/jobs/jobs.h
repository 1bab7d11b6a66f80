#pragma once

#include "app/tasks/pipeline/pipeline.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

namespace cascade::gui {

class Jobs;

struct JobOptions {
    /// For the status bar: "Triaging". Starting a job stops an earlier one with the same title.
    QString title;
    /// If set, nothing is delivered once this is gone.
    QObject* owner = nullptr;
    /// Otherwise the job is stopped when the open hands are replaced or reloaded.
    bool outlivesHands = false;
    /// Too brief for a progress bar.
    bool quiet = false;
    /// For long work that goes on while the user steps through hands. It runs at a low priority, so on a busy
    /// machine it takes many times as long: never set it for a result that the user waits for.
    bool yields = false;
    /// Called instead of `done` if the job is cancelled, superseded or throws.
    std::function<void()> onStopped;
};

/// A running job's line to the window. Safe to use from any thread.
class JobControl : public std::enable_shared_from_this<JobControl> {
public:
    JobControl(Jobs& jobs, JobOptions options);

    const std::atomic<bool>& cancelled() const { return cancelled_; }
    /// `total` is 0 if unknown.
    void report(uint64_t done, uint64_t total);
    /// The same pass, but that it stops with this job and shows its progress.
    Pass attached(Pass pass);
    /// Runs `step` on the window's thread, in order, unless the job has been stopped by then.
    void post(std::function<void()> step);

private:
    friend class Jobs;
    bool ownerIsGone() const { return options_.owner != nullptr && owner_.isNull(); }

    Jobs& jobs_;
    JobOptions options_;
    QPointer<QObject> owner_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = -1;
};

/// Work off the window's thread. The result of a job that was stopped is dropped.
class Jobs : public QObject {
    Q_OBJECT
public:
    Jobs();
    ~Jobs() override;

    /// `work(JobControl&)` runs on another thread, so it must capture by value. What it returns goes
    /// to `done` on this thread.
    template <class Work, class Done> void run(JobOptions options, Work work, Done done) {
        start(std::move(options), [work, done](JobControl& control) mutable -> std::function<void()> {
            const auto result = std::make_shared<decltype(work(control))>(work(control));
            return [result, done]() mutable { done(std::move(*result)); };
        });
    }

    bool running(const QString& title) const;
    bool busy() const { return !running_.empty(); }
    void cancel(const QString& title);
    /// Those that the status bar shows.
    void cancelVisible();
    void cancelThoseOnOpenHands();
    /// Stops all jobs without telling their owners, and waits for their threads.
    void shutDown();
    /// A thread that reads a silent pipe cannot be stopped. With this set, `shutDown` waits only a moment,
    /// and the destructor calls `leave` in place of waiting for ever.
    void setWayOut(std::function<void()> leave) { leave_ = std::move(leave); }

    struct Progress {
        QString title;
        /// Negative if unknown.
        double fraction = -1;
    };
    /// Of the newest job that is not quiet.
    std::optional<Progress> progress() const;

signals:
    /// A job started or ended.
    void changed();
    void failed(const cascade::Problem& problem);

private:
    void start(JobOptions options, std::function<std::function<void()>(JobControl&)> work);
    void stop(const std::function<bool(const JobControl&)>& which);

    std::vector<std::shared_ptr<JobControl>> running_;
    std::function<void()> leave_;
    QThreadPool threads_;
    /// Apart from the others, since a thread cannot raise its priority again.
    QThreadPool yieldingThreads_;
};

} // namespace cascade::gui
