#include "app/widgets/hands/hand_rows_view.h"

#include "app/itemmodels/hand_list_model.h"
#include "app/widgets/look/glyphs.h"

#include <QPainter>
#include <QScrollBar>

namespace cascade::gui {

HandRowsView::HandRowsView(QAbstractItemModel* hands) : header_(new QHeaderView(Qt::Horizontal, this)) {
    setAccessibleName("Hands");
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QAbstractItemView::setModel(hands);
    header_->setModel(hands);
    header_->setSectionsClickable(true);
    header_->setSortIndicatorClearable(true);
    header_->setSortIndicator(-1, Qt::AscendingOrder);
    header_->setSectionResizeMode(HandListModel::NameColumn, QHeaderView::Stretch);
    header_->resizeSection(HandListModel::VerdictColumn, fontMetrics().horizontalAdvance("harness") + 34);
    header_->resizeSection(HandListModel::ScoreColumn, fontMetrics().horizontalAdvance("8.88e+18") + 11);
    connect(header_, &QHeaderView::sortIndicatorChanged, hands, [this](int column, Qt::SortOrder order) {
        header_->setSortIndicatorShown(column >= 0);
        model()->sort(column, order);
    });
    connect(header_, &QHeaderView::sectionResized, viewport(), qOverload<>(&QWidget::update));
    connect(hands, &QAbstractItemModel::rowsInserted, this, &HandRowsView::updateGeometries);
    connect(hands, &QAbstractItemModel::modelReset, this, &HandRowsView::updateGeometries);
}

void HandRowsView::showRow(int row) {
    const QModelIndex index = model()->index(row, 0);
    showing_ = true;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    showing_ = false;
    scrollTo(index, EnsureVisible);
}

QRect HandRowsView::visualRect(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    return {header_->sectionPosition(index.column()),
            (index.row() - verticalScrollBar()->value()) * rowHeight(), header_->sectionSize(index.column()),
            rowHeight()};
}

void HandRowsView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    const int top = verticalScrollBar()->value();
    const int nearest = std::clamp(top, index.row() - rowsInView() + 1, index.row());
    if (index.isValid()) {
        verticalScrollBar()->setValue(std::abs(nearest - top) > 1 ? index.row() - rowsInView() / 2 : nearest);
    }
}

QModelIndex HandRowsView::indexAt(const QPoint& point) const {
    return model()->index(verticalScrollBar()->value() + point.y() / rowHeight(),
                          header_->logicalIndexAt(point.x()));
}

QModelIndex HandRowsView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int last = model()->rowCount() - 1;
    int row = currentIndex().row();
    switch (action) {
    case MoveUp: --row; break;
    case MoveDown: ++row; break;
    case MovePageUp: row -= rowsInView(); break;
    case MovePageDown: row += rowsInView(); break;
    case MoveHome: row = 0; break;
    case MoveEnd: row = last; break;
    default: return currentIndex();
    }
    return model()->index(std::max(0, std::min(row, last)), 0);
}

int HandRowsView::verticalOffset() const { return verticalScrollBar()->value() * rowHeight(); }

void HandRowsView::setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*command*/) {
    selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void HandRowsView::updateGeometries() {
    const int height = header_->sizeHint().height();
    if (viewportMargins().top() != height) {
        setViewportMargins(0, height, 0, 0);
    }
    header_->setGeometry(0, 0, viewport()->width(), height);
    verticalScrollBar()->setRange(0, std::max(0, model()->rowCount() - rowsInView()));
    verticalScrollBar()->setPageStep(rowsInView());
    viewport()->update();
}

void HandRowsView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QAbstractItemView::currentChanged(current, previous);
    setAccessibleDescription(current.data(Qt::AccessibleDescriptionRole).toString());
    if (!showing_ && current.isValid() && current.row() != previous.row()) {
        emit rowChosen(current.row());
    }
}

void HandRowsView::focusInEvent(QFocusEvent* /*event*/) {
    // The base class would choose the first row, and so move the cursor.
    viewport()->update();
}

void HandRowsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int top = verticalScrollBar()->value();
    for (int row = top; row <= top + rowsInView() && row < model()->rowCount(); ++row) {
        paintRow(painter, row);
    }
}

void HandRowsView::paintRow(QPainter& painter, int row) const {
    const Colours& c = colours();
    const QModelIndex first = model()->index(row, HandListModel::VerdictColumn);
    const QRect cell = visualRect(first);
    if (row == currentIndex().row()) {
        painter.fillRect(0, cell.top(), viewport()->width(), cell.height(), c.selection);
        painter.fillRect(0, cell.top(), 3, cell.height(), hasFocus() ? c.accent : c.wash(c.accent, 0.5F));
    }
    const auto status = static_cast<Status>(first.data(HandListModel::statusRole).toInt());
    statusIcon(status).paint(&painter, QRect(8, cell.center().y() - 6, 14, 14));
    const auto write = [&](int column, int indent, const QColor& ink, Qt::TextElideMode elide,
                           Qt::Alignment side) {
        const QModelIndex index = first.siblingAtColumn(column);
        const QRect area = visualRect(index).adjusted(indent, 0, side == Qt::AlignRight ? -7 : 0, 0);
        painter.setPen(ink);
        painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter),
                         fontMetrics().elidedText(index.data().toString(), elide, area.width()));
    };
    write(HandListModel::VerdictColumn, 27, status == Status::Agrees ? c.quiet : c.*statusColour(status),
          Qt::ElideRight, Qt::AlignLeft);
    write(HandListModel::NameColumn, 7, c.text, Qt::ElideLeft, Qt::AlignLeft);
    write(HandListModel::ScoreColumn, 3, c.quiet, Qt::ElideRight, Qt::AlignRight);
}

} // namespace cascade::gui
