#include "app/itemmodels/triage/group_model.h"
#include "recorder/input/report_block.h"
#include "tests/app/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDate>
#include <QGuiApplication>
#include <QHeaderView>
#include <QJsonDocument>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

namespace cascade::testing {

class InboxTest : public QObject {
    Q_OBJECT

    using Column = gui::GroupModel::Column;

    struct Inbox : WindowDriver {
        QTableView* groups = nullptr;

        Inbox() {
            openHands({laggingUiHand("late"),
                       weakMagicianHand("a", R"({"build": "1.10", "platform": "ios"})", Suit::Diamonds),
                       weakMagicianHand("b", R"({"build": "1.9", "note": "<b>too</b> low"})", Suit::Clubs),
                       weakMagicianHand("c", R"({"build": "1.10"})", Suit::Hearts), namedHand("fine")});
            showPage();
        }
        void showPage() {
            press("Ctrl+2");
            groups = find<QTableView>("triage-groups");
        }
        QString cell(int row, Column column) const {
            return groups->model()->index(row, column).data().toString();
        }
        void chooseStatus(int tab) {
            auto* tabs = find<QTabBar>("triage-filter");
            click(tabs, tabs->tabRect(tab).center());
        }
        void paste(const std::string& text) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(text));
            click("triage-add-report");
            press("Ctrl+V");
            click("report-add");
        }
        /// What `cascade triage` says of the same files.
        void expectCommandLine(const QStringList& arguments) {
            const auto lines = files.cascade(QStringList{"triage", "--json"} + arguments).lines();
            QVERIFY(!lines.empty());
            QCOMPARE(groups->model()->rowCount(), std::ssize(lines));
            for (int row = 0; const QJsonObject& line : lines) {
                QCOMPARE(cell(row, Column::Cause).toLower(), line["cause"].toString().toLower());
                QCOMPARE(cell(row, Column::Hands).toInt(), line["count"].toInt());
                QCOMPARE(cell(row, Column::Evidence), line["standing"].toString());
                QCOMPARE(cell(row++, Column::State), line["status"].toString());
            }
        }
    };

