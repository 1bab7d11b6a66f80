#include "app/widgets/filmstrip/frame_view.h"

#include "app/session/playback/playback.h"
#include "app/tasks/frames/piece_names.h"
#include "app/widgets/look/labels.h"

#include <QPainter>

namespace cascade::gui {
namespace {

constexpr int frameMargin = 8;
// It is part of the stage, which is dark in both themes.
constexpr QRgb wings = 0x0a1917;
constexpr QRgb blankScreen = 0x16302c;
constexpr QRgb wingsInk = 0xa9c9c0;
constexpr QRgb wingsAlarm = 0xff9189;

} // namespace

FrameView::FrameView(Session& session, const Frames& frames) : session_(session), frames_(frames) {
    setObjectName("frame");
    setAccessibleName("The player’s screen");
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&frames, &Frames::changed, this, &FrameView::refresh);
}

int FrameView::widthForHeight(int height) const {
    return qRound((height - headingHeight() - 2 * frameMargin) * frames_.aspect()) + 2 * frameMargin;
}

void FrameView::refresh() {
    const int position = frames_.all().empty() ? -1 : session_.playback().seenPosition();
    const Evaluation* hand = session_.cursor().hand();
    const Track* ui = position >= 0 ? hand->hand.track(TrackId::Ui) : nullptr;
    // Until playback has caught up with a new hand, its position is the old one's.
    const bool known = ui != nullptr && position < std::ssize(ui->events);
    const auto frame = frames_.all().find(position);
    wrong_ = known && frames_.divergesAt(position);
    heading_ =
        QString(wrong_ ? "≠ " : "") + "Player saw" +
        (known ? ", after " + briefName(actorName(ui->events[static_cast<size_t>(position)], hand->rules()))
               : "");
    notice_ = frame == frames_.all().end()       ? "No frame was recorded for this beat."
              : !frame->second.refusal.isEmpty() ? "Not shown: " + frame->second.refusal + "."
                                                 : "";
    if (const QImage picture = frames_.picture(position); picture.cacheKey() != picture_.cacheKey()) {
        picture_ = picture;
        scaled_ = {};
    }
    setAccessibleDescription(heading_ + ". " + notice_);
    update();
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(wings));
    const QRect room =
        rect().adjusted(frameMargin, frameMargin + headingHeight(), -frameMargin, -frameMargin);
    QRect box({}, (picture_.isNull() ? QSize(qRound(1000 * frames_.aspect()), 1000) : picture_.size())
                      .scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    painter.setFont(scaledFont(font(), 1, wrong_));
    painter.setPen(wrong_ ? wingsAlarm : wingsInk);
    painter.drawText(QRect(room.left(), box.top() - headingHeight(), room.width(), headingHeight() - 2),
                     Qt::AlignCenter,
                     painter.fontMetrics().elidedText(heading_, Qt::ElideRight, room.width()));
    if (picture_.isNull() || box.isEmpty()) {
        painter.fillRect(box, QColor(blankScreen));
        painter.setFont(font());
        painter.setPen(wingsInk);
        painter.drawText(room.adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap, notice_);
    } else {
        if (const QSize pixels = box.size() * painter.deviceTransform().m11(); scaled_.size() != pixels) {
            scaled_ =
                QPixmap::fromImage(picture_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        painter.drawPixmap(box, scaled_);
    }
    painter.setPen(
        QPen(QColor(wrong_ ? wingsAlarm : blankScreen), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box.adjusted(-1, -1, 1, 1));
}

} // namespace cascade::gui
