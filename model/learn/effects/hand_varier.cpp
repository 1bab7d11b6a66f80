#include "model/learn/effects/hand_varier.h"

#include "model/rules/state_path.h"
#include "model/scoring/hand_total.h"
#include "model/scoring/lists.h"
#include "model/scoring/steps.h"

namespace cascade {
namespace {

/// A number up to here may be a rank or an index, which the game cannot take any larger.
constexpr int64_t largestIndex = 14;
/// From here it is a seed or a clock.
constexpr int64_t beyondCounts = 1'000'000;

void gatherChangeable(RunState& state, std::vector<StateValue*>& into) {
    for (auto& [name, value] : state) {
        if (auto* fields = std::get_if<RunState>(&value.held); fields != nullptr && !faceOf(value)) {
            gatherChangeable(*fields, into);
        } else if (value.as<int64_t>() != nullptr || value.as<bool>() != nullptr) {
            into.push_back(&value);
        }
    }
}

std::vector<StateValue*> changeableIn(HandSpec& spec) {
    std::vector<StateValue*> values;
    gatherChangeable(spec.runState, values);
    for (RunState& state : spec.entryStates) {
        gatherChangeable(state, values);
    }
    return values;
}

/// With its run state, as an entry of `spec`.
Effect borrowed(Effect guest, const HandSpec& from, HandSpec& spec) {
    if (guest.state != 0) {
        spec.entryStates.push_back(from.state(guest.state));
        guest.state = static_cast<uint16_t>(spec.entryStates.size());
    }
    return guest;
}

void callItByItsCards(HandSpec& spec, size_t cardsBefore, Outcome unlessBust) {
    spec.hitCount = std::max(0, spec.hitCount + static_cast<int32_t>(spec.cards.size()) -
                                    static_cast<int32_t>(cardsBefore));
    spec.outcome = HandTotal(spec.cards).bust() ? Outcome::Bust : unlessBust;
    spec.written |= {SpecField::HitCount, SpecField::Outcome};
}

} // namespace

bool HandVarier::vary(HandSpec& spec, Seat& seat) {
    const Name id = effectAt(spec, seat)->id;
    const size_t cardsBefore = spec.cards.size();
    const size_t choice = below(8);
    if (choice < 3) {
        varyCards(spec, seat, choice);
    } else if (choice < 5 && seat.place == Place::Arcanum) {
        varyTray(spec, seat, choice == 3);
    } else if (choice < 7) {
        varyState(spec);
    } else {
        takeCardsOfAnother(spec);
    }
    callItByItsCards(spec, cardsBefore, Outcome::Win);
    const Effect* effect = effectAt(spec, seat);
    return effect != nullptr && effect->id == id && impossibility(spec).empty() && scores(spec);
}

HandSpec HandVarier::variantOf(HandSpec spec, Name kept, Distance distance) {
    const bool near = distance == Distance::Near;
    const size_t cardsBefore = spec.cards.size();
    const Outcome unlessBust = spec.outcome != Outcome::Bust && below(2) == 0 ? spec.outcome : Outcome::Win;
    if (below(2) == 0) {
        varyCards(spec, {}, below(3));
    }
    callItByItsCards(spec, cardsBefore, unlessBust);
    if (!near || !impossibility(spec).empty()) {
        dealAfresh(spec);
        spec.hitCount = 0;
        callItByItsCards(spec, 2, unlessBust);
    }
    varyCompany(spec, kept);
    for (StateValue* value :
         filtered(changeableIn(spec), [&](const StateValue*) { return below(near ? 6 : 2) == 0; })) {
        if (const auto* flag = value->as<bool>()) {
            value->held = !*flag;
        } else if (const int64_t number = *value->as<int64_t>(); number >= 0 && number < beyondCounts) {
            // Up to 3 at the least, since at 1 a sum and a product cannot be told apart.
            const int64_t most = number > largestIndex ? 2 * number : std::max<int64_t>(number, 3);
            value->held = static_cast<int64_t>(1 + below(static_cast<size_t>(most)));
        }
    }
    varyState(spec);
    spec.softener = spec.softener != (below(8) == 0);
    spec.written |= {SpecField::Softener, SpecField::Arcana, SpecField::HouseRules};
    return spec;
}

Card HandVarier::anyCard() {
    return {static_cast<Rank>(below(rankCount)), static_cast<Suit>(below(suitCount))};
}

void HandVarier::varyCards(HandSpec& spec, Seat seat, size_t choice) {
    auto& cards = spec.cards;
    const Card drawn = anyCard();
    if (choice == 2 || cards.empty()) {
        below(3) > 0 || cards.size() <= 2 || seat.place == Place::Sticker ? cards.push_back(drawn)
                                                                          : cards.pop_back();
    } else if (Card& card = cards[below(cards.size())]; choice == 0) {
        card.rank = drawn.rank;
    } else {
        card.suit = drawn.suit;
    }
}

void HandVarier::takeCardsOfAnother(HandSpec& spec) {
    const auto& other = anotherHand().cards;
    spec.cards.resize(other.size());
    for (size_t i = 0; i < other.size(); ++i) {
        spec.cards[i].rank = other[i].rank;
        spec.cards[i].suit = other[i].suit;
    }
}

/// Long hands and Aces are dealt far more often than a deck would, since that is where bugs hide.
void HandVarier::dealAfresh(HandSpec& spec) {
    const std::vector<Card> before = std::exchange(spec.cards, {});
    const bool low = below(4) == 0;
    const size_t ranks = low ? 4 : rankCount;
    const int standsOn = 12 + static_cast<int>(below(10));
    while (spec.cards.size() < 2 ||
           (low ? HandTotal(spec.cards).hard() : HandTotal(spec.cards).value()) < standsOn) {
        // It keeps the sticker and the run state of one of the hand's own.
        Card& card = spec.cards.emplace_back(before.empty() ? Card() : before[below(before.size())]);
        card.rank = below(10) == 0 ? Rank::Ace : static_cast<Rank>(below(ranks));
        card.suit = anyCard().suit;
        card.bentPips.reset();
    }
}

/// Run state may list something for each slot, so the tray keeps its size.
void HandVarier::varyTray(HandSpec& spec, Seat& seat, bool moves) {
    auto& tray = spec.arcana;
    const size_t slot = below(tray.size());
    const HandSpec& other = anotherHand();
    if (moves) {
        std::swap(tray[slot], tray[static_cast<size_t>(seat.slot)]);
        seat.slot = static_cast<int32_t>(slot);
    } else if (!other.arcana.empty()) {
        const Effect guest = borrowed(other.arcana[below(other.arcana.size())], other, spec);
        tray[slot] = contains(tray, guest.id, &Effect::id) ? tray[slot] : guest;
    }
}

void HandVarier::varyCompany(HandSpec& spec, Name kept) {
    const bool bySlot = std::ranges::any_of(spec.runState, [&](const StateField& field) {
        return field.value.as<StateValue::List>() != nullptr &&
               field.value.as<StateValue::List>()->size() == spec.arcana.size();
    });
    const HandSpec& other = anotherHand();
    for (const auto list : {&HandSpec::arcana, &HandSpec::houseRules}) {
        std::vector<Effect>& own = spec.*list;
        const size_t room = bySlot && list == &HandSpec::arcana ? own.size() : SIZE_MAX;
        // A third of the hands keep the whole company, which the bug may need, and a third have none of it.
        const size_t leaving = below(3);
        std::erase_if(own, [&](const Effect& effect) { return effect.id != kept && below(2) < leaving; });
        for (const Effect& guest : other.*list) {
            if (below(3) == 0 && own.size() < room && !contains(own, guest.id, &Effect::id)) {
                own.insert(own.begin() + static_cast<ptrdiff_t>(below(own.size() + 1)),
                           borrowed(guest, other, spec));
            }
        }
        if (own.size() > 1 && below(4) == 0) {
            const size_t slot = below(own.size());
            std::swap(own[slot], own[below(own.size())]);
        }
    }
    if (!other.cards.empty() && below(2) == 0) {
        const auto& sticker = other.cards[below(other.cards.size())].sticker;
        auto& own = spec.cards[below(spec.cards.size())].sticker;
        own = own && own->id == kept
                  ? own
                  : (sticker ? std::optional(borrowed(*sticker, other, spec)) : std::nullopt);
    }
}

void HandVarier::varyState(HandSpec& spec) {
    if (!spec.runState.empty() && below(2) == 0) {
        StateField& field = spec.runState[below(spec.runState.size())];
        const StateValue* theirs = findField(anotherHand().runState, field.name);
        const bool bySlot = field.value.as<StateValue::List>() != nullptr &&
                            field.value.as<StateValue::List>()->size() == spec.arcana.size();
        field.value = theirs != nullptr && !bySlot ? *theirs : field.value;
        return;
    }
    const std::vector<StateValue*> values = changeableIn(spec);
    if (values.empty()) {
        return;
    }
    StateValue& value = *values[below(values.size())];
    if (const auto* flag = value.as<bool>()) {
        value.held = !*flag;
    } else if (const int64_t number = *value.as<int64_t>(); number > 1 && number < beyondCounts) {
        value.held = number > largestIndex && below(4) == 0 ? 2 * number : number - 1;
    }
}

} // namespace cascade
