#include "model/rules/firing.h"

#include "model/scoring/dart_math.h"
#include "model/scoring/limits.h"

#include <bitset>
#include <cmath>

namespace cascade {
namespace {

bool isMultiplying(const Contribution& firing) {
    return firing.type == EventType::ArcanumMultiplicative || firing.type == EventType::HouseRuleScore;
}

Viewpoint viewFor(const Clause& clause, Viewpoint view) {
    view.multiplying = clause[Gift::XMult] && !clause[Gift::Chips] && !clause[Gift::Mult];
    return view;
}

/// Goes through a rule's clauses, and through those of the rules that it copies.
class RuleRun {
public:
    /// It collects either repeats or firings.
    RuleRun(const HandSpec& spec, Seat seat, const Play& play, Triggers* repeats,
            std::vector<Contribution>* firings)
        : spec_(spec), seat_(seat), play_(play), repeats_(repeats), firings_(firings) {}

    bool run(const Rule& rule) {
        if (modificationOf(spec_, seat_, Manner::Alters, play_) != nullptr) {
            return false;
        }
        if (modificationOf(spec_, seat_, Manner::Silences, play_) != nullptr) {
            return true;
        }
        const bool readBefore = std::exchange(Play::totalsRead, false);
        const Viewpoint view(spec_, seat_, &play_);
        const Name id = view.effect() != nullptr ? view.effect()->id : Name();
        own_ = id;
        follow(rule, {view, seat_, seat_, id});
        known_ = known_ && (play_.totalsKnown || !Play::totalsRead);
        Play::totalsRead |= readBefore;
        return known_;
    }

private:
    /// The rule in hand, which may be a copy of a copy.
    struct Frame {
        Viewpoint view;
        /// Where the rule comes from, and whose slot, source and `via` its events bear.
        Seat from;
        Seat credited;
        Name source;
        Name via;
        EnumSet<Copied> skips;
    };

    /// Copies that branch would otherwise take exponential time.
    bool spend() {
        known_ = known_ && ++work_ <= 4 * limits::trackEvents;
        return known_;
    }

    void follow(const Rule& rule, const Frame& frame) {
        known_ = known_ && !(rule.recorded && holds(*rule.recorded, Viewpoint(spec_, frame.from, &play_)));
        const size_t start = firings_ != nullptr ? firings_->size() : 0;
        const std::span clauses(rule.clauses);
        bool taken = false;
        for (size_t at = 0; at < clauses.size() && spend();) {
            const Clause& clause = clauses[at];
            size_t count = 1;
            if (clause.each) {
                while (at + count < clauses.size() && clauses[at + count].each) {
                    ++count;
                }
                taken = followCards(rule, clauses.subspan(at, count), frame, taken && clause.otherwise);
            } else if (!(taken && clause.otherwise) && !clause.modifies) {
                const Viewpoint view = viewFor(clause, frame.view);
                taken = holds(clause.when, view);
                if (taken) {
                    clause.copies ? copy(*clause.copies, frame) : give(clause, frame, view, {});
                }
            }
            at += count;
        }
        const bool alwaysOne = seat_.place == Place::Sticker || seat_.place == Place::Archetype;
        if (firings_ != nullptr && (rule.oneEvent || alwaysOne)) {
            merge(start);
        }
    }

