#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

/// With shell scripts as the game's resolver.
class GameResolverTest : public QObject {
    Q_OBJECT

    static QString answer(int mult = 11) { return "echo '" + plainAnswer(mult) + "'"; }
    static QString forEachSpec(const QString& body) { return "while read -r spec; do " + body + "; done"; }
    static Run check(const QString& resolver, const QStringList& more = {}) {
        return Workspace().cascade(
            QStringList{"check", "-", "--resolver", resolver} + more,
            plainRecord("a") + QString::fromStdString(plainRecord("b")).replace("9H", "9D").toStdString());
    }

private slots:
    void itsAnswerTakesThePlaceOfOurs() {
        QCOMPARE(check(forEachSpec(answer())).status, 0);
        const Run run = check(forEachSpec(answer(5)), {"--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.lines().at(0)["expected"], 29 * 5);
    }

    void itGetsSpecsAsRecordedWithTheNumbersOfARulesetThatWasNotLearned() {
        const Workspace space;
        const std::string spec =
            R"({"cards":["KS"],"archetype":"stand","arcana":["tower","coded"],"streak":3})";
        const QStringList resolve{"resolve", "-", "--resolver",
                                  forEachSpec("echo \"$spec\" > seen; " + answer(1))};
        space.cascade(resolve, spec);
        QCOMPARE(space.read("seen"), spec + "\n");
        space.cascade(resolve, R"({"ruleset": {"mercyCap": 9, "arcana": {"tower": {"xMult": 3}}}})" + spec);
        QCOMPARE(space.read("seen"), R"({"cards":[{"rank":"K","suit":"S"}],"archetype":"stand",)"
                                     R"("arcana":[{"id":"tower","xMult":3.0},"coded"],)"
                                     R"("mercyCap":9.0,"streak":3})"
                                     "\n");
        space.cascade(resolve,
                      R"({"ruleset": {"learned": true, "mercyCap": 9, "arcana": {"tower": {"xMult": 3}}}})" +
                          spec);
        QCOMPARE(space.read("seen"), R"({"cards":[{"rank":"K","suit":"S"}],"archetype":"stand",)"
                                     R"("arcana":["tower","coded"],"streak":3})"
                                     "\n");
    }

    void oneProcessTakesMoreThanAPipeHoldsInBothDirections() {
        const Workspace space;
        std::string hands;
        for (int i = 0; i < 300; ++i) {
            hands += "{\"spec\":{\"cards\":[],\"pad\":\"" + std::string(1000, 'x') +
                     "\"},\"harness\":{\"score\":0}}\n";
        }
        const QString resolver =
            "echo start >> starts; " +
            forEachSpec(
                "echo \"$spec\" >&2; echo \"{\\\"score\\\":0,\\\"events\\\":[],\\\"echo\\\":$spec}\"");
        const Run run = space.cascade({"check", "-", "--resolver", resolver}, hands);
        VERIFY_CONTAINS(run.out, "300 agree");
        QCOMPARE(space.read("starts"), "start\n");
    }

    void batchesThatWaitGetTheirOwnAnswersOrTheOneFailure() {
        const Workspace space;
        std::string hands;
        for (int i = 1; i <= 600; ++i) {
            const std::string score = std::to_string(i);
            hands += "{\"spec\":{\"cards\":[\"AS\"],\"archetype\":\"a\",\"pad\":\"" + std::string(1000, 'x') +
                     "\",\"worth\":" + score + "},\"harness\":{\"score\":" + score + "}}\n";
        }
        const auto checkBy = [&](const QString& resolver) {
            return space.cascade({"check", "-", "--threads", "3", "--resolver", resolver}, hands);
        };
        // One pip, times the mult that the spec's last field gives.
        const QString byWorth =
            R"(n=${spec##*:}; printf '{"events": [{"type": "PipScore", "addChips": 1}, )"
            R"({"type": "HandArchetypeScore", "addMult": %s, {"type": "FinalScore", "score": %s]}\n' "$n" "$n")";
        VERIFY_CONTAINS(checkBy(forEachSpec(byWorth)).out, "600 agree");
        const Run failed = checkBy("echo start >> starts; read -r spec; exit 3");
        VERIFY_CONTAINS(failed.out, "600 have errors");
        QCOMPARE(QString::fromStdString(failed.err).count("exited with status 3"), 1);
        QCOMPARE(space.read("starts"), "start\n");
    }

    void aRefusedSpecCostsOnlyItsHand() {
        const Run run =
            check("read -r spec; echo '{\"error\": \"no such charm\"}'; " + forEachSpec(answer()));
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "(a): spec: the game's resolver cannot score it: no such charm");
        VERIFY_CONTAINS(run.out, "1 agrees");
    }

    void aFailureIsOneClearError() {
        const std::pair<QString, std::string> failures[]{
            {"exit 3", "exited with status 3"},
            {"kill -9 $$", "crashed"},
            {"echo Loading; cat > /dev/null", "wrote \"Loading\""},
            {resolverAnswering("{}"), "it has no \"events\""},
            {"printf '{}\\n{}\\n{}\\n'; cat > /dev/null", "more answers"}};
        for (const auto& [script, words] : failures) {
            const Run run = check("echo its-own-words >&2; " + script);
            VERIFY_CONTAINS(run.err, words);
            VERIFY_CONTAINS(run.err, "Its standard error: its-own-words");
            QCOMPARE(QString::fromStdString(run.err).count("--resolver: "), 1);
            QCOMPARE(run.status, 2);
        }
    }

    void aLongStackTraceDoesNotHideItsMessage() {
        const Run run = check("{ echo 'Bad state: no charm'; seq -f '#%g frame' 0 99; } >&2; exit 255");
        VERIFY_CONTAINS(run.err, "Its standard error: Bad state: no charm | #0 frame");
    }

    void aHangEndsAtTheTimeout() {
        const Run run = check("sleep 600", {"--resolver-timeout", "0.05"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "gave no answer for 0.05 s");
    }

    void anAnswerThatSaysNothingAgreesWithNothingAndIsNotBlessed() {
        for (const QString events :
             {"", "{\"type\": \"PipScore\"}, {\"type\": \"FinalScore\", \"points\": 5}",
              R"({"type": "PipScore", "chips": 10}, {"type": "FinalScore", "chips": 10})"}) {
            const QString resolver = forEachSpec("echo '{\"events\": [" + events + "]}'");
            QCOMPARE(check(resolver).status, 2);
            const Workspace space;
            space.write("h.jsonl", plainRecord("a"));
            QCOMPARE(space.cascade({"bless", "h.jsonl", "--resolver", resolver}).status, 2);
            QCOMPARE(space.read("h.jsonl"), plainRecord("a"));
        }
    }

    void anAnswerTooManyIsFoundEvenIfItComesLast() {
        const QString resolver = forEachSpec(answer()) + "; " + answer();
        const Run run = check(resolver);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "more answers");
        const Workspace space;
        space.write("h.jsonl", plainRecord("a"));
        QCOMPARE(space.cascade({"bless", "h.jsonl", "--resolver", resolver}).status, 2);
        QCOMPARE(space.read("h.jsonl"), plainRecord("a"));
        QCOMPARE(check(forEachSpec(answer()) + "; echo Goodbye").status, 0);
    }

    void theMapAppliesToAnswersInTheGamesNamesOnly() {
        const Workspace space;
        // The game's "score" is our "chips", so mapping an answer in our names would spoil it.
        const QString map =
            space.write("map.json", "{\"fields\": {\"event.points\": \"score\", \"event.score\": \"chips\"}, "
                                    "\"types\": {\"End\": \"FinalScore\"}}");
        const QString inItsNames = answer().replace("FinalScore", "End").replace("\"score\"", "\"points\"");
        QCOMPARE(check(forEachSpec(inItsNames), {"--map", map}).status, 0);
        QCOMPARE(check(forEachSpec(answer()), {"--map", map}).status, 0);
        QCOMPARE(check(forEachSpec(answer(5)), {"--map", map}).status, 1);
    }

    void aSignalThatEndsUsEndsItToo() {
        const Workspace space;
        space.write("h.jsonl", plainRecord("a"));
        // `cat` ends once no process has the pipe open, and prints "survived" if the resolver lived on.
        const Run run =
            space.shell(R"(mkfifo alive; "$0" check h.jsonl --resolver "$1" & { kill $!; cat; } < alive)",
                        {"read -r spec; exec > alive; sleep 20; echo survived"});
        QCOMPARE(run.out, "");
    }

    void itsChildrenEndWithItAfterACleanExit() {
        // The child speaks if it is still there once Cascade has gone. `cat` ends when the child does.
        const QString resolver = "(read -r go < go; echo outlived) > said 2>&1 & " + forEachSpec(answer());
        const Run run = Workspace().shell(
            R"(mkfifo go said; cat said & "$0" check - --resolver "$1"; exec 3<> go; echo >&3; wait)",
            {resolver}, plainRecord("a"));
        VERIFY_CONTAINS(run.out, "1 hand: 1 agrees");
        QVERIFY(run.out.find("outlived") == std::string::npos);
    }
};

CASCADE_SUITE(GameResolverTest)

} // namespace cascade::testing

#include "game_resolver_test.moc"
