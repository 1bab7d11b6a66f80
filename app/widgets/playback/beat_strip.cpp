#include "app/widgets/playback/beat_strip.h"

#include "app/session/playback/playback.h"
#include "app/tasks/frames/piece_names.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/tool_tips.h"
#include "model/compare/event_words.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace cascade::gui {

namespace {

/// An ellipsis would take the room of two letters, where there are only four. Empty if what fits names
/// nothing, as the "1" of "10♥" does not.
QString startThatFits(const QString& whole, const QFontMetrics& metrics, double width) {
    QString text = whole;
    while (!text.isEmpty() && metrics.horizontalAdvance(text) > width) {
        text.chop(text.back().isLowSurrogate() ? 2 : 1);
    }
    const auto letters = std::ranges::count_if(text, [](QChar sign) { return sign.isLetter(); });
    return text == whole || letters >= 2 ? text.trimmed() : QString();
}

} // namespace

BeatStrip::BeatStrip(Session& session) : session_(session) {
    setObjectName("beat-strip");
    setAccessibleName("Beats in time");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    offerToolTip(this, [this](QPoint at) { return wordsAt(at); });
    connect(&session.playback(), &Playback::changed, this, qOverload<>(&QWidget::update));
}

QRectF BeatStrip::axis() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("Player saw") + 16, 7, -12, 0);
}

double BeatStrip::xOf(double ms) const {
    return axis().left() + ms / std::max(1.0, session_.playback().durationMs()) * axis().width();
}

double BeatStrip::timeAt(double x) const {
    return (x - axis().left()) / axis().width() * session_.playback().durationMs();
}

void BeatStrip::paintBeats(QPainter& painter, const TimedBeats& beats, size_t lane, double top) const {
    const Colours& c = colours();
    const Timeline& timeline = session_.cursor().timeline();
    const Playback& playback = session_.playback();
    const Lane& own = timeline.lanes[lane];
    const bool recorded = own.id == TrackId::Ui;
    for (const TimedBeat& beat : beats) {
        const TimelineRow& row = timeline.rows[static_cast<size_t>(beat.row)];
        const TimelineCell& cell = row.cells[lane];
        const bool wrong = recorded && !cell.findings.empty();
        const bool cause = wrong && !own.comparison.divergences[cell.findings.front()].echo;
        const bool engine =
            recorded ? own.track.beats[static_cast<size_t>(beat.position)].voice.text() == engineVoice
                     : own.track.events[static_cast<size_t>(beat.position)].values.engineMoment;
        const bool current =
            recorded ? beat.position == playback.seenPosition() : beat.row == session_.cursor().row();
        const QColor ink = cause        ? c.bad
                           : wrong      ? c.caution
                           : engine     ? c.score
                           : cell.hitch ? c.quiet
                           : own.id     ? c.accent
                                        : c.supposed;
        const double left = xOf(beat.atMs);
        const QRectF box(left, top, std::max(1.0, xOf(beat.atMs + beat.lengthMs) - left - 2), barHeight());
        painter.setPen(Qt::NoPen);
        painter.setBrush(current ? ink : c.wash(ink, 0.2F));
        painter.drawRoundedRect(box, 3, 3);
        const QString mark = QString(cause        ? "≠ "
                                     : wrong      ? "~ "
                                     : cell.hitch ? "hitch "
                                                  : "") +
                             (engine ? "★ " : "");
        if (box.width() < painter.fontMetrics().averageCharWidth()) {
            continue;
        }
        const QString words = mark + briefName(actorName(own.track.events[static_cast<size_t>(beat.position)],
                                                         session_.cursor().hand()->rules()));
        painter.setPen(current ? c.base : c.text);
        const QString fitted = startThatFits(words, painter.fontMetrics(), box.width() - 1);
        painter.drawText(box, Qt::AlignCenter, fitted.isEmpty() ? mark.left(1) : fitted);
    }
}

void BeatStrip::paintTicks(QPainter& painter) const {
    constexpr double leastPixelsApart = 56;
    double stepMs = 1000;
    while (xOf(stepMs) - xOf(0) < leastPixelsApart && axis().width() > 0) {
        stepMs *= 2;
    }
    const double top = axis().top() + 2 * barHeight() + 4;
    painter.setPen(colours().quiet);
    const QString remark = session_.playback().retimed() ? "both rows re-timed" : "";
    painter.drawText(QRectF(0, top, axis().right(), barHeight()), Qt::AlignVCenter | Qt::AlignRight, remark);
    const double end = axis().right() - painter.fontMetrics().horizontalAdvance(remark + "00 s");
    for (int tick = 0; axis().width() > 0 && xOf(tick * stepMs) < end; ++tick) {
        painter.drawText(QRectF(xOf(tick * stepMs), top, leastPixelsApart, barHeight()), Qt::AlignVCenter,
                         QString("%1 s").arg(tick * stepMs / 1000));
    }
    painter.drawText(QRectF(8, top, axis().left(), barHeight()), Qt::AlignVCenter,
                     QString("%1 s").arg(session_.playback().timeMs() / 1000, 0, 'f', 2));
}

void BeatStrip::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    const Playback& playback = session_.playback();
    QPainter painter(this);
    painter.fillRect(rect(), c.base);
    painter.fillRect(0, 0, width(), 1, c.line);
    if (playback.expected().empty()) {
        painter.setPen(c.quiet);
        painter.drawText(rect(), Qt::AlignCenter, "No beats to play.");
        return;
    }
    const size_t lane = playback.lane();
    const double top = axis().top();
    const double second = top + barHeight() + 3;
    painter.setPen(c.quiet);
    painter.drawText(QRectF(8, top, axis().left(), barHeight()), Qt::AlignVCenter,
                     session_.whatIf().subjectLane() > 0 ? "What if" : "Expected");
    painter.drawText(QRectF(8, second, axis().left(), barHeight()), Qt::AlignVCenter, "Player saw");
    painter.setFont(scaledFont(font(), 0.88));
    if (playback.recorded().empty()) {
        painter.drawText(QRectF(axis().left(), second, axis().width(), barHeight()), Qt::AlignVCenter,
                         "No UI timestamps were recorded.");
    }
    paintTicks(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBeats(painter, playback.expected(), lane, top);
    if (!playback.recorded().empty()) {
        paintBeats(painter, playback.recorded(), *uiLaneOf(session_.cursor().timeline()), second);
    }
    const double x = xOf(playback.timeMs()) - 1;
    painter.setPen(QPen(c.text, 1.5));
    painter.setBrush(c.text);
    painter.drawLine(QPointF(x, top - 2), QPointF(x, second + barHeight() + 1));
    painter.drawEllipse(QPointF(x, top - 2), 2.2, 2.2);
}

void BeatStrip::mouseMoveEvent(QMouseEvent* event) {
    session_.playback().seek(timeAt(event->position().x()));
}

QString BeatStrip::wordsAt(QPoint point) const {
    const bool recorded = point.y() > axis().top() + barHeight() + 1;
    const TimedBeats& beats = recorded ? session_.playback().recorded() : session_.playback().expected();
    const TimedBeat* beat = beatAt(beats, timeAt(point.x()));
    if (beat == nullptr) {
        return {};
    }
    return displayText(
               capitalised(stepOf(session_.cursor().timeline().rows[static_cast<size_t>(beat->row)].event))) +
           QString(" at %1 ms").arg(beat->atMs, 0, 'f', 0) +
           (beat != &beats.back() ? QString(", held %1 ms").arg(beat->lengthMs, 0, 'f', 0) : "");
}

} // namespace cascade::gui
