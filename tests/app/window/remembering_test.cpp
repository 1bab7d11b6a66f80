#include "app/widgets/files/opening.h"
#include "app/widgets/files/work_memory.h"
#include "tests/app/support/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>

using namespace cascade;
using namespace cascade::testing;

class RememberingTest : public QObject {
    Q_OBJECT

    static constexpr auto startsFromOne = R"({"name": "from one", "conventions": {"startMult": 1}})";

    static void comeBack(WindowDriver& app, const QString& project = {}) {
        app.restart();
        gui::resumeWork(app.window(), project.toStdString());
        app.settle();
    }
    static void openByDialog(WindowDriver& app, const QString& path) {
        app.chooseInNextDialog(path);
        app.press("Ctrl+O");
    }
    static void setOption(WindowDriver& app, const QString& field, const QString& text) {
        app.press("Ctrl+,");
        app.click(QApplication::activeModalWidget()->findChild<QLineEdit*>(field));
        app.press("Ctrl+A");
        app.type(text);
        app.press("Return");
    }
    /// A resolver that scores 77, and leaves the file `ran` beside itself.
    static QString gameScoring77(WindowDriver& app) {
        return "sh " + app.files.write("game.sh",
                                       "touch \"$(dirname \"$0\")/ran\"; while read -r spec; do "
                                       R"(echo '{"events": [{"type": "FinalScore", "score": 77}]}'; done)");
    }
    static std::string projectRunning(const QString& command) {
        return QJsonDocument(QJsonObject{{"resolver", command}}).toJson().toStdString();
    }
    static bool asks(WindowDriver& app) {
        const auto* dialog = app.window().findChild<QDialog*>("resolver-approval");
        return dialog != nullptr && dialog->isVisible();
    }

private slots:
    void itComesBackWithItsFilesRulesPageHandAndEvent() {
        WindowDriver app;
        app.openHands({laggingUiHand("a"), namedHand("b"), namedHand("c")});
        setOption(app, "fit-rules", app.files.write("r.json", startsFromOne));
        app.clickRow(app.find<QAbstractItemView>("hand-list"), 1);
        app.press("Alt+A");
        app.cursor().setRow(4);
        app.trigger("page-overview");
        app.restart();
        app.files.write("hands.jsonl", jsonLines({namedHand("new"), laggingUiHand("a"), namedHand("b")}));
        gui::resumeWork(app.window());
        app.settle();
        QCOMPARE(app.window().currentPage(), "overview");
        QCOMPARE(app.handName(), "b");
        QCOMPARE(app.cursor().row(), 4);
        VERIFY_CONTAINS(app.text("rules-in-use"), "from one");
    }

