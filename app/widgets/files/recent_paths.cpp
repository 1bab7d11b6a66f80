#include "app/widgets/files/recent_paths.h"

#include "app/session/hands/display_text.h"
#include "recorder/input/json_file_kind.h"

#include <QDir>

namespace cascade::gui {
namespace {

const char* recentKey(Recent kind) { return kind == Recent::Files ? "recent" : "recent-projects"; }

} // namespace

QStringList recentPaths(const QSettings& settings, Recent kind) {
    QStringList paths = settings.value(recentKey(kind)).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecent(QSettings& settings, Recent kind, const std::string& path) {
    constexpr int mostRecent = 10;
    if (const QFileInfo file(QString::fromStdString(path));
        file.isNativePath() && (file.isFile() || file.isDir())) {
        QStringList paths = settings.value(recentKey(kind)).toStringList();
        paths.prepend(file.absoluteFilePath());
        paths.removeDuplicates();
        settings.setValue(recentKey(kind), paths.mid(0, mostRecent));
    }
}

QString recentName(const QString& path) {
    const QFileInfo file(path);
    return displayText(
        (file.fileName() == projectFileName ? file.dir() : QDir(path)).dirName().toStdString());
}

} // namespace cascade::gui
