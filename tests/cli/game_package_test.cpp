#include "tests/support/example_game.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

namespace cascade::testing {

/// A game's own Dart package, with the files that `init` writes into it.
class GamePackageTest : public QObject {
    Q_OBJECT

    /// What the first group of `pattern` matches on a page of the manual.
    static QString fromManual(const QString& page, const QString& pattern) {
        QFile file(sourcePath("docs/" + page));
        const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
            .match(text)
            .captured(1);
    }

    /// With $1 as `dart`, and a Flutter SDK that has no more than pub asks for.
    static Run inGame(const Workspace& space, const QString& script) {
        return space.run("env",
                         {"FLUTTER_ROOT=" + space.path("flutter"), "PUB_CACHE=" + space.path("cache"),
                          "XDG_CONFIG_HOME=" + space.path("config"), "/bin/sh", "-ec", "cd game; " + script,
                          programPath(), dartProgram(), sourcePath("recorder/dart")});
    }

    static void writePubspec(const Workspace& space, const QString& folder, const std::string& name,
                             const std::string& rest = "") {
        space.write(folder + "/pubspec.yaml", "name: " + name + "\nenvironment:\n  sdk: ^3.8.0\n" + rest);
    }

private slots:
    void initImportsTheGameByItsPackageName() {
        const Workspace space;
        space.write("game/pubspec.yaml", "\xEF\xBB\xBF# name: not_this\r\nname: 'dead_hand' # ours\r\n");
        QCOMPARE(inGame(space, "\"$0\" init").err, "");
        for (const QString file : {"cascade_resolver.dart", "cascade_test.dart.mustache"}) {
            VERIFY_CONTAINS(space.read("game/tool/" + file),
                            "import 'package:dead_hand/cascade_adapter.dart';");
        }
        VERIFY_CONTAINS(inGame(space, "rm -f pubspec.yaml; \"$0\" init").err,
                        "no pubspec.yaml here names your game");
    }

    void aFlutterGameFollowsTheManualFromPubToItsResolver() {
        if (dartProgram().isEmpty()) {
            QSKIP("no Dart was found; see tools/dart-sdk");
        }
        const Workspace space;
        writePubspec(space, "flutter/packages/flutter", "flutter");
        space.write("flutter/version", "3.32.0");
        space.write("flutter/bin/cache/flutter.version.json", R"({"flutterVersion": "3.32.0"})");
        writePubspec(space, "hooked", "hooked");
        space.write("hooked/hook/build.dart", "void main() {}");
        const QString byGit = fromManual("flutter.md", "```yaml\n(dependencies:[^`]*git:[^`]*)```");
        writePubspec(
            space, "game", "dead_hand",
            QString(byGit).replace("REPOSITORY", "file://" + space.path("repository")).toStdString() +
                "  hooked: {path: ../hooked}\n");
        // The adapter hands the game's own type, imported by path, to code that imports it by package.
        space.write("game/lib/hand.dart", "class Hand {}");
        space.write("game/lib/scoring.dart",
                    "import 'package:dead_hand/hand.dart'; int score(Hand hand) => 7;");
        space.write("game/lib/cascade_adapter.dart", R"(
            import 'package:cascade_recorder/cascade_recorder.dart';
            import 'hand.dart';
            import 'scoring.dart';
            Iterable<CascadeEvent> resolveSpec(CascadeSpec spec) =>
                [CascadeEvent(CascadeEventType.finalScore, score: score(Hand()))];)");
        const QString bisected = fromManual("goldens.md", R"(git bisect run sh -c 'dart compile exe (\S+))");
        const Run run = inGame(space, R"(
            mkdir -p ../repository/recorder
            cp -R "$2" ../repository/recorder
            (cd ../repository; git init; git add .; git -c user.name=a -c user.email=a@example.org commit -m a) >&2
            "$0" init >&2
            "$1" pub get >&2
            "$1" compile exe )" + bisected +
                                          R"( -o resolver >&2
            echo '{"cards": ["KS"]}' | ./resolver)");
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE(run.lines().at(0).value("events")[0]["score"], 7);
    }
};

CASCADE_SUITE(GamePackageTest)

} // namespace cascade::testing

#include "game_package_test.moc"
