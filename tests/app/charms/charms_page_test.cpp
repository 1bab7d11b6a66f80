#include "app/itemmodels/charms/effect_card_model.h"
#include "app/session/balance/rules_draft.h"
#include "app/session/watch_session.h"
#include "tests/app/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QJsonArray>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace cascade::testing {

class CharmsPageTest : public QObject {
    Q_OBJECT

    static std::string rulesWith(const std::string& lovers,
                                 const std::string& world = R"({"xMult": 3, "when": {"total": 20}})") {
        return "\xEF\xBB\xBF{\r\n \"name\": \"mine\",\r\n \"archetypes\": {\"stand\": {\"chips\": 10, "
               "\"mult\": 2}},\r\n"
               " \"arcana\": {\r\n  \"lovers\": " +
               lovers + ",\r\n  \"world\": " + world +
               ",\r\n  \"mirror\": {\"copies\":\"right\"}, \"wheel\": {\"retriggers\": {\"position\": "
               "\"last\"}}\r\n }\r\n}\r\n";
    }
    static constexpr auto forHearts = R"({"mult": 3, "each": {"suits": ["H"]}})";
    static constexpr auto forRedCards = R"({"mult": 3, "each": {"suits": ["H", "D"]}})";

    /// By `forHearts`: 30 × 8, 29 × 2, 29 × 5, 29 × 2, 30 × 6, 29 × 2 and 38 × 2.
    static constexpr std::string_view specs =
        R"({"id": "hearts", "spec": {"cards": ["KH", "QH"], "archetype": "stand", "arcana": ["lovers"], "gold": 1}})"
        "\n"
        R"({"id": "spades", "spec": {"cards": ["KS", "9S"], "archetype": "stand", "arcana": ["lovers"], "gold": 2}})"
        "\n"
        R"({"id": "heart", "spec": {"cards": ["KH", "9S"], "archetype": "stand", "arcana": ["lovers"], "gold": 3}})"
        "\n"
        R"({"id": "diamond", "spec": {"cards": ["KD", "9S"], "archetype": "stand", "arcana": ["mirror", "lovers"]}})"
        "\n"
        R"({"id": "twenty", "spec": {"cards": ["KS", "QS"], "archetype": "stand", "arcana": ["world"]}})"
        "\n"
        R"({"id": "nineteen", "spec": {"cards": ["KS", "9S"], "archetype": "stand", "arcana": ["world"]}})"
        "\n"
        R"({"id": "again", "spec": {"cards": ["KS", "9S"], "archetype": "stand", "arcana": ["wheel"]}})"
        "\n"
        R"({"id": "lost", "spec": {"cards": ["KH", "2H"], "outcome": "loss", "arcana": ["lovers"]}})"
        "\n";

    /// The game plays the lovers by `played`, and the window has them for hearts.
    static void openRun(WindowDriver& app, const std::string& played = forHearts) {
        app.files.write("game.json", rulesWith(played));
        app.files.write("run.jsonl", specs);
        app.files.cascade({"bless", "run.jsonl", "--rules", "game.json"});
        app.useRules(rulesWith(forHearts));
        app.open({app.files.path("run.jsonl")});
        app.press("Ctrl+5");
    }

