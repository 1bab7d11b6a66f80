#include "app/widgets/table/table_scene.h"

#include "app/session/hands/display_text.h"
#include "model/scoring/hand_total.h"

#include <algorithm>
#include <span>

namespace cascade::gui {
namespace {

constexpr double tableMargin = 10;
constexpr double pieceGap = 5;
constexpr QSizeF badgeRoom(44, 48);

int rowsFor(size_t count, size_t mostInRow) { return static_cast<int>((count + mostInRow - 1) / mostInRow); }

/// In rows of equal length, each centred.
void arrange(std::span<TablePiece> pieces, const QRectF& area, int rows, QSizeF largest) {
    const int count = static_cast<int>(pieces.size());
    const int columns = rows > 0 ? (count + rows - 1) / rows : 0;
    for (int i = 0; i < count; ++i) {
        const double width = std::min(largest.width() + pieceGap, (area.width() + pieceGap) / columns);
        const double height = std::min(largest.height() + pieceGap, (area.height() + pieceGap) / rows);
        const int row = i / columns;
        const int inRow = std::min(columns, count - row * columns);
        const double gap = std::min(pieceGap, std::min(width, height) / 4);
        pieces[static_cast<size_t>(i)].box = {
            area.center().x() + (i % columns - inRow / 2.0) * width + gap / 2,
            area.center().y() + (row - rows / 2.0) * height + gap / 2, width - gap, height - gap};
    }
}

/// Scoring does not need it, so it is only there if the game puts it in its run state.
std::optional<int64_t> dealersTotalIn(const RunState& state) {
    const StateValue* dealer = findField(state, "dealer");
    const RunState* fields = dealer != nullptr ? dealer->as<RunState>() : nullptr;
    for (const StateValue* total : {findField(state, "dealerTotal"), findField(state, "dealer_total"),
                                    fields != nullptr ? findField(*fields, "total") : nullptr}) {
        if (total != nullptr && total->as<int64_t>() != nullptr) {
            return *total->as<int64_t>();
        }
    }
    return std::nullopt;
}

std::vector<TotalBadge> totalsOf(const HandSpec& spec) {
    std::vector<TotalBadge> totals;
    if (spec.cards.empty()) {
        return totals;
    }
    const HandTotal own(spec.cards);
    totals.push_back({"Hand", QString::number(own.value()), own.bust() ? "bust" : own.soft() ? "soft" : ""});
    if (const auto dealers = dealersTotalIn(spec.runState)) {
        totals.push_back({"Dealer", QString::number(*dealers), *dealers > 21 ? "bust" : ""});
    }
    return totals;
}

/// Each card keeps its shape, with its sticker's tag below. Returns the room that they take.
QRectF dealCards(std::span<TablePiece> cards, std::span<TablePiece> stickers, const QRectF& area) {
    constexpr double cardShape = 1.4;
    const int rows = rowsFor(cards.size(), std::max<size_t>(8, cards.size() / 4));
    const double tag = stickers.empty() ? 0 : std::min(15.0, area.height() / rows / 4);
    arrange(cards, area, rows, {(area.height() / std::max(rows, 1) - tag) / cardShape, area.height()});
    QRectF taken;
    for (TablePiece& card : cards) {
        const QRectF cell = card.box;
        const double height = std::min(cell.height() - tag, cell.width() * cardShape);
        card.box = {cell.left(), cell.center().y() - (height + tag) / 2, cell.width(), height};
        taken |= card.box;
    }
    for (TablePiece& sticker : stickers) {
        const QRectF& card = cards[sticker.slot].box;
        sticker.box = {card.left(), card.bottom() + tag * 0.15, card.width(), tag * 0.85};
    }
    return taken;
}

} // namespace

const TablePiece* TableScene::find(TablePiece::Kind kind, size_t slot) const {
    return firstWhere(pieces,
                      [&](const TablePiece& piece) { return piece.kind == kind && piece.slot == slot; });
}

TableScene layOutTable(std::vector<TablePiece> pieces, const HandSpec& spec, const TableRoom& room) {
    TableScene scene{std::move(pieces), totalsOf(spec)};
    const auto countOf = [&](TablePiece::Kind kind) {
        return static_cast<size_t>(std::ranges::count(scene.pieces, kind, &TablePiece::kind));
    };
    const std::span all(scene.pieces);
    const auto cards = all.first(countOf(TablePiece::Kind::Card));
    const auto stickers = all.subspan(cards.size(), countOf(TablePiece::Kind::Sticker));
    const auto tray = all.last(countOf(TablePiece::Kind::Arcanum));
    const auto plaques = all.first(all.size() - tray.size()).subspan(cards.size() + stickers.size());

    QRectF free = QRectF({}, room.size).adjusted(tableMargin, 5, -tableMargin, -8);
    // A taller table gets larger rows, and more air between them.
    const double ample = std::clamp(room.size.height() / naturalTableSize.height(), 1.0, 1.4);
    const double air = 6 * ample * ample;
    scene.caption = {free.topLeft(),
                     QSizeF(free.width() - room.button.width(), std::max(17.0, room.button.height()))};
    // An arrow between two charms bends over them.
    free.setTop(scene.caption.bottom() + (tray.empty() ? 4 : 15));
    const auto takeBottom = [&](double height, double gap) {
        const double width = std::min(free.width(), 500.0);
        const QRectF taken(free.center().x() - width / 2, free.bottom() - height, width, height);
        free.setBottom(taken.top() - gap);
        return taken;
    };
    scene.seenWords = room.seenWords ? takeBottom(13, 3) : QRectF();
    scene.seenCounters = room.seenCounters ? takeBottom(20 * ample, 3) : QRectF();
    scene.counters = takeBottom(33 * ample, air);
    const int plaqueRows = rowsFor(plaques.size(), 6);
    arrange(plaques, takeBottom(plaqueRows > 1 ? 48 : 25 * ample, air), plaqueRows, {100, 32});

    const int trayRows =
        rowsFor(tray.size(), std::max(static_cast<size_t>(free.width() / 44), tray.size() / 4));
    const double trayHeight = tray.empty() ? 0 : std::min(free.height() * 0.45, trayRows * 84.0);
    const double cardsHeight = std::min(free.height() - trayHeight - (tray.empty() ? 0 : air), 124.0);
    const double spare = (free.height() - trayHeight - cardsHeight) / (tray.empty() ? 2 : 3);
    const double above = tray.empty() ? 0 : std::max(0.0, spare - air / 2);
    arrange(tray, {free.left(), free.top() + above, free.width(), trayHeight}, trayRows, {74, 84});

    const QRectF cardArea(free.left() + badgeRoom.width(),
                          free.bottom() - cardsHeight - (tray.empty() ? spare : above),
                          free.width() - 2 * badgeRoom.width(), cardsHeight);
    const QRectF dealt = dealCards(cards, stickers, cardArea);
    const QSizeF badge = badgeRoom.boundedTo(cardArea.size());
    const double apart = std::min(10.0, dealt.left() - cardArea.left());
    for (size_t i = 0; i < scene.totals.size(); ++i) {
        scene.totals[i].box = {{i == 0 ? dealt.left() - apart - badge.width() : dealt.right() + apart,
                                std::clamp(dealt.center().y() - badge.height() / 2, cardArea.top(),
                                           std::max(cardArea.top(), cardArea.bottom() - badge.height()))},
                               badge};
    }
    return scene;
}

} // namespace cascade::gui
