#include "model/features/explain/origins.h"

#include "model/features/explain/borrowing.h"
#include "model/rules/modifier_words.h"
#include "model/rules/rule_words.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string ruleWordsOf(const ScoredHand& hand, std::optional<Seat> seat) {
    const Rule* rule = codedRuleAt(hand, seat);
    return rule == nullptr
               ? ""
               : fmt::format(" The {}'s rule: {}.", effectAt(hand.spec, *seat)->id.text(), sentenceOf(*rule));
}

std::string repeatWords(const ScoredHand& hand, const Absences& absences, const Event& event) {
    if (!event.via.empty()) {
        return fmt::format(" It scores again because the {} retriggers the card.{}", event.via.text(),
                           ruleWordsOf(hand, hand.arcanumNamed(event.via)));
    }
    const auto card = static_cast<size_t>(event.slot);
    const int scorings = scoringsIn(hand.events, hand.spec.cards.size())[card];
    std::vector<std::string> needed;
    for (const auto& [seat, absence] : absences) {
        if (hand.evaluation.gameTrack && seat.place == Place::Arcanum && absence.score &&
            absence.scorings[card] < scorings) {
            needed.push_back(
                fmt::format("the {}", hand.spec.arcana[static_cast<size_t>(seat.slot)].id.text()));
        }
    }
    return needed.empty()
               ? " The card scores again; the recording does not say what retriggered it."
               : fmt::format(" The card scores again. Without {}, the game's resolver scores it less often.",
                             listed(needed, "or"));
}

std::string borrowingWords(const ScoredHand& hand, size_t index, Seat seat) {
    const auto borrowing = borrowingAt(hand, index);
    if (!borrowing) {
        return ruleWordsOf(hand, seat);
    }
    if (borrowing->kind == Borrowing::Kind::Retrigger) {
        return fmt::format(" It fires again because the {} retriggers the card.{}", borrowing->by.text(),
                           ruleWordsOf(hand, seat));
    }
    return fmt::format(" The {} copies the {} here.{}", borrowing->by.text(), borrowing->model.text(),
                       ruleWordsOf(hand, hand.arcanumNamed(borrowing->model)));
}

std::string modifiersOf(const ScoredHand& hand, Seat seat) {
    std::string words;
    for (const Modification& own : hand.play.modifications) {
        const bool recounts =
            own.how->manner == Manner::Counts && own.cards.any() && codedRuleAt(hand, seat) != nullptr;
        if ((own.how->manner == Manner::Scales || recounts) && reaches(own, hand.spec, seat)) {
            words += fmt::format(" By the {}: {}.", effectAt(hand.spec, own.by)->id.text(),
                                 modifierWords(*own.how));
        }
    }
    return words;
}

} // namespace

std::string originOf(const ScoredHand& hand, const Absences& absences, size_t index) {
    const Event& event = hand.events[index];
    if (hand.repeats(index)) {
        return repeatWords(hand, absences, event);
    }
    const auto seat = hand.seatOf(index);
    if (!seat) {
        return {};
    }
    std::string words;
    if (const auto card = static_cast<size_t>(event.card);
        card < hand.spec.cards.size() && seat->place != Place::Sticker) {
        words = fmt::format(" It fires for the {}.", spokenName(hand.spec.cards[card]));
    }
    words += seat->place == Place::Arcanum ? borrowingWords(hand, index, *seat) : ruleWordsOf(hand, seat);
    if (hand.hasRule(*seat) || hand.evaluation.gameTrack) {
        return words + modifiersOf(hand, *seat);
    }
    if (const Modification* doubt = modificationOf(hand.spec, *seat, Manner::Alters, hand.play)) {
        return words + fmt::format(" The amount is as recorded, since the {} may change it.",
                                   effectAt(hand.spec, doubt->by)->id.text());
    }
    const Effect& effect = *effectAt(hand.spec, *seat);
    return words +
           (effect.rule != nullptr
                ? fmt::format(
                      " The amount is as recorded: its rule, \"{}\", does not settle it in this hand.",
                      sentenceOf(*effect.rule))
                : " The amount is as recorded: no rule is known for it.");
}

} // namespace cascade
