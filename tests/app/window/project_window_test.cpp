#include "tests/app/support/window_driver.h"

#include <QFileDialog>
#include <QPlainTextEdit>

using namespace cascade;
using namespace cascade::testing;

class ProjectWindowTest : public QObject {
    Q_OBJECT
private slots:
    void anOpenedProjectShowsItsCommandAndRunsItOnlyOnceAllowed() {
        WindowDriver app;
        app.files.write("game.sh", "touch ran; while read -r spec; do echo '{\"events\": [{\"type\": "
                                   "\"FinalScore\", \"score\": 77}]}'; done");
        const QString project = app.files.write("cascade.json", "{\"resolver\": \"sh game.sh # <b>\"}");
        const QString hands = app.files.write("h.jsonl", jsonLines({namedHand("a")}));
        app.open({project, hands});
        QCOMPARE(app.find<QPlainTextEdit>("resolver-command")->toPlainText(), "sh game.sh # <b>");
        QTest::keyClick(app.find<QDialog>("resolver-approval"), Qt::Key_Return);
        app.waitUntil([&] { return app.window().findChild<QDialog*>("resolver-approval") == nullptr; });
        QCOMPARE(app.cursor().hand()->score(), 3497);
        QVERIFY(!QFile::exists(app.files.path("ran")));

        app.trigger("allow-resolver");
        app.click("allow-resolver");
        QCOMPARE(app.cursor().hand()->score(), 77);
        app.restart();
        app.open({project, hands});
        QCOMPARE(app.cursor().hand()->score(), 77);
    }

    void theCurrentHandIsExportedAsAWebPage() {
        WindowDriver app;
        app.openHands({namedHand("healthy"), laggingUiHand("lagging")});
        app.chooseInNextDialog(app.files.path("hand.html"));
        app.trigger("export-hand-page");
        VERIFY_CONTAINS(app.files.read("hand.html"), "<title>lagging: diverged</title>");
    }

    void anExportedTestGoesToTheProjectsTestsInItsTemplate() {
        WindowDriver app;
        app.files.write("test/mine.mustache", "expects {{score}}");
        app.open({app.files.write("cascade.json", R"({"template": "test/mine.mustache"})"),
                  app.files.write("h.jsonl", jsonLines({namedHand("../Run 7")}))});
        app.trigger("export-test");
        app.find<QDialog>("test-preview")->accept();
        app.onNextDialog([](QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); });
        app.waitUntil([&] { return QFile::exists(app.files.path("test/run_7_test.dart")); });
        QCOMPARE(app.files.read("test/run_7_test.dart"), "expects 3497");
    }
};

CASCADE_SUITE(ProjectWindowTest)
#include "project_window_test.moc"
