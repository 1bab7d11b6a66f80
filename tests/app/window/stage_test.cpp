#include "app/session/what_if/what_if.h"
#include "tests/app/support/window_driver.h"

#include <QApplication>

namespace cascade::testing {

class StageTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view rules =
        R"({"archetypes": {"stand": {"chips": 10, "mult": 2}}, "arcana": {"coin_purse": {"mult": 3},)"
        R"("tower": {"xMult": 2}, "mirror": {"copies": "right"}, "gag": {"silences": "right"},)"
        R"("wheel": {"retriggers": {"position": "last"}}},)"
        R"("looks": {"tower": {"name": "The <b>Keep", "picture": "keep.png"}}})";

    /// An Ace, a 7 and the archetype make 18 chips and 2 mult.
    struct Stage : WindowDriver {
        explicit Stage(const std::string& tray, bool rulesGiven = true) {
            QImage keep(8, 8, QImage::Format_RGB32);
            keep.fill(Qt::red);
            keep.save(files.path("keep.png"));
            const std::string hand =
                R"({"cards": ["AH", "7S"], "archetype": "stand", "dealerTotal": 23, "arcana": [)" + tray +
                "]}";
            if (rulesGiven) {
                useRules(rules);
            }
            open({files.write("hand.jsonl",
                              rulesGiven ? hand : R"({"ruleset": )" + std::string(rules) + "}\n" + hand)});
        }

        const gui::TablePiece& charm(size_t slot) {
            return *table().scene().find(gui::TablePiece::Kind::Arcanum, slot);
        }
        void drag(size_t slot, QPoint to) {
            QTest::mousePress(&table(), Qt::LeftButton, {}, table().placeOf(charm(slot)).center());
            QMouseEvent move(QEvent::MouseMove, to, table().mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                             {});
            QApplication::sendEvent(&table(), &move);
            table().repaint();
            QTest::mouseRelease(&table(), Qt::LeftButton, {}, to);
            settle();
        }
    };

private slots:
    void theTableGivesBothTotalsAndGrowsWithTheWindow() {
        Stage app(R"("tower")");
        const auto& totals = app.table().scene().totals;
        QCOMPARE(totals.at(0).total + totals.at(0).remark, "18soft");
        QCOMPARE(totals.at(1).total + totals.at(1).remark, "23bust");
        const int before = app.table().placeOf(app.charm(0)).width();
        app.window().resize(1920, 1080);
        app.waitUntil([&] { return app.table().placeOf(app.charm(0)).width() > before; });
        QVERIFY(app.table().width() * app.table().height() > 1920 * 1080 / 3);
    }

    void onlyARulesetThatTheUserChoseGivesAPicture() {
        for (const bool given : {true, false}) {
            Stage app(R"("coin_purse", "tower")", given);
            QCOMPARE(app.charm(0).title, "Coin Purse");
            QCOMPARE(app.charm(1).title, "The <b>Keep");
            QVERIFY(app.charm(0).hue != app.charm(1).hue);
            QCOMPARE(app.charm(1).picture.size(), given ? QSize(8, 8) : QSize(0, 0));
        }
    }

    void anArrowShowsACopyAndARetriggerAndASilencedCharmSaysSo() {
        Stage app(R"("coin_purse", "mirror", "coin_purse", "wheel", "gag", "tower")");
        QVERIFY(app.charm(5).silenced && !app.charm(4).silenced);
        VERIFY_CONTAINS(app.charm(5).toolTip.toStdString(), "Silenced by Gag");
        const gui::TableMoment& moment = app.table().moment();
        // The Ace, the 7, the 7 again, the archetype, the first purse, the mirror.
        app.cursor().setRow(2);
        QCOMPARE(moment.caption, "Wheel retriggers 7♠: +7 chips");
        app.cursor().setRow(4);
        QVERIFY(!moment.arrow);
        app.cursor().setRow(5);
        QCOMPARE(moment.caption, "Mirror copies Coin Purse: +3 mult");
        QCOMPARE(moment.arrow.value().to, &app.charm(2));
        QCOMPARE(moment.pops.at(0).text, "+3 mult");
    }

    void aSilencedCharmIsDimmedThoughTheGamesResolverDepartsFromTheRules() {
        Stage app(R"("gag", "tower", "coin_purse")");
        // The game's purse gives 4 mult, and the rules' 3.
        const QString game = app.files.write(
            "game.json", QString::fromUtf8(rules).replace("\"mult\": 3", "\"mult\": 4").toStdString());
        app.files.write("answer",
                        app.files.cascade({"resolve", "hand.jsonl", "--json", "--rules", game}).out);
        GameFit fit = app.session().hands().fit();
        fit.resolverCommand = "while read -r spec; do cat answer; done";
        fit.resolverFolder = app.files.path().toStdString();
        app.session().hands().setFit(fit);
        app.settle();
        QVERIFY(app.cursor().hand()->expected);
        QVERIFY(app.charm(1).silenced);
        QCOMPARE(app.charm(2).subtitle, "+3 mult");
    }

    void theWebPageNamesColoursAndLightsThePiecesAsTheStageDoes() {
        Stage app(R"("mirror", "coin_purse", "gag", "tower")");
        app.chooseInNextDialog(app.files.path("hand.html"));
        app.trigger("export-hand-page");
        const std::string page = app.files.read("hand.html");
        const std::string hue = "hue-" + std::to_string(app.charm(1).hue);
        VERIFY_CONTAINS(page, "id=\"arcanum-1\" class=\"charm " + hue);
        VERIFY_CONTAINS(page, "." + hue + " {");
        for (const char* part :
             {"<b>Coin Purse</b>", "<span>Coin Purse</span>", "The &lt;b&gt;Keep</b><small>silenced",
              R"(data-pieces="card-1")", R"(data-pieces="arcanum-0 arcanum-1")"}) {
            VERIFY_CONTAINS(page, part);
        }
    }

    void aCharmIsMovedByMouseAndByKeys() {
        // 18 × 5 × 2, while the mirror has nothing to copy.
        Stage app(R"("coin_purse", "tower", "mirror")");
        app.drag(2, {-40, -40});
        QVERIFY(!app.session().whatIf().edited());
        app.drag(2, app.table().placeOf(app.charm(0)).center());
        // 18 × 8 × 2
        QCOMPARE(app.text("verdict-notes"), "What if: 288 (+108)");
        app.press("Alt+B");
        app.press("Alt+Down");
        // 18 × 5 × 2 × 2
        QCOMPARE(app.text("verdict-notes"), "What if: 360 (+180)");
        app.press("Shift+F10");
        app.choose("Move Right");
        QVERIFY(!app.session().whatIf().edited());
    }

    void bestOrderBecomesTheWhatIfAndLeavesAMutedCharmAlone() {
        Stage app(R"("gag", "coin_purse", "tower", "mirror")");
        app.rightClick(&app.table(), app.table().placeOf(app.charm(0)).center());
        app.choose("Mute gag");
        app.click("best-order-button");
        VERIFY_CONTAINS(app.text("verdict-notes"), "The best of all 6 orders scores 360, which is 180 more.");
        QCOMPARE(app.charm(1).title, "Mirror");
        QCOMPARE(app.session().whatIf().draft().spec.arcana[0].id, Name("gag"));
        app.press("Ctrl+Z");
        // The gag had silenced the purse: 18 × 2 × 2.
        QCOMPARE(app.text("verdict-notes"), "What if: 180 (+108)");
    }
};

CASCADE_SUITE(StageTest)

} // namespace cascade::testing

#include "stage_test.moc"
