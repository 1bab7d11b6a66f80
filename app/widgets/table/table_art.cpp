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

void paintPlate(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& edge = Qt::NoPen,
                double radius = 4) {
    painter.setBrush(fill);
    painter.setPen(edge);
    painter.drawRoundedRect(box, radius, radius);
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

/// A number too long for one readable line takes two.
void paintNumber(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& ink,
                 bool bold) {
    constexpr double readableLetterWidth = 5.6;
    if (static_cast<double>(text.size()) * readableLetterWidth <= box.width()) {
        paintFitted(painter, box, text, pixels, ink, bold);
        return;
    }
    const qsizetype cut = std::max(text.indexOf(',', text.size() / 2 - 1) + 1, text.size() / 2);
    const double half = box.height() / 2 - 1;
    paintFitted(painter, {box.left(), box.top() + 1, box.width(), half}, text.left(cut), half - 1, ink, bold,
                Qt::AlignRight);
    paintFitted(painter, {box.left(), box.center().y(), box.width(), half}, text.mid(cut), half - 1, ink,
                bold, Qt::AlignRight);
}

constexpr double leastLineHeight = 10;

void paintTitleAndAmounts(QPainter& painter, const QRectF& box, const TablePiece& piece) {
    const QRectF inner = box.adjusted(3, 1, -3, -1);
    QStringList amounts = piece.amounts.split('\n', Qt::SkipEmptyParts);
    if (static_cast<double>(amounts.size() + 1) * leastLineHeight > inner.height() && amounts.size() > 1) {
        amounts = QStringList{amounts.join(' ')};
    }
    QRectF line(inner.topLeft(),
                QSizeF(inner.width(), inner.height() / static_cast<double>(amounts.size() + 1)));
    paintFitted(painter, line, piece.title, 10, ivory, true);
    for (const QString& amount : amounts) {
        line.translate(0, line.height());
        paintFitted(painter, line, amount, 9.5, QColor(255, 255, 255, 200));
    }
}

void paintArcanum(QPainter& painter, const TablePiece& piece) {
    QRectF box = piece.box;
    QLinearGradient velvet(box.topLeft(), box.bottomLeft());
    velvet.setColorAt(0, QColor(0x4a3a8c));
    velvet.setColorAt(1, QColor(0x271e52));
    paintPlate(painter, box, velvet, QPen(QColor(0xb79a55), 0.9));
    if (const double room =
            box.height() - 28 - static_cast<double>(piece.amounts.count('\n')) * leastLineHeight;
        room >= 9) {
        const QPointF centre(box.center().x(), box.top() + 2 + room / 2);
        const double reach = room * 0.36;
        QPainterPath star(centre + QPointF(0, -reach));
        for (const QPointF tip :
             {QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0), QPointF(0, -reach)}) {
            star.quadTo(centre, centre + tip);
        }
        painter.fillPath(star, QColor(0xe6c878));
        box.setTop(box.top() + room);
    }
    paintTitleAndAmounts(painter, box, piece);
}

} // namespace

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

void paintPiece(QPainter& painter, const TablePiece& piece, bool lit, bool seen) {
    const QRectF& box = piece.box;
    for (int ring = lit ? 6 : 0; ring > 0; --ring) {
        paintPlate(painter, box.adjusted(-ring, -ring, ring, ring), QColor(255, 210, 94, 24), Qt::NoPen,
                   4 + ring);
    }
    switch (piece.kind) {
    case TablePiece::Kind::Card:
        paintPlate(painter, box.translated(0.8, 1.6), QColor(0, 0, 0, 80));
        paintCard(painter, box, piece.card);
        break;
    case TablePiece::Kind::Sticker:
        paintPlate(painter, box, stickerFinish(piece.title, box));
        paintFitted(painter, box.adjusted(1, 0, -1, 0), piece.title, 9,
                    QColor(piece.title == "negative" ? ivory : 0x1d2230));
        break;
    case TablePiece::Kind::Arcanum: paintArcanum(painter, piece); break;
    default:
        paintPlate(painter, box, QColor(0x0d352f), QPen(QColor(255, 255, 255, 45), 0.8));
        paintTitleAndAmounts(painter, box, piece);
    }
    if (lit || seen) {
        paintPlate(painter, box.adjusted(-1, -1, 1, 1), Qt::NoBrush,
                   lit ? QPen(QColor(gold), 2) : QPen(QColor(ivory), 1.4, Qt::DashLine), 5);
    }
}

void paintCounters(QPainter& painter, const QRectF& area, const CounterRow& row,
                   const std::array<qsizetype, 3>& widest, bool solid) {
    constexpr std::array<QRgb, 3> fills{0x1f6fd6, 0xb92f90, 0x1a1708};
    constexpr double signWidth = 13;
    const double labelWidth = row.label.isEmpty() ? 0 : 56;
    paintFitted(painter, {area.topLeft(), QSizeF(labelWidth - 4, area.height())}, row.label, 10, faint, false,
                Qt::AlignLeft);
    const auto weight = [&](size_t i) {
        return static_cast<double>(std::clamp<qsizetype>(widest[i], 4, 26) + 2);
    };
    const double unit = (area.width() - labelWidth - 2 * signWidth) / (weight(0) + weight(1) + weight(2));
    double left = area.left() + labelWidth;
    for (size_t i = 0; i < fills.size(); ++i) {
        const QRectF box(left, area.top(), weight(i) * unit, area.height());
        const QPen edge = row.wrong[i]      ? QPen(QColor(alarm), 1.4)
                          : i == 2 && solid ? QPen(QColor(0x8d7430), 0.9)
                                            : QPen(Qt::NoPen);
        paintPlate(painter, box, solid ? QColor(fills[i]) : QColor(0, 0, 0, 95), edge, 5);
        paintNumber(painter, box.adjusted(4, 0, -4, 0), (row.wrong[i] ? "≠ " : "") + row.texts[i],
                    solid ? 17 : 12.5,
                    QColor(row.wrong[i] ? alarm
                           : i == 2     ? gold
                                        : ivory),
                    solid || row.wrong[i]);
        if (i < 2 && solid) {
            paintFitted(painter, {box.right(), area.top(), signWidth, area.height()}, i == 0 ? "×" : "=", 11,
                        faint);
        }
        left = box.right() + signWidth;
    }
}

} // namespace cascade::gui::art
