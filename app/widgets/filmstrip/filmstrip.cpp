#include "app/widgets/filmstrip/filmstrip.h"

#include "app/session/playback/playback.h"
#include "app/widgets/look/labels.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace cascade::gui {
namespace {

constexpr int filmPadding = 6;
constexpr double filmGap = 2;

} // namespace

Filmstrip::Filmstrip(Session& session, const Frames& frames, const BeatStrip& beats)
    : session_(session), frames_(frames), beats_(beats) {
    setObjectName("filmstrip");
    setAccessibleName("Filmstrip");
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&frames, &Frames::changed, this, qOverload<>(&QWidget::update));
    // Slow mode and a what-if move the beats.
    connect(&session.playback(), &Playback::changed, this, [this, duration = 0.0]() mutable {
        if (std::exchange(duration, session_.playback().durationMs()) != session_.playback().durationMs()) {
            update();
        }
    });
}

int Filmstrip::heightWithin(int most) const {
    const Playback& playback = session_.playback();
    const TimedBeats& beats = playback.recorded().empty() ? playback.expected() : playback.recorded();
    std::vector<double> lengths = mapped(beats, &TimedBeat::lengthMs);
    std::ranges::sort(lengths);
    const double usualWidth =
        lengths.empty() ? 0 : beats_.xOf(lengths[lengths.size() / 4]) - beats_.xOf(0) - filmGap;
    // Any smaller, and it is better to show every other frame.
    constexpr int least = 30;
    return static_cast<int>(std::clamp<double>(usualWidth / frames_.aspect() + 2 * filmPadding,
                                               std::min(most, least + filmPadding), most));
}

std::vector<Filmstrip::Cell> Filmstrip::cells() const {
    const Playback& playback = session_.playback();
    const Timeline& timeline = session_.cursor().timeline();
    const auto lane = uiLaneOf(timeline);
    // Without timestamps, a frame stands over the beat that was expected.
    const TimedBeats& beats = playback.recorded().empty() ? playback.expected() : playback.recorded();
    const QSizeF size((height() - 2 * filmPadding) * frames_.aspect(), height() - 2 * filmPadding);
    std::vector<Cell> cells;
    std::vector<Cell> onTop;
    for (size_t i = 0; lane && i < beats.size(); ++i) {
        const int position = timeline.rows[static_cast<size_t>(beats[i].row)].cells[*lane].position;
        if (!frames_.all().contains(position)) {
            continue;
        }
        const double left = beats_.xOf(beats[i].atMs);
        const Cell cell{
            position, beats[i].row, {{std::min(left, width() - size.width() - 2), filmPadding}, size}};
        const bool hasRoom = cells.empty() || cells.back().box.right() <= cell.box.left();
        if (hasRoom) {
            cells.push_back(cell);
        }
        if (position == playback.seenPosition()) {
            onTop.push_back(cell);
        }
    }
    append(cells, onTop);
    return cells;
}

void Filmstrip::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    QPainter painter(this);
    painter.fillRect(rect(), c.base);
    painter.setPen(c.quiet);
    painter.drawText(rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter, "Screen");
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setFont(scaledFont(font(), 0.88, true));
    for (const Cell& cell : cells()) {
        const Frames::Frame& frame = frames_.all().at(cell.position);
        const bool current = cell.position == session_.playback().seenPosition();
        const bool wrong = frames_.divergesAt(cell.position);
        painter.fillRect(cell.box, c.window);
        QRectF fitted({}, QSizeF(frame.thumbnail.size()).scaled(cell.box.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(cell.box.center());
        painter.drawImage(fitted, frame.thumbnail);
        painter.setPen(c.quiet);
        painter.drawText(cell.box, Qt::AlignCenter, frame.refusal.isEmpty() ? "" : "?");
        painter.setPen(QPen(wrong     ? c.bad
                            : current ? c.accent
                                      : c.line,
                            current ? 3 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell.box);
        if (wrong) {
            const QRectF badge(cell.box.topLeft(), QSizeF(12, 12));
            painter.fillRect(badge, c.bad);
            painter.setPen(c.base);
            painter.drawText(badge, Qt::AlignCenter, "≠");
        }
    }
}

void Filmstrip::mouseMoveEvent(QMouseEvent* event) {
    const std::vector<Cell> shown = cells();
    const auto under = std::find_if(shown.rbegin(), shown.rend(), [&](const Cell& cell) {
        return cell.box.left() <= event->position().x() && event->position().x() < cell.box.right();
    });
    if (under != shown.rend()) {
        session_.playback().stepTo(under->row);
    }
}

} // namespace cascade::gui
