#include "app/tasks/frames/page_table.h"

#include "app/tasks/frames/piece_names.h"
#include "model/scoring/hand_total.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::page {
namespace {

std::string elementId(const HandPiece& piece) { return fmt::format("{}-{}", nameOf(piece.kind), piece.slot); }

Object elementOf(const HandPiece& piece) {
    const std::string& words = piece.remark.empty() ? piece.rule : piece.remark;
    return {{"id", elementId(piece)},
            {"name", plain(piece.name)},
            {"does",
             plain(words.empty() ? fmt::format("{}", fmt::join(amountLines(piece.amounts), ", ")) : words)},
            {"about", plain(fmt::format("{}", fmt::join(piece.about, ". ")))},
            {"hue", std::to_string(piece.hue)},
            {"silenced", Data(piece.silenced)}};
}

Object cardElementOf(const HandPiece& piece, std::span<const HandPiece> pieces) {
    const Suit suit = piece.card.suit;
    const HandPiece* sticker = firstWhere(pieces, [&](const HandPiece& other) {
        return other.kind == HandPiece::Kind::Sticker && other.slot == piece.slot;
    });
    Object card = elementOf(piece);
    card.insert({{"rank", plain(nameOf(piece.card.rank))},
                 {"suit", suitSign(suit)},
                 {"red", Data(suit == Suit::Hearts || suit == Suit::Diamonds)},
                 {"sticker", sticker != nullptr ? elementOf(*sticker) : Data(false)}});
    return card;
}

} // namespace

Data tableOf(const HandSpec& spec, std::span<const HandPiece> pieces) {
    List charms;
    List cards;
    List plaques;
    for (const HandPiece& piece : pieces) {
        if (piece.kind == HandPiece::Kind::Card) {
            cards.emplace_back(cardElementOf(piece, pieces));
        } else if (piece.kind != HandPiece::Kind::Sticker) {
            (piece.kind == HandPiece::Kind::Arcanum ? charms : plaques).emplace_back(elementOf(piece));
        }
    }
    return Object{{"charms", charms},
                  {"cards", cards},
                  {"plaques", plaques},
                  {"total", std::to_string(HandTotal(spec.cards).value())}};
}

std::string piecesIn(const RecordedEvent& event, std::span<const HandPiece> pieces) {
    std::string ids;
    for (const HandPiece& piece : pieces) {
        if (piece.causes(event)) {
            ids += (ids.empty() ? "" : " ") + elementId(piece);
        }
    }
    return ids;
}

} // namespace cascade::page
