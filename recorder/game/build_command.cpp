#include "recorder/game/build_command.h"

#include "model/text/spelling.h"
#include "recorder/game/process_groups.h"

#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>

namespace cascade {
namespace {

std::string asPlainLines(const QByteArray& output) {
    static const QRegularExpression colourOrReturn(R"(\x1b\[[0-9;?]*[A-Za-z]|\r)");
    QString text = QString::fromUtf8(output).remove(colourOrReturn).replace('\t', "    ");
    while (text.endsWith('\n')) {
        text.chop(1);
    }
    std::string lines;
    for (const QString& line : text.split('\n')) {
        lines += (lines.empty() ? "" : "\n") + printable(line.toStdString());
    }
    return lines;
}

} // namespace

std::optional<BuildFailure> runBuild(const ShellCommand& command, const std::atomic<bool>& cancelled) {
    constexpr int glanceMs = 50;
    constexpr qsizetype mostKept = 65536;
    QProcess build;
    build.setProcessChannelMode(QProcess::MergedChannels);
    build.setStandardInputFile(QProcess::nullDevice());
    const int64_t group = startInOwnGroup(build, command);
    QByteArray output;
    do {
        if (cancelled) {
            endGroup(group);
        }
        build.waitForFinished(glanceMs);
        output = (output + build.readAll()).right(mostKept);
    } while (build.state() != QProcess::NotRunning);
    // What it leaves running, such as a compiler's daemon, is meant to stay.
    forgetGroup(group);
    if (build.error() == QProcess::FailedToStart) {
        return BuildFailure{"could not be started", printable(build.errorString().toStdString())};
    }
    if (build.exitStatus() == QProcess::CrashExit) {
        return BuildFailure{"crashed", asPlainLines(output)};
    }
    if (build.exitCode() != 0) {
        return BuildFailure{fmt::format("exited with status {}", build.exitCode()), asPlainLines(output)};
    }
    return std::nullopt;
}

} // namespace cascade
