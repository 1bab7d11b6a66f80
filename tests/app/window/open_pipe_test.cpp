#include "tests/app/support/window_driver.h"

#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <linux/input.h>
#include <unistd.h>
#endif

using namespace cascade;
using namespace cascade::testing;

class OpenPipeTest : public QObject {
    Q_OBJECT
private slots:
    void closingTheWindowEndsTheProgramThoughItsInputStaysOpen() {
#ifdef Q_OS_LINUX
        // With no display, the real program gets its keys as from a keyboard device, which here is a pipe.
        const Workspace files;
        std::array<int, 2> ends{};
        QCOMPARE(pipe(ends.data()), 0);
        const auto closeTheReadEnd = qScopeGuard([&] { close(ends[0]); });
        QFile keyboard;
        QVERIFY(keyboard.open(ends[1], QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        // Given a path outside /dev, Qt would look for real keyboards instead.
        environment.insert("QT_QPA_GENERIC_PLUGINS", QString("evdevkeyboard:/dev/fd/%1").arg(ends[0]));
        environment.insert("XDG_CONFIG_HOME", files.path("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(files.path());
        program.start(CASCADE_GUI_PROGRAM, {"-"});
        // More than a pipe holds, so once it is all written, the program is reading.
        program.write(QByteArray::fromStdString(jsonLines(std::vector(100, namedHand("a")))));
        constexpr int patienceMs = 60'000;
        QVERIFY(QTest::qWaitFor([&] { return program.bytesToWrite() == 0; }, patienceMs));

        // Again and again, since keys are lost until the window is active.
        const auto quits = [&] {
            for (const auto& [key, down] : {std::pair<uint16_t, int>{KEY_LEFTCTRL, 1},
                                            {KEY_Q, 1},
                                            {KEY_Q, 0},
                                            { KEY_LEFTCTRL,
                                              0 }}) {
                const input_event event{.type = EV_KEY, .code = key, .value = down};
                keyboard.write(reinterpret_cast<const char*>(&event), sizeof event);
            }
            constexpr int betweenTriesMs = 250;
            return program.state() == QProcess::NotRunning || program.waitForFinished(betweenTriesMs);
        };
        QVERIFY(QTest::qWaitFor(quits, patienceMs));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
        VERIFY_CONTAINS(files.read("config/cascade/cascade-gui.conf"), "geometry");
#else
        QSKIP("it needs Linux's keyboard devices");
#endif
    }
};

CASCADE_SUITE(OpenPipeTest)
#include "open_pipe_test.moc"
