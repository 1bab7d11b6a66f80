#include "tests/support/workspace.h"

#include <QJsonDocument>
#include <QProcess>

#include <stdexcept>

namespace cascade::testing {

QString sourcePath(const QString& relative) { return CASCADE_SOURCE_DIR "/" + relative; }

QString programPath() { return CASCADE_PROGRAM; }

std::vector<QJsonObject> Run::lines() const {
    std::vector<QJsonObject> objects;
    for (const QByteArray& line : QByteArray::fromStdString(out).split('\n')) {
        const QJsonDocument document = QJsonDocument::fromJson(line);
        if (document.isObject()) {
            objects.push_back(document.object());
        } else if (!line.isEmpty()) {
            throw std::runtime_error("not a JSON line: " + line.toStdString());
        }
    }
    return objects;
}

QString Workspace::write(const QString& name, std::string_view content) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(content.data(), std::ssize(content)) != std::ssize(content)) {
        throw std::runtime_error("cannot write " + name.toStdString());
    }
    return path(name);
}

std::string Workspace::read(const QString& name) const {
    QFile file(path(name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + name.toStdString());
    }
    return file.readAll().toStdString();
}

Run Workspace::cascade(const QStringList& arguments, std::string_view input) const {
    return run(programPath(), arguments, input);
}

Run Workspace::shell(const QString& script, const QStringList& arguments, std::string_view input) const {
    return run("/bin/sh", QStringList{"-c", script, programPath()} + arguments, input);
}

Run Workspace::run(const QString& program, const QStringList& arguments, std::string_view input) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    process.write(QByteArray::fromStdString(std::string(input)));
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace cascade::testing
