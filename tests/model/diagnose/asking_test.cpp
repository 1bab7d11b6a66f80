#include "tests/model/diagnose/triaged.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// One report, and a resolver that still has its bug. The faulty game is a second ruleset, never a Fault.
class AskingTest : public QObject {
    Q_OBJECT

    static CheckSettings game(const QString& from = "", const QString& to = "") {
        QString rules = R"({"archetypes": {"plain": {"chips": 12, "mult": 2}}, "arcana": {"lamp": {"mult": 3},
            "recluse": {"mult": 12, "when": {"total": {"max": 17}}}, "hoard": {"mult": {"add": 2, "per": {"of": "gold", "step": 5}}},
            "hush": {"parts": [{"xMult": 2}, {"silences": "right"}]}, "boost": {"scales": "others", "by": {"mult": 1.5}},
            "coin": {"chips": 20}, "scale": {"mult": {"per": {"of": "$chips", "step": 10}}}, "mask": {"chips": 1}}})";
        return settingsWith((from.isEmpty() ? rules : rules.replace(from, to)).toStdString());
    }

    /// A resolver whose builds take turns to answer.
    class Builds : public GameResolver {
    public:
        explicit Builds(std::vector<CheckSettings> builds) : builds_(std::move(builds)) {}
        void resolve(std::span<Evaluation> hands) override {
            for (Evaluation& hand : hands) {
                hand.gameTrack = evaluate(hand.hand, builds_[questions++ % builds_.size()], Depth::Resolve)
                                     .resolverRecord();
            }
        }
        size_t questions = 0;

    private:
        std::vector<CheckSettings> builds_;
    };

    static TriageResult triagedReport(const CheckSettings& played, std::string_view arcana,
                                      std::shared_ptr<GameResolver> resolver,
                                      CheckSettings settings = game()) {
        Hand hand = handFrom(fmt::format(
            R"({{"cards": ["9H", "8S"], "archetype": "plain", "gold": 13, "arcana": [{}]}})", arcana));
        const Track harness = evaluate(hand, played, Depth::Resolve).resolverRecord();
        hand.addTrack(TrackId::Harness) = harness;
        settings.gameResolver = std::move(resolver);
        return triaged({hand}, settings);
    }

private slots:
    void oneReportIsEnough_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("arcana");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* from, const char* to, const char* arcana,
                            const char* cause) { QTest::newRow(name) << from << to << arcana << cause; };
        row("a bound", "17", "16", R"("lamp", "recluse")", "the recluse fires if the total is 16 or less");
        row("rounding", R"("step")", R"("offset": 2, "step")", R"("hoard")",
            "the hoard rounds gold ÷ 5 to the nearest");
        row("an amount that a later charm reads", R"("chips": 20)", R"("chips": 45)", R"("coin", "scale")",
            "the coin gives +45 chips, not +20");
        row("a modifier", "1.5", "1.6", R"("lamp", "boost")", "the boost");
    }
    void oneReportIsEnough() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, arcana);
        QFETCH(QString, cause);
        const CheckSettings faulty = game(from, to);
        const auto resolver = std::make_shared<Builds>(std::vector{faulty});
        const TriageResult asked = triagedReport(faulty, arcana.toStdString(), resolver);
        QCOMPARE(asked.groups.size(), 1U);
        const TriageGroup& group = asked.groups[0];
        VERIFY_CONTAINS(group.cause, cause.toStdString());
        QCOMPARE(group.standing, Standing::Explained);
        QVERIFY(group.inResolver == true && group.key.starts_with("harness/"));
        QVERIFY(resolver->questions < 1000);

        // Without the resolver it is a guess, and a note on the guess still finds the proven group.
        const TriageGroup guess = triagedReport(faulty, arcana.toStdString(), nullptr).groups.at(0);
        QVERIFY(guess.standing != Standing::Explained && !guess.inResolver);
        QVERIFY(guess.key == group.key || contains(group.formerKeys, guess.key));
    }

    void aBugThatWasFixedIsNotInTheResolver() {
        const TriageResult result =
            triagedReport(game("17", "16"), R"("recluse")", std::make_shared<Builds>(std::vector{game()}));
        QVERIFY(result.groups.at(0).inResolver == false);
        QCOMPARE(result.groups[0].standing, Standing::Candidate);
    }

    void aCharmThatMayAlterOthersHidesNoBugOnceTheResolverIsAsked() {
        const TriageResult result =
            triagedReport(game(R"("step")", R"("offset": 2, "step")"), R"("mask", "hoard")",
                          std::make_shared<Builds>(std::vector{game()}),
                          game(R"({"chips": 1})", R"({"parts": [{"chips": 1}, {"alters": "others"}]})"));
        const auto named = causesThatFit(result.groups.at(0));
        QCOMPARE(result.groups[0].standing, Standing::Candidate);
        QVERIFY(std::ranges::any_of(named, [](const std::string& own) {
            return own.starts_with("the hoard rounds gold ÷ 5 to the nearest");
        }));
    }

    void aCharmThatFiresThoughSilencedIsSaidTo() {
        const TriageResult result =
            triagedReport(game(R"(, {"silences": "right"})", ""), R"("hush", "lamp")", nullptr);
        const auto named = causesThatFit(result.groups.at(0));
        QVERIFY(contains(named, "the lamp fires though it is silenced") &&
                contains(named, "silenced charms fire"));
        QCOMPARE(result.groups[0].standing, Standing::Candidate);
    }

    void aResolverThatAnswersDifferentlyIsCalledImpure() {
        const CheckSettings other = game(R"("mult": 3)", R"("mult": 5)");
        const TriageResult result = triagedReport(game(), R"("recluse", "lamp")",
                                                  std::make_shared<Builds>(std::vector{other, game()}));
        QVERIFY(result.impure == std::set<Subject>({{Place::Arcanum, Name("lamp")}}));
        VERIFY_CONTAINS(result.groups.at(0).cause, "the lamp is not pure");
    }
};

CASCADE_SUITE(AskingTest)

} // namespace cascade::testing

#include "asking_test.moc"
