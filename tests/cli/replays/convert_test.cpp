#include "tests/cli/replays/running_cascade.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>

namespace cascade::testing {

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void smallInputsFillWholeChunksAndThreadsChangeNoByte() {
        const Workspace space;
        std::string many;
        for (int i = 0; i < 600; ++i) {
            many += plainRecord(std::to_string(i));
        }
        space.write("part.jsonl", many);
        space.cascade({"merge", "one.cascade", "part.jsonl", "part.jsonl", "part.jsonl", "--threads", "1"});
        space.cascade({"convert", "-", "three.cascade", "--threads", "3"}, many + many + many);
        QCOMPARE(space.read("one.cascade"), space.read("three.cascade"));
        const QJsonObject info = space.cascade({"info", "one.cascade", "--json"}).lines().at(0);
        QCOMPARE(info["hands"], 1800);
        QCOMPARE(info["chunks"], 2);
        QCOMPARE(info["damaged"], false);
    }

    void mergedHandsKeepTheirOwnRulesets() {
        const Workspace space;
        const std::string rules = "{\"ruleset\":{\"name\":\"v1\"}}\n";
        space.write("rules.json", "{\"name\": \"v1\"}");
        space.write("b.jsonl", plainRecord("b"));
        space.cascade({"convert", "-", "a.cascade", "--rules", "rules.json"}, plainRecord("a"));
        QCOMPARE(space.cascade({"merge", "all.cascade", "a.cascade", "b.jsonl", "a.cascade"}).status, 0);
        QCOMPARE(space.cascade({"convert", "all.cascade", "-"}).out,
                 rules + plainRecord("a") + "{\"ruleset\":null}\n" + plainRecord("b") + rules +
                     plainRecord("a"));
        QCOMPARE(
            space.cascade({"info", "all.cascade", "--verify", "--json"}).lines().at(0)["rulesets"].toArray(),
            QJsonArray{"v1"});
    }

    void whereKeepsOnlyTheMatchingHands() {
        const Run run = Workspace().cascade({"convert", "-", "-", "--where", "id:keep"},
                                            plainRecord("drop") + plainRecord("keep"));
        QCOMPARE(run.out, plainRecord("keep"));
    }

