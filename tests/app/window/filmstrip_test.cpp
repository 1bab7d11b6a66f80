#include "app/widgets/filmstrip/decode_frame.h"
#include "app/widgets/filmstrip/filmstrip.h"
#include "tests/app/support/window_driver.h"

#include <QBuffer>

namespace cascade::testing {

class FilmstripTest : public QObject {
    Q_OBJECT

    static QImage plain(QColor colour, QSize size = {64, 48}) {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(colour);
        return picture;
    }
    static std::string uriOf(const QImage& picture, const char* format = "png",
                             const char* claimed = nullptr) {
        QBuffer file;
        picture.save(&file, format);
        return std::string("data:image/") + (claimed != nullptr ? claimed : format) + ";base64," +
               file.data().toBase64().toStdString();
    }
    static std::string refusalOf(const std::string& uri) {
        const auto picture = gui::decodeFrame(uri);
        return picture ? "" : picture.error().cause;
    }
    static void film(Hand& hand, size_t position, std::string uri) {
        Track& ui = hand.editTrack(TrackId::Ui);
        ui.events[position].fields.add(Field::Frame);
        ui.beats[position].frame = std::move(uri);
    }

private slots:
    void onlyAPngOrAJpegWithinTheLimitsIsDecoded() {
        QCOMPARE(refusalOf(uriOf(plain(Qt::red, {2048, 1}))), "");
        QCOMPARE(refusalOf(uriOf(plain(Qt::red), "jpeg")), "");
        VERIFY_CONTAINS(refusalOf(uriOf(plain(Qt::red, {2049, 1}))), "2049 by 1");
        VERIFY_CONTAINS(refusalOf(uriOf(plain(Qt::red, {1, 2049}), "jpeg")), "1 by 2049");
        VERIFY_CONTAINS(refusalOf(uriOf(plain(Qt::red), "bmp", "png")), "is not");
        VERIFY_CONTAINS(refusalOf("file:///picture.png"), "PNG or a JPEG");
        VERIFY_CONTAINS(refusalOf(uriOf(plain(Qt::red)).substr(0, 22 + 4 * 25)), "damaged");
    }

    void textInAPngIsNotUnpacked() {
        QImage picture = plain(Qt::red);
        picture.setText("note", QString(100'000, 'a'));
        const QImage decoded = gui::decodeFrame(uriOf(picture)).value();
        QCOMPARE(decoded.pixelColor(0, 0), QColor(Qt::red));
        QVERIFY(decoded.textKeys().empty());
    }

    void theCurrentFrameStandsBesideTheTableAndAClickOnTheStripGoesToAnother() {
        Hand hand = laggingUiHand("late");
        film(hand, 2, uriOf(plain(Qt::blue)));
        film(hand, 8, "data:image/svg+xml,<svg/>");
        film(hand, 9, uriOf(plain(Qt::red)));
        WindowDriver app;
        app.openHands({hand, namedHand("unfilmed")});
        auto* screen = app.find<QWidget>("frame");
        const auto colour = [&] { return screen->grab().toImage().pixelColor(screen->rect().center()); };
        const auto words = [&] { return screen->accessibleDescription().toStdString(); };
        QCOMPARE(colour(), QColor(Qt::red));
        VERIFY_CONTAINS(words(), "≠ Player saw, after Tower");
        app.press("Left");
        VERIFY_CONTAINS(words(), "Not shown: the frame is not");
        app.press("Left");
        VERIFY_CONTAINS(words(), "No frame was recorded");
        auto* strip = static_cast<gui::Filmstrip*>(app.find<QWidget>("filmstrip"));
        app.click(strip, strip->cells().at(0).box.center().toPoint());
        QCOMPARE(app.cursor().row(), 2);
        QCOMPARE(colour(), QColor(Qt::blue));
        app.press("Ctrl+Down");
        QVERIFY(!screen->isVisible() && !strip->isVisible());
    }

    void thePopUpAndThePreviewAreOnTheTable() {
        Hand hand = namedHand("fine");
        Track& ui = hand.editTrack(TrackId::Ui);
        ui.preview = "3,497";
        ui.events[0].fields.add(Field::ShownLabel);
        ui.beats[0].label = "+5 Chips";
        WindowDriver app;
        app.openHands({hand});
        app.press("Shift+Left");
        const std::string table = app.find<QWidget>("table")->accessibleDescription().toStdString();
        VERIFY_CONTAINS(table, "Pop-up “+5 Chips”");
        VERIFY_CONTAINS(table, "Preview “3,497”");
    }
};

CASCADE_SUITE(FilmstripTest)

} // namespace cascade::testing

#include "filmstrip_test.moc"
