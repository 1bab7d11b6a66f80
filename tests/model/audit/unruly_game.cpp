#include "tests/model/audit/unruly_game.h"

#include "tests/support/hands.h"

#include <cmath>

namespace cascade::testing {

UnrulyGame::UnrulyGame(uint64_t seed) : random_(seed) {
    for (const ConventionField& field : conventionFields()) {
        field.set(conventions, field.name == "rounding" ? 0 : below(field.values.size()));
    }
    records = static_cast<Records>(below(5));
    omitted_ = std::array<FieldSet, 3>{{{}, {Field::Slot}, {Field::Source}}}[below(3)];
    animates_ = below(2) == 0;
    limitsOnSpec_ = below(4) != 0;
    copiesBearTheCopiedId_ = below(2) == 0 && omitted_.empty();
}

HandSpec UnrulyGame::dealSpec() {
    const auto bare = [](const std::string& id) { return Effect{.id = Name(id), .bare = true}; };
    HandSpec spec{.archetype = bare("shape" + std::to_string(below(4))),
                  .softener = below(4) != 0,
                  .mercyCap = below(2) == 0 ? 40.0 : 150.0,
                  .engineMomentMinChips = 70};
    int total = 0;
    for (const int standsOn = 15 + static_cast<int>(below(6)); total < standsOn;) {
        Card card{static_cast<Rank>(below(below(3) == 0 ? 4 : rankCount)),
                  static_cast<Suit>(below(suitCount))};
        card.sticker = below(4) == 0 ? std::optional(bare("seal" + std::to_string(below(3)))) : std::nullopt;
        total += hardPips(card.rank);
        spec.cards.push_back(card);
    }
    spec.outcome = total > 21 ? Outcome::Bust : Outcome::Win;
    spec.hitCount = static_cast<int32_t>(spec.cards.size()) - 2;
    spec.houseRules.resize(below(2), bare("sheriff"));
    for (size_t slot = below(6), first = below(9); slot > 0; --slot) {
        spec.arcana.push_back(bare("charm" + std::to_string(first + slot)));
    }
    spec.written = limitsOnSpec_ ? EnumSet<SpecField>{SpecField::MercyCap, SpecField::EngineMomentMinChips}
                                 : EnumSet<SpecField>{};
    return spec;
}

Event& UnrulyGame::emitEvent(EventType type, Name source, size_t slot, int64_t chips, double mult,
                             double xMult) {
    chips_ += chips;
    mult_ = (mult_ + mult) * xMult;
    return events_.emplace_back(Event{.type = type,
                                      .slot = static_cast<int32_t>(slot),
                                      .source = source,
                                      .addChips = chips,
                                      .addMult = mult,
                                      .xMult = xMult,
                                      .chips = chips_,
                                      .mult = mult_});
}

void UnrulyGame::scoreCards(const HandSpec& spec, const std::vector<size_t>& scorings) {
    const auto sticker = [&](size_t slot) {
        if (const size_t kind = below(4); spec.cards[slot].sticker && kind > 0) {
            emitEvent(EventType::StickerScore, spec.cards[slot].sticker->id, slot, kind == 1 ? 25 : 0,
                      kind == 2 ? 2.25 : 0);
        }
    };
    for (const size_t slot : scorings) {
        emitEvent(EventType::PipScore, nameOf(spec.cards[slot]), slot, hardPips(spec.cards[slot].rank));
        if (conventions.cardOrder == CardOrder::ByCard) {
            sticker(slot);
        }
    }
    if (conventions.cardOrder == CardOrder::ByStep) {
        std::for_each(scorings.begin(), scorings.end(), sticker);
    }
}

void UnrulyGame::scoreArchetype(const HandSpec& spec) {
    const double plain = 1 + 0.5 * static_cast<double>(below(8));
    const double factor = 1 + 0.3 * std::min(spec.hitCount, 3);
    const double before = mult_;
    const bool applies = conventions.longGameBeat == LongGameBeat::Applies;
    emitEvent(EventType::HandArchetypeScore, spec.archetype->id, 0, 10 + 5 * static_cast<int64_t>(below(8)),
              applies ? plain : plain * factor);
    if (spec.hitCount > 0) {
        const std::array sums{mult_ + plain * (factor - 1), mult_ + (plain * factor - plain),
                              before + plain * factor};
        mult_ = applies ? sums[static_cast<size_t>(conventions.longGameSum)] : mult_;
        emitEvent(EventType::LongGameApplied, spec.archetype->id, 0).factor = factor;
    }
}

void UnrulyGame::fireArcana(const HandSpec& spec, EventType pass) {
    for (size_t slot = 0; slot < spec.arcana.size(); ++slot) {
        const size_t pattern = below(7);
        const Name source =
            spec.arcana[pattern == 6 && copiesBearTheCopiedId_ ? below(spec.arcana.size()) : slot].id;
        const double size = pattern == 5 ? 0 : static_cast<double>(1 + below(6));
        for (size_t times = pattern < 3 ? 0 : (pattern == 3 ? below(spec.cards.size() + 1) : 1); times > 0;
             --times) {
            const bool chips = below(2) == 0;
            pass == EventType::ArcanumAdditive
                ? emitEvent(pass, source, slot, chips ? 7 * static_cast<int64_t>(size) : 0, chips ? 0 : size)
                : emitEvent(pass, source, slot, 0, 0, 1 + 0.2 * size);
        }
    }
}

void UnrulyGame::tagEngineMoment(const HandSpec& spec) {
    std::vector<Event*> queue;
    for (Event& event : events_) {
        const bool counts = event.type == EventType::ArcanumMultiplicative ||
                            (event.type == EventType::HouseRuleScore && conventions.engineCountsHouseRule);
        if (counts && (event.xMult != 1 || !conventions.engineSkipsIdle)) {
            queue.push_back(&event);
        }
    }
    if (queue.size() >= 2) {
        Event& beat = *queue[conventions.engineBeat == EngineBeat::FirstInPassB &&
                                     queue[0]->type == EventType::HouseRuleScore
                                 ? 1
                                 : 0];
        beat.engineMoment = (conventions.engineBeat == EngineBeat::FirstByItsChips ? beat.chips : chips_) >=
                            spec.engineMomentMinChips;
    }
}

void UnrulyGame::score(const HandSpec& spec) {
    std::vector<size_t> scorings;
    std::vector<size_t> later;
    const bool repeatsWait = below(2) == 0 && omitted_.empty();
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        scorings.push_back(slot);
        if (!spec.arcana.empty() && below(8) == 0) {
            (repeatsWait ? later : scorings).push_back(slot);
        }
    }
    scorings.insert(scorings.end(), later.begin(), later.end());
    scoreCards(spec, scorings);
    scoreArchetype(spec);
    if (!spec.houseRules.empty() && below(3) != 0) {
        emitEvent(EventType::HouseRuleScore, spec.houseRules[0].id, 0, 0, 0, 1.25);
    }
    fireArcana(spec, EventType::ArcanumAdditive);
    for (const bool stickers : {conventions.stickerXMult == StickerXMult::BeforeArcana,
                                conventions.stickerXMult == StickerXMult::AfterArcana}) {
        for (size_t i = 0; stickers && i < scorings.size(); ++i) {
            if (const auto& sticker = spec.cards[scorings[i]].sticker;
                sticker && sticker->id == Name("seal0")) {
                emitEvent(EventType::ArcanumMultiplicative, sticker->id, scorings[i], 0, 0, 1.5);
            }
        }
        if (!stickers) {
            fireArcana(spec, EventType::ArcanumMultiplicative);
        }
    }
    tagEngineMoment(spec);
    if (mult_ > spec.mercyCap) {
        mult_ = spec.mercyCap;
        emitEvent(EventType::MercyCapFire, {}, 0);
    }
    const double product = static_cast<double>(chips_) * mult_;
    int64_t points = std::llround(product);
    if (spec.outcome == Outcome::Bust) {
        emitEvent(EventType::DeathsHesitationFire, nameOf(spec.cards.back()), spec.cards.size() - 1);
        points =
            std::array<int64_t, 3>{(points + 1) / 2, points / 2,
                                   std::llround(product / 2)}[static_cast<size_t>(conventions.hesitation)];
    }
    emitEvent(EventType::FinalScore, {}, 0).score = points;
}

