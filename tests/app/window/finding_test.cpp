#include "app/widgets/hands/hand_rows_view.h"
#include "tests/app/support/window_driver.h"

#include <QAbstractItemModelTester>

using namespace cascade;
using namespace cascade::testing;

class FindingTest : public QObject {
    Q_OBJECT

    /// The worked example with its mult capped, which scores 111 × cap.
    static Hand cappedHand(const std::string& id, double cap) {
        Hand hand = namedHand(id);
        hand.removeTracks();
        hand.spec.mercyCap = cap;
        hand.addTrack(TrackId::Harness) = healthyHarness(hand.spec);
        return hand;
    }
    static std::vector<HandIndex> listedHands(WindowDriver& app) {
        std::vector<HandIndex> hands;
        hands.reserve(static_cast<size_t>(app.session().list().size()));
        for (int row = 0; row < app.session().list().size(); ++row) {
            hands.push_back(app.session().list().at(row));
        }
        return hands;
    }
    using Hands = std::vector<HandIndex>;

private slots:
    void modelsKeepQtsRulesWhateverHappens() {
        WindowDriver app;
        for (const char* name : {"hand-list", "timeline", "fields", "what-if-parts"}) {
            new QAbstractItemModelTester(app.find<QAbstractItemView>(name)->model(), &app.window());
        }
        app.open({app.files.write("a.jsonl", jsonLines({laggingUiHand("a")})),
                  app.files.write("b.jsonl", "oops\n" + jsonLines({namedHand("b")}))});
        QCOMPARE(app.find<QAbstractItemView>("hand-list")->model()->index(2, 2).data(), "3,497");
        app.press("J");
        app.trigger("sort-by-score");
        app.press("Ctrl+N");
        app.type("KS 9H stand tower");
        app.press("Return");
        app.press("Ctrl+W");
        QCOMPARE(app.session().list().size(), 0);
    }

    void aFilterNarrowsTheListAndClearingItKeepsTheSelectionInView() {
        WindowDriver app;
        std::vector hands(60, namedHand("fine"));
        hands.push_back(cappedHand("capped", 30));
        app.openHands(hands);
        app.press("Ctrl+F");
        app.type("event:MercyCapFire");
        app.press("Return");
        QCOMPARE(app.text("hand-count"), "1 of 61 hands");
        QCOMPARE(app.handName(), "capped");
        app.press("Ctrl+F");
        app.press("Esc");
        const auto* rows = app.find<gui::HandRowsView>("hand-list");
        QCOMPARE(rows->currentIndex().row(), 60);
        QVERIFY(rows->viewport()->rect().contains(rows->visualRect(rows->currentIndex())));
    }

    void theFilterCompletesAndExplainsItsErrors() {
        WindowDriver app;
        app.openHands({namedHand("fine"), laggingUiHand("late")});
        app.press("Ctrl+F");
        app.type("track:u");
        app.press("Tab");
        QCOMPARE(app.text("filter"), "track:ui");
        app.press("Return");
        QCOMPARE(listedHands(app), Hands{1});
        app.press("Ctrl+F");
        app.type("track:harnes5");
        app.press("Return");
        VERIFY_CONTAINS(app.text("filter-error"), "harness");
        QCOMPARE(listedHands(app), Hands{1});
    }

    void columnsSortAndAThirdClickRestoresTheOrder() {
        WindowDriver app;
        app.openHands({cappedHand("h-10", 20), cappedHand("H-9", 30), cappedHand("h-100", 10)});
        QHeaderView* header = app.find<gui::HandRowsView>("hand-list")->header();

        app.clickTitle(header, 1);
        QCOMPARE(listedHands(app), (Hands{1, 0, 2}));
        app.clickTitle(header, 2);
        QCOMPARE(listedHands(app), (Hands{2, 0, 1}));
        app.clickTitle(header, 2);
        QCOMPARE(listedHands(app), (Hands{1, 0, 2}));
        app.press("J");
        QCOMPARE(app.handName(), "h-100");
        app.clickTitle(header, 2);
        QCOMPARE(listedHands(app), (Hands{0, 1, 2}));
    }

    void theListTouchesOnlyTheRowsInView() {
        struct TenMillionRows : QAbstractTableModel {
            mutable int indicesMade = 0;
            int rowCount(const QModelIndex& parent) const override {
                return parent.isValid() ? 0 : 10'000'000;
            }
            int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }
            QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }
            QModelIndex index(int row, int column, const QModelIndex& parent) const override {
                ++indicesMade;
                return QAbstractTableModel::index(row, column, parent);
            }
        } hands;
        gui::HandRowsView rows(&hands);
        rows.show();
        QTest::keyClick(&rows, Qt::Key_End);
        emit hands.dataChanged(hands.index(0, 0, {}), hands.index(9'999'999, 2, {}));
        rows.repaint();
        QCOMPARE(rows.currentIndex().row(), 9'999'999);
        QVERIFY(hands.indicesMade < 10'000);
    }

    void arrowsMoveFromTheSelectionAndNotFromTheHoveredRow() {
        WindowDriver app;
        app.openHands({namedHand("a"), namedHand("b"), namedHand("c"), namedHand("d")});
        auto* rows = app.find<gui::HandRowsView>("hand-list");
        QTest::mouseMove(rows->viewport(), rows->visualRect(rows->model()->index(2, 1)).center());
        app.press("Down");
        QCOMPARE(app.handName(), "b");
    }

    void aRestrictionListsOnlyItsHandsUntilDismissed() {
        WindowDriver app;
        const Name file(app.openHands({namedHand("a"), namedHand("b"), namedHand("c")}).toStdString());
        app.session().list().restrictTo(
            "A group", std::vector<Origin>{{.file = file, .ordinal = 2}, {.file = file, .ordinal = 7}});
        QCOMPARE(listedHands(app), Hands{2});
        app.click("lift-restriction");
        QCOMPARE(listedHands(app), (Hands{0, 1, 2}));
    }

    void runUntilFindsTheEventInEitherDirection() {
        WindowDriver app;
        Hand bare = namedHand("uncapped");
        bare.removeTracks();
        std::vector hands(140, bare);
        hands[1] = cappedHand("near", 30);
        hands[139] = cappedHand("far", 20);
        app.openHands(hands);
        app.press("Ctrl+U");
        app.type("event:MercyCapFire");
        app.press("Return");
        QCOMPARE(app.handName(), "near");
        QCOMPARE(app.cursor().row(), 11);
        app.press("F3");
        QCOMPARE(app.handName(), "far");
        app.press("F3");
        QCOMPARE(app.handName(), "far");
        app.press("Shift+F3");
        QCOMPARE(app.handName(), "near");
    }
};

CASCADE_SUITE(FindingTest)
#include "finding_test.moc"
