#include "app/widgets/table/table_scene.h"
#include "tests/app/support/window_driver.h"

#include <QCheckBox>
#include <QDir>
#include <QListWidget>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

using namespace cascade;
using namespace cascade::testing;

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallScreenHoldsEveryPageAndLeavesRoomForTheTableAndTheTimeline() {
        const QSize small(960, 540);
        WindowDriver app;
        app.window().resize(small);
        app.openHands({laggingUiHand("a")});
        auto* timeline = app.find<QTableView>("timeline");
        const auto rows = [&] { return timeline->viewport()->height() / timeline->rowHeight(0); };
        QVERIFY2(rows() >= 6, qPrintable(QString::number(rows())));
        const QSize table = app.find<QWidget>("table")->size();
        QCOMPARE(table.expandedTo(gui::naturalTableSize.toSize()), table);
        for (const QMenu* menu : app.window().findChildren<QMenu*>()) {
            QVERIFY2(menu->sizeHint().height() < small.height(), qPrintable(menu->title()));
        }
        for (const auto& entry : app.window().actionBook().entries()) {
            if (entry.spec.name.startsWith("page-") ||
                (entry.spec.group == 20 && entry.spec.menu == gui::Menu::View)) {
                app.trigger(entry.spec.name);
                QCOMPARE(app.window().minimumSizeHint().expandedTo(small), small);
            }
        }
    }

    void playbackButtonsShowOnlyOnThePageThatPlays() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        const auto* toolbar = app.window().findChild<QToolBar*>();
        for (const auto& [key, plays] : {std::pair{"Ctrl+2", false}, {"Ctrl+1", true}}) {
            app.press(key);
            QCOMPARE(toolbar->actions().contains(app.window().action("play")), plays);
            QCOMPARE(app.find<QWidget>("speed")->isVisible(), plays);
        }
    }

    void aPageTakesTheKeysOnceItIsChosen() {
        WindowDriver app;
        app.trigger("page-charms");
        app.openHands({laggingUiHand("a"), namedHand("b")});
        auto* tabs = app.find<QTabBar>("pages");
        for (const char* key : {"Ctrl+2", "Ctrl+1", "Ctrl+5"}) {
            tabs->setFocus();
            app.press(key);
            QVERIFY2(qobject_cast<QAbstractItemView*>(app.window().focusWidget()) != nullptr, key);
            QVERIFY2(app.window().focusWidget()->isVisible(), key);
        }
    }

    void anUntickedBoxStandsOutInTheDarkTheme() {
        WindowDriver app;
        app.trigger("theme-dark");
        QListWidget list;
        list.setFrameShape(QFrame::NoFrame);
        (new QListWidgetItem("", &list))->setCheckState(Qt::Unchecked);
        QCheckBox box;
        for (QWidget* widget : std::initializer_list<QWidget*>{&list, &box}) {
            const QImage picture = widget->grab({0, 0, 24, 16}).toImage();
            int lightest = 0;
            for (int x = 0; x < picture.width(); ++x) {
                lightest = std::max(lightest, picture.pixelColor(x, 8).lightness());
            }
            QVERIFY(lightest > 128);
        }
        app.trigger("theme-light");
    }

    void everyLinkOfTheManualLeadsToItsPageAndHeading() {
        WindowDriver app;
        app.press("Shift+F1");
        auto* page = app.find<QTextBrowser>("manual-page");
        auto* pages = app.find<QListWidget>("manual-pages");
        QCOMPARE(pages->count(), QDir(sourcePath("docs")).entryList({"*.md"}).size());
        QSet<QString> headings;
        QSet<QString> links;
        for (int row = 0; row < pages->count(); ++row) {
            app.clickRow(pages, row);
            headings << page->source().toString();
            for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& run : block.textFormats()) {
                    for (const QString& name : run.format.anchorNames()) {
                        headings << page->source().toString() + "#" + name;
                    }
                    if (const QUrl link(run.format.anchorHref()); !link.isEmpty() && link.isRelative()) {
                        links << page->source().resolved(link).toString();
                    }
                }
            }
        }
        QVERIFY(links.size() > 10);
        QCOMPARE((links - headings).values().join(' '), "");
    }

    void theManualIsSearchedAndItsLinksAreFollowed() {
        WindowDriver app;
        app.press("Shift+F1");
        auto* page = app.find<QTextBrowser>("manual-page");
        QTextCursor link = page->document()->find("filter language");
        link.setPosition(link.selectionStart() + 1);
        page->setTextCursor(link);
        app.click(page->viewport(), page->cursorRect(link).center());
        QCOMPARE(page->source().fileName(), "filters.md");
        app.click("manual-back");
        QCOMPARE(page->source().fileName(), "window.md");
        QTest::keyClicks(app.find<QWidget>("manual-search"), "engineMomentMinChips");
        QVERIFY(page->source().fileName() != "window.md");
        QCOMPARE(page->textCursor().selectedText(), "engineMomentMinChips");
    }

    void helpHasAKeyToTheSigns() {
        WindowDriver app;
        app.press("Ctrl+K");
        app.type("signs");
        app.press("Return");
        const QAbstractItemModel* key = app.find<QTableView>("sign-key")->model();
        for (const auto& [sign, word] :
             {std::pair{"=", "same"}, {"≠", "cause"}, {"~", "echo"}, {"★", "engine"}}) {
            const QModelIndex row = key->match(key->index(0, 0), Qt::DisplayRole, sign).value(0);
            VERIFY_CONTAINS(row.siblingAtColumn(1).data().toString().toStdString(), word);
        }
    }
};

CASCADE_SUITE(FrameTest)
#include "frame_test.moc"
