#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QFile>

namespace cascade::testing {

/// What `init` says of the files that come with the program, wherever that is.
class InstalledCopyTest : public QObject {
    Q_OBJECT

    static std::string realPath(const QString& path) {
        return QFileInfo(path).canonicalFilePath().toStdString();
    }

private slots:
    void aBuildNamesItsCheckout() {
        const Workspace space;
        space.write("pubspec.yaml", "name: river\n# sdk: flutter\n");
        const Run run = space.cascade({"init"});
        VERIFY_CONTAINS(run.out, "dependencies:\n  cascade_recorder:\n    path: ");
        VERIFY_CONTAINS(run.out, realPath(sourcePath("recorder/dart")));
        VERIFY_CONTAINS(run.out, realPath(sourcePath("replays/samples")));
    }

    void aMovedCopyNamesThePackageBesideItOrSaysThatThereIsNone() {
        const Workspace space;
        space.write("pubspec.yaml", "name: river\ndependencies:\n  flutter:\n    sdk: flutter\n");
        QDir().mkpath(space.path("tools #2/bin"));
        QVERIFY(QFile::copy(programPath(), space.path("tools #2/bin/cascade")));
        QVERIFY(QFile::link(space.path("tools #2/bin/cascade"), space.path("link")));

        const Run alone = space.run(space.path("link"), {"init"});
        QCOMPARE(alone.status, 0);
        VERIFY_CONTAINS(alone.err, "the Dart package is not in");

        const QString package = "tools #2/share/cascade/dart/flutter";
        space.write(package + "/pubspec.yaml", "name: cascade_flutter\n");
        VERIFY_CONTAINS(space.run(space.path("link"), {"init"}).out,
                        "  cascade_flutter:\n    path: \"" + realPath(space.path(package)) + "\"\n");
    }
};

CASCADE_SUITE(InstalledCopyTest)

} // namespace cascade::testing

#include "installed_copy_test.moc"
