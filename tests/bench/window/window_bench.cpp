// Opens a file in the real window and prints, as JSON, how soon its first hand is painted and how long
// a step, a frame of playback, a jump and a what-if edit take until they are painted, while loading and
// afterwards.
#include "app/session/playback/playback.h"
#include "app/session/what_if/what_if.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <iostream>
#include <random>

namespace cascade::gui {
namespace {

class Stopwatch {
public:
    explicit Stopwatch(Session& session) : session_(session) {
        session.playback().setClock([this] { return clockMs_; });
    }

    void round() {
        Cursor& cursor = session_.cursor();
        const auto target = static_cast<HandIndex>(random_() % session_.hands().store().size());
        const CheckedHandPtr before = cursor.shared();
        if (cursor.index() == target) {
            return;
        }
        time("jump", [&] {
            cursor.goTo(target);
            while (cursor.shared() == before) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
        // A hand that does not score has one row, and nothing to step through or to edit.
        if (cursor.timeline().rows.size() < 2) {
            return;
        }
        time("step", [&] { cursor.setRow(cursor.row() > 0 ? cursor.row() - 1 : 1); });
        Playback& playback = session_.playback();
        playback.play();
        time("frame", [&] {
            clockMs_ += 100;
            playback.tick();
        });
        playback.pause();
        time("edit", [&] {
            std::ignore = session_.whatIf().edit([](Draft& draft) {
                ++draft.spec.hitCount;
                return Edited();
            });
        });
    }

    QJsonObject result() {
        QJsonObject all;
        for (auto& [name, times] : times_) {
            std::sort(times.begin(), times.end());
            all[name] = QJsonObject{{"count", static_cast<int>(times.size())},
                                    {"median", times[times.size() / 2]},
                                    {"p95", times[times.size() * 95 / 100]}};
        }
        return all;
    }

private:
    void time(const QString& name, const std::function<void()>& act) {
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        act();
        // The first pass lays out, the second paints what that moved.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times_[name].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    Session& session_;
    double clockMs_ = 0;
    std::mt19937 random_{1};
    std::map<QString, std::vector<double>> times_;
};

} // namespace
} // namespace cascade::gui

int main(int argc, char** argv) {
    using namespace cascade::gui;
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    QSettings settings(scratch.filePath("settings.ini"), QSettings::IniFormat);
    applyTheme(Theme::Light);
    MainWindow window(settings, QSize(1280, 720));
    Session& session = window.session();
    session.open({argv + 1, argv + argc});
    window.show();
    while (session.cursor().hand() == nullptr && session.busy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (session.hands().store().size() < 2) {
        std::cerr << "usage: window_bench FILE, with many hands in it\n";
        return 2;
    }
    QCoreApplication::processEvents();
    QJsonObject result{{"firstHandMs", sinceStart.elapsed()}};

    Stopwatch whileLoading(session);
    while (session.hands().loading()) {
        whileLoading.round();
    }
    result["loadedMs"] = sinceStart.elapsed();
    result["loading"] = whileLoading.result();
    Stopwatch afterwards(session);
    for (int i = 0; i < 200; ++i) {
        afterwards.round();
    }
    result["loaded"] = afterwards.result();
    std::cout << QJsonDocument(result).toJson(QJsonDocument::Compact).toStdString() << '\n';
}
