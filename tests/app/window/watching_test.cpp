#include "app/session/watch_session.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/replays.h"

#include <QDialog>
#include <QPlainTextEdit>

#include <filesystem>

namespace cascade::testing {

class WatchingTest : public QObject {
    Q_OBJECT

    /// With 11 mult it gives what `plainRecord` recorded.
    static std::string gameWithMult(int mult) {
        return "while read -r spec; do echo '" + plainAnswer(mult).toStdString() + "'; done\n";
    }
    static void awaitBar(WindowDriver& app, const std::string& words) {
        app.waitUntil([&] { return app.text("watch").find(words) != std::string::npos; });
        app.settle();
    }

private slots:
    void aResolverReplacedByRenameIsNoticedAndThePlaceIsKept() {
        WindowDriver app;
        app.files.write("out/game", gameWithMult(12));
        app.session().hands().setFit(
            {.resolverCommand = "sh out/game", .resolverFolder = app.files.path().toStdString()});
        app.open({app.files.write("h.jsonl", plainRecord("a") + plainRecord("b") + plainRecord("other"))});
        app.window().listHands("id:b");
        app.press("Ctrl+2");
        QCOMPARE(app.session().hands().tally().count(Status::Diverged), 3U);

        std::filesystem::rename(app.files.write("new", gameWithMult(11)).toStdString(),
                                app.files.path("out/game").toStdString());
        awaitBar(app, "is gone from 3 of 3 reports. Nothing else changed.");
        QCOMPARE(app.session().hands().tally().count(Status::Agrees), 3U);
        QCOMPARE(app.window().currentPage(), "triage");
        QCOMPARE(app.session().list().size(), 1);
        QCOMPARE(app.handName(), "b");
    }

    void theVerdictsAreStaleUntilTheBuildSucceeds() {
        WindowDriver app;
        app.files.write("lib/game.sh", gameWithMult(11));
        const auto projectWith = [&](const std::string& build) {
            return app.files.write("cascade.json",
                                   QString(R"({"resolver": "sh game", "sources": ["lib"], "build": "%1"})")
                                       .arg(build.c_str())
                                       .toStdString());
        };
        app.open({projectWith("cp lib/game.sh game"), app.files.write("h.jsonl", plainRecord("a"))});
        QCOMPARE(app.find<QPlainTextEdit>("build-command")->toPlainText(), "cp lib/game.sh game");
        QVERIFY(!QFile::exists(app.files.path("game")));
        app.click("allow-resolver");
        app.waitUntil([&] {
            return app.session().hands().tally().count(Status::Agrees) == 1 &&
                   app.session().watch().state() == gui::WatchSession::State::Current;
        });

        projectWith("until rm go; do sleep 0.05; done 2>/dev/null; echo '<b>broken</b>'; exit 3");
        app.waitUntil([&] { return app.window().findChild<QWidget*>("build-command") != nullptr; });
        QVERIFY(app.window().findChild<QWidget*>("resolver-command") == nullptr);
        app.find<QDialog>("resolver-approval")->accept();
        app.waitUntil(
            [&] { return app.text("watch") == "The verdicts are stale: the game is being built…"; });
        app.files.write("go", "");
        awaitBar(app, "stale: the build exited with status 3");
        QCOMPARE(app.find<QPlainTextEdit>("build-errors")->toPlainText(), "<b>broken</b>");
        QVERIFY(app.text("tally").starts_with("Stale."));

        projectWith("cp lib/game.sh game");
        awaitBar(app, "No verdict or score changed.");
        app.files.write("lib/game.sh", gameWithMult(12));
        app.waitUntil([&] { return app.session().hands().tally().count(Status::Diverged) == 1; });
    }

    void aRulesetThatCannotBeReadLeavesTheVerdictsStale() {
        WindowDriver app;
        app.session().hands().setFit({.rulesPath = app.files.write("rules.json", "{}").toStdString()});
        app.open({app.files.write("h.jsonl", plainRecord("a"))});
        app.files.write("rules.json", "{");
        awaitBar(app, "stale: a file has changed, and the hands were not checked again");
        VERIFY_CONTAINS(app.text("complaint"), "rules.json");
        app.files.write("rules.json", "{}");
        awaitBar(app, "No verdict or score changed.");
    }

    void aHealthyRunInvitesTheNextStep() {
        WindowDriver app;
        app.openHands(dealtHands(100));
        QVERIFY(app.text("set-up").starts_with("Next: learn the charms."));
        app.session().hands().setFit({.rulesPath = "demo"});
        app.settle();
        QVERIFY(app.text("set-up").starts_with("Next: connect the resolver."));
        app.click("set-up-dismiss");
        app.press("F5");
        QVERIFY(!app.find<QWidget>("set-up-bar")->isVisible());
        app.click("set-up-count");
        QCOMPARE(app.text("step-detail-record"), "100 recorded hands are open.");
        app.click("step-game-settings");
        QVERIFY(app.find<QWidget>("fit-resolver")->isVisible());
    }
};

CASCADE_SUITE(WatchingTest)

} // namespace cascade::testing

#include "watching_test.moc"
