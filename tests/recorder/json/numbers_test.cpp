#include "recorder/json/hand_parser.h"
#include "tests/support/property.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <charconv>

namespace cascade::testing {

class NumbersTest : public QObject {
    Q_OBJECT

    static std::string anyDigits(size_t most) {
        return *rc::gen::container<std::string>(anyBelow(most + 1),
                                                rc::gen::elementOf(std::string("00123456789")));
    }

    /// Well inside a double's range, and often with more digits than 64 bits hold.
    static std::string anyNumber() {
        const std::string whole = anyBelow(2) == 0 ? "0" : std::to_string(1 + anyBelow(9)) + anyDigits(24);
        const std::string fraction = "." + std::string(anyBelow(4) * anyBelow(8), '0') + anyDigits(40) + "5";
        const std::string exponent = fmt::format("e{}{}", anyBelow(2) == 0 ? "-" : "+", anyBelow(200));
        return (anyBelow(4) == 0 ? "-" : "") + whole + fraction + (anyBelow(4) == 0 ? exponent : "");
    }

    static double exactly(std::string_view text) {
        double number = 0;
        std::from_chars(text.data(), text.data() + text.size(), number);
        return number;
    }

private slots:
    void everyNumberReadsAsTheStandardLibraryReadsIt() {
        QVERIFY(holdsForAll([] {
            const std::string text = anyNumber();
            const double number = exactly(text);
            Hand hand;
            RC_ASSERT(
                HandParser()
                    .parse(
                        fmt::format(
                            R"({{"meta": {{"n": {0}}}, "spec": {{"cards": [], "gold": {0}, "arcana": [{{"id": "a", )"
                            R"("xMult": {0}}}]}}, "harness": {{"events": [{{"type": "FinalScore", "mult": {0}}}]}}}})",
                            text),
                        hand)
                    .has_value());
            RC_ASSERT(hand.spec.arcana[0].amounts.xMult == number);
            RC_ASSERT(*findField(hand.spec.runState, "gold") == StateValue{number});
            RC_ASSERT(hand.track(TrackId::Harness)->events[0].values.mult == number);
            RC_ASSERT(exactly(hand.metaValue("n")) == number);
            RC_ASSERT(rulesetFrom(fmt::format(R"({{"mercyCap": {}}})", text)).mercyCap.value() == number);
        }));
    }
};

CASCADE_SUITE(NumbersTest)

} // namespace cascade::testing

#include "numbers_test.moc"