    /// Returns whether any of the clauses held for any card.
    bool followCards(const Rule& rule, std::span<const Clause> clauses, const Frame& frame,
                     bool takenBefore) {
        thread_local std::vector<CardMask> masks;
        masks.assign(clauses.size(), {});
        CardMask taken = takenBefore ? ~CardMask() : CardMask();
        bool any = takenBefore;
        bool again = false;
        thread_local std::vector<ChosenCard> chosen;
        for (size_t i = 0; i < clauses.size(); ++i) {
            taken = clauses[i].otherwise ? taken : CardMask();
            chooseCards(*clauses[i].each, frame.view, chosen);
            for (const ChosenCard& card : chosen) {
                const auto position = static_cast<size_t>(card.position);
                if (position < limits::cards && !taken[position] &&
                    holds(clauses[i].when, viewFor(clauses[i], frame.view).forCard(card.position))) {
                    masks[i].set(position);
                }
            }
            taken |= masks[i];
            any = any || masks[i].any();
            again = again || (clauses[i].again && masks[i].any());
        }
        const auto fireFor = [&](const Trigger& trigger) {
            for (size_t i = 0; i < clauses.size(); ++i) {
                if (masks[i][static_cast<size_t>(trigger.card)] && (!trigger.isRepeat || clauses[i].again) &&
                    spend()) {
                    const Viewpoint view = viewFor(clauses[i], frame.view).forCard(trigger.card);
                    if (clauses[i][Gift::Repeats]) {
                        repeat(rule, clauses[i], frame, view);
                        continue;
                    }
                    for (int times = trigger.isRepeat ? 1 : view.timesCounted(trigger.card);
                         times > 0 && spend(); --times) {
                        give(clauses[i], frame, view, trigger.via);
                    }
                }
            }
        };
        if (!again || firings_ == nullptr) {
            for (size_t card = 0; any && card < std::min(spec_.cards.size(), limits::cards); ++card) {
                fireFor({static_cast<int32_t>(card)});
            }
        } else if (play_.triggersKnown) {
            std::ranges::for_each(play_.triggers, fireFor);
        } else {
            known_ = false;
        }
        return any;
    }

    void repeat(const Rule& rule, const Clause& clause, const Frame& frame, const Viewpoint& view) {
        if (repeats_ == nullptr || frame.skips.has(Copied::Retriggers)) {
            return;
        }
        const double times = valueOf(*clause[Gift::Repeats], view);
        for (int done = 0; done < mostRepeats && done + 1 <= times; ++done) {
            repeats_->push_back({view.card, true, frame.source, rule.repeating});
        }
        known_ = known_ && repeats_->size() <= limits::trackEvents;
    }

    void give(const Clause& clause, const Frame& frame, const Viewpoint& view, Name retriggeredBy) {
        if (firings_ == nullptr) {
            return;
        }
        const auto amount = [&](Gift gift) {
            return clause[gift] ? valueOf(*clause[gift], view) : neutralAmount(gift);
        };
        const double chips = amount(Gift::Chips);
        const Amounts amounts{std::isnan(chips) ? 0 : clampToInt(chips), amount(Gift::Mult),
                              amount(Gift::XMult)};
        const Place place = seat_.place;
        const bool hasAdditive = clause[Gift::Chips] || clause[Gift::Mult] || !clause[Gift::XMult];
        const bool addsZero = clause.showsZero ? *clause.showsZero && hasAdditive : place == Place::Sticker;
        const bool timesOne = place == Place::HouseRule
                                  ? clause.showsZero.value_or(true)
                                  : clause.showsZero.value_or(false) && clause[Gift::XMult];
        const auto emit = [&](bool multiplies) {
            Contribution& firing =
                firings_->emplace_back(firingOf(frame.credited, frame.source, multiplies, amounts));
            firing.card = clause.each ? view.card : noCard;
            firing.via = frame.via.empty() ? retriggeredBy : frame.via;
        };
        if (place != Place::HouseRule && (amounts.adds() || addsZero) && !frame.skips.has(Copied::Additive)) {
            emit(false);
        }
        if (place != Place::Archetype && (amounts.multiplies() || timesOne) &&
            !frame.skips.has(Copied::XMult)) {
            emit(true);
        }
    }

