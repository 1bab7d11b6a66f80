#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include <string>
#include <vector>

namespace cascade::testing {

/// A path in the repository.
QString sourcePath(const QString& relative);
/// The built `cascade`.
QString programPath();

struct Run {
    /// -1 for a crash.
    int status = -1;
    std::string out;
    std::string err;

    /// Standard output as JSON Lines. Throws if a line is not an object.
    std::vector<QJsonObject> lines() const;
};

/// A temporary folder in which the real command runs.
class Workspace {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// Makes the folders on the way, and returns the file's full path.
    QString write(const QString& name, std::string_view content) const;
    std::string read(const QString& name) const;
    Run cascade(const QStringList& arguments, std::string_view input = {}) const;
    /// A script for /bin/sh, in which "$0" is `cascade`.
    Run shell(const QString& script, const QStringList& arguments = {}, std::string_view input = {}) const;
    Run run(const QString& program, const QStringList& arguments, std::string_view input = {}) const;

private:
    QTemporaryDir folder_;
};

} // namespace cascade::testing
