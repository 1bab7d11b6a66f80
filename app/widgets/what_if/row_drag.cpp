#include "app/widgets/what_if/row_drag.h"

#include "app/widgets/look/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace cascade::gui {
namespace {

/// The line itself, which watches the table.
class RowDrag : public QWidget {
public:
    RowDrag(QTableView& table, RowMoves moves)
        : QWidget(table.viewport()), table_(table), moves_(std::move(moves)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        table.installEventFilter(this);
        table.viewport()->installEventFilter(this);
        connect(table.model(), &QAbstractItemModel::modelReset, this, &RowDrag::stop);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), colours().accent); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && isVisible()) {
            stop();
            return true;
        }
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (mouse == nullptr || watched != parent()) {
            return false;
        }
        if (event->type() == QEvent::MouseButtonPress) {
            stop();
            from_ = mouse->button() == Qt::LeftButton ? table_.rowAt(mouse->pos().y()) : -1;
            pressedY_ = mouse->pos().y();
            return false;
        }
        if (event->type() == QEvent::MouseMove) {
            return from_ >= 0 && mouse->buttons().testFlag(Qt::LeftButton) && follow(mouse->pos().y());
        }
        const bool dropped = isVisible();
        const int from = from_;
        stop();
        if (dropped && to_ != from) {
            moves_.move(from, to_);
        }
        return dropped;
    }

private:
    bool follow(int y) {
        const auto [first, last] = moves_.reach(from_);
        if (first == last || (!isVisible() && std::abs(y - pressedY_) < QApplication::startDragDistance())) {
            return false;
        }
        const int under = table_.rowAt(y);
        to_ = std::clamp(under >= 0 ? under : (y < 0 ? first : last), first, last);
        table_.scrollTo(table_.model()->index(to_, 0));
        const int edge = table_.rowViewportPosition(to_) + (to_ > from_ ? table_.rowHeight(to_) - 2 : 0);
        setGeometry(0, edge, table_.viewport()->width(), 2);
        show();
        table_.viewport()->setCursor(Qt::ClosedHandCursor);
        return true;
    }

    void stop() {
        from_ = -1;
        hide();
        table_.viewport()->unsetCursor();
    }

    QTableView& table_;
    RowMoves moves_;
    int from_ = -1;
    int to_ = -1;
    int pressedY_ = 0;
};

} // namespace

void offerRowDrag(QTableView& table, RowMoves moves) { new RowDrag(table, std::move(moves)); }

} // namespace cascade::gui
