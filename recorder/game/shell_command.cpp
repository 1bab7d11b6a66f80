#include "recorder/game/shell_command.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cascade {
namespace {

/// A word as the shell would pass it on, as far as a path needs.
QString unquotedWord(QString word) {
    static const QRegularExpression variable(R"(\$\{?(\w+)\}?)");
    static const QRegularExpression quoting(R"(\\(.)|['"])");
    const QString written = word;
    for (const QRegularExpressionMatch& use : variable.globalMatch(written)) {
        word.replace(use.captured(), qEnvironmentVariable(use.captured(1).toUtf8().constData()));
    }
    word.replace(quoting, R"(\1)");
    return word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word;
}

} // namespace

std::vector<std::string> filesNamedBy(const ShellCommand& command) {
    static const QRegularExpression token(R"((?:'[^']*'|"[^"]*"|\\.|[^\s;&|<>()=])+|[;&|>(\n])");
    QDir folder(QString::fromStdString(command.folder));
    std::vector<std::string> files;
    QString program;
    QString previous;
    for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromStdString(command.text))) {
        const QString word = unquotedWord(match.captured());
        if (QStringList{";", "&", "|", "(", "\n"}.contains(word)) {
            program.clear();
        } else if (program == "cd") {
            folder.setPath(folder.absoluteFilePath(word));
        } else if (word != ">" && previous != ">" && !word.isEmpty()) {
            const QString onPath =
                program.isEmpty() && !word.contains('/') ? QStandardPaths::findExecutable(word) : "";
            const QFileInfo file(onPath.isEmpty() ? folder.absoluteFilePath(word) : onPath);
            const bool written = program == "tee" || program == "touch" || file.suffix() == "log";
            const bool yetToBeMade = !file.exists() && (word.contains('/') || word.contains('.'));
            if (!written && (file.isFile() || yetToBeMade)) {
                files.push_back(QDir::cleanPath(file.filePath()).toStdString());
            }
            program = program.isEmpty() ? word : program;
        }
        previous = word;
    }
    return files;
}

} // namespace cascade
