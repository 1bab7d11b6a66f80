#include "app/widgets/hands/hand_rows_view.h"

#include "app/itemmodels/hand_list_model.h"
#include "app/widgets/hands/spoken_rows.h"
#include "app/widgets/look/glyphs.h"
#include "app/widgets/look/toned_table.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionHeader>

namespace cascade::gui {
namespace {

constexpr int iconWidth = 22;

/// A title that does not fit its column is left out.
class RowsHeader : public QHeaderView {
public:
    explicit RowsHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        if (sectionSize(section) <= iconWidth) {
            option->text.clear();
        }
    }
};

} // namespace

HandRowsView::HandRowsView(QAbstractItemModel* hands) : header_(new RowsHeader(this)) {
    QAbstractItemView::setModel(hands);
    speakRowsOf(*this);
    setAccessibleName("Hands");
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header_->setModel(hands);
    header_->setSectionsClickable(true);
    header_->setSortIndicatorClearable(true);
    header_->setSortIndicator(-1, Qt::AscendingOrder);
    header_->setSectionResizeMode(HandListModel::NameColumn, QHeaderView::Stretch);
    header_->setMinimumSectionSize(iconWidth);
    header_->resizeSection(HandListModel::ScoreColumn, fontMetrics().horizontalAdvance("8.88e+18") + 11);
    header_->resizeSection(HandListModel::PlayerSawColumn,
                           fontMetrics().horizontalAdvance("Player saw") + 28);
    header_->resizeSection(HandListModel::RunColumn, fontMetrics().averageCharWidth() * 12);
    header_->moveSection(HandListModel::RunColumn, HandListModel::NameColumn);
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

void HandRowsView::showColumn(int column, bool shown) {
    header_->setSectionHidden(column, !shown);
    if (column == HandListModel::CauseColumn) {
        header_->setSectionResizeMode(column, QHeaderView::Stretch);
        // A cause is a sentence, so it gets the room that the name had.
        header_->setSectionResizeMode(HandListModel::NameColumn,
                                      shown ? QHeaderView::Interactive : QHeaderView::Stretch);
        header_->resizeSection(HandListModel::NameColumn, fontMetrics().averageCharWidth() * 14);
    }
}

QList<int> HandRowsView::shownColumns() const {
    QList<int> columns;
    for (int column = 0; column < header_->count(); ++column) {
        if (!header_->isSectionHidden(column)) {
            columns << column;
        }
    }
    return columns;
}

int HandRowsView::wantedWidth() const {
    constexpr std::array<int, HandListModel::ColumnCount> letters{13, 19, 12, 15, 44, 18};
    int sum = 0;
    for (const int column : shownColumns()) {
        sum += letters[static_cast<size_t>(column)] * fontMetrics().averageCharWidth();
    }
    return sum;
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

void HandRowsView::resizeEvent(QResizeEvent* event) {
    // In a narrow list the icon alone gives the verdict, to leave the name some room.
    const bool narrow = width() < wantedWidth() * 9 / 10;
    header_->resizeSection(HandListModel::VerdictColumn,
                           narrow ? iconWidth : fontMetrics().horizontalAdvance("harness") + 34);
    QAbstractItemView::resizeEvent(event);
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
    announceCurrentRow(*this);
    if (!showing_ && current.isValid() && current.row() != previous.row()) {
        emit rowChosen(current.row());
    }
}

void HandRowsView::focusInEvent(QFocusEvent* /*event*/) {
    // The base class would choose the first row, and so move the cursor.
    viewport()->update();
    announceCurrentRow(*this);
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
        paintChosen(painter, {0, cell.top(), viewport()->width(), cell.height()}, true, hasFocus());
    }
    const auto status = static_cast<Status>(first.data(HandListModel::statusRole).toInt());
    statusIcon(status).paint(&painter, QRect(8, cell.center().y() - 6, 14, 14));
    const auto write = [&](int column, int indent, const QColor& ink, Qt::TextElideMode elide,
                           Qt::Alignment side) {
        if (header_->sectionSize(column) <= iconWidth) {
            return;
        }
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
    write(HandListModel::PlayerSawColumn, 3, first.data(HandListModel::misledRole).toBool() ? c.bad : c.quiet,
          Qt::ElideRight, Qt::AlignRight);
    write(HandListModel::CauseColumn, 7, c.text, Qt::ElideRight, Qt::AlignLeft);
    const bool startsGroup = first.data(HandListModel::startsGroupRole).toBool();
    if (startsGroup && row > 0) {
        painter.fillRect(0, cell.top(), viewport()->width(), 1, c.quiet);
    }
    // A run is named once, where it starts or comes into view.
    if (startsGroup || row == verticalScrollBar()->value()) {
        write(HandListModel::RunColumn, 7, c.accent, Qt::ElideLeft, Qt::AlignLeft);
    }
}

} // namespace cascade::gui