    void copy(const Copying& copying, const Frame& frame) {
        const auto target = copiedSeat(copying.target, spec_, frame.from);
        const auto slot = static_cast<size_t>(target.value_or(Seat()).slot);
        if (!target || target == seat_ || frame.skips.has(Copied::Copies) || slot >= limits::arcana ||
            inChain_[slot]) {
            return;
        }
        known_ = known_ && modificationOf(spec_, *target, Manner::Alters, play_) == nullptr;
        if (modificationOf(spec_, *target, Manner::Silences, play_) != nullptr) {
            return;
        }
        const Effect& effect = spec_.arcana[slot];
        known_ = known_ && !effect.onTrust;
        // The first copier of a chain decides how it all is read and credited.
        how_ = inChain_.none() ? copying : how_;
        const bool asCopier = how_.credit == CopyCredit::Copier;
        Frame next{Viewpoint(spec_, *target, &play_),
                   *target,
                   how_.credit == CopyCredit::CopiedSlot ? *target : seat_,
                   asCopier ? own_ : effect.id,
                   asCopier ? effect.id : own_,
                   frame.skips | copying.skips};
        next.view.turn = seat_;
        next.view.seat = how_.reads == CopyReads::Theirs ? *target : seat_;
        next.view.owner = how_.reads == CopyReads::Own ? seat_ : *target;
        inChain_.set(slot);
        effect.rule != nullptr ? follow(*effect.rule, next) : follow(ruleOf(effect), next);
        inChain_.reset(slot);
    }

    /// Leaves one event of each kind among the firings from `start` on.
    void merge(size_t start) {
        std::array<std::optional<Contribution>, 2> merged;
        for (const Contribution& firing : std::span(*firings_).subspan(start)) {
            auto& sum = merged[isMultiplying(firing) ? 1 : 0];
            if (sum) {
                sum->amounts = {wrappingAdd(sum->amounts.chips, firing.amounts.chips),
                                sum->amounts.mult + firing.amounts.mult,
                                sum->amounts.xMult * firing.amounts.xMult};
                sum->card = noCard;
            } else {
                sum = firing;
            }
        }
        if (seat_.place == Place::Archetype && !merged[0]) {
            merged[0] = firingOf(seat_, own_, false, {});
        }
        firings_->resize(start);
        for (const auto& sum : merged) {
            if (sum) {
                firings_->push_back(*sum);
            }
        }
    }

    const HandSpec& spec_;
    Seat seat_;
    const Play& play_;
    Triggers* repeats_;
    std::vector<Contribution>* firings_;
    Name own_;
    Copying how_;
    std::bitset<limits::arcana> inChain_;
    size_t work_ = 0;
    bool known_ = true;
};

} // namespace

std::optional<Seat> copiedSeat(CopyTarget target, const HandSpec& spec, Seat seat) {
    const auto size = static_cast<int32_t>(spec.arcana.size());
    const int32_t slot = std::array{seat.slot - 1, seat.slot + 1, 0, size - 1}[static_cast<size_t>(target)];
    return seat.place == Place::Arcanum && slot >= 0 && slot < size && slot != seat.slot
               ? std::optional(Seat{Place::Arcanum, slot})
               : std::nullopt;
}

bool addRepeats(const Rule& rule, const HandSpec& spec, Seat seat, const Play& play, Triggers& into) {
    const size_t before = into.size();
    const bool known = RuleRun(spec, seat, play, &into, nullptr).run(rule);
    into.resize(known ? into.size() : before);
    return known;
}

void orderTriggers(const HandSpec& spec, Triggers& repeats) {
    const bool repeated = !repeats.empty();
    for (size_t card = 0; card < spec.cards.size(); ++card) {
        repeats.push_back({static_cast<int32_t>(card)});
    }
    const auto turn = [](const Trigger& trigger) {
        const RepeatOrder order = trigger.how.order;
        return std::tuple(order, order == RepeatOrder::AfterByArcanum ? 0 : trigger.card, trigger.isRepeat);
    };
    if (repeated) {
        std::ranges::stable_sort(repeats,
                                 [&](const Trigger& a, const Trigger& b) { return turn(a) < turn(b); });
    }
}

bool addFirings(const Rule& rule, const HandSpec& spec, Seat seat, const Play& play,
                std::vector<Contribution>& into) {
    const size_t before = into.size();
    const bool known = RuleRun(spec, seat, play, nullptr, &into).run(rule);
    into.resize(known ? into.size() : before);
    scale(spec, seat, play, std::span(into).subspan(before));
    return known;
}

} // namespace cascade
