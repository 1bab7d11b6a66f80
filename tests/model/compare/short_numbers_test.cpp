#include "model/text/numbers.h"
#include "model/verdict/short_numbers.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class ShortNumbersTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> shown(const std::vector<double>& mults,
                                          std::vector<Divergence> findings = {}) {
        Lane lane{.comparison = {.divergences = std::move(findings)}};
        for (const double mult : mults) {
            lane.track.events.push_back({.values = {.mult = mult}});
        }
        const Timeline rounded = withShortNumbers({.lanes = {lane}});
        std::vector<std::string> texts;
        for (const RecordedEvent& event : rounded.lanes[0].track.events) {
            texts.push_back(readable(event.values.mult));
        }
        return texts;
    }

private slots:
    void aLongDoubleKeepsFourDecimalsUnlessADifferenceHidesInTheRest() {
        using Texts = std::vector<std::string>;
        QCOMPARE(shown({10.0 / 3, 2.4375, 21}), Texts({"3.3333", "2.4375", "21"}));
        QCOMPARE(shown({5.265612, 5.265631, 7.123456}), Texts({"5.26561", "5.26563", "7.1235"}));
        QCOMPARE(shown({1.00001, 0.00002}), Texts({"1.00001", "2e-05"}));
        QCOMPARE(shown({5.265625}, {{.field = Field::ShownMult, .actual = std::string("×5.2656")}}),
                 Texts({"5.265625"}));
    }

    void valuesThatReadDifferentlyStillDo() {
        QVERIFY(holdsForAll([] {
            std::vector<double> mults{static_cast<double>(anyBelow(100'000'000)) / 70'000};
            for (int more = 0; more < 6; ++more) {
                mults.push_back(mults.back() + static_cast<double>(anyBelow(10)) /
                                                   std::pow(10.0, static_cast<double>(3 + anyBelow(7))));
            }
            const auto texts = shown(mults);
            for (size_t a = 0; a < mults.size(); ++a) {
                for (size_t b = 0; b < a; ++b) {
                    RC_ASSERT(readable(mults[a]) == readable(mults[b]) || texts[a] != texts[b]);
                }
            }
        }));
    }
};

CASCADE_SUITE(ShortNumbersTest)

} // namespace cascade::testing

#include "short_numbers_test.moc"
