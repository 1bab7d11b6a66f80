#pragma once

#include <QSettings>

namespace cascade::gui {

enum class Recent : uint8_t { Files, Projects };

/// Those that are still there, the latest first.
QStringList recentPaths(const QSettings& settings, Recent kind);
/// A stream or a built-in sample is passed over.
void noteRecent(QSettings& settings, Recent kind, const std::string& path);

/// What a recent path is called: a file's name, or a project's folder's.
QString recentName(const QString& path);

} // namespace cascade::gui
