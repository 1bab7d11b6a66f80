#pragma once

#include "recorder/game/shell_command.h"

#include <QThread>

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

class QProcess;

namespace cascade {

constexpr std::string_view tooManyAnswers = "gave more answers than it was given specs";

/// One long-lived child that answers each line with a line of JSON. It lives on a thread of its own,
/// which writes and reads at once, so neither side can wait for the other for ever.
class LineProcess {
public:
    struct Answers {
        std::vector<std::string> lines;
        /// Why there are fewer lines than were asked for, as the end of a sentence about the child.
        std::string failure;
    };

    /// `command` is run by the shell, at the first question.
    LineProcess(ShellCommand command, std::chrono::milliseconds patience);
    LineProcess(const LineProcess&) = delete;
    LineProcess& operator=(const LineProcess&) = delete;
    ~LineProcess();

    /// These may be called from any threads, and are served in turn. After a failure, that is all that is
    /// answered.
    Answers ask(const std::string& lines, size_t count);
    /// Ends the child's input, and hears it out.
    bool hasMoreAnswers();
    /// Ends the child, and gives the last of its standard error.
    std::string stop();
    /// From now on a child that is quick to start is ended between questions, so that its file can be
    /// rebuilt.
    void endWhenIdle() { endsWhenIdle_ = true; }

private:
    /// Runs `job` on the thread, and waits. One follows another at once, so that the child is not left idle.
    void inTurn(const std::function<void()>& job);
    void enqueue(std::packaged_task<void()> job);
    void endIfLeftIdle();
    void start();
    void end(std::chrono::milliseconds grace);
    Answers exchange(const std::string& lines, size_t count);
    /// False once there is no point in waiting for more.
    bool takeAnswers(Answers& answers, size_t count);
    std::string describeExit() const;

    ShellCommand command_;
    std::chrono::milliseconds patience_;
    QThread thread_;
    QObject context_;
    std::deque<std::packaged_task<void()>> jobs_;
    std::string failure_;
    std::unique_ptr<QProcess> process_;
    QByteArray output_;
    QByteArray errorTail_;
    std::atomic<bool> endsWhenIdle_ = false;
    /// None until its first answer.
    std::optional<bool> startsQuickly_;
    uint64_t exchanges_ = 0;
};

} // namespace cascade
