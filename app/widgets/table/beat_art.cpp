#include "app/widgets/table/beat_art.h"

#include "app/widgets/table/table_art.h"

#include <QEasingCurve>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cascade::gui::art {
namespace {

/// How far a movement is that takes from `start` to `end` of the beat.
double phase(double progress, double start, double end) {
    return std::clamp((progress - start) / (end - start), 0.0, 1.0);
}
double eased(QEasingCurve::Type curve, double share) { return QEasingCurve(curve).valueForProgress(share); }

void scaleAbout(QPainter& painter, QPointF centre, double factor) {
    painter.translate(centre);
    painter.scale(factor, factor);
    painter.translate(-centre);
}

QFont pillFont(const QPainter& painter, int pixels) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintLit(QPainter& painter, const TablePiece& piece, double swell) {
    const QRectF& box = piece.box;
    painter.save();
    // It only grows, so that it covers itself as it lies on the felt.
    scaleAbout(painter, box.center(), 1 + swell);
    for (const double ring : {6.0, 4.5, 3.0}) {
        paintPlate(painter, box.adjusted(-ring, -ring, ring, ring), QColor(255, 210, 94, 34), Qt::NoPen,
                   6 + ring);
    }
    paintPiece(painter, piece);
    paintPlate(painter, box.adjusted(-0.8, -0.8, 0.8, 0.8), Qt::NoBrush, QPen(QColor(gold), 1.8), 6);
    painter.restore();
}

QPainterPath curveOf(const Arrow& arrow) {
    const QRectF& from = arrow.from->box;
    const QRectF& to = arrow.to->box;
    if (arrow.to->kind == TablePiece::Kind::Arcanum) {
        const QPointF start(from.center().x(), from.top() + 2);
        const QPointF end(to.center().x(), to.top() + 1);
        const double top = std::min(start.y(), end.y()) - 15;
        QPainterPath curve(start);
        curve.cubicTo({std::lerp(start.x(), end.x(), 0.1), top}, {std::lerp(start.x(), end.x(), 0.85), top},
                      end);
        return curve;
    }
    // It ends well inside the card, or there would be no room to see it.
    const QPointF start(from.center().x(), from.bottom() - 1);
    const QPointF end(to.left() + to.width() * 0.74, to.top() + to.height() * 0.3);
    QPainterPath curve(start);
    curve.cubicTo({start.x(), std::lerp(start.y(), end.y(), 0.6)}, {end.x(), start.y()}, end);
    return curve;
}

void paintArrow(QPainter& painter, const Arrow& arrow, double drawn) {
    constexpr int segments = 24;
    const QPainterPath curve = curveOf(arrow);
    QPolygonF line;
    for (int i = 0; i <= segments; ++i) {
        line << curve.pointAtPercent(drawn * i / segments);
    }
    const QLineF heading = QLineF(line[segments - 2], line[segments]);
    if (heading.length() < 0.1) {
        return;
    }
    const QPointF along = (heading.p2() - heading.p1()) / heading.length();
    const QPointF across(-along.y(), along.x());
    const QPointF tip = line.back() + along * 3;
    const QPolygonF head({tip, tip - along * 7 + across * 3.8, tip - along * 7 - across * 3.8});
    // The dark edge lets it be seen on a card.
    for (const auto& [colour, edge] : {std::pair{QColor(0x2a2005), 1.8}, {QColor(gold), 0.0}}) {
        painter.setPen(QPen(colour, 2 + edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(QPen(colour, 0.4 + edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(head);
    }
}

/// Where the amount comes to rest, clear of the name of its source.
QPointF restOfPop(const TablePiece& source, double height) {
    const QRectF& box = source.box;
    switch (source.kind) {
    case TablePiece::Kind::Arcanum: return {box.center().x(), box.bottom() + height / 2 - 1};
    case TablePiece::Kind::Card: return {box.center().x(), box.bottom() - 5};
    default: return {box.center().x(), box.top() - height / 2};
    }
}

void paintPops(QPainter& painter, const TableMoment& moment, double tableWidth, double progress) {
    constexpr std::array<QRgb, 4> fills{chipsFill, multFill, multFill, 0x2b3440};
    constexpr double height = 19;
    constexpr double gap = 3;
    const QFont font = pillFont(painter, 12);
    const std::vector<double> widths = mapped(moment.pops, [&](const Pop& pop) {
        return std::min(QFontMetricsF(font).horizontalAdvance(pop.text) + 13, tableWidth / 2 - 2 * gap);
    });
    double all = -gap;
    for (const double width : widths) {
        all += width + gap;
    }
    const double fullSize = moment.engine ? 1.3 : 1;
    QPointF rest = restOfPop(*moment.actor, height * fullSize);
    rest.setX(std::max(all / 2 + gap, std::min(rest.x(), tableWidth - all / 2 - gap)));
    const double grown = eased(QEasingCurve::OutBack, phase(progress, 0, 0.35));
    const QPointF from = moment.actor->box.center();
    const QPointF centre = from + (rest - from) * grown;
    painter.save();
    scaleAbout(painter, centre, std::lerp(0.3, fullSize, grown));
    double left = centre.x() - all / 2;
    for (size_t i = 0; i < widths.size(); ++i) {
        const Pop& pop = moment.pops[i];
        const QRectF pill(left, centre.y() - height / 2, widths[i], height);
        paintPlate(painter, pill.translated(0, 1.5), QColor(0, 0, 0, 90), Qt::NoPen, height / 2);
        paintPlate(painter, pill, QColor(fills[static_cast<size_t>(pop.kind)]),
                   QPen(QColor(pop.kind == Pop::Kind::XMult ? gold : ivory), 1.1), height / 2);
        paintFitted(painter, pill.adjusted(4, 0, -4, 0), pop.text, 12, ivory, true);
        left = pill.right() + gap;
    }
    painter.restore();
}

/// A golden rim that stays, and rings and sparks that pass. Nothing flashes.
void paintEngine(QPainter& painter, const TableMoment& moment, QSizeF size, double progress) {
    const QRectF table({}, size);
    for (int band = 0; band < 4; ++band) {
        const double inset = 1 + 2 * band;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(255, 210, 94, qRound(200 * phase(progress, 0, 0.15)) >> band), 2));
        painter.drawRect(table.adjusted(inset, inset, -inset, -inset));
    }
    const QPointF centre = moment.actor != nullptr ? moment.actor->box.center() : table.center();
    for (const double delay : {0.0, 0.14}) {
        if (const double spread = phase(progress, delay, delay + 0.7); spread > 0 && spread < 1) {
            const double radius = 20 + eased(QEasingCurve::OutQuad, spread) * size.width() * 0.6;
            const QColor ink(255, 210, 94, qRound(210 * (1 - spread)));
            painter.setPen(QPen(ink, 4 * (1 - spread) + 0.5, Qt::SolidLine, Qt::RoundCap));
            painter.drawEllipse(centre, radius, radius);
            constexpr int sparks = 14;
            for (int spark = 0; spark < sparks; ++spark) {
                const double angle = 2 * std::numbers::pi * (spark + 4 * delay) / sparks;
                const QPointF outward(std::cos(angle), std::sin(angle));
                painter.drawLine(centre + outward * radius * 0.68, centre + outward * radius * 0.8);
            }
        }
    }
}

} // namespace

double countedShare(double progress) { return eased(QEasingCurve::OutQuad, phase(progress, 0.1, 0.6)); }

QPointF joltOf(const TableMoment& moment, double progress) {
    const double calm = phase(progress, 0, 0.45);
    const double reach = moment.engine ? 4 * (1 - calm) : 0;
    return {reach * std::sin(calm * 19), reach * 0.6 * std::sin(calm * 13)};
}

void paintBeat(QPainter& painter, const TableScene& scene, QSizeF size, const TableMoment& moment,
               double progress) {
    if (moment.engine) {
        paintEngine(painter, moment, size, progress);
    }
    for (const TablePiece& piece : scene.pieces) {
        const bool linked = moment.arrow && (&piece == moment.arrow->from || &piece == moment.arrow->to);
        // An arrow tells which of several namesakes is meant.
        const bool behind = moment.event && piece.causes(*moment.event) &&
                            !(moment.arrow && piece.kind == TablePiece::Kind::Arcanum);
        if (&piece != moment.actor && (linked || behind)) {
            paintLit(painter, piece, 0);
        } else if (&piece != moment.actor && moment.isSeen(piece)) {
            paintPlate(painter, piece.box.adjusted(-1.5, -1.5, 1.5, 1.5), Qt::NoBrush,
                       QPen(QColor(ivory), 1.3, Qt::DashLine), 6);
        }
    }
    if (moment.actor == nullptr) {
        return;
    }
    const double bounce = std::sin(phase(progress, 0, 0.4) * std::numbers::pi);
    paintLit(painter, *moment.actor, bounce * (moment.engine ? 0.26 : 0.12));
    if (moment.arrow) {
        paintArrow(painter, *moment.arrow, eased(QEasingCurve::OutQuad, phase(progress, 0, 0.4)));
    }
    paintPops(painter, moment, size.width(), progress);
}

} // namespace cascade::gui::art
