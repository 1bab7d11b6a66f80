#include "model/causes/one_hand/diagnosis.h"
#include "model/compare/agreement.h"
#include "model/text/spelling.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class ShownTextTest : public QObject {
    Q_OBJECT

    static constexpr Reading point = Reading::DecimalPoint;
    static constexpr Reading comma = Reading::DecimalComma;

    template <class Number>
    static bool shows(std::string_view text, Number value, Reading reading = point,
                      Rounding rounding = Rounding::Nearest) {
        const auto number = parseShown(text, reading);
        return number && number->shows(std::conditional_t<std::is_integral_v<Number>, int64_t, double>{value},
                                       rounding);
    }

    static bool matches(const Scene& scene) {
        Agreement matcher(*scene.ui, false);
        matcher.judgeScreen(point, Rounding::Nearest);
        return matcher.match(resolved(scene.spec)).whole();
    }

private slots:
    void readsWhatPlayersSee() {
        for (const char* text :
             {"1234", "1,234", "1 234", "1\u202f234", "1'234", "+1,234", "1.2K", "1.234e3"}) {
            QVERIFY2(shows(text, 1234), text);
            QVERIFY2(!shows(text, 1334), text);
        }
        QVERIFY(shows("1.234", 1234, comma));
        QVERIFY(shows("×3.9", 3.9000000000000004));
        QVERIFY(shows("x3,9", 3.9, comma));
        QVERIFY(shows("12.3K", 12'349) && !shows("12.3K", 12'351));
        QVERIFY(shows("1.2M", 1'150'001) && shows("1.2e9", 1'249'999'999));
        QVERIFY(shows("−10", -10) && !shows("10", -10));
    }

    void aGroupNeedsThreeDigits() {
        QVERIFY(!shows("×1.5", 15.0, comma));
        QVERIFY(!shows("1,23", 123));
        QVERIFY(!shows("1,2345", 12'345));
    }

    void atATieBothNeighboursAgree() {
        QVERIFY(shows("1.2", 1.25) && shows("1.3", 1.25) && !shows("1.2", 1.2501));
        QVERIFY(shows("16K", 16'500) && shows("17K", 16'500) && !shows("16K", 16'501));
    }

    void aGameMayFloorOnPurpose() {
        QVERIFY(!shows("16K", 16'900));
        QVERIFY(shows("16K", 16'900, point, Rounding::Floor) &&
                !shows("17K", 16'900, point, Rounding::Floor));
        QVERIFY(!shows("2.9", 3.0, point, Rounding::Floor));
    }

    void nineteenDigitsAreAllCompared() {
        QVERIFY(shows("9,223,372,036,854,775,807", INT64_MAX));
        QVERIFY(!shows("9,223,372,036,854,775,806", INT64_MAX));
    }

    void aFractionOfAnyLengthShowsItsOwnValueAndNoOther() {
        for (const size_t zeros : {0, 18, 19, 307, 308, 309, 500}) {
            const std::string text = "1.5" + std::string(zeros, '0');
            for (const Rounding rounding : {Rounding::Nearest, Rounding::Floor}) {
                QVERIFY2(shows(text, 1.5, point, rounding), text.c_str());
                QVERIFY2(shows("-" + text, -1.5, point, rounding), text.c_str());
                QVERIFY2(shows(text + "e9", 1.5e9, point, rounding), text.c_str());
                for (const double other : {0.0, 1.3, 7.0, -7.0, 1e300}) {
                    QVERIFY2(!shows(text, other, point, rounding), text.c_str());
                    QVERIFY2(!shows("-" + text, other, point, rounding), text.c_str());
                }
            }
        }
    }

    void textThatIsNoNumberNeverAgrees() {
        for (const char* text : {"", "×", "NaN", "null", "0 chips", "0.", "0e"}) {
            QVERIFY2(!shows(text, 0), text);
        }
    }

    void oneReadingMustHoldForTheWholeTrack() {
        Scene scene;
        scene.ui->beats[11].score = "3.497";
        QCOMPARE(scene.causes(TrackId::Ui, TrackId::Harness), "11 shown shown.score");
        for (Beat& beat : scene.ui->beats) {
            std::replace(beat.mult.begin(), beat.mult.end(), '.', ',');
        }
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->locale = Name("de_DE");
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->locale = Name("en-US");
        QCOMPARE(scene.blame(), "agrees");
    }

    void aGameMayGroupByItsLocaleAndPrintMultAsDartDoes() {
        Scene scene;
        scene.ui->locale = Name("de");
        scene.ui->beats[11].score = "3.497";
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->beats[11].score = "3.397";
        QCOMPARE(scene.blame(), "ui");
        QCOMPARE(diagnose(scene.judged()).at(0).points, -100);
    }

    void zeroMillionsShowOnlyZero() {
        QVERIFY(!shows("0M", 400'000) && !shows("0.0M", 40'000) && !shows("0K", 400.0));
        QVERIFY(!shows("0K", 400, point, Rounding::Floor));
        QVERIFY(shows("0.4M", 400'000) && shows("0K", 0) && shows("0", 0.4));
    }

    void textThatCannotBeReadIsCountedAndNeverAccused() {
        for (const char* text : {"3,5\u00a0тыс.", "٣٬٤٩٧", "0.35万", "3,5\u00a0B", ""}) {
            Scene scene;
            scene.ui->beats[11].score = text;
            QCOMPARE(scene.blame(), "agrees");
            QCOMPARE(scene.judged().verdict.texts.unread, uint64_t{1});
            QVERIFY(matches(scene));
        }
    }

    void wrongTextThatCanBeReadStillDiverges() {
        for (const char* text : {"3.5B", "3,9\u00a0B", "3,9\u00a0k", "NaN", "×Infinity", "null"}) {
            Scene scene;
            scene.ui->beats[11].score = text;
            QVERIFY2(scene.blame() == "ui" && !matches(scene), text);
        }
    }

    void aSuffixIsReadByItsLanguage() {
        const auto verdict = [](std::string_view text, std::string_view locale, int64_t value) {
            return ShownText(text, comma, locale).judge(value, Rounding::Nearest);
        };
        QCOMPARE(verdict("1,2 M", "fr", 1'200'000), TextVerdict::Right);
        QCOMPARE(verdict("1,2 M", "fr", 1'200'000'000), TextVerdict::Wrong);
        QCOMPARE(verdict("1,2 M", "id", 1'200'000'000), TextVerdict::Unread);
        QCOMPARE(verdict("1,2 t", "da_DK", 1200), TextVerdict::Unread);
    }

    void countersThatLagAllAlongAreOneCause() {
        Scene scene;
        auto& beats = scene.ui->beats;
        for (size_t i = beats.size() - 1; i > 0; --i) {
            beats[i].chips = beats[i - 1].chips;
            beats[i].mult = beats[i - 1].mult;
        }
        QCOMPARE(scene.causes(TrackId::Ui, TrackId::Harness), "1 shown shown.chips");
    }

    void aStrangersTextIsMadeSafeToPrint() {
        QCOMPARE(printable("×♠\x1b[2J"), "×♠\\u001b[2J");
        QCOMPARE(printable("\xC1\x81\xED\xA0\x80"), "\\xc1\\x81\\xed\\xa0\\x80");
    }
};

CASCADE_SUITE(ShownTextTest)

} // namespace cascade::testing

#include "shown_text_test.moc"
