#include "app/tasks/frames/hand_pieces.h"

#include "app/tasks/frames/piece_names.h"
#include "model/causes/one_hand/suspects.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"

#include <QByteArrayView>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace cascade {
namespace {

using PieceKind = HandPiece::Kind;

std::map<Name, int> charmHues(std::vector<Name> ids) {
    // None is the green of the felt. The web page's page.css has a class for each.
    constexpr std::array hues{266, 24, 204, 336, 46, 232, 2, 300, 186, 88};
    // In order of name, so that moving a charm changes no colour.
    std::ranges::sort(ids);
    std::array<bool, hues.size()> taken{};
    std::map<Name, int> result;
    for (const Name id : ids) {
        if (result.contains(id)) {
            continue;
        }
        size_t at = qChecksum(QByteArrayView(id.text())) % hues.size();
        for (size_t tries = 0; taken[at] && tries < hues.size(); ++tries) {
            at = (at + 1) % hues.size();
        }
        taken[at] = true;
        result[id] = hues[at];
    }
    return result;
}

HandPiece effectPiece(const Evaluation& hand, const Reference& reference, Seat seat, const Effect& effect) {
    constexpr std::array kindByPlace{PieceKind::Sticker, PieceKind::Archetype, PieceKind::HouseRule,
                                     PieceKind::Arcanum};
    const Reference& ruled = hand.expected ? *hand.expected : reference;
    const bool noRule = effect.onTrust || contains(ruled.contributions.unknown, seat);
    const bool varies = noRule || effect.rule != nullptr;
    const bool told = reference.events.size() > 1 && !reference.blanks.from;
    HandPiece piece{.kind = kindByPlace[static_cast<size_t>(seat.place)],
                    .slot = static_cast<size_t>(seat.slot),
                    .name = shownName(effect.id, hand.rules()),
                    .id = effect.id,
                    .rule = varies && !noRule ? sentenceOf(*effect.rule) : "",
                    .amounts = !varies ? effect.amounts
                                       : (told ? givenAt(reference.contributions, seat) : Amounts())};
    std::string given = fmt::format("{}", fmt::join(amountLines(piece.amounts), ", "));
    if (given.empty()) {
        given = varies ? "no amount of its own" : "gives nothing";
    }
    piece.about = {fmt::format("{} ({} {}): {}", piece.name, placeWord(seat.place), effect.id.text(),
                               noRule ? "no rule is known" : (varies ? piece.rule : given))};
    if (varies && told) {
        piece.about.push_back("In this hand: " + given);
    }
    return piece;
}

/// The rules decide this, also where the game's resolver departs from them. But an effect that fires in
/// `reference` all the same is not shown as silenced.
void markIfSilenced(HandPiece& piece, Seat seat, const Evaluation& hand, const Reference& reference,
                    const Play& play) {
    const Reference& ruled = hand.expected ? *hand.expected : reference;
    const Modification* silencer = modificationOf(hand.spec(), seat, Manner::Silences, play);
    if (silencer == nullptr || contains(ruled.contributions.unknown, seat) ||
        givenAt(reference.contributions, seat) != Amounts()) {
        return;
    }
    piece.silenced = true;
    piece.remark = "silenced";
    piece.about.push_back("Silenced by " +
                          (silencer->by == seat
                               ? "its own run state"
                               : shownName(effectAt(hand.spec(), silencer->by)->id, hand.rules())));
}

/// The steps that belong to no card and no effect.
void addStepPlaques(const HandSpec& spec, std::vector<HandPiece>& pieces) {
    if (spec.hitCount > 0) {
        const std::string hits = counted(static_cast<uint64_t>(spec.hitCount), "hit");
        pieces.push_back({PieceKind::LongGame, 0, "Long Game", hits, {"The Long Game: " + hits}});
    }
    if (spec.mercyCap != noMercyCap) {
        const std::string cap = readable(spec.mercyCap);
        pieces.push_back({PieceKind::MercyCap, 0, "Mercy Cap", cap, {"Mult is capped at " + cap}});
    }
    if (spec.outcome != Outcome::Win) {
        const char* softener = spec.outcome != Outcome::Bust ? ""
                               : spec.softener               ? "softener on"
                                                             : "softener off";
        const std::string outcome = capitalised(std::string(nameOf(spec.outcome)));
        pieces.push_back({PieceKind::Hesitation, 0, outcome, softener, {"Outcome: " + outcome}});
    }
}

} // namespace

bool HandPiece::actsIn(const RecordedEvent& event) const {
    if (!event.knownType()) {
        return false;
    }
    const Event& values = event.values;
    const bool inSlot = event.has(Field::Slot) ? static_cast<size_t>(values.slot) == slot
                                               : event.has(Field::Source) && id == values.source;
    // A slot alone does not tell a sticker's ×mult from a charm's.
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

bool HandPiece::causes(const RecordedEvent& event) const {
    const bool setsOff =
        kind == Kind::Card && event.has(Field::Card) && static_cast<size_t>(event.values.card) == slot;
    const bool behind = kind == Kind::Arcanum && event.has(Field::Via) && id == event.values.via;
    return actsIn(event) || (event.knownType() && (setsOff || behind));
}

std::vector<HandPiece> piecesOf(const Evaluation& hand, const Reference& reference) {
    const HandSpec& spec = hand.spec();
    std::vector<HandPiece> pieces;
    for (const Card& card : spec.cards) {
        pieces.push_back({.slot = pieces.size(),
                          .name = shownName(card),
                          .about = {spokenName(card)},
                          .id = nameOf(card),
                          .card = card});
    }
    const std::map<Name, int> hues = charmHues(mapped(spec.arcana, &Effect::id));
    Play play;
    if (!hand.error || overflowed(hand)) {
        findModifications(spec, play.modifications);
    }
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        HandPiece& piece = pieces.emplace_back(effectPiece(hand, reference, seat, effect));
        piece.hue = seat.place == Place::Arcanum ? hues.at(effect.id) : 0;
        markIfSilenced(piece, seat, hand, reference, play);
    });
    addStepPlaques(spec, pieces);
    std::ranges::stable_sort(pieces, {}, [](const HandPiece& piece) {
        return std::pair(piece.kind == PieceKind::Arcanum, piece.kind);
    });
    return pieces;
}

std::vector<std::string> amountLines(const Amounts& amounts,
                                     std::string (*abridge)(double, const std::string&)) {
    std::vector<std::string> lines;
    const auto add = [&](bool has, const char* sign, double value, const std::string& number,
                         const char* unit) {
        if (has) {
            lines.push_back(sign + (abridge != nullptr ? abridge(value, number) : number) + unit);
        }
    };
    add(amounts.chips != 0, amounts.chips > 0 ? "+" : "", static_cast<double>(amounts.chips),
        grouped(amounts.chips), " chips");
    add(amounts.mult != 0, amounts.mult > 0 ? "+" : "", amounts.mult, readable(amounts.mult), " mult");
    add(amounts.multiplies(), "×", amounts.xMult, readable(amounts.xMult), " mult");
    return lines;
}

} // namespace cascade
