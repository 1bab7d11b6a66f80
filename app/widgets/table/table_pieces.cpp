#include "app/widgets/table/table_pieces.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/effect_looks.h"
#include "model/causes/one_hand/suspects.h"
#include "model/rules/rule_words.h"
#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"

#include <QStringList>

#include <algorithm>

namespace cascade::gui {
namespace {

using PieceKind = TablePiece::Kind;

TablePiece pieceFor(const Reference& hand, ChosenRules chosen, Seat seat, const Effect& effect) {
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
    const QString title = effectName(effect.id, chosen);
    QString about = words.empty() ? "gives nothing" : words.join(", ");
    if (varies) {
        about = displayText(noRule ? "no rule is known" : sentenceOf(*effect.rule)) +
                (told ? "\nIn this hand: " + (words.empty() ? "no amount of its own" : about) : "");
    }
    constexpr std::array kindByPlace{PieceKind::Sticker, PieceKind::Archetype, PieceKind::HouseRule,
                                     PieceKind::Arcanum};
    return {.kind = kindByPlace[static_cast<size_t>(seat.place)],
            .slot = static_cast<size_t>(seat.slot),
            .title = title,
            .amounts = brief.join('\n'),
            .about =
                QString("%1 (%2 %3): %4")
                    .arg(title, displayText(placeWord(seat.place)), displayText(effect.id.text()), about),
            .id = effect.id,
            .picture = effectPicture(effect.id, chosen)};
}

void silence(TablePiece& piece, Seat seat, const ScoredHand& hand) {
    const Modification* silencer = modificationOf(hand.spec, seat, Manner::Silences, hand.play);
    if (silencer == nullptr || !hand.hasRule(seat)) {
        return;
    }
    piece.silenced = true;
    piece.amounts = "silenced";
    piece.about +=
        "\nSilenced by " + (silencer->by == seat
                                ? "its own run state"
                                : effectName(effectAt(hand.spec, silencer->by)->id, hand.evaluation.chosen));
}

/// The steps that belong to no card and no effect.
void addStepPlaques(const HandSpec& spec, std::vector<TablePiece>& pieces) {
    if (spec.hitCount > 0) {
        const QString hits = displayText(counted(static_cast<uint64_t>(spec.hitCount), "hit"));
        pieces.push_back({PieceKind::LongGame, 0, "Long Game", hits, "The Long Game: " + hits});
    }
    if (spec.mercyCap != noMercyCap) {
        const QString cap = displayText(readable(spec.mercyCap));
        pieces.push_back({PieceKind::MercyCap, 0, "Mercy Cap", cap, "Mult is capped at " + cap});
    }
    if (spec.outcome != Outcome::Win) {
        const QString softener = spec.outcome != Outcome::Bust ? ""
                                 : spec.softener               ? "softener on"
                                                               : "softener off";
        const QString outcome = displayText(capitalised(std::string(nameOf(spec.outcome))));
        pieces.push_back({PieceKind::Hesitation, 0, outcome, softener, "Outcome: " + outcome});
    }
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

bool TablePiece::actsIn(const RecordedEvent& event) const {
    if (!event.knownType()) {
        return false;
    }
    const Event& values = event.values;
    const bool inSlot = event.has(Field::Slot) && static_cast<size_t>(values.slot) == slot;
    // A slot alone does not tell a sticker's ×mult from an arcanum's.
    const bool named = inSlot && (id == values.source || id == values.via);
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

bool TablePiece::causes(const RecordedEvent& event) const {
    const bool setsOff =
        kind == Kind::Card && event.has(Field::Card) && static_cast<size_t>(event.values.card) == slot;
    const bool behind = kind == Kind::Arcanum && event.has(Field::Via) && id == event.values.via;
    return actsIn(event) || (event.knownType() && (setsOff || behind));
}

std::vector<TablePiece> piecesOf(const Evaluation& hand, const Reference& reference,
                                 const ScoredHand* scored) {
    const HandSpec& spec = hand.spec();
    const std::map<Name, int> hues = huesOf(mapped(spec.arcana, &Effect::id));
    std::vector<TablePiece> pieces;
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        const Card& card = spec.cards[slot];
        pieces.push_back(
            {.slot = slot, .title = cardName(card), .about = displayText(spokenName(card)), .card = card});
    }
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        TablePiece& piece = pieces.emplace_back(pieceFor(reference, hand.chosen, seat, effect));
        piece.hue = seat.place == Place::Arcanum ? hues.at(effect.id) : 0;
        if (scored != nullptr) {
            silence(piece, seat, *scored);
        }
    });
    addStepPlaques(spec, pieces);
    std::ranges::stable_sort(pieces, {}, [](const TablePiece& piece) {
        return std::pair(piece.kind == PieceKind::Arcanum, piece.kind);
    });
    return pieces;
}

} // namespace cascade::gui
