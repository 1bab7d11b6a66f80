#include "app/widgets/table/table_art.h"

#include "app/widgets/look/theme.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace cascade::gui::art {
namespace {

/// In a box of 100 by 100.
QPainterPath suitShape(Suit suit) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (suit == Suit::Diamonds) {
        path.addPolygon(QPolygonF({{50, 0}, {88, 50}, {50, 100}, {12, 50}, {50, 0}}));
        return path;
    }
    if (suit == Suit::Clubs) {
        for (const QPointF centre : {QPointF(50, 25), QPointF(25, 58), QPointF(75, 58)}) {
            path.addEllipse(centre, 23, 23);
        }
        path.addEllipse(QPointF(50, 52), 12, 12);
    } else {
        path.moveTo(50, 96);
        path.cubicTo(30, 70, 3, 54, 3, 29);
        path.cubicTo(3, 0, 42, -4, 50, 26);
        path.cubicTo(58, -4, 97, 0, 97, 29);
        path.cubicTo(97, 54, 70, 70, 50, 96);
    }
    if (suit == Suit::Hearts) {
        return path;
    }
    QPainterPath stem;
    stem.addPolygon(QPolygonF({{50, 50}, {54, 80}, {66, 100}, {34, 100}, {46, 80}, {50, 50}}));
    return (suit == Suit::Spades ? QTransform(1, 0, 0, -0.88, 0, 84).map(path) : path).united(stem);
}

void paintSuit(QPainter& painter, Suit suit, QPointF centre, double side, const QColor& ink) {
    static const std::array shapes{suitShape(Suit::Spades), suitShape(Suit::Hearts),
                                   suitShape(Suit::Diamonds), suitShape(Suit::Clubs)};
    const QTransform into(side / 100, 0, 0, side / 100, centre.x() - side / 2, centre.y() - side / 2);
    painter.fillPath(into.map(shapes[static_cast<size_t>(suit)]), ink);
}

/// The four stickers that the game names have their finish; any other is plain.
QBrush stickerFinish(const QString& id, const QRectF& box) {
    const QList<QRgb> stops = id == "foil"   ? QList<QRgb>{0xb8d4ee, 0xf6fbff, 0x9fc0e4}
                              : id == "holo" ? QList<QRgb>{0xffc1e3, 0xe6d4ff, 0xb4efff}
                              : id == "poly" ? QList<QRgb>{0xffb9ad, 0xffeea1, 0xb5f2bd, 0xb1d2ff, 0xe5bdff}
                              : id == "negative" ? QList<QRgb>{0x23202e, 0x454059}
                                                 : QList<QRgb>{0xf3e2b5, ivory};
    QLinearGradient finish(box.topLeft(), box.bottomRight());
    for (qsizetype i = 0; i < stops.size(); ++i) {
        finish.setColorAt(static_cast<double>(i) / static_cast<double>(stops.size() - 1), QColor(stops[i]));
    }
    return finish;
}

void paintCard(QPainter& painter, const QRectF& box, const Card& card) {
    const QString sticker = card.sticker ? QString::fromUtf8(card.sticker->id.text()) : QString();
    const bool red = card.suit == Suit::Hearts || card.suit == Suit::Diamonds;
    const QColor ink(sticker == "negative" ? (red ? alarm : ivory) : QRgb(red ? 0xc81e32 : 0x1d2230));
    const double width = box.width();
    paintPlate(painter, box, card.sticker ? stickerFinish(sticker, box) : QBrush(QColor(ivory)),
               QPen(QColor(255, 255, 255, 170), 0.8), width / 10);
    paintFitted(painter, {box.left() + width * 0.1, box.top() + width * 0.05, width * 0.8, width * 0.48},
                QString::fromUtf8(nameOf(card.rank)), std::max(width * 0.36, std::min(12.0, width * 0.46)),
                ink, true, Qt::AlignLeft);
    paintSuit(painter, card.suit, {box.left() + width * 0.57, box.bottom() - width * 0.43}, width * 0.56,
              ink);
}

constexpr double lineHeight = 11.5;

