#include "app/widgets/playback/desktop_motion.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace cascade::gui {
namespace {

bool switchedOff(const QString& file, const char* key) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    const QString value = QSettings(folder + "/" + file, QSettings::IniFormat).value(key).toString();
    return value == "0" || value == "false";
}

} // namespace

void ifDesktopReducesMotion(QObject* owner, const std::function<void()>& reduce) {
    if (switchedOff("kdeglobals", "KDE/AnimationDurationFactor") ||
        switchedOff("gtk-3.0/settings.ini", "Settings/gtk-enable-animations") ||
        switchedOff("gtk-4.0/settings.ini", "Settings/gtk-enable-animations")) {
        reduce();
    } else if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME")) {
        // GNOME keeps its settings in a database.
        auto* asking = new QProcess(owner);
        QObject::connect(asking, &QProcess::finished, owner, [asking, reduce] {
            if (asking->readAllStandardOutput().trimmed() == "false") {
                reduce();
            }
        });
        asking->start("gsettings", {"get", "org.gnome.desktop.interface", "enable-animations"});
    }
}

} // namespace cascade::gui
