#include "app/tasks/frames/page_table.h"

#include "model/rules/rule_words.h"
#include "model/scoring/hand_total.h"
#include "model/text/numbers.h"

#include <QByteArrayView>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::page {
namespace {

std::string pieceId(Place place, size_t slot) {
    return fmt::format("piece-{}-{}", static_cast<int>(place), slot);
}
std::string cardId(size_t slot) { return fmt::format("card-{}", slot); }

std::string whatItGives(const Effect& effect) {
    if (effect.rule != nullptr) {
        return sentenceOf(*effect.rule);
    }
    const Amounts& amounts = effect.amounts;
    std::vector<std::string> parts;
    if (amounts.chips != 0) {
        parts.push_back(signedGrouped(amounts.chips) + " chips");
    }
    if (amounts.mult != 0) {
        parts.push_back(withSign(readable(amounts.mult)) + " mult");
    }
    if (amounts.multiplies()) {
        parts.push_back("×" + readable(amounts.xMult) + " mult");
    }
    return effect.onTrust ? "" : fmt::format("{}", fmt::join(parts, ", "));
}

Object pieceOf(const std::string& id, std::string_view name, std::string_view does) {
    return {{"id", id}, {"name", plain(name)}, {"does", plain(does)}};
}

Object pieceOf(const Evaluation& hand, Place place, size_t slot, const Effect& effect) {
    constexpr unsigned hues = 8;
    const auto& looks = hand.rules().looks;
    const auto look = looks.find(effect.id);
    const bool named = look != looks.end() && !look->second.name.empty();
    Object piece =
        pieceOf(pieceId(place, slot), named ? look->second.name : effect.id.text(), whatItGives(effect));
    piece.emplace("hue", std::to_string(qChecksum(effect.id.text()) % hues));
    return piece;
}

List cardsOf(const Evaluation& hand) {
    constexpr std::array suitSigns{"♠", "♥", "♦", "♣"};
    List cards;
    for (const Card& card : hand.spec().cards) {
        const size_t slot = cards.size();
        cards.emplace_back(Object{
            {"id", cardId(slot)},
            {"name", spokenName(card)},
            {"rank", plain(nameOf(card.rank))},
            {"suit", suitSigns[static_cast<size_t>(card.suit)]},
            {"red", Data(card.suit == Suit::Hearts || card.suit == Suit::Diamonds)},
            {"sticker", card.sticker ? pieceOf(hand, Place::Sticker, slot, *card.sticker) : Data(false)}});
    }
    return cards;
}

List plaquesOf(const Evaluation& hand) {
    const HandSpec& spec = hand.spec();
    List plaques{
        pieceOf("outcome", nameOf(spec.outcome), fmt::format("total {}", HandTotal(spec.cards).value()))};
    if (spec.archetype) {
        plaques.emplace_back(pieceOf(hand, Place::Archetype, 0, *spec.archetype));
    }
    if (spec.hitCount > 0) {
        plaques.emplace_back(
            pieceOf("long-game", "Long Game", counted(static_cast<uint64_t>(spec.hitCount), "hit")));
    }
    for (size_t slot = 0; slot < spec.houseRules.size(); ++slot) {
        plaques.emplace_back(pieceOf(hand, Place::HouseRule, slot, spec.houseRules[slot]));
    }
    if (spec.mercyCap != noMercyCap) {
        plaques.emplace_back(pieceOf("mercy-cap", "mercy cap", readable(spec.mercyCap)));
    }
    return plaques;
}

} // namespace

Data tableOf(const Evaluation& hand) {
    List charms;
    for (const Effect& charm : hand.spec().arcana) {
        charms.emplace_back(pieceOf(hand, Place::Arcanum, charms.size(), charm));
    }
    return Object{{"charms", charms}, {"cards", cardsOf(hand)}, {"plaques", plaquesOf(hand)}};
}

std::string piecesIn(const RecordedEvent& event, const HandSpec& spec) {
    const Event& values = event.values;
    const auto slot = static_cast<size_t>(values.slot);
    std::vector<std::string> ids;
    if (event.has(Field::Card)) {
        ids.push_back(cardId(static_cast<size_t>(values.card)));
    }
    if (event.is(EventType::HandArchetypeScore)) {
        ids.push_back(pieceId(Place::Archetype, 0));
    } else if (event.is(EventType::LongGameApplied)) {
        ids.emplace_back("long-game");
    } else if (event.is(EventType::MercyCapFire)) {
        ids.emplace_back("mercy-cap");
    } else if (event.is(EventType::DeathsHesitationFire)) {
        ids.emplace_back("outcome");
    } else if (event.is(EventType::PipScore) && event.has(Field::Slot)) {
        ids.push_back(cardId(slot));
    }
    // A slot alone does not tell a sticker's ×mult from a charm's.
    forEachEffect(spec, [&](Place place, size_t own, const Effect& effect) {
        const bool acts = place != Place::Archetype && effect.id == values.source &&
                          (!event.has(Field::Slot) || own == slot);
        if (acts || (place == Place::Arcanum && event.has(Field::Via) && effect.id == values.via)) {
            ids.push_back(pieceId(place, own));
        }
    });
    return fmt::format("{}", fmt::join(ids, " "));
}

} // namespace cascade::page
