#include "model/rules/resolver.h"

#include "model/rules/binding.h"
#include "model/rules/firing.h"

namespace cascade {
namespace {

/// Appends the events of an effect that is just its three numbers.
void fireFlat(Seat seat, const Effect& effect, std::vector<Contribution>& into) {
    if (seat.place != Place::HouseRule && (seat.place != Place::Arcanum || effect.amounts.adds())) {
        into.push_back(firingOf(seat, effect.id, false, effect.amounts));
    }
    if (seat.place == Place::HouseRule || (seat.place != Place::Archetype && effect.amounts.multiplies())) {
        into.push_back(firingOf(seat, effect.id, true, effect.amounts));
    }
}

bool mayRepeatOrTrust(const Rule& rule) {
    return rule.recorded || std::ranges::any_of(rule.clauses, [](const Clause& clause) {
               return clause.copies || clause[Gift::Repeats];
           });
}

/// Fires a hand's cards and effects, each in its turn.
class Round {
public:
    Round(const HandSpec& spec, Play& play, Contributions& into) : spec_(spec), play_(play), into_(into) {}

    void run() {
        into_.clear();
        findTriggers();
        for (const Trigger& trigger : play_.triggers) {
            scoreCard(trigger);
        }
        forEachSeat(spec_, [&](Seat seat, const Effect& effect) {
            for (const Contribution& firing :
                 seat.place != Place::Sticker ? firingsOf(seat, effect) : Firings()) {
                into_.add(firing);
            }
        });
        std::ranges::sort(into_.unknown);
    }

private:
    bool is(Manner manner, Seat seat) const {
        return !play_.modifications.empty() && modificationOf(spec_, seat, manner, play_) != nullptr;
    }

    void findTriggers() {
        play_.triggers.clear();
        play_.triggersKnown = true;
        forEachSeat(spec_, [&](Seat seat, const Effect& effect) {
            const bool unknown = is(Manner::Alters, seat) ||
                                 (effect.onTrust && !is(Manner::Silences, seat)) ||
                                 (effect.rule != nullptr && mayRepeatOrTrust(*effect.rule) &&
                                  !addRepeats(*effect.rule, spec_, seat, play_, play_.triggers));
            if (unknown) {
                into_.unknown.push_back(seat);
                play_.triggersKnown &= seat.place != Place::Arcanum;
            }
        });
        orderTriggers(spec_, play_.triggers);
    }

    void scoreCard(const Trigger& trigger) {
        const auto slot = static_cast<size_t>(trigger.card);
        const Card& card = spec_.cards[slot];
        Contribution pips = pipsOf(card, slot, trigger.via);
        if (!play_.modifications.empty()) {
            const RuledPips ruled = ruledPips(spec_, slot, play_);
            pips.amounts.chips = ruled.pips;
            into_.unknownPips[slot % limits::cards] = !ruled.known;
        }
        into_.add(pips);
        for (Contribution firing :
             card.sticker ? firingsOf({Place::Sticker, trigger.card}, *card.sticker) : Firings()) {
            firing.via = trigger.via;
            if (firing.fromSticker ? trigger.how.stickerXMult : trigger.how.sticker) {
                into_.add(firing);
            }
        }
    }

    /// They last until the next call.
    Firings firingsOf(Seat seat, const Effect& effect) {
        thread_local std::vector<Contribution> firings;
        firings.clear();
        if (effect.onTrust || contains(into_.unknown, seat) || is(Manner::Silences, seat)) {
            return {};
        }
        if (effect.rule == nullptr) {
            fireFlat(seat, effect, firings);
            scale(spec_, seat, play_, firings);
        } else if (!addFirings(*effect.rule, spec_, seat, play_, firings)) {
            into_.unknown.push_back(seat);
        }
        return firings;
    }

    const HandSpec& spec_;
    Play& play_;
    Contributions& into_;
};

} // namespace

bool readsTotals(const HandSpec& spec) {
    bool reads = false;
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) {
        if (effect.rule != nullptr) {
            forEachQuantity(*effect.rule, [&](const Quantity& own) {
                reads = reads || isTotalSoFar(own.feature.kind) || isTotalSoFar(own.other.kind);
            });
        }
    });
    return reads;
}

void contributeAmid(const Events& cascade, const HandSpec& spec, Contributions& into) {
    Play play{.events = cascade, .totalsKnown = true};
    findModifications(spec, play.modifications);
    Round(spec, play, into).run();
}

void contribute(const HandSpec& spec, Contributions& into) {
    thread_local Play play;
    findModifications(spec, play.modifications);
    play.events.clear();
    play.totalsKnown = true;
    Play::totalsRead = false;
    for (size_t round = 0; round < roundsToSettleTotals(spec); ++round) {
        Round(spec, play, into).run();
        if (!Play::totalsRead || !play.totalsKnown) {
            return;
        }
        const Events before = play.events;
        play.totalsKnown = into.unknown.empty() && into.unknownPips.none();
        std::ignore = runSevenSteps(spec, into, spec.conventions, play.events);
        if (play.totalsKnown && play.events == before) {
            return;
        }
    }
}

tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions, Events& events) {
    thread_local Contributions contributions;
    if (scores(spec)) {
        contribute(spec, contributions);
        if (!contributions.unknown.empty()) {
            return tl::unexpected(needsRecording(spec, contributions.unknown.front()));
        }
    }
    return runSevenSteps(spec, contributions, conventions, events);
}

} // namespace cascade