    void aDroppedFieldIsGoneInEveryForm() {
        const std::string input =
            R"({"ruleset":{"name":"r","notes":["secret"]},"meta":{"note":"secret"}}
{"meta":{"note":"secret","run":1,"unencodable":{"spec.gold[2]":"secret"}},"spec":{"cards":["KS"],"gold":"secret","frame":1},"ui":{"events":[{"slot":0,"frame":"data:secret"},{"frame":"secret"}]}}
{"spec":{"cards":[{"rank":"k","suit":"s","owner":"secret"}],"\u0067old":"secret","seed":123456789012345678901234567890},"ownRuleset":{"notes":"secret"}}
{"cards":["KS"],"gold":{"a":"secret"},"golden":{"score":1}}
)";
        const std::string expected = R"({"ruleset":{"name":"r"},"meta":{}}
{"meta":{"run":1,"unencodable":{}},"spec":{"cards":["KS"],"frame":1},"ui":{"events":[{"slot":0},{}]}}
{"ruleset":{}}
{"spec":{"cards":[{"rank":"k","suit":"s"}],"seed":123456789012345678901234567890},"ownRuleset":{}}
{"ruleset":{"name":"r"},"meta":{}}
{"cards":["KS"],"golden":{"score":1}}
)";
        QStringList drops;
        for (const char* path : {"meta.note", "spec.gold", "frame", "spec.cards.owner", "ruleset.notes"}) {
            drops << "--drop" << path;
        }
        const Workspace space;
        QCOMPARE(space.cascade(QStringList{"convert", "-", "-"} + drops, input).out, expected);
        space.cascade({"convert", "-", "all.cascade"}, input);
        const Run run = space.cascade(QStringList{"convert", "all.cascade", "public.cascade"} + drops);
        VERIFY_CONTAINS(run.out, "Dropped ui.events.frame in 2 places.");
        QCOMPARE(run.err.find("--drop"), std::string::npos);
        QCOMPARE(space.cascade({"convert", "public.cascade", "-"}).out, expected);
    }

    void aDropThatMissesOrBreaksTheHandIsReported() {
        const Workspace space;
        space.write("in.jsonl", R"({"meta":{"note":"secret"},"spec":{"cards":["KS"]}})");
        for (const QString typo : {"meta.notes", "note"}) {
            VERIFY_CONTAINS(space.cascade({"convert", "in.jsonl", "-", "--drop", typo}).err,
                            R"(matched no field, so nothing was dropped for it; did you mean "meta.note"?)");
        }
        const Run broken = space.cascade({"convert", "in.jsonl", "out.cascade", "--drop", "spec.cards"});
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.err, "in.jsonl:1");
        QVERIFY(!QFile::exists(space.path("out.cascade")));
    }

    void noCommandReplacesAFileUnasked() {
        const Workspace space;
        space.write("in.jsonl", plainRecord("a"));
        space.write("out.cascade", "precious");
        for (const QStringList& command : {QStringList{"convert", "in.jsonl", "out.cascade"},
                                           {"repair", "in.jsonl", "out.cascade"},
                                           {"merge", "out.cascade", "in.jsonl"},
                                           {"record", "out.cascade"}}) {
            const Run run = space.cascade(command);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "--force");
            QCOMPARE(space.read("out.cascade"), "precious");
        }
        QCOMPARE(space.cascade({"convert", "in.jsonl", "out.cascade", "--force"}).status, 0);
        QCOMPARE(readBack(space.read("out.cascade")).ids(), "a");
    }

    void aBadRecordCostsOnlyItselfAndIsNeverOverwritten() {
        const Workspace space;
        const std::string text = plainRecord("a") + "{\"spec\": 1}\n" + plainRecord("b");
        space.write("in.jsonl", text);
        QCOMPARE(space.cascade({"convert", "in.jsonl", "out.cascade"}).status, 2);
        QCOMPARE(readBack(space.read("out.cascade")).ids(), "a b");
        QCOMPARE(space.cascade({"convert", "in.jsonl", "./in.jsonl", "--force"}).status, 2);
        QCOMPARE(space.read("in.jsonl"), text);
    }

    void aFullDiskLeavesTheOldFile() {
        const Workspace space;
        space.write("in.jsonl", jsonLines(dealtHands(100)));
        space.write("out.cascade", "old");
        // A limit on the size of files looks to it like a full disk.
        const Run run = space.shell(R"(ulimit -f 2; exec "$0" convert in.jsonl out.cascade --force)");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "out.cascade: cannot be written");
        QCOMPARE(space.read("out.cascade"), "old");
        QCOMPARE(filesIn(space), (QStringList{"in.jsonl", "out.cascade"}));
    }

    void anInterruptedConversionLeavesNothing() {
        const Workspace space;
        RunningCascade convert(space, {"convert", "-", "out.cascade"});
        // More than a pipe holds, so it has begun.
        convert.send(plainRecord("a") + std::string(size_t{1} << 20U, '\n'));
        QCOMPARE(convert.stop().status, -1);
        QCOMPARE(filesIn(space), QStringList());
    }

    void infoTellsOfDamageAndRepairSavesTheRest() {
        const Workspace space;
        std::string bytes = replayOf(dealtHands(6), 2);
        bytes[100] ^= 1;
        space.write("bad.cascade", bytes);
        const Run info = space.cascade({"info", "bad.cascade", "--json"});
        QCOMPARE(info.status, 2);
        QCOMPARE(info.lines().at(0)["damaged"], true);
        QCOMPARE(info.lines().at(0)["hands"], 4);
        QCOMPARE(info.lines().at(0)["missingHands"], 2);
        QVERIFY(
            space.cascade({"info", "bad.cascade", "--json", "--quick"}).lines().at(0)["damaged"].isNull());

        const Run repair = space.cascade({"repair", "bad.cascade", "good.cascade", "--json"});
        QCOMPARE(repair.status, 0);
        QCOMPARE(repair.lines().at(0), (QJsonObject{{"hands", 4}, {"damaged", true}}));
        VERIFY_CONTAINS(repair.err, "hands 1 to 2 are missing");
        QCOMPARE(space.cascade({"info", "good.cascade", "--verify"}).status, 0);
        QCOMPARE(readBack(space.read("good.cascade")).ids(), "hand-2 hand-3 hand-4 hand-5");
    }

    void aMapRenamesByScopeAndLeavesMetaAlone() {
        const Workspace space;
        space.write("map.json",
                    R"({"fields": {"record.round": "spec", "hand": "cards", "event.mult": "addMult",
            "event.total": "mult"}, "types": {"Pip": "PipScore"}, "values": {"rank": {"13": "K"}, "id": {"wiz": "magician"}}})");
        const Run run = space.cascade(
            {"convert", "-", "-", "--map", "map.json"},
            R"({"meta": {"hand": 1}, "round": {"hand": [{"rank": 13, "suit": "S"}], "arcana": ["wiz"]},
                "ui": {"events": [{"type": "Pip", "mult": 1.5, "total": 2.5}]}})");
        QCOMPARE(run.out,
                 R"({"meta":{"hand":1},"spec":{"cards":[{"rank":"K","suit":"S"}],"arcana":["magician"]},)"
                 R"("ui":{"events":[{"type":"PipScore","addMult":1.5,"mult":2.5}]}})"
                 "\n");
        space.write("map.json", R"({"types": {"Pip": "PipScor"}})");
        VERIFY_CONTAINS(space.cascade({"check", "-", "--map", "map.json"}).err, "map.json: types.Pip:");
    }

    void convertKeepsHalfAnEmojiAndWhatStandsBesideARuleset() {
        const Workspace space;
        const std::string text = "{\"ruleset\":{},\"comment\":\"one\"}\n{\"meta\":{\"note\":\"\\\\ud83d "
                                 "\\ude00\\ud83d\\ude00\\ud83d\"}," +
                                 plainRecord("a").substr(1) + "{\"ruleset\":{},\"comment\":\"two\"}\n" +
                                 plainRecord("b");
        QCOMPARE(space.cascade({"convert", "-", "run.cascade"}, text).status, 0);
        QCOMPARE(space.cascade({"convert", "run.cascade", "-"}).out, text);
        QCOMPARE(readBack(text).hands.at(0).metaValue("note"), "\\ud83d \uFFFD\U0001F600\uFFFD");
    }
};

CASCADE_SUITE(ConvertTest)

} // namespace cascade::testing

#include "convert_test.moc"