QColor inkOfAmount(const QString& amount) {
    return amount.endsWith("chips")  ? QColor(chipsInk)
           : amount.endsWith("mult") ? QColor(multInk)
                                     : QColor(255, 255, 255, 200);
}

void paintTitleAndAmounts(QPainter& painter, const QRectF& box, const TablePiece& piece) {
    const QRectF inner = box.adjusted(3, 1, -3, -1);
    const QStringList amounts = piece.subtitle.split('\n', Qt::SkipEmptyParts);
    const bool stacked = static_cast<double>(amounts.size() + 1) * (lineHeight - 0.5) <= inner.height();
    const auto lines = static_cast<double>(amounts.empty() ? 1 : stacked ? amounts.size() + 1 : 2);
    const double height = std::min(lineHeight + 1, inner.height() / lines);
    QRectF line(inner.left(), inner.center().y() - height * lines / 2, inner.width(), height);
    paintFitted(painter, line, piece.title, 10, ivory, true);
    for (const QString& amount : stacked || amounts.empty() ? amounts : QStringList{amounts.join(' ')}) {
        line.translate(0, height);
        paintFitted(painter, line, amount, 9,
                    stacked || amounts.size() == 1 ? inkOfAmount(amount) : inkOfAmount({}));
    }
}

void paintPicture(QPainter& painter, const QRectF& room, const QPixmap& picture) {
    QRectF box({}, QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    painter.drawPixmap(box, picture, picture.rect());
}

/// Its initials in a medallion, so that charms differ by more than their colour.
void paintEmblem(QPainter& painter, const QRectF& room, const TablePiece& piece) {
    const double radius = std::min(room.width(), room.height()) * 0.44;
    painter.setPen(QPen(QColor::fromHsl(piece.hue, 200, 205), 0.9));
    painter.setBrush(QColor::fromHsl(piece.hue, 150, 38));
    painter.drawEllipse(room.center(), radius, radius);
    QString initials;
    for (const QString& word : piece.title.split(' ', Qt::SkipEmptyParts).mid(0, 2)) {
        initials += word.left(word[0].isHighSurrogate() ? 2 : 1);
    }
    paintFitted(painter, room, initials, radius * (initials.size() > 1 ? 0.85 : 1.15),
                QColor::fromHsl(piece.hue, 220, 220), true);
}

void paintArcanum(QPainter& painter, const TablePiece& piece) {
    const QRectF& box = piece.box;
    const int saturation = piece.silenced ? 0 : 135;
    QLinearGradient velvet(box.topLeft(), box.bottomLeft());
    velvet.setColorAt(0, QColor::fromHsl(piece.hue, saturation, 112));
    velvet.setColorAt(0.6, QColor::fromHsl(piece.hue, saturation, 58));
    velvet.setColorAt(1, QColor::fromHsl(piece.hue, saturation, 36));
    paintPlate(painter, box, velvet, QPen(QColor::fromHsl(piece.hue, saturation, 165), 0.9), 6);
    const double words = static_cast<double>(piece.subtitle.count('\n') + 2) * lineHeight + 4;
    const QRectF art = box.adjusted(3, 3, -3, -words);
    constexpr double leastArt = 11;
    if (art.height() < leastArt) {
        return paintTitleAndAmounts(painter, box, piece);
    }
    piece.picture.isNull() ? paintEmblem(painter, art, piece) : paintPicture(painter, art, piece.picture);
    paintTitleAndAmounts(painter, {box.left(), art.bottom(), box.width(), words - 1}, piece);
}

void paintPlaque(QPainter& painter, const TablePiece& piece) {
    QRectF box = piece.box;
    paintPlate(painter, box, QColor(0x0b2f2a), QPen(QColor(255, 255, 255, 45), 0.8), 5);
    if (!piece.picture.isNull()) {
        const double side = std::min(box.height() - 4, box.width() / 3);
        paintPicture(painter, {box.left() + 3, box.center().y() - side / 2, side, side}, piece.picture);
        box.setLeft(box.left() + side + 2);
    }
    paintTitleAndAmounts(painter, box, piece);
}

void paintSticker(QPainter& painter, const TablePiece& piece) {
    const QString id = QString::fromUtf8(piece.id.text());
    QRectF box = piece.box;
    paintPlate(painter, box, stickerFinish(id, box));
    if (!piece.picture.isNull()) {
        paintPicture(painter, {box.left() + 2, box.top(), box.height(), box.height()}, piece.picture);
        box.setLeft(box.left() + box.height() + 1);
    }
    paintFitted(painter, box.adjusted(1, 0, -1, 0), piece.title, 9,
                QColor(id == "negative" ? ivory : 0x1d2230));
}

} // namespace

