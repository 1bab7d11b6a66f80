#include "app/widgets/run_strip/hand_cells.h"

#include "app/widgets/look/glyphs.h"
#include "app/widgets/look/labels.h"

namespace cascade::gui {
namespace {

struct CellRows {
    explicit CellRows(const QFontMetrics& metrics) : line(metrics.height()) {}

    int line;
    int cellTop = line + 1;
    int cellHeight = 2 * line + 4;
    int charmsTop = cellTop + cellHeight + 2;
};

void paintTwoLines(QPainter& painter, const QRectF& cell, const QString& upper, const QColor& upperInk,
                   const QString& lower, const QColor& lowerInk) {
    painter.setPen(upperInk);
    painter.drawText(cell.adjusted(0, 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop, upper);
    painter.setPen(lowerInk);
    painter.drawText(cell.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom, lower);
}

void paintAbsentHands(QPainter& painter, const QRectF& cell, const StripLayout::Column& column) {
    const Colours& c = colours();
    const bool gap = column.kind == StripLayout::Column::Kind::Gap;
    painter.setPen(QPen(c.quiet, 1, gap ? Qt::DashLine : Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cell, 4, 4);
    const QString count = compactNumber(static_cast<double>(column.hands));
    paintTwoLines(painter, cell, gap ? "gap" : count, c.quiet, gap ? "of " + count : "more", c.quiet);
}

void paintHandNumber(QPainter& painter, QRect line, const PlayedHand& hand, bool current) {
    const Colours& c = colours();
    const bool wrong = hand.status == Status::Diverged || !hand.breaches.empty();
    const int sign = wrong ? line.height() - 2 : 0;
    const QString number =
        painter.fontMetrics().elidedText(QString::number(hand.number), Qt::ElideLeft, line.width() - sign);
    line.setLeft(line.center().x() - (painter.fontMetrics().horizontalAdvance(number) + sign) / 2);
    if (wrong) {
        statusIcon(Status::Diverged).paint(&painter, QRect(line.left() - 1, line.top() + 1, sign, sign));
    }
    painter.setPen(wrong ? c.bad : (current ? c.text : c.quiet));
    painter.drawText(line.adjusted(sign + 1, 0, 4, 0), Qt::AlignVCenter, number);
}

void paintHandCell(QPainter& painter, const QRectF& cell, const PlayedHand& hand) {
    const Colours& c = colours();
    const bool won = hand.outcome == Outcome::Win;
    const bool broken = !hand.breaches.empty();
    painter.setPen(broken ? QPen(c.bad, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(broken ? c.wash(c.bad, 0.18F) : (won ? c.wash(c.accent, 0.18F) : c.wash(c.text, 0.06F)));
    painter.drawRoundedRect(cell, 4, 4);
    paintTwoLines(painter, cell, displayText(nameOf(hand.outcome)), won ? c.text : c.quiet,
                  compactNumber(static_cast<double>(hand.score)), hand.score != 0 ? c.score : c.quiet);
}

/// The names may run on under later hands, as far as the next change. Each keeps at least its sign.
void paintCharmChanges(QPainter& painter, const QRect& room, const PlayedHand& hand) {
    QStringList changes;
    for (const auto& [sign, charms] : {std::pair(QChar(u'+'), &hand.arrived), {QChar(u'−'), &hand.left}}) {
        for (const Name id : *charms) {
            changes << sign + shortened(displayText(id.text()), 40);
        }
    }
    const QFontMetrics metrics = painter.fontMetrics();
    if (metrics.horizontalAdvance(changes.join(' ')) > room.width()) {
        const int share = room.width() / static_cast<int>(changes.size()) - metrics.horizontalAdvance(' ');
        for (QString& change : changes) {
            const QString cut = metrics.elidedText(change, Qt::ElideRight, share);
            change = cut.size() > 2 || cut == change ? cut : change.left(1);
        }
    }
    painter.setPen(colours().text);
    painter.drawText(room, Qt::AlignVCenter, changes.join(' '));
}

} // namespace

int handCellsHeight(const QFontMetrics& metrics) {
    return CellRows(metrics).charmsTop + metrics.height() + 1;
}

void paintHandCells(QPainter& painter, const StripLayout& layout, const PlayedRun& run, size_t current,
                    bool focused) {
    const Colours& c = colours();
    const CellRows rows(painter.fontMetrics());
    painter.setPen(c.quiet);
    for (const auto& [top, title] : {std::pair(0, "Hand"),
                                     {rows.cellTop + 2, "Outcome"},
                                     {rows.cellTop + 2 + rows.line, "Score"},
                                     {rows.charmsTop, "Charms"}}) {
        painter.drawText(QRect(8, top, layout.left - 8, rows.line), Qt::AlignVCenter, title);
    }
    painter.save();
    painter.setClipRect(layout.left, 0, layout.right - layout.left, handCellsHeight(painter.fontMetrics()));
    // From the right, so that each change of charms knows where the next one starts.
    int nextChange = std::max(layout.right, layout.xOf(layout.columns.size()));
    for (size_t column = layout.columns.size(); column-- > 0;) {
        const StripLayout::Column& own = layout.columns[column];
        const int x = layout.xOf(column);
        const QRectF cell(x + 1.5, rows.cellTop + 0.5, layout.columnWidth - 3, rows.cellHeight - 1);
        if (!layout.inView(column)) {
            continue;
        }
        if (own.kind != StripLayout::Column::Kind::Hand) {
            paintAbsentHands(painter, cell, own);
            continue;
        }
        const PlayedHand& hand = run.hands[own.position];
        paintHandNumber(painter, {x, 0, layout.columnWidth, rows.line}, hand, own.position == current);
        paintHandCell(painter, cell, hand);
        if (own.position == current) {
            painter.setPen(QPen(focused ? c.accent : c.text, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(cell, 4, 4);
        }
        if (!hand.arrived.empty() || !hand.left.empty()) {
            paintCharmChanges(painter,
                              {x + 2, rows.charmsTop, std::exchange(nextChange, x) - x - 4, rows.line}, hand);
        }
    }
    painter.restore();
}

} // namespace cascade::gui
