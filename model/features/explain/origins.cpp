#include "model/features/explain/origins.h"

#include "model/rules/modifier_words.h"
#include "model/rules/rule_words.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Null if no rule says what fires there, or if it is no more than its numbers.
const Rule* codedRuleAt(const ScoredHand& hand, std::optional<Seat> seat) {
    return seat && hand.hasRule(*seat) ? effectAt(hand.spec, *seat)->rule : nullptr;
}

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

std::string borrowingWords(const ScoredHand& hand, const Event& event, Seat seat) {
    const Name holder = hand.spec.arcana[static_cast<size_t>(seat.slot)].id;
    const auto copies = [&](Name copier, Name model) {
        return fmt::format(" The {} copies the {} here.{}", copier.text(), model.text(),
                           ruleWordsOf(hand, hand.arcanumNamed(model)));
    };
    if (holder != event.source) {
        return copies(holder, event.source);
    }
    if (event.via.empty()) {
        return ruleWordsOf(hand, seat);
    }
    const Rule* own = codedRuleAt(hand, seat);
    const Rule* other = codedRuleAt(hand, hand.arcanumNamed(event.via));
    if (own != nullptr && own->copies()) {
        return copies(holder, event.via);
    }
    if (std::ranges::any_of(hand.events, [&](const Event& pips) {
            return pips.type == EventType::PipScore && pips.via == event.via &&
                   (event.card == noCard || pips.slot == event.card);
        })) {
        return fmt::format(" It fires again because the {} retriggers the card.{}", event.via.text(),
                           ruleWordsOf(hand, seat));
    }
    return other != nullptr && other->copies() ? copies(event.via, holder) : copies(holder, event.via);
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
    words += seat->place == Place::Arcanum ? borrowingWords(hand, event, *seat) : ruleWordsOf(hand, seat);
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
