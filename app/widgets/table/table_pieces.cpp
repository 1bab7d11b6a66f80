#include "app/widgets/table/table_pieces.h"

#include "app/session/hands/display_text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPixmapCache>

namespace cascade::gui {
namespace {

/// A ruleset that a replay embeds is a stranger's, so it may not name a file of this machine.
QPixmap effectPicture(Name id, ChosenRules chosen) {
    const auto look = chosen.rules->looks.find(id);
    if (chosen.source != RulesSource::Given || look == chosen.rules->looks.end()) {
        return {};
    }
    const QFileInfo file(QString::fromStdString(look->second.picture));
    const QString key = QString("look %1 ").arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    QPixmap picture;
    // Reading a pipe would hang the window.
    if (file.isFile() && !QPixmapCache::find(key, &picture)) {
        constexpr QSize largestShown(256, 256);
        const QImage whole = QImageReader(file.filePath()).read();
        const bool fits = whole.size().boundedTo(largestShown) == whole.size();
        picture = QPixmap::fromImage(
            fits ? whole : whole.scaled(largestShown, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

std::string numberOnAPiece(double value, const std::string& inFull) {
    constexpr size_t longestInFull = 7;
    return inFull.size() > longestInFull ? compactNumber(value).toStdString() : inFull;
}

} // namespace

std::vector<TablePiece> tablePiecesOf(const Evaluation& hand, const Reference& reference) {
    return mapped(piecesOf(hand, reference), [&](const HandPiece& piece) {
        return TablePiece{piece, briefName(piece.name),
                          displayLines(piece.remark.empty() ? amountLines(piece.amounts, numberOnAPiece)
                                                            : std::vector{piece.remark}),
                          displayLines(piece.about),
                          piece.kind == HandPiece::Kind::Card ? QPixmap()
                                                              : effectPicture(piece.id, hand.chosen)};
    });
}

} // namespace cascade::gui
