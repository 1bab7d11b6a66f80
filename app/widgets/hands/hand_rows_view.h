#pragma once

#include <QAbstractItemView>
#include <QHeaderView>

namespace cascade::gui {

/// The rows of a HandListModel. Qt's own views keep and rework a few bytes for each row, which at
/// ten million rows costs several frames for every change; this one keeps nothing.
class HandRowsView : public QAbstractItemView {
    Q_OBJECT
public:
    explicit HandRowsView(QAbstractItemModel* hands);

    QHeaderView* header() const { return header_; }
    /// Selects the row and scrolls to it, without `rowChosen`. A negative one clears the selection.
    void showRow(int row);
    void showColumn(int column, bool shown);
    QList<int> shownColumns() const;
    /// For the columns that are shown.
    int wantedWidth() const;

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;
    QModelIndex indexAt(const QPoint& point) const override;
    /// It would read every hand.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    void rowChosen(int row);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override {
        return viewport()->rect();
    }
    /// The base class would measure every row that changed.
    void dataChanged(const QModelIndex& /*from*/, const QModelIndex& /*to*/,
                     const QList<int>& /*roles*/) override {
        viewport()->update();
    }
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 10; }
    int rowsInView() const { return std::max(1, viewport()->height() / rowHeight()); }
    void paintRow(QPainter& painter, int row) const;

    QHeaderView* header_;
    bool showing_ = false;
};

} // namespace cascade::gui