private slots:
    void thePanelTellsTheRuleTheEvidenceAndWhatPlayersSaid() {
        Inbox app;
        QCOMPARE(app.cell(0, Column::Points), "-999");
        QCOMPARE(app.text("triage-should"), "+4 mult");
        QCOMPARE(app.text("triage-does"), "+3 mult");
        VERIFY_CONTAINS(app.text("triage-reasons"), "each of the 3 hands comes out as it was recorded");
        QCOMPARE(app.text("triage-reproduced"), "✓ reproduced");
        auto* reports = app.find<QAbstractItemView>("triage-reports");
        QCOMPARE(reports->model()->index(0, 0).data(Qt::AccessibleTextRole),
                 "“<b>too</b> low”, b · 1.9 · 333 points lost");
        app.clickRow(reports, 0);
        app.press("Return");
        QCOMPARE(app.handName(), "b");
        QCOMPARE(app.session().list().size(), 3);
    }

    void aMergeLastsAndTheCommandHonoursItUntilItIsUndone() {
        Inbox app;
        app.rightClickRow(app.groups, 1);
        app.choose("Merge Into");
        app.click("merge-accept");
        QCOMPARE(app.groups->model()->rowCount(), 1);
        VERIFY_CONTAINS(app.text("triage-reasons"), "each of its own 3 hands");
        app.restart();
        app.open({app.files.path("hands.jsonl")});
        app.showPage();
        QCOMPARE(app.cell(0, Column::Hands), "4");
        app.expectCommandLine({"hands.jsonl"});
        VERIFY_CONTAINS(app.files.cascade({"triage", "hands.jsonl", "--report", "r.html"}).out, "in 1 group");
        VERIFY_CONTAINS(app.files.read("r.html"), "Merged into it by hand");
        app.click("triage-unmerge");
        QCOMPARE(app.groups->model()->rowCount(), 2);
        app.expectCommandLine({"hands.jsonl"});
    }

    void aReportWithNoFaultHasAReplyToCopy() {
        Inbox app;
        app.chooseStatus(gui::GroupFilter::ChoiceCount);
        QCOMPARE(app.find<QAbstractItemView>("faultless-reports")->model()->rowCount(), 1);
        app.click("copy-reply");
        const std::string reply = QGuiApplication::clipboard()->text().toStdString();
        VERIFY_CONTAINS(reply, "(5S 6H KD) scores 3,497");
        VERIFY_CONTAINS(reply, "Chips 111: 5S +5, 6H +6, KD +10, foil +50, twenty-one +40");
        VERIFY_CONTAINS(reply, "Not checked");

        app.files.write("one.jsonl", jsonLines({namedHand("fine")}));
        VERIFY_CONTAINS(app.files.cascade({"triage", "one.jsonl"}).out, reply);
        QCOMPARE(app.files.cascade({"triage", "one.jsonl", "--json"}).out, "");
        QVERIFY(app.files.cascade({"triage", "hands.jsonl"}).out.find("We checked") == std::string::npos);
    }

    void buildsStandInTheirOrderAndLeadToTheirHands() {
        Inbox app;
        const auto bars = app.find<QWidget>("triage-builds")->findChildren<QAbstractButton*>();
        QCOMPARE(bars[0]->accessibleName(), "1.9: 1 hand");
        QCOMPARE(bars[1]->accessibleName(), "1.10: 2 hands");
        app.click(bars[1]);
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(app.handName(), "a");
    }

    void theListIsSortedFilteredAndFoundAsItWasLeft() {
        Inbox app;
        {
            const QAbstractItemModelTester tester(app.groups->model());
            QHeaderView* header = app.groups->horizontalHeader();
            for (const char* first : {"3", "1"}) {
                app.clickTitle(header, Column::Hands);
                QCOMPARE(app.cell(0, Column::Hands), first);
            }
            QCOMPARE(app.text("triage-cause"), "The magician gives +3 mult, not +4");
            app.chooseStatus(gui::GroupFilter::Open);
            app.rightClickRow(app.groups, 0);
            app.choose("Mark as Intended");
            QCOMPARE(app.cell(0, Column::State), "intended");
            app.chooseStatus(gui::GroupFilter::Open);
            QCOMPARE(app.groups->model()->rowCount(), 1);
            QCOMPARE(app.cell(0, Column::Hands), "3");
            app.chooseStatus(gui::GroupFilter::Fixed);
            QCOMPARE(app.text("triage-nothing"), "No bug has this status.");
            app.chooseStatus(gui::GroupFilter::All);
            app.clickRow(app.groups, 1);
        }
        app.restart();
        app.open({app.files.path("hands.jsonl")});
        app.showPage();
        QCOMPARE(app.cell(0, Column::State), "intended");
        QCOMPARE(app.groups->currentIndex().row(), 1);
    }

    void aGroupsMenuWorksByKeyboard() {
        Inbox app;
        app.press("Shift+F10");
        app.press("C");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text().toStdString(), "Rule: +4 mult → +3 mult");
        app.press("Shift+F10");
        app.choose("Hands with magician");
        QCOMPARE(app.window().currentPage(), "hands");
        QCOMPARE(app.text("filter"), "source:magician");
    }

    void aNoteStaysWithItsFileWhenAnotherIsOpened() {
        Inbox app;
        app.find<QPlainTextEdit>("triage-note")->setFocus();
        app.type("old table");
        app.openHands({weakMagicianHand("x", "{}", Suit::Clubs)}, "other.jsonl");
        VERIFY_CONTAINS(app.files.read("hands.cascade-notes"), "old table");
        QCOMPARE(app.text("triage-note"), "");
    }

    void pastingFromAnEmptyClipboardDoesNothing() {
        Inbox app;
        app.find<QPlainTextEdit>("triage-note")->setFocus();
        app.type("kept");
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        app.press("Ctrl+V");
        QCOMPARE(app.text("triage-note"), "kept");
    }

    void aPastedReportJoinsItsGroupAndTheFile() {
        Inbox app;
        const std::string before = app.files.read("hands.jsonl");
        app.paste("{\"spec\": ");
        QVERIFY(app.find<QWidget>("report-error")->isVisible());
        QCOMPARE(app.files.read("hands.jsonl"), before);
        app.press("Esc");
        app.waitUntil([&] { return app.window().findChild<QWidget*>("add-report") == nullptr; });

        app.paste(jsonLines({laggingUiHand("later")}));
        app.waitUntil([&] { return app.cell(1, Column::Hands) == "2"; });
        QCOMPARE(app.groups->currentIndex().row(), 1);
        QCOMPARE(app.files.read("hands.jsonl"), before + jsonLines({laggingUiHand("later")}));
        app.expectCommandLine({"hands.jsonl"});
    }

    void aReportBlockInAMessageIsAddedAsAPlainRecord() {
        Inbox app;
        // Its ruleset is on a line of its own, and must not come to hold for later lines of the file.
        const std::string lines = jsonLines({weakMagicianHand("mailed", "{}", Suit::Spades)});
        const QByteArray packed = qCompress(QByteArray::fromStdString(lines)).mid(4).toBase64();
        app.paste("My score was wrong!\n" + std::string(reportBegin) + '\n' + packed.toStdString() + '\n' +
                  std::string(reportEnd) + '\n');
        app.waitUntil([&] { return app.cell(0, Column::Hands) == "4"; });
        VERIFY_CONTAINS(app.text("triage-headline"), "6 reports");
        const QByteArrayList saved =
            QByteArray::fromStdString(app.files.read("hands.jsonl")).trimmed().split('\n');
        const QJsonObject last = QJsonDocument::fromJson(saved.back()).object();
        QCOMPARE(last["id"], "mailed");
        QVERIFY(last["ownRuleset"].isObject());
        QVERIFY(saved[saved.size() - 2].contains("fine"));
    }

    void aTypedReportIsSavedWithWhatThePlayerSaid() {
        Inbox app;
        app.open({app.files.path()});
        app.click("triage-add-report");
        app.click("report-type");
        app.type("5s poly 6h foil ks twenty-one deputy tower magician");
        app.press("Return");
        app.click("add-typed-report-offer");
        app.type("3,164");
        app.press("Tab");
        app.type("see my screenshot");
        app.click("report-add");
        VERIFY_CONTAINS(app.files.read("added-reports.jsonl"), R"("note":"see my screenshot")");
        app.waitUntil([&] { return app.text("triage-headline").starts_with("6 reports"); });
        VERIFY_CONTAINS(app.text("triage-headline"), "5 diverge");
        QVERIFY(app.window().close());
    }

    void underAMapAndAResolverTheInboxIsTheCommandLines() {
        Inbox app;
        const QString map = app.files.write("map.json", R"({"fields": {"spec.hand": "cards"}})");
        const std::string resolver =
            R"(while read -r spec; do echo '{"events": [{"type": "PipScore", "addChips": 10}, )"
            R"({"type": "HandArchetypeScore", "source": "a", "addMult": 1}, {"type": "FinalScore", "score": 10}]}'; done)";
        app.session().hands().setFit({.mapPath = map.toStdString(), .resolverCommand = resolver});
        const std::string line = R"({"id": "r", "spec": {"hand": ["KS"]}, "harness": {"score": 5}})";
        app.open({app.files.write("theirs.jsonl", line)});
        app.paste(line);
        app.waitUntil([&] { return app.cell(0, Column::Hands) == "2"; });
        QCOMPARE(app.cell(0, Column::Points), "-10");
        app.expectCommandLine({"theirs.jsonl", "--map", map, "--resolver", QString::fromStdString(resolver)});
    }

    void theHtmlReportHasItsDateSourceRulesStatusesAndSigns() {
        Inbox app;
        app.rightClickRow(app.groups, 0);
        app.choose("Mark as Confirmed");
        const QDate before = QDate::currentDate();
        app.chooseInNextDialog(app.files.path("bugs.html"));
        app.click("triage-export-report");
        app.files.cascade({"triage", "hands.jsonl", "--report", "same.html"});
        const std::string page = app.files.read("bugs.html");
        for (const char* part : {"<dd>hands.jsonl</dd>", "Rules: ", ">confirmed</span>", ">new</span>",
                                 "≠ 111 × 9.5", "★ tower", "&lt;b&gt;too&lt;/b&gt; low", "✓ reproduced"}) {
            VERIFY_CONTAINS(page, part);
        }
        if (before == QDate::currentDate()) {
            VERIFY_CONTAINS(page, before.toString(Qt::ISODate).toStdString());
            QCOMPARE(app.files.read("same.html"), page);
        }
    }
};

CASCADE_SUITE(InboxTest)

} // namespace cascade::testing

#include "inbox_test.moc"
