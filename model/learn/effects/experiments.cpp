#include "model/learn/effects/experiments.h"

#include "model/features/simulate/random_stream.h"
#include "model/rules/rule_edits.h"
#include "model/scoring/hand_total.h"
#include "model/scoring/steps.h"

namespace cascade {
namespace {

void gatherChangeable(RunState& state, std::vector<StateValue*>& into) {
    for (auto& [name, value] : state) {
        if (auto* fields = std::get_if<RunState>(&value.held); fields != nullptr && !faceOf(value)) {
            gatherChangeable(*fields, into);
        } else if (value.as<int64_t>() != nullptr || value.as<bool>() != nullptr) {
            into.push_back(&value);
        }
    }
}

/// Changes one thing about a hand.
class HandVarier {
public:
    HandVarier(std::span<const Observation> hands, RandomStream random) : hands_(hands), random_(random) {}

    size_t below(size_t bound) { return random_.below(bound); }

    /// `seat` follows its effect. False if the result is no hand that scores, or has lost the effect.
    bool vary(HandSpec& spec, Seat& seat) {
        const Name id = Viewpoint(spec, seat).effect()->id;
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
        spec.hitCount = std::max(0, spec.hitCount + static_cast<int32_t>(spec.cards.size()) -
                                        static_cast<int32_t>(cardsBefore));
        spec.outcome = HandTotal(spec.cards).bust() ? Outcome::Bust : Outcome::Win;
        spec.written |= {SpecField::HitCount, SpecField::Outcome};
        const Effect* effect = Viewpoint(spec, seat).effect();
        return effect != nullptr && effect->id == id && impossibility(spec).empty() && scores(spec);
    }

private:
    const HandSpec& anotherHand() { return hands_[below(hands_.size())].spec; }

    void varyCards(HandSpec& spec, Seat seat, size_t choice) {
        auto& cards = spec.cards;
        const Card drawn{static_cast<Rank>(below(rankCount)), static_cast<Suit>(below(suitCount))};
        if (choice == 2 || cards.empty()) {
            below(3) > 0 || cards.size() <= 2 || seat.place == Place::Sticker ? cards.push_back(drawn)
                                                                              : cards.pop_back();
        } else if (Card& card = cards[below(cards.size())]; choice == 0) {
            card.rank = drawn.rank;
        } else {
            card.suit = drawn.suit;
        }
    }

    void takeCardsOfAnother(HandSpec& spec) {
        const auto& other = anotherHand().cards;
        spec.cards.resize(other.size());
        for (size_t i = 0; i < other.size(); ++i) {
            spec.cards[i].rank = other[i].rank;
            spec.cards[i].suit = other[i].suit;
        }
    }

    /// Run state may list something for each slot, so the tray keeps its size.
    void varyTray(HandSpec& spec, Seat& seat, bool moves) {
        auto& tray = spec.arcana;
        const size_t slot = below(tray.size());
        const HandSpec& other = anotherHand();
        if (moves) {
            std::swap(tray[slot], tray[static_cast<size_t>(seat.slot)]);
            seat.slot = static_cast<int32_t>(slot);
        } else if (!other.arcana.empty()) {
            Effect guest = other.arcana[below(other.arcana.size())];
            if (guest.state != 0) {
                spec.entryStates.push_back(other.state(guest.state));
                guest.state = static_cast<uint16_t>(spec.entryStates.size());
            }
            if (!contains(tray, guest.id, &Effect::id)) {
                tray[slot] = guest;
            }
        }
    }

