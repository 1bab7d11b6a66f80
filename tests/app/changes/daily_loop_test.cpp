#include "tests/app/support/window_driver.h"
#include "tests/support/example_game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTableView>

namespace cascade::testing {

/// From the first goldens, through a patch with a bug in it, back to green.
class DailyLoopTest : public QObject {
    Q_OBJECT

    QString game_;

    void build(WindowDriver& app, const QString& faults) const {
        app.files.write("game.sh",
                        QString("GAME_FAULTS=%1 exec '%2' resolve\n").arg(faults, game_).toStdString());
    }

    /// Each with its decision, in alphabetical order.
    static QStringList causes(WindowDriver& app) {
        const QAbstractItemModel* model = app.find<QTableView>("changes-causes")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            rows << (model->index(row, 0).data().toString() + " " + model->index(row, 5).data().toString())
                        .trimmed();
        }
        rows.sort();
        return rows;
    }

    static void pick(WindowDriver& app, const QString& charm) {
        auto* view = app.find<QTableView>("changes-causes");
        const auto found =
            view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, charm, 1, Qt::MatchContains);
        app.clickRow(view, found.value(0).row());
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_DART();
        game_ = exampleGame();
    }

    void aPatchIsAcceptedAndItsBugRejectedUntilItIsFixed() {
        WindowDriver app;
        const std::string run = app.files.run(game_, {"deal", "300", "1", "--charms"}).out;
        app.files.write("run.jsonl", run);
        app.files.cascade({"calibrate", "run.jsonl", "--out", "rules.json"});
        build(app, "");
        const QString project =
            app.files.write("cascade.json", R"({"rules": "rules.json", "resolver": "sh game.sh"})");
        app.open({project, app.files.path("run.jsonl")});
        app.click("allow-resolver");
        app.trigger("page-changes");
        app.click("changes-make");
        app.click("goldens-make");
        QCOMPARE(app.text("changes-verdict"), "Nothing departs from the goldens.");
        QCOMPARE(QJsonDocument::fromJson(app.files.read("cascade.json").c_str())["goldens"].toArray(),
                 QJsonArray{"goldens.jsonl"});

        app.trigger("page-hands");
        build(app, "balancePatch,anvilSpades");
        app.waitUntil([&] { return app.find<QWidget>("see-changes-offer")->isVisible(); });
        app.click("see-changes-offer");
        const QString bug = "the anvil: +12 chips for each club → +12 chips for each spade";
        QCOMPARE(causes(app), QStringList({bug, "the candle: +3 mult → +4 mult", "the crown: ×1.3 → ×1.2"}));
        for (const char* charm : {"candle", "crown"}) {
            pick(app, charm);
            app.click("changes-accept");
        }
        pick(app, "anvil");
        app.click("changes-reject");
        app.type("clubs, not spades");
        app.click("reject-confirm");
        app.click("changes-save");
        VERIFY_CONTAINS(app.text("changes-news"), "rules.json: the candle: +3 mult → +4 mult.");
        const QStringList rejected{bug + " ✗ rejected: clubs, not spades"};
        QCOMPARE(causes(app), rejected);
        QCOMPARE(app.files.read("run.jsonl"), run);

        // The old run lacks the bug, which does not make it gone.
        app.click("changes-side");
        app.choose("Goldens against the Open Run");
        QCOMPARE(causes(app), QStringList({"the candle: +4 mult → +3 mult", "the crown: ×1.2 → ×1.3"}));
        app.click("changes-side");
        app.choose("Goldens against the Resolver");

        app.restart();
        app.open({project});
        QVERIFY(app.session().hands().empty());
        app.click("see-changes-offer");
        QCOMPARE(causes(app), rejected);

        build(app, "balancePatch");
        app.waitUntil([&] {
            return app.find<QWidget>("changes-verdict")->isVisible() &&
                   app.text("changes-verdict") == "Nothing departs from the goldens.";
        });
        QCOMPARE(app.text("changes-news"), "The rejected change is gone: " + bug.toStdString() + ".");
        QCOMPARE(app.files.cascade({"check", "goldens.jsonl", "--resolver", "sh game.sh"}).status, 0);
    }
};

CASCADE_SUITE(DailyLoopTest)

} // namespace cascade::testing

#include "daily_loop_test.moc"
