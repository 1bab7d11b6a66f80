#include "app/gui/options.h"
#include "app/tasks/options/shipped_files.h"
#include "app/widgets/files/opening.h"
#include "app/widgets/files/work_memory.h"
#include "app/widgets/shell/main_window.h"
#include "app/widgets/shell/pictures.h"
#include "model/text/spelling.h"
#include "recorder/files/read_file.h"

#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QPainter>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdlib>
#include <iostream>

namespace cascade::gui {
namespace {

int failWith(const std::string& message) {
    std::cerr << "cascade-gui: " << printable(message) << '\n';
    return troubleStatus;
}

/// The window, with the dialog that an action may have opened.
QImage pictureOf(MainWindow& window) {
    QImage picture = window.grab().toImage();
    for (QDialog* dialog : window.findChildren<QDialog*>()) {
        if (!dialog->isVisible()) {
            continue;
        }
        QPainter painter(&picture);
        painter.fillRect(window.rect(), QColor(0, 0, 0, 90));
        painter.drawPixmap(window.rect().center() - dialog->rect().center(), dialog->grab());
    }
    return picture;
}

int saveScreenshot(MainWindow& window, const Options& options) {
    if (const auto saved = savePicture(pictureOf(window), QString::fromStdString(options.screenshot));
        !saved) {
        return failWith(saved.error().text());
    }
    const auto& problems = window.session().hands().problems();
    if (const auto error = std::find_if(problems.begin(), problems.end(), std::mem_fn(&Problem::isError));
        error != problems.end()) {
        return failWith(error->text());
    }
    return window.lastError() ? failWith(window.lastError()->text()) : 0;
}

/// Runs each --action and then --screenshot, each once all background work is done.
void runScript(MainWindow& window, const Options& options) {
    constexpr int pollMs = 15;
    constexpr int idlePollsNeeded = 4;
    auto* poll = new QTimer(&window);
    QObject::connect(
        poll, &QTimer::timeout, poll, [&window, &options, poll, next = size_t{0}, idle = 0]() mutable {
            idle = window.session().busy() ? 0 : idle + 1;
            if (idle < idlePollsNeeded) {
                return;
            }
            idle = 0;
            if (next < options.actions.size()) {
                const std::string& name = options.actions[next++];
                QAction* action = window.action(QString::fromStdString(name));
                if (action->isEnabled()) {
                    // Queued, since an action may open a dialog and not return until that closes.
                    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
                } else {
                    window.complain({.cause = "the action \"" + name + "\" has nothing to work on"});
                }
                return;
            }
            poll->stop();
            if (!options.screenshot.empty()) {
                QCoreApplication::exit(saveScreenshot(window, options));
            }
        });
    poll->start(pollMs);
}

void openAsAsked(MainWindow& window, Options options) {
    if (options.screenshot.empty()) {
        offerRulesetAmong(window, options.paths);
    }
    window.session().hands().setFit(options.fit);
    window.session().open(options.paths, options.hand, options.event ? atEvent(*options.event) : RowChoice());
}

int runWindow(const Options& options) {
    // A screenshot neither depends on the user's settings nor changes them.
    std::optional<QTemporaryDir> scratch;
    const auto settings =
        options.screenshot.empty()
            ? std::make_unique<QSettings>("cascade", "cascade-gui")
            : std::make_unique<QSettings>(scratch.emplace().filePath("settings.ini"), QSettings::IniFormat);
    applyTheme(options.theme.value_or(static_cast<Theme>(settings->value("theme").toInt())));
    MainWindow window(*settings, options.size.isValid() || !scratch ? options.size : QSize(1440, 860));
    for (const std::string& name : options.actions) {
        if (window.action(QString::fromStdString(name)) == nullptr) {
            std::string known;
            for (const ActionBook::Entry& entry : window.actionBook().entries()) {
                known += " " + entry.spec.name.toStdString();
            }
            return failWith("there is no action \"" + name + "\"; there are:" + known);
        }
    }
    options.resumes ? resumeWork(window, options.fit.projectPath) : openAsAsked(window, options);
    window.show();
    runScript(window, options);
    const int status = QApplication::exec();
    const auto isPipe = [](const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        return path == standardInput || (file.exists() && !file.isFile() && !file.isDir());
    };
    if (std::any_of(options.paths.begin(), options.paths.end(), isPipe)) {
        window.session().jobs().setWayOut([&settings, status] {
            settings->sync();
            std::_Exit(status);
        });
    }
    return status;
}

/// Only the archive brings fonts. Qt starts Fontconfig when it first needs one.
void addShippedFonts() {
    const auto settings = shippedPath("fonts/fonts.conf");
    if (settings && qEnvironmentVariableIsEmpty("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QByteArray::fromStdString(*settings));
    }
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

} // namespace
} // namespace cascade::gui

int main(int argc, char** argv) {
    using namespace cascade::gui;
    const auto options = parseOptions(argc, argv);
    if (!options) {
        return options.error();
    }
    if (!hasDisplay()) {
        if (options->screenshot.empty()) {
            return failWith("there is no display; `cascade check` needs none, nor does --screenshot");
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    int qtArgc = 1;
    const QApplication application(qtArgc, argv);
    addShippedFonts();
    QApplication::setApplicationName("Cascade");
    QApplication::setDesktopFileName("cascade");
    return runWindow(*options);
}
