#include "app/widgets/look/glyphs.h"

#include <QIconEngine>
#include <QPainter>

namespace cascade::gui {
namespace {

/// In a box of 16 by 16, with the painter's pen.
void drawGlyph(QPainter& p, Glyph glyph) {
    const auto line = [&](std::initializer_list<QPointF> points) {
        p.drawPolyline(QPolygonF(QList(points)));
    };
    const auto solid = [&](std::initializer_list<QPointF> points) {
        p.setBrush(p.pen().color());
        p.drawPolygon(QPolygonF(QList(points)));
    };
    if (glyph == Glyph::First || glyph == Glyph::Back || glyph == Glyph::PreviousFault ||
        glyph == Glyph::Redo) {
        p.translate(16, 0);
        p.scale(-1, 1);
    }
    switch (glyph) {
    case Glyph::Open: line({{2, 13}, {2, 3}, {6, 3}, {8, 5}, {14, 5}, {14, 13}, {2, 13}}); break;
    case Glyph::First:
    case Glyph::Last:
        line({{4, 3.5}, {8.5, 8}, {4, 12.5}});
        line({{12, 3.5}, {12, 12.5}});
        break;
    case Glyph::Back:
    case Glyph::Forward: line({{6, 3.5}, {10.5, 8}, {6, 12.5}}); break;
    case Glyph::Play: solid({{4.5, 3}, {13, 8}, {4.5, 13}}); break;
    case Glyph::Pause:
        solid({{4.5, 3}, {6, 3}, {6, 13}, {4.5, 13}});
        solid({{10, 3}, {11.5, 3}, {11.5, 13}, {10, 13}});
        break;
    case Glyph::PreviousFault:
    case Glyph::NextFault:
        line({{1.5, 8}, {9, 8}});
        line({{5.5, 4.5}, {9, 8}, {5.5, 11.5}});
        line({{13, 3}, {13, 9.5}});
        line({{13, 12.7}, {13, 13}});
        break;
    case Glyph::Slow:
        line({{4, 2}, {12, 2}, {12, 4}, {4, 12}, {4, 14}, {12, 14}, {12, 12}, {4, 4}, {4, 2}});
        break;
    case Glyph::Record:
        p.setBrush(colours().bad);
        p.setPen(Qt::NoPen);
        p.drawEllipse(QPointF(8, 8), 5, 5);
        break;
    case Glyph::Stop: solid({{4, 4}, {12, 4}, {12, 12}, {4, 12}}); break;
    case Glyph::Remove: line({{3, 8}, {13, 8}}); break;
    case Glyph::Up: line({{4, 10}, {8, 6}, {12, 10}}); break;
    case Glyph::Down: line({{4, 6}, {8, 10}, {12, 6}}); break;
    case Glyph::Close:
        line({{4.5, 4.5}, {11.5, 11.5}});
        line({{11.5, 4.5}, {4.5, 11.5}});
        break;
    case Glyph::Search:
        p.drawEllipse(QPointF(7, 7), 4, 4);
        line({{10, 10}, {13.5, 13.5}});
        break;
    case Glyph::Undo:
    case Glyph::Redo:
        line({{6, 3}, {3, 6}, {6, 9}});
        line({{3, 6}, {10, 6}});
        p.drawArc(QRectF(6.5, 6, 7, 7), 90 * 16, -180 * 16);
        line({{10, 13}, {7, 13}});
        break;
    case Glyph::Agrees: line({{3.5, 8.5}, {6.5, 11.5}, {12.5, 4.5}}); break;
    case Glyph::Diverged:
        p.setBrush(p.pen().color());
        p.drawEllipse(QPointF(8, 8), 6.2, 6.2);
        p.setPen(QPen(colours().base, 1.3, Qt::SolidLine, Qt::RoundCap));
        line({{4.8, 6.5}, {11.2, 6.5}});
        line({{4.8, 9.5}, {11.2, 9.5}});
        line({{9.6, 4.2}, {6.4, 11.8}});
        break;
    case Glyph::Unchecked: p.drawEllipse(QPointF(8, 8), 4.5, 4.5); break;
    case Glyph::Error:
        line({{8, 2}, {14.5, 13.5}, {1.5, 13.5}, {8, 2}});
        line({{8, 6.5}, {8, 9}});
        line({{8, 11.2}, {8, 11.3}});
        break;
    }
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, QColor Colours::*colour) : glyph_(glyph), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        painter->translate(QRectF(rect).center() - QPointF(side / 2, side / 2));
        painter->scale(side / 16, side / 16);
        painter->setPen(QPen(colours().*colour_, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        drawGlyph(*painter, glyph_);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }
    QIconEngine* clone() const override { return new GlyphEngine(glyph_, colour_); }

private:
    Glyph glyph_;
    QColor Colours::*colour_;
};

} // namespace

QIcon glyphIcon(Glyph glyph, QColor Colours::*colour) { return QIcon(new GlyphEngine(glyph, colour)); }

QColor Colours::*statusColour(Status status) {
    constexpr std::array all{&Colours::good, &Colours::bad, &Colours::quiet, &Colours::caution};
    return all[static_cast<size_t>(status)];
}

QIcon statusIcon(Status status) {
    constexpr std::array all{Glyph::Agrees, Glyph::Diverged, Glyph::Unchecked, Glyph::Error};
    return glyphIcon(all[static_cast<size_t>(status)], statusColour(status));
}

QIcon applicationIcon() { return QIcon(":/cascade/icons/cascade.png"); }

} // namespace cascade::gui