    static const gui::EffectCardModel& cards(WindowDriver& app) {
        return *static_cast<gui::EffectCardModel*>(app.find<QListView>("charms-cards")->model());
    }
    static int rowOf(WindowDriver& app, std::string_view id) {
        return cards(app)
            .rowOf([&](const EffectCard& card) { return card.effect.second.text() == id; })
            .value();
    }
    static const EffectCard& pick(WindowDriver& app, std::string_view id) {
        app.clickRow(app.find<QListView>("charms-cards"), rowOf(app, id));
        return cards(app).at(rowOf(app, id));
    }
    static void retype(WindowDriver& app, const QString& control, const QString& text) {
        app.find<QWidget>(control)->setFocus();
        app.press("Ctrl+A");
        app.type(text);
    }

private slots:
    void cardsAreRankedByTheSharesThatExplainGives() {
        WindowDriver app;
        openRun(app);
        const QAbstractItemModelTester tester(app.find<QListView>("charms-cards")->model());
        QCOMPARE(app.text("charms-headline"), "5 effects in 8 hands: 5 keep their rules.");
        double points = 0;
        for (const char* id : {"hearts", "heart"}) {
            const QJsonArray shares =
                app.files.cascade({"explain", "run.jsonl", "--id", id, "--rules", "rules.json", "--json"})
                    .lines()
                    .at(0)["shares"]
                    .toArray();
            points += shares.last()["points"].toDouble();
        }
        const EffectCard& lovers = pick(app, "lovers");
        // Half of 30 × 6 and of 29 × 3, over the four that score.
        QVERIFY(std::abs(points - 133.5) <= 1);
        QCOMPARE(lovers.record.worth(), points / 4);
        QCOMPARE(lovers.firingWords(), "fires in 50% of 4 hands");
        QCOMPARE(app.text("charm-rule"), "+3 mult for each heart");
        VERIFY_CONTAINS(cards(app).index(rowOf(app, "lovers")).data().toString().toStdString(),
                        "its mean share of the score is");
        // Half of 9 × 2, though it has no event of its own.
        QCOMPARE(pick(app, "wheel").record.worth(), 9);
        QVERIFY(rowOf(app, "lovers") < rowOf(app, "wheel") && rowOf(app, "wheel") < rowOf(app, "mirror"));

        app.click("charms-search");
        app.type("HEART");
        QCOMPARE(cards(app).rowCount(), 1);
        app.window().action("show-charm")->setData("world");
        app.trigger("show-charm");
        QCOMPARE(app.text("charm-title"), "world");
    }

    void aCardLeadsToItsHandsAndOnlyTheFaultyCharmIsBlamed() {
        WindowDriver app;
        openRun(app, forRedCards);
        QCOMPARE(app.text("charms-headline"),
                 "5 effects in 8 hands: 1 breaks its rule, 3 keep their rules, 1 is not checked.");
        pick(app, "lovers");
        for (const auto& [way, hands, first] : {std::tuple("charm-fired", 2, "hearts"),
                                                {"charm-stayed-silent", 2, "spades"},
                                                {"charm-broke-its-rule", 1, "diamond"}}) {
            app.click(way);
            QCOMPARE(app.window().currentPage(), "hands");
            QCOMPARE(app.session().list().size(), hands);
            QCOMPARE(app.handName(), first);
            app.press("Ctrl+5");
        }
        pick(app, "lovers");
        app.press("Shift+F10");
        app.choose("Hands where it fired");
        QCOMPARE(app.handName(), "hearts");
    }

    void aFaultOfTheStepsIsBlamedOnNoEffect() {
        WindowDriver app;
        Hand faulty = namedHand("faulty");
        Track& harness = faulty.editTrack(TrackId::Harness);
        harness.events.back().values.score += 7;
        harness.score = harness.events.back().values.score;
        app.openHands({namedHand("healthy"), faulty});
        QCOMPARE(app.session().hands().tally().count(Status::Diverged), 1);
        app.press("Ctrl+5");
        const EffectCard& tower = pick(app, "tower");
        QCOMPARE(tower.sentence(), "×2");
        QCOMPARE(tower.record.held, 2);
        QCOMPARE(tower.assuranceWords(), "only 1 hand");
        QCOMPARE(app.text("charms-headline"), "6 effects in 2 hands: 6 keep their rules.");
    }

