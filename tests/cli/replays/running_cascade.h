#pragma once

#include "tests/support/replays.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace cascade::testing {

/// A `cascade` that a test talks to while it runs.
class RunningCascade {
public:
    RunningCascade(const Workspace& space, const QStringList& arguments) {
        process.setWorkingDirectory(space.path());
        process.start(programPath(), arguments);
    }

    void send(const std::string& text) {
        process.write(QByteArray::fromStdString(text));
        while (process.waitForBytesWritten(-1)) {
        }
    }

    /// Waits until standard error matches, and gives the first group.
    QString awaitRemark(const QString& pattern) {
        process.setReadChannel(QProcess::StandardError);
        const QRegularExpression wanted(pattern);
        while (!(remarks_ += process.readAll()).contains(wanted)) {
            if (!process.waitForReadyRead(-1)) {
                throw std::runtime_error("cascade ended with: " + remarks_.toStdString());
            }
        }
        return wanted.match(remarks_).captured(1);
    }

    /// Waits until standard output holds `text`.
    void awaitOutput(const QByteArray& text) {
        process.setReadChannel(QProcess::StandardOutput);
        while (!process.peek(process.bytesAvailable()).contains(text)) {
            if (!process.waitForReadyRead(-1)) {
                throw std::runtime_error("cascade ended without printing " + text.toStdString());
            }
        }
    }

    quint16 awaitPort() { return awaitRemark("Listening on 127.0.0.1:(\\d+)\\.").toUShort(); }

    /// As Ctrl-C would.
    Run stop() {
        process.terminate();
        return finish();
    }

    /// Ends its input, and waits for it.
    Run finish() {
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(),
                (remarks_ + process.readAllStandardError()).toStdString()};
    }

    QProcess process;

private:
    QString remarks_;
};

inline QStringList filesIn(const Workspace& space) {
    return QDir(space.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace cascade::testing
