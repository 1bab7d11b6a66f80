#include "tests/support/example_game.h"

#include <QDirIterator>
#include <QLockFile>
#include <QUrl>

#include <stdexcept>

namespace cascade::testing {
namespace {

bool isNewerThanDartSources(const QFileInfo& program) {
    QDirIterator sources(sourcePath("recorder/dart"), {"*.dart"}, QDir::Files, QDirIterator::Subdirectories);
    while (sources.hasNext()) {
        if (sources.nextFileInfo().lastModified() > program.lastModified()) {
            return false;
        }
    }
    return program.exists();
}

/// Lets Dart find our two packages without `dart pub get`, which would write into the checkout.
QString dartPackagesOption(const Workspace& scratch) {
    const auto package = [](const QString& name, const QString& folder) {
        return QString(R"({"name": "%1", "rootUri": "%2", "packageUri": "lib/", "languageVersion": "3.8"})")
            .arg(name, QUrl::fromLocalFile(sourcePath(folder)).toString(QUrl::FullyEncoded));
    };
    const QString config = QString(R"({"configVersion": 2, "packages": [%1, %2]})")
                               .arg(package("cascade_recorder", "recorder/dart/"),
                                    package("example_game", "recorder/dart/example/"));
    return "--packages=" + scratch.write("package_config.json", config.toStdString());
}

void compileGame(const QString& dart, const QString& program) {
    const Workspace scratch;
    const Run run = scratch.run(dart, {"compile", "exe", dartPackagesOption(scratch),
                                       sourcePath("recorder/dart/example/bin/game.dart"), "-o", program});
    if (run.status != 0) {
        throw std::runtime_error("the example game does not compile: " + run.out + run.err);
    }
}

} // namespace

QString dartProgram() {
    static const QString found =
        QString::fromStdString(Workspace().run(sourcePath("tools/dart-sdk"), {}).out).trimmed();
    return found;
}

QString exampleGame() {
    if (dartProgram().isEmpty()) {
        return qEnvironmentVariableIsEmpty("CI") ? QString() : throw std::runtime_error("CI needs Dart");
    }
    QString program = QDir::cleanPath(QFileInfo(programPath()).path() + "/../tests/example-game.exe");
    QLockFile lock(program + ".lock");
    lock.setStaleLockTime(0);
    lock.lock();
    if (!isNewerThanDartSources(QFileInfo(program))) {
        compileGame(dartProgram(), program);
    }
    return program;
}

QString exampleResolver(const QString& faults) {
    return "'" + exampleGame() + "' resolve" + (faults.isEmpty() ? "" : " --faults " + faults);
}

Run runExportedTest(const std::string& code, const QString& faults) {
    const Workspace scratch;
    return scratch.run("env", {"GAME_FAULTS=" + faults, dartProgram(), dartPackagesOption(scratch),
                               scratch.write("exported.dart", code)});
}

} // namespace cascade::testing