void paintPlate(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& edge, double radius) {
    painter.setBrush(fill);
    painter.setPen(edge);
    painter.drawRoundedRect(box, radius, radius);
}

void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& ink,
                 bool bold, Qt::Alignment side) {
    constexpr double smallestPixels = 7.5;
    constexpr int measuredPixels = 20;
    QFont font = painter.font();
    font.setPixelSize(measuredPixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    const double natural = metrics.horizontalAdvance(text);
    const double fitting = box.width() / (natural + 1) * measuredPixels;
    const double scale = std::min({pixels, std::max(fitting, smallestPixels), box.height()}) / measuredPixels;
    if (text.isEmpty() || scale <= 0) {
        return;
    }
    // Narrow letters read better than missing ones.
    const double squeeze = std::clamp(fitting / measuredPixels / scale, 0.72, 1.0);
    const QRectF area(0, 0, box.width() / scale / squeeze, box.height() / scale);
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale * squeeze, scale);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                     natural <= area.width() ? text : metrics.elidedText(text, Qt::ElideRight, area.width()));
    painter.restore();
}

void paintFelt(QPainter& painter, const QRect& area) {
    // Working the gradient out costs more than any piece on it.
    const QString key =
        QString("felt %1 %2 %3").arg(area.width()).arg(area.height()).arg(colours().dark ? 1 : 0);
    QPixmap cloth;
    if (!QPixmapCache::find(key, &cloth)) {
        cloth = QPixmap(area.size());
        QRadialGradient felt(QPointF(area.width() / 2.0, area.height() * 3 / 8.0),
                             std::max(area.width(), area.height()) * 0.72);
        felt.setColorAt(0, QColor(colours().dark ? 0x17594d : 0x1f7565));
        felt.setColorAt(1, QColor(colours().dark ? 0x0a2622 : 0x0f4038));
        QPainter(&cloth).fillRect(cloth.rect(), felt);
        QPixmapCache::insert(key, cloth);
    }
    painter.drawPixmap(area, cloth);
}

void paintPiece(QPainter& painter, const TablePiece& piece) {
    painter.save();
    painter.setOpacity(piece.silenced ? 0.5 : 1);
    if (piece.kind == TablePiece::Kind::Card || piece.kind == TablePiece::Kind::Arcanum) {
        paintPlate(painter, piece.box.translated(0.6, 1.8), QColor(0, 0, 0, 70), Qt::NoPen, 6);
    }
    switch (piece.kind) {
    case TablePiece::Kind::Card: paintCard(painter, piece.box, piece.card); break;
    case TablePiece::Kind::Sticker: paintSticker(painter, piece); break;
    case TablePiece::Kind::Arcanum: paintArcanum(painter, piece); break;
    default: paintPlaque(painter, piece);
    }
    if (piece.silenced && piece.kind == TablePiece::Kind::Sticker) {
        // A sticker has no room for the word "silenced", so it is struck through.
        painter.setPen(QPen(Qt::black, 1));
        painter.drawLine(piece.box.bottomLeft(), piece.box.topRight());
    }
    painter.restore();
}

void paintTotal(QPainter& painter, const TotalBadge& badge) {
    const QRectF& box = badge.box;
    const double quarter = box.height() / 4;
    const QColor ink(badge.remark == "bust" ? alarm : ivory);
    paintFitted(painter, {box.left(), box.top(), box.width(), quarter}, badge.title, 9, faint);
    paintFitted(painter, box.adjusted(2, quarter, -2, -quarter), badge.total, 21, ink, true);
    paintFitted(painter, {box.left(), box.bottom() - quarter, box.width(), quarter}, badge.remark, 9, ink);
}

} // namespace cascade::gui::art
