#include "app/widgets/run_strip/run_strip.h"

#include "app/session/played_run/run_words.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/tool_tips.h"
#include "app/widgets/run_strip/hand_cells.h"
#include "model/text/numbers.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace cascade::gui {
namespace {

QFont stripFont(const QWidget& strip) { return scaledFont(strip.font(), 0.88); }

} // namespace

RunStrip::RunStrip(Session& session) : session_(session) {
    setObjectName("run-strip");
    setAccessibleName("Hands of the run");
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    offerToolTip(viewport(), [this](QPoint at) {
        const StripLayout::Column* column = layout_.columnAt(at.x());
        return column != nullptr ? wordsAbout(*column) : QString();
    });
}

int RunStrip::chartHeight() const { return charted_.empty() ? 0 : 6 * fontMetrics().height(); }

void RunStrip::showRun(const std::string& charted) {
    const CurrentRun& current = session_.currentRun();
    const bool otherRun = std::exchange(run_, current.run()) != current.run();
    if (std::exchange(charted_, charted) != charted || otherRun) {
        layout_.columns = run_ ? columnsOf(*run_) : std::vector<StripLayout::Column>();
        chart_ = run_ ? CounterChart(*run_, charted_) : CounterChart();
    }
    position_ = current.position();
    // With room for the scroll bar whether or not it shows, so that the panes below stay where they are.
    setFixedHeight(handCellsHeight(QFontMetrics(stripFont(*this))) + chartHeight() +
                   horizontalScrollBar()->sizeHint().height());
    fitColumns();
    setAccessibleDescription(run_ ? wordsAbout({.position = position_}) : QString());
    viewport()->update();
}

void RunStrip::fitColumns() {
    const QFontMetrics metrics(stripFont(*this));
    const int narrowest = metrics.horizontalAdvance("8.88K") + 9;
    const int count = std::max(1, static_cast<int>(layout_.columns.size()));
    layout_.left = metrics.horizontalAdvance("Outcome") + 16;
    layout_.right = std::max(layout_.left + 1, width() - 6);
    const int room = layout_.right - layout_.left;
    layout_.columnWidth = std::clamp(room / count, narrowest, 2 * narrowest);
    horizontalScrollBar()->setRange(0, std::max(0, count * layout_.columnWidth - room));
    horizontalScrollBar()->setPageStep(room);
    horizontalScrollBar()->setSingleStep(layout_.columnWidth);
    bringHandIntoView();
}

void RunStrip::bringHandIntoView() {
    if (!run_) {
        return;
    }
    const int x = layout_.xOf(layout_.columnOf(position_));
    // Keep the hand before it in view too, since a law is about the step between the two.
    if (x - layout_.columnWidth < layout_.left || x + layout_.columnWidth > layout_.right) {
        const int wanted = layout_.scrolled + x - (layout_.left + layout_.right) / 2;
        horizontalScrollBar()->setValue(wanted / layout_.columnWidth * layout_.columnWidth +
                                        layout_.columnWidth);
    }
}

QPoint RunStrip::placeOf(size_t position) const {
    return {layout_.xOf(layout_.columnOf(position)) + layout_.columnWidth / 2, 2 * fontMetrics().height()};
}

void RunStrip::stepBy(ptrdiff_t hands) {
    Cursor& cursor = session_.cursor();
    // From the hand that is on its way, so that no quick key press is lost.
    const auto from = run_ && cursor.index() ? run_->positionOf(*cursor.index()) : std::nullopt;
    if (!from) {
        return;
    }
    const auto to = static_cast<size_t>(
        std::clamp(static_cast<ptrdiff_t>(*from) + hands, ptrdiff_t{0}, std::ssize(run_->hands) - 1));
    if (to != *from) {
        cursor.goTo(run_->hands[to].index);
    }
}

ptrdiff_t RunStrip::stepFor(const QKeyEvent& key) const {
    const ptrdiff_t page = std::max(1, (layout_.right - layout_.left) / layout_.columnWidth - 1);
    const bool bare = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    switch (bare ? key.key() : 0) {
    case Qt::Key_Left: return -1;
    case Qt::Key_Right: return 1;
    case Qt::Key_PageUp: return -page;
    case Qt::Key_PageDown: return page;
    case Qt::Key_Home: return -std::ssize(layout_.columns);
    case Qt::Key_End: return std::ssize(layout_.columns);
    default: return 0;
    }
}

bool RunStrip::event(QEvent* event) {
    // Elsewhere the arrows step through a hand's events.
    if (event->type() == QEvent::ShortcutOverride && stepFor(*static_cast<QKeyEvent*>(event)) != 0) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return QAbstractScrollArea::event(event);
}

void RunStrip::keyPressEvent(QKeyEvent* event) {
    stepFor(*event) != 0 ? stepBy(stepFor(*event)) : event->ignore();
}

void RunStrip::mousePressEvent(QMouseEvent* event) {
    const StripLayout::Column* column = layout_.columnAt(event->pos().x());
    if (column != nullptr && column->kind != StripLayout::Column::Kind::Gap) {
        session_.cursor().goTo(run_->hands[column->position].index);
    }
}

void RunStrip::wheelEvent(QWheelEvent* event) {
    const QPoint turned = event->angleDelta();
    horizontalScrollBar()->setValue(layout_.scrolled - (turned.x() != 0 ? turned.x() : turned.y()));
}

void RunStrip::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    fitColumns();
}

void RunStrip::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.scrolled = horizontalScrollBar()->value();
    viewport()->update();
}

QString RunStrip::wordsAbout(const StripLayout::Column& column) const {
    if (column.kind == StripLayout::Column::Kind::Gap) {
        return displayText(counted(column.hands, "hand is", "hands are")) +
               " missing here, so nothing is checked across the gap.";
    }
    if (column.kind == StripLayout::Column::Kind::More) {
        return displayText(counted(column.hands, "more hand")) + ". Click to go on that way.";
    }
    QStringList lines;
    for (const std::string& line : linesAbout(run_->hands[column.position], charted_)) {
        lines << shortened(displayText(line), 300);
    }
    return lines.mid(0, 20).join('\n');
}

void RunStrip::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    QPainter painter(viewport());
    painter.fillRect(rect(), c.base);
    if (!run_) {
        return;
    }
    painter.setFont(stripFont(*this));
    const int chartTop = handCellsHeight(painter.fontMetrics());
    const QRect band(layout_.xOf(layout_.columnOf(position_)), 0, layout_.columnWidth,
                     chartTop + chartHeight());
    painter.fillRect(band & QRect(layout_.left, 0, layout_.right - layout_.left, height()), c.selection);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHandCells(painter, layout_, *run_, position_, hasFocus());
    if (!charted_.empty()) {
        chart_.paint(painter, layout_, chartTop, chartHeight());
    }
}

} // namespace cascade::gui