    void whatHasGoneSinceIsSaidAndTheRestOpens() {
        WindowDriver app;
        app.open({app.files.write("a.jsonl", jsonLines({namedHand("a")})),
                  app.files.write("b.jsonl", jsonLines({namedHand("b")}))});
        setOption(app, "fit-rules", app.files.write("r.json", startsFromOne));
        app.restart();
        QVERIFY(QFile::remove(app.files.path("a.jsonl")));
        gui::resumeWork(app.window());
        app.settle();
        VERIFY_CONTAINS(app.text("complaint"), "a.jsonl: was open last time");
        QCOMPARE(app.handName(), "b");

        app.restart();
        QVERIFY(QFile::remove(app.files.path("r.json")));
        gui::resumeWork(app.window());
        app.settle();
        VERIFY_CONTAINS(app.text("complaint"), "r.json");
        VERIFY_CONTAINS(app.text("complaint"), "not in use");
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Agrees);
    }

    void aSavedProjectGivesTheCommandLineTheSameVerdicts() {
        WindowDriver app;
        std::string lines = jsonLines({namedHand("a"), namedHand("b")});
        lines = QString::fromStdString(lines).replace("\"cards\"", "\"held\"").toStdString();
        const QString hands = app.files.write("h.jsonl", lines);
        setOption(app, "fit-map", app.files.write("fit/map.json", R"({"fields": {"spec.held": "cards"}})"));
        setOption(app, "fit-rules", app.files.write("fit/r.json", startsFromOne));
        openByDialog(app, hands);
        app.chooseInNextDialog(app.files.path("cascade.json"));
        app.trigger("save-project");
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(app.files.read("cascade.json"))).object(),
                 (QJsonObject{{"map", "fit/map.json"}, {"rules", "fit/r.json"}}));
        VERIFY_CONTAINS(app.text("tally"), "2 diverge");
        const Run check = app.files.cascade({"check", "h.jsonl"});
        VERIFY_CONTAINS(check.out + check.err, app.text("tally"));
    }

    void savingKeepsOtherMembersAndReplacesOnlyAProject() {
        WindowDriver app;
        openByDialog(app, app.files.write("cascade.json", R"({"$note": "ours", "strictTiming": true})"));
        setOption(app, "fit-rules", app.files.write("r.json", startsFromOne));
        app.trigger("save-project");
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(app.files.read("cascade.json"))).object(),
                 (QJsonObject{{"$note", "ours"}, {"rules", "r.json"}, {"strict-timing", true}}));
        app.onNextDialog([&](QWidget* dialog) {
            static_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(app.files.path("r.json"));
            static_cast<QDialog*>(dialog)->accept();
        });
        app.trigger("save-project-as");
        VERIFY_CONTAINS(app.text("complaint"), "is not a project file");
        QCOMPARE(app.files.read("r.json"), startsFromOne);
    }

    void eachProjectHasItsOwnFilesAndIsReadAsItIsNow() {
        WindowDriver app;
        const QString first = app.files.write("one/cascade.json", "{}");
        openByDialog(app, first);
        app.openHands({namedHand("of one")}, "one.jsonl");
        openByDialog(app, app.files.write("two/cascade.json", "{}"));
        app.openHands({namedHand("of two")}, "two.jsonl");
        app.files.write("two/cascade.json", R"({"exact": true})");
        comeBack(app);
        QCOMPARE(app.handName(), "of two");
        QVERIFY(app.session().hands().fit().compare.exact);
        comeBack(app, app.files.path("one/cascade.json"));
        QCOMPARE(app.handName(), "of one");

        app.restart();
        QCOMPARE(app.find<QWidget>("welcome-project-1")->accessibleName(), "two");
        app.click("welcome-project-1");
        QCOMPARE(app.handName(), "of two");
        app.trigger("close-project");
        app.click("welcome-file-1");
        QCOMPARE(app.handName(), "of one");
        QVERIFY(!app.session().hands().fit().compare.exact);
    }

    void aRememberedResolverRunsOnlyIfThatCommandWasApproved() {
        WindowDriver app;
        const QString game = gameScoring77(app);
        const auto expectAQuestion = [&] {
            QFile::remove(app.files.path("ran"));
            gui::resumeWork(app.window());
            app.settle();
            return asks(app) && app.cursor().hand()->score() == 3497 && !QFile::exists(app.files.path("ran"));
        };
        openByDialog(app, app.files.write("cascade.json", projectRunning(game)));
        QVERIFY(asks(app));
        app.press("Escape");
        app.openHands({namedHand("a")});
        app.trigger("save-project");
        app.restart();
        QVERIFY(expectAQuestion());
        app.click(app.find<QDialog>("resolver-approval")->findChild<QWidget*>("allow-resolver"));
        comeBack(app);
        QVERIFY(!asks(app));
        QCOMPARE(app.cursor().hand()->score(), 77);

        app.restart();
        app.files.write("cascade.json", projectRunning(game + " changed"));
        QVERIFY(expectAQuestion());
        app.press("Escape");

        // As --resolver and --project give one: for that run alone.
        app.session().hands().setFit({.resolverCommand = game.toStdString() + " once"});
        app.settle();
        app.restart();
        QVERIFY(expectAQuestion());
    }

    void aTypedResolverComesBackWithoutAQuestion() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        setOption(app, "fit-resolver", gameScoring77(app));
        comeBack(app);
        QVERIFY(!asks(app));
        QCOMPARE(app.cursor().hand()->score(), 77);
    }

    void aRulesetIsOfferedAsTheRules() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        const QString rules = app.files.write("r.json", startsFromOne);
        openByDialog(app, rules);
        app.press("Escape");
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Agrees);
        openByDialog(app, rules);
        app.press("Return");
        QCOMPARE(app.handName(), "a");
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Diverged);
    }

    void aWrongFileSaysWhatItIsAndTheOpenHandsStay() {
        WindowDriver app;
        app.openHands({namedHand("kept")});
        QVERIFY(QImage(4, 4, QImage::Format_Mono).save(app.files.path("shot.png")));
        app.files.write("empty/readme.md", "nothing");
        for (const auto& [path, words] :
             {std::pair{app.files.path("shot.png"), "PNG"},
              {app.files.write("map.json", R"({"fields": {"roundId": "id"}})"),
               "field map, not hands; choose it with Game Settings › Field map"},
              {app.files.write("hands.cascade-notes", "{}"), "triage notes"},
              {app.files.write("package.json", R"({"name": "x", "version": "1"})"), "JSON, but no hands"},
              {app.files.write("notes.txt", "Dear team,\nthe score was wrong.\n"), "holds no hands"},
              {app.files.write("blank.jsonl", "\n"), "is empty"},
              {app.files.path("empty"), "holds no files of hands"},
              {app.files.write("run.zip", "PK\x03\x04"), "unpack it first"},
              {app.files.path("absent.jsonl"), "absent.jsonl"}}) {
            gui::openInWindow(app.window(), {path});
            app.settle();
            VERIFY_CONTAINS(app.text("complaint"), words);
            QCOMPARE(app.handName(), "kept");
        }
        for (const std::string& hands :
             {std::string(R"({"id": "x", "spec": {"cards": ["ZZ"]}})"),
              jsonLines({namedHand("cut short")}).substr(0, 200), "oops\n" + jsonLines({namedHand("x")})}) {
            app.openHands({namedHand("kept")});
            openByDialog(app, app.files.write("faulty.jsonl", hands));
            QCOMPARE(app.session().hands().tally().count(Status::Error), 1U);
        }
    }

    void theProgramResumesUnlessItIsToldWhatToOpenOrToTakeAPicture() {
        const Workspace files;
        qputenv("XDG_CONFIG_HOME", files.path("config").toUtf8());
        files.write("h.jsonl", jsonLines({namedHand("a"), namedHand("b")}));
        const auto run = [&](const QStringList& arguments) {
            return files.run(CASCADE_GUI_PROGRAM, arguments).status;
        };
        QCOMPARE(run({"h.jsonl", "--hand", "b", "--action", "quit"}), 0);
        const std::string settings = files.read("config/cascade/cascade-gui.conf");
        // There is no hand to bookmark.
        QCOMPARE(run({"--action", "bookmark", "--screenshot", "a.png"}), 2);
        QCOMPARE(files.read("config/cascade/cascade-gui.conf"), settings);
        QCOMPARE(run({"--action", "bookmark", "--action", "quit"}), 0);
        VERIFY_CONTAINS(files.read("h.cascade-notes"), "\"b\"");
    }
};

CASCADE_SUITE(RememberingTest)
#include "remembering_test.moc"
