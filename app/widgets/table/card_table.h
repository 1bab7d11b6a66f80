#pragma once

#include "app/widgets/shell/workbench.h"
#include "app/widgets/table/table_moment.h"

#include <QMenu>
#include <QToolButton>
#include <QWidget>

namespace cascade::gui {

/// The hand as the game would draw it, at the current event, with what the player saw beneath. A charm can be
/// dragged along the tray, which makes a what-if.
class CardTable : public QWidget {
public:
    /// `bestOrder` gets a button on the felt while it is enabled.
    CardTable(Workbench& bench, QAction* bestOrder);

    QSize minimumSizeHint() const override { return naturalTableSize.toSize() * 0.6; }
    const TableScene& scene() const { return scene_; }
    const TableMoment& moment() const { return moment_; }
    /// As they are painted now, which may be part of the way through a beat.
    CounterRow counters() const;
    /// Where a piece is in the widget.
    QRect placeOf(const TablePiece& piece) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A press on a piece, which for a charm may become a drag.
    struct Grip {
        size_t piece = 0;
        QPoint start;
        std::optional<QPoint> draggedTo;
    };
    double scale() const;
    void deal();
    void layOut();
    void followPlayback();
    void paintAtRest(QPainter& painter) const;
    void paintDrag(QPainter& painter) const;
    bool dragging() const { return grip_ && grip_->draggedTo; }
    QRectF draggedBox() const;
    /// The slot that the dragged charm would drop into.
    size_t dropSlot() const;
    const TablePiece* pieceAt(QPoint point) const;
    /// The one that the keys work on; null if there is none.
    const TablePiece* chosen() const;
    void choose(const TablePiece* piece);
    void shiftCharm(size_t slot, int step);
    /// The first row from `from` on, and round again, that it causes.
    std::optional<int> rowOf(const TablePiece& piece, int from) const;
    void goToNextEventOf(const TablePiece& piece);
    void fillMenu(QMenu& menu, Workbench& bench, const TablePiece& piece);

    Session& session_;
    QToolButton* bestOrder_ = new QToolButton(this);
    CheckedHandPtr subject_;
    /// Of `subject_`, unless that has an error.
    std::optional<ScoredHand> scored_;
    /// The cursor's, with short numbers.
    Timeline timeline_;
    TableScene scene_;
    std::array<qsizetype, 3> widest_{};
    /// The felt and the pieces, which a step does not change.
    QPixmap atRest_;
    TableMoment moment_;
    std::pair<int, int> beat_;
    double progress_ = 1;
    std::optional<Grip> grip_;
    std::optional<std::pair<TablePiece::Kind, size_t>> chosen_;
};

} // namespace cascade::gui
