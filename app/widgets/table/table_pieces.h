#pragma once

#include "app/tasks/frames/hand_pieces.h"

#include <QPixmap>
#include <QRectF>
#include <QString>

namespace cascade::gui {

/// A piece as the stage paints it. Its own texts are safe to show.
struct TablePiece : HandPiece {
    QString title;
    /// Its remark, or its amounts with a line for each.
    QString subtitle;
    QString toolTip;
    /// Null unless a ruleset that the user chose names one.
    QPixmap picture;
    QRectF box;
};

/// In the order of `piecesOf`, and not yet laid out.
std::vector<TablePiece> tablePiecesOf(const Evaluation& hand, const Reference& reference);

} // namespace cascade::gui
