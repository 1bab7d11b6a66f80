#include "app/tasks/options/shipped_files.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace cascade {

std::optional<std::string> shippedPath(const std::string& name) {
    // The program may have been started through a link, and a build folder links to its checkout.
    const QString programs = QFileInfo(QCoreApplication::applicationFilePath()).canonicalPath();
    const QString path =
        QFileInfo(programs + "/../share/cascade/" + QString::fromStdString(name)).canonicalFilePath();
    return path.isEmpty() ? std::nullopt : std::optional(path.toStdString());
}

} // namespace cascade
