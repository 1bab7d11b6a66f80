#include "app/session/what_if/what_if.h"
#include "tests/app/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cascade::testing {

/// The worked example has the tower's ×2 on row 9.
class PartMenusTest : public QObject {
    Q_OBJECT

    struct Table : WindowDriver {
        Table() { openHands({namedHand("a"), namedHand("b")}); }

        const gui::TablePiece& piece(const char* id) {
            return *std::ranges::find(table().scene().pieces, Name(id), &gui::TablePiece::id);
        }
        void rightClickPiece(const char* id) { rightClick(&table(), table().placeOf(piece(id)).center()); }
    };

private slots:
    void anEventIsMutedCopiedAndLeadsToOtherHands() {
        Table app;
        auto* timeline = app.find<QAbstractItemView>("timeline");
        app.rightClickRow(timeline, 9);
        app.choose("Mute tower");
        QCOMPARE(app.text("verdict-notes"), "What if: 1,748 (-1,749)");
        app.rightClickRow(timeline, 9);
        app.choose("Copy This Row");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "9\t5b ×mult\t★ tower\t×2\t111 × 21\t=\t=\tdoes not fire");
        app.press("Alt+L");
        app.press("Shift+F10");
        app.choose("Unmute tower");
        QVERIFY(!app.session().whatIf().edited());
        app.rightClickRow(timeline, 3);
        QVERIFY(app.menuItems().contains("Try Without poly"));
        app.choose("Hands with poly");
        QCOMPARE(app.text("filter"), "source:poly");
    }

    void aPieceOfTheTableIsExplainedAndMutedThoughItsSlotHasMoved() {
        Table app;
        QCOMPARE(app.piece("magician").subtitle, "+4 mult");
        app.rightClickPiece("magician");
        app.choose("Explain");
        VERIFY_CONTAINS(app.text("why"), "The magician");
        for (const char* charm : {"tower", "magician"}) {
            app.rightClickPiece(charm);
            app.choose(QString("Mute ") + charm);
        }
        // 111 × 6.5 × 1.5 = 1,082.25
        QCOMPARE(app.text("verdict-notes"), "What if: 1,082 (-2,415)");
    }

    void aBarOfWorthAndARowOfTheWhatIfHaveMenus() {
        Table app;
        app.press("Alt+O");
        app.rightClick(app.find<QWidget>("worth"), {20, 5});
        app.choose("Try Without 5S");
        QCOMPARE(app.session().whatIf().draft().spec.cards.size(), 2U);
        app.press("Ctrl+E");
        app.rightClickRow(app.find<QAbstractItemView>("what-if-parts"), 4);
        app.choose("Explain");
        VERIFY_CONTAINS(app.text("why"), "The tower's ×mult");
    }

    void theOutlineOfWhatThePlayerSawStaysOnItsCharmWhenAnotherIsMuted() {
        Hand hand = namedHand("a");
        hand.spec.arcana[0] = effectWith(Place::Arcanum, Name("fool"), {.mult = 1});
        hand.removeTracks();
        hand.addTrack(TrackId::Ui) = animated(healthyHarness(hand.spec));
        Table app;
        app.openHands({hand});
        auto* timeline = app.find<QAbstractItemView>("timeline");
        app.clickRow(timeline, 8);
        QVERIFY(app.table().moment().isSeen(app.piece("fool")));
        app.press("M");
        QVERIFY(!app.table().moment().isSeen(app.piece("magician")));
        app.clickRow(timeline, 9);
        QVERIFY(app.table().moment().isSeen(app.piece("magician")));
    }
};

CASCADE_SUITE(PartMenusTest)

} // namespace cascade::testing

#include "part_menus_test.moc"
