#pragma once

#include "app/widgets/shell/workbench.h"
#include "app/widgets/table/table_art.h"

#include <QWidget>

namespace cascade::gui {

/// The hand as the game would draw it, at the current event, with what the player saw beneath.
class CardTable : public QWidget {
public:
    explicit CardTable(Workbench& bench);

    QSize sizeHint() const override { return naturalTableSize.toSize(); }
    QSize minimumSizeHint() const override { return naturalTableSize.toSize() * 0.6; }
    const TableScene& scene() const { return scene_; }
    /// Where a piece is in the widget.
    QRect placeOf(const TablePiece& piece) const;
    /// Whether the player's screen is on it.
    bool isSeen(const TablePiece& piece) const {
        return moment_.seenEvent && piece.causes(*moment_.seenEvent);
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// All that changes from beat to beat.
    struct Moment {
        std::optional<RecordedEvent> event;
        std::optional<RecordedEvent> seenEvent;
        art::CounterRow counters;
        art::CounterRow seen;
        QString caption;
        bool engine = false;
    };
    double scale() const;
    void deal();
    void followBeat();
    void addWhatWasSeen(Moment& moment) const;
    const TablePiece* pieceAt(QPoint point) const;
    /// The first row from `from` on, and round again, that it causes.
    std::optional<int> rowOf(const TablePiece& piece, int from) const;
    void fillMenu(QMenu& menu, Workbench& bench, const TablePiece& piece);

    Session& session_;
    /// The cursor's, with short numbers.
    Timeline timeline_;
    TableScene scene_;
    std::array<qsizetype, 3> widest_{};
    Moment moment_;
    std::pair<int, int> beat_;
};

} // namespace cascade::gui