    void varyState(HandSpec& spec) {
        if (!spec.runState.empty() && below(2) == 0) {
            StateField& field = spec.runState[below(spec.runState.size())];
            const StateValue* theirs = findField(anotherHand().runState, field.name);
            const bool bySlot = field.value.as<StateValue::List>() != nullptr &&
                                field.value.as<StateValue::List>()->size() == spec.arcana.size();
            field.value = theirs != nullptr && !bySlot ? *theirs : field.value;
            return;
        }
        std::vector<StateValue*> values;
        gatherChangeable(spec.runState, values);
        for (RunState& state : spec.entryStates) {
            gatherChangeable(state, values);
        }
        if (values.empty()) {
            return;
        }
        StateValue& value = *values[below(values.size())];
        if (const auto* flag = value.as<bool>()) {
            value.held = !*flag;
        } else if (const int64_t number = *value.as<int64_t>(); number > 1 && number < 1'000'000) {
            // A small number may be a rank or an index, which the game cannot take any larger.
            value.held = number > 14 && below(4) == 0 ? 2 * number : number - 1;
        }
    }

    std::span<const Observation> hands_;
    RandomStream random_;
};

/// The single edits of a rule that these hands do not rule out.
std::vector<Rule> rivalsOf(const Rule& rule, Place place,
                           const std::vector<std::pair<const Observation*, Seat>>& seats) {
    std::vector<Sighting> sightings;
    for (size_t i = 0; i < seats.size(); i += seats.size() / 1000 + 1) {
        sightings.emplace_back(*seats[i].first, seats[i].second);
    }
    std::vector<Rule> rivals;
    for (RuleEdit& edit :
         rule.copies() || rule.retriggers() ? std::vector<RuleEdit>() : editsOf(rule, place)) {
        if (exceptionsTo(edit.rule, sightings, 0).empty()) {
            rivals.push_back(std::move(edit.rule));
        }
    }
    return rivals;
}

/// Drops the rivals that would fire otherwise than the rule in this hand. True if there were any.
bool tellsApart(const Rule& rule, std::vector<Rule>& rivals, const HandSpec& spec, Seat seat) {
    Play play;
    orderTriggers(spec, play.triggers);
    const auto firingsOf = [&](const Rule& own) {
        std::vector<Contribution> firings;
        addFirings(own, spec, seat, play, firings);
        return firings;
    };
    const auto expected = firingsOf(rule);
    return std::erase_if(rivals,
                         [&](const Rule& rival) { return !sameFirings(firingsOf(rival), expected); }) > 0;
}

} // namespace

std::vector<HandSpec> experimentsOn(std::span<const Observation> hands, const LearnedRules& learned,
                                    uint64_t round) {
    constexpr size_t mostExperiments = 8000;
    constexpr size_t attempts = 600;
    std::map<EffectId, std::vector<std::pair<const Observation*, Seat>>> seats;
    for (const Observation& hand : hands) {
        forEachSeat(hand.spec, [&](Seat seat, const Effect& effect) {
            seats[{seat.place, effect.id}].emplace_back(&hand, seat);
        });
    }
    std::vector<HandSpec> specs;
    uint64_t number = 0;
    for (const auto& [id, own] : seats) {
        const LearnedRule& effect = learned.at(id);
        HandVarier varier(hands, RandomStream(round, number++, RandomStream::Purpose::Cards));
        const std::vector<Rule> rivals = rivalsOf(effect.rule, id.first, own);
        // Each rival is put to the test a few times, since one hand cannot outweigh a smaller rule.
        std::vector<Rule> untested = rivals;
        size_t unaimed = effect.grasp == Grasp::Learned && effect.sightings >= 300 ? 20 : 200;
        for (size_t attempt = 0;
             attempt < attempts && (unaimed > 0 || !rivals.empty()) && specs.size() < mostExperiments;
             ++attempt) {
            auto [hand, seat] = own[varier.below(own.size())];
            HandSpec spec = hand->spec;
            // With few hands to start from, single changes would all be near one another.
            bool playable = varier.vary(spec, seat);
            for (size_t more = own.size() < 100 ? varier.below(4) : 0; playable && more > 0; --more) {
                playable = varier.vary(spec, seat);
            }
            if (playable && (tellsApart(effect.rule, untested, spec, seat) || unaimed > 0)) {
                unaimed -= unaimed > 0 ? 1 : 0;
                specs.push_back(std::move(spec));
            }
            untested = attempt % (attempts / 4) == 0 ? rivals : untested;
        }
    }
    return specs;
}

} // namespace cascade
