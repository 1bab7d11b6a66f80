#include "recorder/game/line_process.h"

#include "model/scoring/limits.h"
#include "recorder/game/process_groups.h"

#include <QEventLoop>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>
#include <fmt/format.h>

#include <thread>

namespace cascade {
namespace {

/// The last lines, as one. Dart prints its message first, and then dozens of its own stack frames.
std::string gistOf(const QByteArray& errors) {
    constexpr qsizetype mostLines = 10;
    constexpr qsizetype mostOfALine = 400;
    static const QRegularExpression deepFrame(R"(^#([3-9]|\d\d+) )");
    QStringList lines;
    for (const QString& line : QString::fromUtf8(errors).split('\n')) {
        if (!line.trimmed().isEmpty() && !line.contains(deepFrame)) {
            lines << line.simplified().right(mostOfALine);
        }
    }
    return lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join(" | ").toStdString();
}

bool holdsAnAnswer(const QByteArray& output) {
    return output.contains("\"events\"") || output.contains("\"error\"");
}

} // namespace

LineProcess::LineProcess(ShellCommand command, std::chrono::milliseconds patience)
    : command_(std::move(command)), patience_(patience) {
    context_.moveToThread(&thread_);
    thread_.start();
}

LineProcess::~LineProcess() {
    stop();
    thread_.quit();
    thread_.wait();
}

void LineProcess::inTurn(const std::function<void()>& job) {
    const auto task = std::make_shared<std::packaged_task<void()>>(job);
    std::future<void> done = task->get_future();
    QMetaObject::invokeMethod(
        &context_, [this, task] { enqueue(std::move(*task)); }, Qt::QueuedConnection);
    done.get();
}

void LineProcess::enqueue(std::packaged_task<void()> job) {
    jobs_.push_back(std::move(job));
    // If there are others, this is the event loop of the first.
    for (bool first = jobs_.size() == 1; first && !jobs_.empty(); jobs_.pop_front()) {
        jobs_.front()();
    }
}

void LineProcess::endIfLeftIdle() {
    // Shorter than it takes to save a source and compile it.
    constexpr std::chrono::milliseconds idleFor(500);
    QTimer::singleShot(idleFor, &context_, [this, last = ++exchanges_] {
        if (last != exchanges_ || !jobs_.empty()) {
            return;
        }
        enqueue(std::packaged_task<void()>([this] {
            end(std::chrono::milliseconds(300));
            // An answer too many must still be found out. Its parting words are none.
            if (!holdsAnAnswer(output_)) {
                output_.clear();
            }
        }));
    });
}

LineProcess::Answers LineProcess::ask(const std::string& lines, size_t count) {
    Answers answers;
    inTurn([&] {
        answers = failure_.empty() ? exchange(lines, count) : Answers{.failure = failure_};
        failure_ = answers.failure;
        if (endsWhenIdle_ && startsQuickly_.value_or(false)) {
            endIfLeftIdle();
        }
    });
    return answers;
}

bool LineProcess::hasMoreAnswers() {
    QByteArray rest;
    inTurn([&] {
        end(std::chrono::seconds(1));
        rest = std::exchange(output_, {});
    });
    return holdsAnAnswer(rest);
}

std::string LineProcess::stop() {
    std::string errors;
    inTurn([&] {
        end(std::chrono::milliseconds(300));
        failure_ = failure_.empty() ? "was stopped" : failure_;
        errors = gistOf(errorTail_);
    });
    return errors;
}

void LineProcess::end(std::chrono::milliseconds grace) {
    constexpr qsizetype mostKept = 65536;
    if (!process_) {
        return;
    }
    const auto takeRest = [this] { output_ = (output_ + process_->readAllStandardOutput()).left(mostKept); };
    process_->closeWriteChannel();
    QEventLoop waiting;
    QObject::connect(process_.get(), &QProcess::readyReadStandardOutput, &waiting, takeRest);
    QObject::connect(process_.get(), &QProcess::finished, &waiting, &QEventLoop::quit);
    QTimer::singleShot(grace, &waiting, &QEventLoop::quit);
    if (process_->state() != QProcess::NotRunning) {
        waiting.exec();
    }
    takeRest();
    endGroup(process_->processId());
    process_->kill();
    process_->waitForFinished();
    process_.reset();
}

void LineProcess::start() {
    process_ = std::make_unique<QProcess>();
    QObject::connect(process_.get(), &QProcess::readyReadStandardError, &context_, [this] {
        constexpr qsizetype mostKept = 32768;
        errorTail_ = (errorTail_ + process_->readAllStandardError()).right(mostKept);
    });
    if (const int64_t group = startInOwnGroup(*process_, command_); group > 0) {
        QObject::connect(process_.get(), &QProcess::finished, &context_, [group] {
            // Its children may live on, and from now on QProcess gives no id to find them by.
            endGroup(group);
            forgetGroup(group);
        });
    }
    process_->waitForStarted();
}

LineProcess::Answers LineProcess::exchange(const std::string& lines, size_t count) {
    if (!process_) {
        start();
    }
    Answers answers;
    // Anything that it said since its last answer would be taken for the next one.
    takeAnswers(answers, 0);
    constexpr std::chrono::microseconds shortestNap(100);
    constexpr std::chrono::microseconds longestNap(1000);
    const auto started = std::chrono::steady_clock::now();
    QEventLoop loop;
    QTimer patience;
    QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(process_.get(), &QProcess::finished, &loop, &QEventLoop::quit);
    QObject::connect(process_.get(), &QProcess::readyReadStandardOutput, &loop, [&] {
        const size_t had = answers.lines.size();
        if (!takeAnswers(answers, count)) {
            loop.quit();
        } else if (answers.lines.size() > had) {
            patience.start();
            // To start such a program again for a what-if is hardly felt. One that is compiled at each start
            // takes seconds, and holds on to no file.
            constexpr std::chrono::milliseconds quickStart(500);
            startsQuickly_ = startsQuickly_.value_or(std::chrono::steady_clock::now() - started < quickStart);
            // Waking for each line would slow the game too. At its pace so far, it is busy meanwhile.
            const auto halfOfTheRest = (std::chrono::steady_clock::now() - started) *
                                       (count - answers.lines.size()) / (2 * answers.lines.size());
            if (halfOfTheRest > shortestNap) {
                std::this_thread::sleep_for(std::min<std::chrono::nanoseconds>(halfOfTheRest, longestNap));
            }
        }
    });
    if (answers.failure.empty() && process_->state() == QProcess::Running) {
        process_->write(lines.data(), std::ssize(lines));
        patience.start(patience_);
        loop.exec();
    }
    if (answers.failure.empty() && answers.lines.size() < count) {
        answers.failure = describeExit();
    }
    return answers;
}

bool LineProcess::takeAnswers(Answers& answers, size_t count) {
    constexpr qsizetype mostQuoted = 200;
    output_ += process_->readAllStandardOutput();
    qsizetype start = 0;
    for (qsizetype end = 0; answers.failure.empty() && (end = output_.indexOf('\n', start)) >= 0;
         start = end + 1) {
        const QByteArray line = output_.sliced(start, end - start).trimmed();
        if (line.isEmpty()) {
            continue;
        }
        if (!line.startsWith('{')) {
            answers.failure =
                fmt::format("wrote \"{}\" instead of {{\"events\": […]}} (log to standard error)",
                            line.left(mostQuoted).toStdString());
        } else if (answers.lines.size() == count) {
            // There is no telling which of the lines was the extra one.
            answers.lines.clear();
            answers.failure = tooManyAnswers;
        } else {
            answers.lines.push_back(line.toStdString());
        }
    }
    output_.remove(0, start);
    if (answers.failure.empty() && static_cast<size_t>(output_.size()) > limits::recordBytes) {
        answers.failure =
            fmt::format("wrote a line longer than the limit of {} MiB", limits::recordBytes >> 20U);
    }
    return answers.failure.empty() && answers.lines.size() < count;
}

std::string LineProcess::describeExit() const {
    if (process_->state() == QProcess::Running) {
        return fmt::format(
            "gave no answer for {} s (it has to flush after each line; see --resolver-timeout)",
            std::chrono::duration<double>(patience_).count());
    }
    if (process_->error() == QProcess::FailedToStart) {
        return "could not be started: " + process_->errorString().toStdString();
    }
    return process_->exitStatus() == QProcess::CrashExit
               ? "crashed before it had answered"
               : fmt::format("exited with status {} before it had answered", process_->exitCode());
}

} // namespace cascade