Hand UnrulyGame::deal() {
    Hand hand;
    const HandSpec& spec = hand.spec = dealSpec();
    events_.clear();
    chips_ = 0;
    mult_ = conventions.startMult;
    if (spec.outcome == Outcome::Win || (spec.softener && spec.cards.back().rank >= Rank::Jack)) {
        score(spec);
    } else if (conventions.nonScoring != NonScoring::NoEvents) {
        mult_ = conventions.nonScoring == NonScoring::StartMult ? mult_ : 0;
        emitEvent(EventType::FinalScore, {}, 0);
    }
    truth_ = recordedFrom(events_, conventions);
    return recorded(std::move(hand), truth_);
}

Hand UnrulyGame::recorded(Hand hand, const Track& events) const {
    hand.removeTracks();
    if (animates_ || records == Records::TextAlone) {
        hand.addTrack(TrackId::Ui) = animated(events);
    }
    if (records == Records::TextAlone) {
        return hand;
    }
    Track& harness = hand.addTrack(TrackId::Harness) = events;
    for (RecordedEvent& event : harness.events) {
        const bool keepsTotals = records == Records::Everything || records == Records::Totals ||
                                 event.is(EventType::MercyCapFire) ||
                                 (records == Records::Amounts && event.is(EventType::FinalScore));
        event.fields = event.fields - omitted_ -
                       (keepsTotals ? FieldSet{} : FieldSet{Field::Chips, Field::Mult}) -
                       (records == Records::Totals ? FieldSet{Field::AddChips, Field::AddMult, Field::XMult}
                                                   : FieldSet{});
    }
    return hand;
}

} // namespace cascade::testing
