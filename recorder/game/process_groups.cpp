#include "recorder/game/process_groups.h"

#include <QProcess>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

namespace cascade {
namespace {

/// Not a container that grows, since a signal handler reads it.
std::array<std::atomic<int64_t>, 64> liveGroups;

void replaceGroup(int64_t from, int64_t to) {
    for (std::atomic<int64_t>& slot : liveGroups) {
        if (int64_t expected = from; slot.compare_exchange_strong(expected, to)) {
            return;
        }
    }
}

void endGroupsAndDie(int number) {
    for (const std::atomic<int64_t>& group : liveGroups) {
        endGroup(group);
    }
    std::ignore = std::signal(number, SIG_DFL);
    std::ignore = std::raise(number);
}

void endGroupOnSignals(int64_t group) {
    replaceGroup(0, group);
    for (const int number : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
        struct sigaction current {};
        if (sigaction(number, nullptr, &current) == 0 && current.sa_handler == SIG_DFL) {
            std::ignore = std::signal(number, endGroupsAndDie);
        }
    }
}

} // namespace

int64_t startInOwnGroup(QProcess& process, const ShellCommand& command) {
    process.setWorkingDirectory(QString::fromStdString(command.folder));
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start("/bin/sh", {"-c", QString::fromStdString(command.text)});
    const int64_t group = process.processId();
    if (group > 0) {
        endGroupOnSignals(group);
    }
    return group;
}

void forgetGroup(int64_t group) { replaceGroup(group, 0); }

void endGroup(int64_t group) {
    if (group > 0) {
        kill(static_cast<pid_t>(-group), SIGKILL);
    }
}

} // namespace cascade
