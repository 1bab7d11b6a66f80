#include "app/widgets/table/table_scene.h"

#include "app/session/hands/display_text.h"
#include "model/features/explain/scored_hand.h"
#include "model/rules/rule_words.h"
#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"

#include <QStringList>

#include <cmath>

namespace cascade::gui {
namespace {

using PieceKind = TablePiece::Kind;
constexpr double tableMargin = 9;
constexpr double pieceGap = 4;

Amounts givenAt(const Contributions& fired, Seat seat) {
    Amounts sum;
    for (const auto& queue : fired) {
        for (const Contribution& firing : queue) {
            if (const Amounts& own = firing.amounts; seatOf(firing) == seat) {
                sum = {wrappingAdd(sum.chips, own.chips), sum.mult + own.mult, sum.xMult * own.xMult};
            }
        }
    }
    return sum;
}

TablePiece pieceFor(const Evaluation& hand, PieceKind kind, Place place, size_t slot, const Effect& effect) {
    const Seat seat{place, static_cast<int32_t>(slot)};
    const auto& unknown = hand.contributions.unknown;
    const bool noRule = effect.onTrust || std::count(unknown.begin(), unknown.end(), seat) > 0;
    const bool varies = noRule || effect.rule != nullptr;
    const bool told = hand.events.size() > 1 && !hand.blanks.from;
    const Amounts amounts = !varies ? effect.amounts : (told ? givenAt(hand.contributions, seat) : Amounts());
    QStringList brief;
    QStringList words;
    const auto add = [&](bool has, const char* sign, double value, std::string number, const char* unit) {
        constexpr size_t longestInFull = 8;
        if (has) {
            number.insert(0, sign);
            brief << (number.size() > longestInFull ? sign + compactNumber(value) : displayText(number)) +
                         unit;
            words << displayText(number) + unit;
        }
    };
    add(amounts.chips != 0, amounts.chips > 0 ? "+" : "", static_cast<double>(amounts.chips),
        grouped(amounts.chips), " chips");
    add(amounts.mult != 0, amounts.mult > 0 ? "+" : "", amounts.mult, readable(amounts.mult), " mult");
    add(amounts.multiplies(), "×", amounts.xMult, readable(amounts.xMult), " mult");
    const QString title = displayText(effect.id.text());
    QString about = words.empty() ? "gives nothing" : words.join(", ");
    if (varies) {
        about = displayText(noRule ? "no rule is known" : sentenceOf(*effect.rule)) +
                (told ? "\nIn this hand: " + (words.empty() ? "no amount of its own" : about) : "");
    }
    return {kind, slot, title, brief.join('\n'),
            QString("%1 (%2): %3").arg(title, displayText(placeWord(place)), about)};
}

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

std::vector<TablePiece> plaquesOf(const Evaluation& hand, const HandSpec& spec) {
    std::vector<TablePiece> plaques;
    if (spec.archetype) {
        plaques.push_back(pieceFor(hand, PieceKind::Archetype, Place::Archetype, 0, *spec.archetype));
    }
    if (spec.hitCount > 0) {
        const QString hits = displayText(counted(static_cast<uint64_t>(spec.hitCount), "hit"));
        plaques.push_back({PieceKind::LongGame, 0, "Long Game", hits, "The Long Game: " + hits});
    }
    for (size_t slot = 0; slot < spec.houseRules.size(); ++slot) {
        plaques.push_back(
            pieceFor(hand, PieceKind::HouseRule, Place::HouseRule, slot, spec.houseRules[slot]));
    }
    if (spec.mercyCap != noMercyCap) {
        const QString cap = displayText(readable(spec.mercyCap));
        plaques.push_back({PieceKind::MercyCap, 0, "mercy cap", cap, "Mult is capped at " + cap});
    }
    if (spec.outcome != Outcome::Win) {
        const QString softener = spec.outcome != Outcome::Bust ? ""
                                 : spec.softener               ? "softener on"
                                                               : "softener off";
        const QString outcome = displayText(nameOf(spec.outcome));
        plaques.push_back({PieceKind::Hesitation, 0, outcome, softener, "Outcome: " + outcome});
    }
    return plaques;
}

} // namespace

std::optional<DraftItem> TablePiece::item() const {
    switch (kind) {
    case Kind::Card:
    case Kind::Sticker: return DraftItem{Place::Sticker, slot};
    case Kind::Archetype: return DraftItem{Place::Archetype, 0};
    case Kind::HouseRule: return DraftItem{Place::HouseRule, slot};
    case Kind::Arcanum: return DraftItem{Place::Arcanum, slot};
    case Kind::LongGame:
    case Kind::MercyCap:
    case Kind::Hesitation: break;
    }
    return std::nullopt;
}

bool TablePiece::causes(const RecordedEvent& event) const {
    if (!event.knownType()) {
        return false;
    }
    const Event& values = event.values;
    if ((kind == Kind::Card && event.has(Field::Card) && static_cast<size_t>(values.card) == slot) ||
        (kind == Kind::Arcanum && event.has(Field::Via) && title == displayText(values.via.text()))) {
        return true;
    }
    const bool inSlot = event.has(Field::Slot) && static_cast<size_t>(values.slot) == slot;
    // A slot alone does not tell a sticker's ×mult from an arcanum's.
    const bool named = inSlot && title == displayText(values.source.text());
    switch (values.type) {
    case EventType::PipScore: return kind == Kind::Card && inSlot;
    case EventType::StickerScore: return kind == Kind::Sticker && inSlot;
    case EventType::HandArchetypeScore: return kind == Kind::Archetype;
    case EventType::LongGameApplied: return kind == Kind::LongGame;
    case EventType::HouseRuleScore: return kind == Kind::HouseRule && inSlot;
    case EventType::ArcanumAdditive: return kind == Kind::Arcanum && inSlot;
    case EventType::ArcanumMultiplicative:
        return named && (kind == Kind::Sticker || (kind == Kind::Arcanum && !values.fromSticker));
    case EventType::MercyCapFire: return kind == Kind::MercyCap;
    case EventType::DeathsHesitationFire: return kind == Kind::Hesitation || (kind == Kind::Card && inSlot);
    case EventType::FinalScore: break;
    }
    return false;
}

TableScene layOutTable(const Evaluation& hand, QSizeF size, bool withSeenCounters) {
    const HandSpec& spec = hand.spec();
    TableScene scene;
    QRectF free = QRectF({}, size).adjusted(tableMargin, tableMargin, -tableMargin, -5);
    const auto takeBottom = [&](double height, double gap) {
        const QRectF taken(free.left(), free.bottom() - height, free.width(), height);
        free.setBottom(taken.top() - gap);
        return taken;
    };
    scene.caption = takeBottom(17, 3);
    scene.seenCounters = withSeenCounters ? takeBottom(22, 3) : QRectF();
    scene.counters = takeBottom(28, 8);

    std::vector<TablePiece> plaques = plaquesOf(hand, spec);
    const int plaqueRows = rowsFor(plaques.size(), 6);
    arrange(plaques, takeBottom(plaqueRows > 1 ? 50 : 28, 7), plaqueRows, {104, 28});

    std::vector<TablePiece> tray;
    for (size_t slot = 0; slot < spec.arcana.size(); ++slot) {
        tray.push_back(pieceFor(hand, PieceKind::Arcanum, Place::Arcanum, slot, spec.arcana[slot]));
    }
    const int trayRows = rowsFor(tray.size(), std::max<size_t>(6, tray.size() / 4));
    const QRectF trayArea(free.topLeft(),
                          QSizeF(free.width(), trayRows > 1 ? 58 : trayRows * free.height() * 0.3));
    arrange(tray, trayArea, trayRows, {66, 54});
    free.setTop(trayArea.bottom() + (tray.empty() ? 0 : 8));

    std::vector<TablePiece> cards;
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        const Card& card = spec.cards[slot];
        cards.push_back({PieceKind::Card,
                         slot,
                         displayText(nameOf(card).text()),
                         "",
                         displayText(spokenName(card)),
                         {},
                         card});
    }
    arrange(cards, free, rowsFor(cards.size(), std::max<size_t>(13, cards.size() / 4)), {66, 108});
    for (TablePiece& card : cards) {
        // The card keeps its shape, with its sticker's tag below.
        const QRectF cell = card.box;
        const double tag = std::min(13.0, cell.height() / 4);
        const double height = std::min(cell.height() - tag - 2, cell.width() * 1.42);
        const double width = std::min(cell.width(), height / 1.36);
        card.box = {cell.center().x() - width / 2, cell.center().y() - (height + tag + 2) / 2, width, height};
        if (card.card.sticker) {
            TablePiece& sticker = scene.pieces.emplace_back(
                pieceFor(hand, PieceKind::Sticker, Place::Sticker, card.slot, *card.card.sticker));
            const double tagWidth = std::min(cell.width(), std::max(width, 48.0));
            sticker.box = {cell.center().x() - tagWidth / 2, card.box.bottom() + 2, tagWidth, tag};
        }
    }
    for (const auto* group : {&cards, &plaques, &tray}) {
        scene.pieces.insert(scene.pieces.end(), group->begin(), group->end());
    }
    return scene;
}

} // namespace cascade::gui