    void aNumberIsPreviewedComesBackAndIsSavedInPlace() {
        WindowDriver app;
        openRun(app);
        pick(app, "lovers");
        retype(app, "rule-0-mult", "4");
        QCOMPARE(app.text("charm-rule"), "+4 mult for each heart");
        // 30 × 2 and 29 × 1 more, on 815 in all.
        const std::string outcome = "2 hands gain and 0 lose. The mean score goes from 101.9 to 113.0";
        VERIFY_CONTAINS(app.text("preview-detail"), outcome);
        const std::string edited = rulesWith(R"({"mult": 4, "each": {"suits": ["H"]}})");
        app.files.write("edited.json", edited);
        const Run diff =
            app.files.cascade({"diff", "run.jsonl", "--rules-a", "rules.json", "--rules-b", "edited.json"});
        VERIFY_CONTAINS(diff.out + diff.err, outcome);
        const QModelIndex largest = app.find<QTableView>("preview-hands")->model()->index(0, 3);
        app.waitUntil([&] { return largest.data() != ""; });
        QCOMPARE(largest.data(), "+60 (+25.0%)");
        app.click("preview-compare");
        VERIFY_CONTAINS(app.text("changes-detail"), outcome);
        app.press("Ctrl+5");
        retype(app, "rule-0-mult", "2");
        app.press("Ctrl+4");
        VERIFY_CONTAINS(app.text("changes-detail"), "0 hands gain and 2 lose");
        app.press("Ctrl+5");
        retype(app, "rule-0-mult", "4");

        const GameFit fit = app.session().hands().fit();
        app.restart();
        app.session().hands().setFit(fit);
        app.open({app.files.path("run.jsonl")});
        app.press("Ctrl+5");
        QCOMPARE(app.text("charm-former"), "was: +3 mult for each heart");
        VERIFY_CONTAINS(app.text("preview-detail"), outcome);
        app.click("preview-gainers");
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(scoreOf(app.cursor().annotations().at("other-side").lane.value()), 300);

        app.press("Ctrl+5");
        QCOMPARE(app.files.read("rules.json"), rulesWith(forHearts));
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("rules.json"), edited);
        QVERIFY(!app.find<QWidget>("charms-draft")->isVisible());
        QCOMPARE(app.session().hands().tally().count(Status::Diverged), 2);
    }

    void cardsAndConditionsAreEditedWithoutSyntax() {
        WindowDriver app;
        openRun(app);
        pick(app, "lovers");
        app.click("rule-0-each");
        app.choose("Diamonds");
        QCOMPARE(app.text("charm-rule"), "+3 mult for each heart or diamond");
        QCOMPARE(app.text("preview-headline"), "1 hand changes");
        app.click("rule-0-add");
        app.choose("A Condition");
        app.choose("Run state");
        app.choose("gold");
        retype(app, "rule-0-if-0-0-least", "2");
        QCOMPARE(app.text("charm-rule"), "+3 mult for each heart or diamond if gold is 2 or more");
        VERIFY_CONTAINS(app.text("preview-detail"), "0 hands gain and 1 loses");
        app.click("rule-0-if-0-0-remove");
        QCOMPARE(app.text("charm-rule"), "+3 mult for each heart or diamond");
        app.click("charm-revert");
        QVERIFY(!app.find<QWidget>("charms-draft")->isVisible());

        pick(app, "world");
        app.find<QWidget>("rule-0-if-0-0-is")->setFocus();
        for (const char* key : {"Down", "Down", "Down", "Tab"}) {
            app.press(key);
        }
        app.type("19");
        QCOMPARE(app.text("charm-rule"), "×3 if the total is 19 to 21");
        VERIFY_CONTAINS(app.text("preview-detail"), "1 hand gains and 0 lose");
        retype(app, "rule-0-if-0-0-most", "5");
        VERIFY_CONTAINS(app.text("charm-caution"), "not taken");
        app.click("charms-save");
        QCOMPARE(app.files.read("rules.json"),
                 rulesWith(forHearts, R"({"xMult": 3, "when": {"total": {"min": 19, "max": 21}}})"));
    }

    void aModifierIsEditedLikeAnyRule() {
        WindowDriver app;
        const std::string rules = rulesWith(forHearts, R"({"scales": "others", "by": {"mult": 1.5}})");
        app.useRules(rules);
        app.open({app.files.write("run.jsonl", specs)});
        app.press("Ctrl+5");
        pick(app, "world");
        retype(app, "rule-0-by-mult", "2");
        app.find<QWidget>("rule-0-whom")->setFocus();
        app.press("Down");
        QCOMPARE(app.text("charm-rule"), "For its left neighbour, multiplies the added mult by 2");
    }

    void aRulesetThatWasSpoiltMeanwhileIsLeftAloneAndTheEditStays() {
        WindowDriver app;
        openRun(app);
        app.session().watch().setEnabled(false);
        pick(app, "lovers");
        retype(app, "rule-0-mult", "4");
        app.files.write("rules.json", "{\"arcana\": ");
        app.click("charms-save");
        VERIFY_CONTAINS(app.window().complaint().toStdString(), "rules.json");
        QCOMPARE(app.files.read("rules.json"), "{\"arcana\": ");
        QCOMPARE(app.text("charm-rule"), "+4 mult for each heart");
        app.onNextDialog([](QWidget* box) {
            for (QPushButton* button : box->findChildren<QPushButton*>()) {
                if (button->text() == "Discard the &Edits") {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
        });
        app.click("charms-discard");
        QCOMPARE(app.text("charm-rule"), "+3 mult for each heart");
    }

    void learningAgainShowsWhatChangedAndKeepsWhatWasWritten() {
        WindowDriver app;
        const auto run = [&](const QString& file, int chips) {
            QString hands;
            for (int gold = 0; gold < 26; ++gold) {
                hands +=
                    QString(
                        R"({"spec": {"cards": ["KS", "9H"], "archetype": "stand", "arcana": ["purse"], "gold": %1}})")
                        .arg(gold) +
                    "\n";
            }
            app.files.write(file, hands.toStdString());
            app.files.write("game.json",
                            R"({"archetypes": {"stand": {"mult": 2}}, "arcana": {"purse": {"chips": )" +
                                std::to_string(chips) + "}}}");
            app.files.cascade({"bless", file, "--rules", "game.json"});
        };
        run("old.jsonl", 7);
        run("new.jsonl", 9);
        QString rules = QString::fromStdString(app.files.cascade({"calibrate", "old.jsonl"}).out);
        rules.replace(R"("arcana": {)", R"("arcana": {"mine": {"mult": 5}, )");
        app.useRules(rules.toStdString());
        app.open({app.files.path("new.jsonl")});
        app.press("Ctrl+5");
        app.click("charms-learn");
        QCOMPARE(pick(app, "purse").sentence(), "+9 chips");
        QCOMPARE(pick(app, "mine").sentence(), "+5 mult");
        VERIFY_CONTAINS(app.text("complaint"), "arcana.purse: +7 chips → +9 chips");
        // That is a warning, which does not fail a picture.
        QCOMPARE(app.files
                     .run(CASCADE_GUI_PROGRAM, {"new.jsonl", "--rules", "rules.json", "--action", "calibrate",
                                                "--screenshot", "a.png"})
                     .status,
                 0);
        app.click("charms-news");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("ruleset-news")->toPlainText().toStdString(),
                        "arcana.purse");
    }

    void learnedRulesAreTheCommandsAndOutlastTheWindow() {
        WindowDriver app;
        std::string hands;
        for (int gold = 0; gold < 26; ++gold) {
            hands +=
                QString(
                    R"({"spec": {"cards": ["KS", "%1H"], "archetype": "stand", "arcana": ["purse"], "gold": %2}})")
                    .arg(2 + gold % 8)
                    .arg(gold)
                    .toStdString() +
                "\n";
        }
        app.files.write("run.jsonl", hands);
        app.files.write("game.json",
                        R"({"archetypes": {"stand": {"mult": 2}}, "arcana": {"purse": {"chips": 7}}})");
        app.files.cascade({"bless", "run.jsonl", "--rules", "game.json"});
        app.open({app.files.path("run.jsonl")});
        app.press("Ctrl+5");
        QCOMPARE(app.text("charms-headline"), "2 effects in 26 hands: 2 have no rule.");
        app.click("charms-learn");
        QCOMPARE(pick(app, "purse").sentence(), "+7 chips");
        app.trigger("simulate");
        app.find<QSpinBox>("simulate-hands")->setValue(20);
        app.click("simulate-start");
        VERIFY_CONTAINS(app.text("charms-headline"), "2 effects in 20 hands");

        app.restart();
        app.open({app.files.path("run.jsonl")});
        app.press("Ctrl+5");
        QCOMPARE(app.text("charm-evidence"), "The rule holds in all 26 hands checked.");
        app.chooseInNextDialog(app.files.path("found.json"));
        app.click("charms-save");
        QCOMPARE(app.files.read("found.json"), app.files.cascade({"calibrate", "run.jsonl"}).out);
        QCOMPARE(app.session().hands().fit().rulesPath, app.files.path("found.json").toStdString());
        QCOMPARE(app.session().hands().tally().count(Status::Agrees), 26);
    }

    void theGamesResolverIsHeldToTheRulesUnderAFieldMap() {
        WindowDriver app;
        const QString game = app.files.write("game.json", rulesWith(forRedCards));
        const QString resolver = "while read -r spec; do printf '%s' \"$spec\" | '" + programPath() +
                                 "' resolve - --json --rules '" + game + "' 2>/dev/null; done";
        app.session().hands().setFit(
            {.rulesPath = app.files.write("rules.json", rulesWith(forHearts)).toStdString(),
             .mapPath = app.files.write("map.json", R"({"fields": {"trinkets": "arcana"}})").toStdString(),
             .resolverCommand = resolver.toStdString()});
        app.open({app.files.write(
            "run.jsonl",
            R"({"id": "heart", "spec": {"cards": ["KH", "9S"], "archetype": "stand", "trinkets": ["lovers"]}})"
            "\n"
            R"({"id": "diamond", "spec": {"cards": ["KD", "9S"], "archetype": "stand", "trinkets": ["lovers"]}})")});
        app.press("Ctrl+5");
        QCOMPARE(pick(app, "lovers").assuranceWords(), "broken in 1 hand");
        retype(app, "rule-0-mult", "1");
        VERIFY_CONTAINS(app.text("preview-detail"), "0 hands gain and 1 loses");
    }

    void aSimulationThatWasJustRunIsPreviewed() {
        WindowDriver app;
        app.press("Ctrl+5");
        app.trigger("simulate");
        app.find<QSpinBox>("simulate-hands")->setValue(60);
        app.click("simulate-start");
        pick(app, "stand");
        retype(app, "rule-0-chips", "11");
        const Run simulated = app.files.cascade({"simulate", "--hands", "60", "--json"});
        const QJsonArray effects = simulated.lines().at(0)["effects"].toArray();
        const auto stand = std::find_if(effects.begin(), effects.end(),
                                        [](const QJsonValue& effect) { return effect["id"] == "stand"; });
        QCOMPARE(app.text("preview-gainers"), std::to_string(stand->toObject()["count"].toInt()) + " gain");
    }

    void theDiscardDialogFitsItsButtonsAndEnterKeepsTheWork() {
        WindowDriver app;
        openRun(app);
        pick(app, "lovers");
        retype(app, "rule-0-mult", "4");
        app.click("charms-learn");
        bool clipped = true;
        app.onNextDialog([&](QWidget* dialog) {
            const auto buttons = dialog->findChildren<QPushButton*>();
            clipped = buttons.size() != 3 || std::ranges::any_of(buttons, [](const QPushButton* button) {
                          return button->width() < button->sizeHint().width();
                      });
            QTest::keyClick(dialog, Qt::Key_Return);
            dialog->close();
        });
        app.click("charms-discard");
        QVERIFY(!clipped);
        const auto* draft = app.window().findChild<gui::RulesDraft*>();
        QVERIFY(draft->learned() && !draft->changes().empty());
    }

    void aSimulationSaysWhichCharmsItLeftOutAndRanksNoneOfThem() {
        WindowDriver app;
        openRun(app);
        app.files.write("rules.json", rulesWith(R"({"mult": 3, "per": "gold"})"));
        app.session().hands().reload();
        app.settle();
        app.trigger("simulate");
        app.find<QSpinBox>("simulate-hands")->setValue(50);
        app.click("simulate-start");
        VERIFY_CONTAINS(app.window().complaint().toStdString(), "run state that is not dealt: lovers.");
        QCOMPARE(cards(app).at(rowOf(app, "lovers")).record.held, 0);
    }
};

CASCADE_SUITE(CharmsPageTest)

} // namespace cascade::testing

#include "charms_page_test.moc"
