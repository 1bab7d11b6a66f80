#include "model/diagnose/variation.h"
#include "model/rules/resolver.h"

#include "model/diagnose/bent_math.h"
#include "model/scoring/dart_math.h"

#include <bit>

namespace cascade {
namespace {

constexpr Variation theRules;

/// One run of the cascade. With `Bent` false every test of `rules()` folds away at compile time.
template <bool Bent> class CascadeRun {
public:
    CascadeRun(const HandSpec& spec, const Conventions& conventions, const Variation& variation,
               Events& events)
        : spec_(spec), conventions_(conventions), variation_(variation), events_(events),
          mult_(conventions.startMult) {}

    tl::expected<void, HandError> run() {
        events_.clear();
        const bool hesitates = deathHesitates();
        if (spec_.outcome != Outcome::Win && !hesitates) {
            if (conventions_.nonScoring == NonScoring::FinalScore) {
                events_.emplace_back();
            }
            return {};
        }
        if (!spec_.archetype) {
            return tl::unexpected(HandError{"spec.archetype", "a hand that scores needs one"});
        }
        const bool stickersFirst = conventions_.stickerXMult == StickerXMult::BeforeArcana;
        if constexpr (!Bent) {
            survey();
        }
        take(Stage::Pips);
        take(Stage::Stickers);
        take(Stage::Archetype);
        take(Stage::HouseRules);
        chipsBeforeArcana_ = chips_;
        take(Stage::ArcanaAdd);
        take(stickersFirst ? Stage::StickersTimes : Stage::ArcanaTimes);
        take(stickersFirst ? Stage::ArcanaTimes : Stage::StickersTimes);
        take(Stage::MercyCap);
        take(Stage::Final);
        tagEngineMoment();
        return finish(hesitates);
    }

private:
    const Variation& rules() const {
        if constexpr (Bent) {
            return variation_;
        } else {
            return theRules;
        }
    }

    /// Runs a step at its place in the cascade, after whatever a variation moved there.
    void take(Stage step) {
        if constexpr (Bent) {
            if (rules().longGameBefore == step) {
                longGameBeat();
            }
            fireMovedEffects(step);
            const auto& move = rules().move;
            if (move && move->before == step) {
                perform(move->step);
            }
            if (rules().skipped.has(step) || (move && move->step == step)) {
                return;
            }
            if (rules().repeated.has(step)) {
                perform(step);
            }
        }
        perform(step);
    }

    void perform(Stage step) {
        const auto& cards = spec_.cards;
        const bool byCard = conventions_.cardOrder == CardOrder::ByCard;
        switch (step) {
        case Stage::Pips:
            return each(step, cards, [&](int32_t slot, const Card& card) {
                add(EventType::PipScore, nameOf(card), slot, rules().pips[static_cast<size_t>(card.rank)], 0);
                if (byCard && !rules().skipped.has(Stage::Stickers)) {
                    scoreSticker(slot, card);
                }
            });
        case Stage::Stickers:
            if (!byCard) {
                each(step, cards, [&](int32_t slot, const Card& card) { scoreSticker(slot, card); });
            }
            return;
        case Stage::Archetype:
            for (int i = rules().doubled.has(step) ? 2 : 1; i > 0; --i) {
                inPlace(Place::Archetype, *spec_.archetype, [&] { scoreArchetype(); });
            }
            return;
        case Stage::HouseRules:
            return each(step, spec_.houseRules, [&](int32_t slot, const Effect& rule) {
                inPlace(Place::HouseRule, rule, [&] { multiply(Place::HouseRule, slot, rule); });
            });
        case Stage::ArcanaAdd:
            return each(step, spec_.arcana, [&](int32_t slot, const Effect& arcanum) {
                inPlace(Place::Arcanum, arcanum, [&] { addArcanum(slot, arcanum); });
                if (rules().mergedArcanaPasses) {
                    passB(Place::Arcanum, slot, arcanum);
                }
            });
        case Stage::ArcanaTimes:
            return each(step, spec_.arcana, [&](int32_t slot, const Effect& arcanum) {
                if (!rules().mergedArcanaPasses) {
                    passB(Place::Arcanum, slot, arcanum);
                }
            });
        case Stage::StickersTimes:
            return each(step, cards, [&](int32_t slot, const Card& card) {
                if (card.sticker && !rules().mergedStickerPasses) {
                    passB(Place::Sticker, slot, *card.sticker);
                }
            });
        case Stage::MercyCap: return applyCap();
        case Stage::Final: return;
        }
    }

    /// Notes which of the first 64 slots have a part in each step.
    void survey() {
        const auto note = [this](Stage step, size_t slot, bool busy) {
            busySlots_[static_cast<size_t>(step)] |= static_cast<uint64_t>(busy) << (slot % 64);
        };
        for (size_t slot = 0; slot < spec_.cards.size(); ++slot) {
            note(Stage::Stickers, slot, spec_.cards[slot].sticker.has_value());
            note(Stage::StickersTimes, slot, spec_.cards[slot].sticker.has_value());
        }
        for (size_t slot = 0; slot < spec_.arcana.size(); ++slot) {
            note(Stage::ArcanaAdd, slot, spec_.arcana[slot].amounts.adds());
            note(Stage::ArcanaTimes, slot, spec_.arcana[slot].amounts.multiplies());
        }
    }

    template <class Item, class Fire>
    void each(Stage step, const std::vector<Item>& items, const Fire& fire) {
        const size_t count = items.size();
        if (!Bent && step != Stage::Pips && step != Stage::HouseRules && count <= 64) {
            // The same as below, but one hard-to-predict branch for the step instead of one for each item.
            for (uint64_t busy = busySlots_[static_cast<size_t>(step)]; busy != 0; busy &= busy - 1) {
                const int slot = std::countr_zero(busy);
                fire(slot, items[static_cast<size_t>(slot)]);
            }
            return;
        }
        for (size_t i = 0; i < count; ++i) {
            const size_t slot = rules().reversed.has(step) ? count - 1 - i : i;
            fire(static_cast<int32_t>(slot), items[slot]);
            if (rules().doubled.has(step)) {
                fire(static_cast<int32_t>(slot), items[slot]);
            }
        }
    }

    /// Fires once, unless a variation drops, repeats or moves this effect.
    template <class Fire> void inPlace(Place place, const Effect& effect, const Fire& fire) {
        int times = 1;
        if constexpr (Bent) {
            for (const EffectChange& change : rules().effects) {
                if (change.id == effect.id && change.place == place) {
                    times = change.before ? 0 : change.times;
                }
            }
        }
        for (; times > 0; --times) {
            fire();
        }
    }

    void fireMovedEffects(Stage step) {
        for (const EffectChange& change : rules().effects) {
            if (change.before != step) {
                continue;
            }
            forEachEffect(spec_, [&](Place place, size_t slot, const Effect& effect) {
                if (place == change.place && effect.id == change.id) {
                    fireWhole(place, static_cast<int32_t>(slot), effect);
                }
            });
        }
    }

    void fireWhole(Place place, int32_t slot, const Effect& effect) {
        switch (place) {
        case Place::Archetype: return scoreArchetype();
        case Place::HouseRule: return multiply(place, slot, effect);
        case Place::Sticker: addSticker(slot, effect); break;
        case Place::Arcanum: addArcanum(slot, effect); break;
        }
        if (effect.amounts.multiplies()) {
            multiply(place, slot, effect);
        }
    }

    void scoreSticker(int32_t slot, const Card& card) {
        if (!card.sticker) {
            return;
        }
        inPlace(Place::Sticker, *card.sticker, [&] { addSticker(slot, *card.sticker); });
        if (rules().mergedStickerPasses) {
            passB(Place::Sticker, slot, *card.sticker);
        }
    }

    void addSticker(int32_t slot, const Effect& sticker) {
        if (sticker.amounts.adds() || conventions_.silentStickers == SilentStickers::Emit) {
            add(EventType::StickerScore, sticker.id, slot, sticker.amounts.chips,
                scaledIf(LongGameScope::StickerMultToo, sticker.amounts.mult));
        }
    }

    void addArcanum(int32_t slot, const Effect& arcanum) {
        if (arcanum.amounts.adds() || rules().idleArcanaReport) {
            add(EventType::ArcanumAdditive, arcanum.id, slot, arcanum.amounts.chips,
                scaledIf(LongGameScope::ArcanaMultToo, arcanum.amounts.mult));
        }
    }

    void passB(Place place, int32_t slot, const Effect& effect) {
        if (effect.amounts.multiplies()) {
            inPlace(place, effect, [&] { multiply(place, slot, effect); });
        }
    }

    int64_t hits() const { return std::max<int64_t>(0, int64_t{spec_.hitCount} + rules().hitOffset); }

    double scaledIf(LongGameScope scope, double amount) const {
        return rules().longGameScope == scope ? amount * longGameFactor(hits(), rules()) : amount;
    }

    void scoreArchetype() {
        using enum LongGameScope;
        const Effect& archetype = *spec_.archetype;
        const LongGameScope scope = rules().longGameScope;
        const double factor = longGameFactor(hits(), rules());
        double mult = scaledIf(ArchetypeMultTwice, archetype.amounts.mult);
        if (scope == MultSoFarWithArchetype) {
            mult = (mult_ + mult) * factor - mult_;
        } else if (scope != Nothing && scope != MultSoFar &&
                   conventions_.longGameBeat == LongGameBeat::Trace) {
            mult *= factor;
        }
        int64_t chips = archetype.amounts.chips;
        if (scope == ArchetypeChipsToo) {
            chips = toInt(static_cast<double>(chips) * factor, Rounding::Nearest);
        }
        add(EventType::HandArchetypeScore, archetype.id, 0, chips, mult);
        if (!rules().longGameBefore) {
            longGameBeat();
        }
    }

    void longGameBeat() {
        using enum LongGameScope;
        if (hits() < rules().longGameMinHits) {
            return;
        }
        const LongGameScope scope = rules().longGameScope;
        const double factor = longGameFactor(hits(), rules());
        const bool applies = conventions_.longGameBeat == LongGameBeat::Applies;
        double rest = 0;
        if (scope == MultSoFar || scope == MultSoFarAgain) {
            rest = mult_ * (factor - 1);
        } else if (scope == ArchetypeMultAgain ||
                   (applies && scope != Nothing && scope != MultSoFarWithArchetype)) {
            rest = scaledIf(ArchetypeMultTwice, spec_.archetype->amounts.mult) * (factor - 1);
        }
        add(EventType::LongGameApplied, spec_.archetype->id, 0, 0, rest).factor = factor;
    }

    void applyCap() {
        if (mult_ > spec_.mercyCap || (rules().capInclusive && mult_ == spec_.mercyCap)) {
            mult_ = rules().capClamps ? spec_.mercyCap : mult_;
            record(EventType::MercyCapFire, {}, 0);
        }
    }

    void tagEngineMoment() {
        if (!Bent && chips_ < spec_.engineMomentMinChips) {
            return;
        }
        const bool houseRulesCount = conventions_.engineCountsHouseRule;
        const auto queued = [&](const Event& event) {
            return event.type == EventType::ArcanumMultiplicative ||
                   (houseRulesCount && event.type == EventType::HouseRuleScore);
        };
        const int32_t count = arcanaQueued_ + (rules().engineCountsStickers ? stickersQueued_ : 0) +
                              (houseRulesCount ? houseRulesFired_ : 0);
        if (!rules().engineForced.value_or(count >= rules().engineCount) ||
            rules().engineTag == EngineTag::Never) {
            return;
        }
        const auto first = std::find_if(events_.begin(), events_.end(), queued);
        if (first == events_.end()) {
            return;
        }
        int64_t chips = rules().engineChips == EngineChips::BeforeArcana ? chipsBeforeArcana_ : chips_;
        if (rules().engineChips == EngineChips::AtTheBeat) {
            chips = first->chips;
        }
        const int64_t threshold = spec_.engineMomentMinChips;
        if (!rules().engineForced && (chips < threshold || (rules().engineStrict && chips == threshold))) {
            return;
        }
        if (rules().engineTag == EngineTag::Every) {
            std::for_each(first, events_.end(), [&](Event& e) { e.engineMoment = queued(e); });
        } else if (rules().engineTag == EngineTag::Last) {
            std::find_if(events_.rbegin(), events_.rend(), queued)->engineMoment = true;
        } else {
            first->engineMoment = true;
        }
    }

    bool deathHesitates() const {
        const bool softener = rules().softener == SoftenerUse::AsGiven
                                  ? spec_.softener
                                  : rules().softener == SoftenerUse::AlwaysOn;
        if (spec_.outcome != Outcome::Bust || !softener || spec_.cards.empty()) {
            return false;
        }
        const auto isFace = [&](const Card& card) { return rules().faces.has(card.rank); };
        switch (rules().bustCard) {
        case BustCard::First: return isFace(spec_.cards.front());
        case BustCard::Any: return std::any_of(spec_.cards.begin(), spec_.cards.end(), isFace);
        case BustCard::Last: break;
        }
        return isFace(spec_.cards.back());
    }

    tl::expected<void, HandError> finish(bool hesitates) {
        if (hesitates) {
            record(EventType::DeathsHesitationFire, nameOf(spec_.cards.back()),
                   static_cast<int32_t>(spec_.cards.size() - 1));
        }
        const double wide = static_cast<double>(chips_) * mult_;
        const double product = rules().float32Product ? narrowed(wide, rules()) : wide;
        if (!std::isfinite(product)) {
            return tl::unexpected(
                HandError{"spec", "chips × mult is not a finite number, so Dart's round() throws"});
        }
        const int32_t halvings = hesitates ? rules().halvings : 0;
        int64_t score = scoreOf(oddlyRounded(product, rules()), halvings > 0, conventions_);
        for (int32_t i = 1; i < halvings; ++i) {
            score = scoreOf(static_cast<double>(score), true, conventions_);
        }
        record(EventType::FinalScore, {}, 0).score = narrowed(score, rules());
        if (!rules().unreported.empty()) {
            std::erase_if(events_, [&](const Event& event) { return rules().unreported.has(event.type); });
        }
        return {};
    }

    Event& add(EventType type, Name source, int32_t slot, int64_t chips, double mult) {
        mult = rules().float32Amounts ? narrowed(mult, rules()) : mult;
        chips_ = wrappingAdd(chips_, chips);
        mult_ += mult;
        Event& event = record(type, source, slot);
        event.addChips = chips;
        event.addMult = mult;
        return event;
    }

    void multiply(Place place, int32_t slot, const Effect& effect) {
        const bool houseRule = place == Place::HouseRule;
        const double written = effect.amounts.xMult;
        const double factor = rules().float32Amounts ? narrowed(written, rules()) : written;
        mult_ *= factor;
        Event& event =
            record(houseRule ? EventType::HouseRuleScore : EventType::ArcanumMultiplicative, effect.id, slot);
        event.xMult = factor;
        event.fromSticker = place == Place::Sticker;
        ++(houseRule ? houseRulesFired_ : (event.fromSticker ? stickersQueued_ : arcanaQueued_));
        if (rules().capAfterEachFactor) {
            applyCap();
        }
    }

    Event& record(EventType type, Name source, int32_t slot) {
        chips_ = narrowed(chips_, rules());
        mult_ = settled(mult_, rules());
        Event& event = events_.emplace_back();
        event.type = type;
        event.slot = slot;
        event.source = source;
        event.chips = chips_;
        event.mult = mult_;
        return event;
    }

    const HandSpec& spec_;
    const Conventions& conventions_;
    const Variation& variation_;
    Events& events_;
    int64_t chips_ = 0;
    double mult_;
    int64_t chipsBeforeArcana_ = 0;
    int32_t houseRulesFired_ = 0;
    int32_t arcanaQueued_ = 0;
    int32_t stickersQueued_ = 0;
    std::array<uint64_t, allSteps.size()> busySlots_{};
};

} // namespace

tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions,
                                      const Variation& variation, Events& events) {
    return CascadeRun<true>(spec, conventions, variation, events).run();
}

} // namespace cascade
