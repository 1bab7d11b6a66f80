#include "app/tasks/balance/edit_rules.h"
#include "model/features/balance/rule_choices.h"
#include "model/rules/rule_words.h"

namespace cascade::testing {

class EditRulesTest : public QObject {
    Q_OBJECT
private slots:
    void aRuleGoesIntoAnyRulesetAndItsNotesStay() {
        const RuleChanges changes{{{Place::Arcanum, Name("a\"b")}, flatRule({.mult = 4})}};
        QCOMPARE(withChanges(" {}", changes), " {\"arcana\":{\"a\\\"b\":{\"mult\": 4}}}");
        QCOMPARE(withChanges("{\"ruleset\": {\"arcana\": null, \"x\": 1.50}}", changes),
                 "{\"ruleset\": {\"arcana\": {\"a\\\"b\":{\"mult\": 4}}, \"x\": 1.50}}");
        QCOMPARE(withChanges("{\"arcana\": {\"a\\u0022b\": {\"notes\": [\"}\"], \"chips\": 1}}}", changes),
                 "{\"arcana\": {\"a\\u0022b\": {\"mult\": 4,\"notes\":[\"}\"]}}}");
    }

    void eachComparatorMeansWhatItSays() {
        // Whether each allows 16, 17, 18 and 19.
        constexpr std::array allowed{"0100", "0111", "1100", "0110", "1011", "1000", "0011", "1001"};
        for (size_t index = 0; index < comparatorWords.size(); ++index) {
            Requirement requirement = exactly({FeatureKind::Total}, 17);
            setComparator(requirement, static_cast<Comparator>(index));
            std::string found;
            for (const double total : {16, 17, 18, 19}) {
                found += requirement.allows(total) ? '1' : '0';
            }
            QCOMPARE(found, allowed[index]);
            QCOMPARE(comparatorOf(requirement), static_cast<Comparator>(index));
        }
    }

    void anAmountKeepsItsNumberWhenItStartsOrStopsToGrow() {
        for (const auto& [gift, words] :
             {std::pair(Gift::Mult, "+3 mult per hit"), {Gift::XMult, "×3 per hit"}}) {
            Amount amount{3};
            setPer(amount, gift, Quantity{{FeatureKind::Hits}});
            QCOMPARE(amountWords(gift, amount), words);
            setPer(amount, gift, std::nullopt);
            QVERIFY(amount == Amount{3});
        }
    }
};

CASCADE_SUITE(EditRulesTest)

} // namespace cascade::testing

#include "edit_rules_test.moc"
