#include "model/features/explain/reasons.h"

#include "model/compare/event_words.h"
#include "model/features/explain/origins.h"
#include "model/rules/modifier_words.h"
#include "model/scoring/dart_math.h"
#include "model/scoring/tally.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string plus(const std::string& amount) {
    return amount.starts_with('-') ? "- " + amount.substr(1) : "+ " + amount;
}

/// In full where the short form would seem to round to another score.
std::string unrounded(double value, Rounding rounding) {
    const double shortened = std::round(value * 1e4) / 1e4;
    const bool misleads = std::abs(value) >= 1e6 || toInt(shortened, rounding) != toInt(value, rounding);
    return misleads ? fmt::format("{}", value) : readable(value);
}

void addRunningSums(Reason& reason, const Event& before, const Event& event) {
    if (event.addChips != 0) {
        reason.arithmetic.push_back(fmt::format("chips {} {} = {}", grouped(before.chips),
                                                plus(grouped(event.addChips)), grouped(event.chips)));
    }
    if (event.addMult != 0) {
        reason.arithmetic.push_back(fmt::format("mult {} {} = {}", readable(before.mult),
                                                plus(readable(event.addMult)), readable(event.mult)));
    }
    if (ownFields(event.type).has(Field::XMult)) {
        reason.arithmetic.push_back(fmt::format("mult {} × {} = {}", readable(before.mult),
                                                readable(event.xMult), readable(event.mult)));
    }
}

std::string additions(const Event& event) {
    if (event.addChips == 0) {
        return event.addMult == 0 ? "nothing" : "its mult";
    }
    return event.addMult == 0 ? "its chips" : "its chips and mult";
}

/// Before the Long Game.
double plainArchetypeMult(const ScoredHand& hand) {
    const auto& firings = hand.evaluation.contributions[Queue::Archetype];
    return firings.empty() ? 0 : firings.back().amounts.mult;
}

Reason pipReason(const Card& card) {
    const char* how = card.rank == Rank::Ace ? "; an Ace is always 1"
                                             : (faceRanks.has(card.rank) ? "; a face card is 10" : "");
    return {fmt::format("The {} adds its hard pips to chips{}.", spokenName(card), how)};
}

Reason stickerReason(const ScoredHand& hand, const Card& card, const Event& event) {
    const auto factor = std::ranges::find_if(
        hand.events, [&](const Event& other) { return other.fromSticker && other.slot == event.slot; });
    return {fmt::format(
        "The {} sticker on the {} adds {}{}.", event.source.text(), spokenName(card), additions(event),
        factor != hand.events.end() ? fmt::format("; its ×{} waits for pass B", readable(factor->xMult))
                                    : "")};
}

Reason archetypeReason(const ScoredHand& hand, const Event& event) {
    const std::string who = fmt::format("The {} archetype adds its chips and its mult", event.source.text());
    const int32_t hits = hand.spec.hitCount;
    if (hits < 1 || hand.conventions.longGameBeat == LongGameBeat::Applies) {
        return {who + (hits < 1 ? "." : "; the Long Game's part follows.")};
    }
    return {who + ", and the Long Game scales that mult.",
            {fmt::format("{} × {}, the Long Game factor for {}, = {}", readable(plainArchetypeMult(hand)),
                         readable(longGameFactor(hand.spec)), counted(static_cast<uint64_t>(hits), "hit"),
                         readable(event.addMult))}};
}

Reason longGameReason(const ScoredHand& hand, const Event& event) {
    const bool applies = hand.conventions.longGameBeat == LongGameBeat::Applies;
    Reason reason{fmt::format("The Long Game scales the archetype's mult, and nothing else, by 0.3 a hit for "
                              "up to three hits. {}",
                              applies ? "This beat adds the increase."
                                      : "The archetype has already added it, so this beat changes no total."),
                  {fmt::format("1 + 0.3 × min({}, 3) = {}", hand.spec.hitCount, readable(event.factor))}};
    if (applies) {
        reason.arithmetic.push_back(fmt::format("{} × ({} - 1) = {}", readable(plainArchetypeMult(hand)),
                                                readable(event.factor), readable(event.addMult)));
    }
    return reason;
}

Reason passBReason(const ScoredHand& hand, const Event& event) {
    if (!event.fromSticker) {
        return {fmt::format("Pass B, in tray order: the {} multiplies mult.", event.source.text())};
    }
    return {fmt::format("Pass B, {} the charms: the {} sticker on the {} multiplies mult.",
                        hand.conventions.stickerXMult == StickerXMult::AfterArcana ? "after" : "before",
                        event.source.text(), spokenName(hand.spec.cards[static_cast<size_t>(event.slot)]))};
}

Reason finalReason(const ScoredHand& hand, const Event& event) {
    if (!hand.scores()) {
        return {fmt::format("A {} scores nothing.", nameOf(hand.spec.outcome))};
    }
    const Rounding rounding = hand.conventions.rounding;
    const char* rounded = rounding == Rounding::Nearest ? "rounded" : "rounded down";
    const double product = static_cast<double>(event.chips) * event.mult;
    const std::string times =
        fmt::format("{} × {} = {}", grouped(event.chips), readable(event.mult), unrounded(product, rounding));
    const int64_t full = toInt(product, rounding);
    const std::string whole =
        fmt::format("{}, {} to {}", times, std::abs(product) >= 0x1p63 ? "clamped" : rounded, grouped(full));
    if (!hand.halved()) {
        return {fmt::format("The score is chips × mult, {}.", rounded), {whole}};
    }
    if (hand.conventions.hesitation == Hesitation::HalveThenRound) {
        return {fmt::format("The score is chips × mult, halved by Death's Hesitation and then {}.", rounded),
                {times, fmt::format("half of that is {}, {} to {}", unrounded(product / 2, rounding), rounded,
                                    grouped(event.score))}};
    }
    const char* odd = hand.conventions.hesitation == Hesitation::RoundThenHalveUp
                          ? ", with the half rounded away from zero"
                          : ", with the half dropped";
    return {
        fmt::format("The score is chips × mult, {} and then halved by Death's Hesitation.", rounded),
        {whole, fmt::format("{} / 2 = {}{}", grouped(full), grouped(event.score), full % 2 != 0 ? odd : "")}};
}

/// None unless an effect has bent the number that this event is about.
std::optional<Reason> bentReason(const ScoredHand& hand, size_t index) {
    const Event& event = hand.events[index];
    if (const RuledPips ruled = event.type == EventType::PipScore
                                    ? ruledPips(hand.spec, static_cast<size_t>(event.slot), hand.play)
                                    : RuledPips();
        ruled.by != nullptr) {
        return Reason{fmt::format(
            "{} adds other pips to chips. By the {}: {}.", capitalised(stepOf(hand.track.events[index])),
            effectAt(hand.spec, ruled.by->by)->id.text(), modifierWords(*ruled.by->how))};
    }
    for (const auto& [seen, effect] : hand.evaluation.bends) {
        const std::array about{event.type == EventType::PipScore && event.slot == seen.slot,
                               event.type == EventType::LongGameApplied,
                               event.type == EventType::DeathsHesitationFire ||
                                   event.type == EventType::FinalScore,
                               event.type == EventType::MercyCapFire};
        if (about[static_cast<size_t>(seen.number)]) {
            return Reason{fmt::format("{} is taken on trust here, since the {} changes {}.",
                                      capitalised(stepOf(hand.track.events[index])), effect.text(),
                                      nameOf(seen.number))};
        }
    }
    return std::nullopt;
}

Reason ruleOf(const ScoredHand& hand, size_t index) {
    const Event& event = hand.events[index];
    if (const auto bent = bentReason(hand, index)) {
        return *bent;
    }
    const auto card = [&]() -> const Card& { return hand.spec.cards[static_cast<size_t>(event.slot)]; };
    switch (event.type) {
    case EventType::PipScore: return pipReason(card());
    case EventType::StickerScore: return stickerReason(hand, card(), event);
    case EventType::HandArchetypeScore: return archetypeReason(hand, event);
    case EventType::LongGameApplied: return longGameReason(hand, event);
    case EventType::HouseRuleScore:
        return {fmt::format("The {} house rule multiplies mult, before any charm.", event.source.text())};
    case EventType::ArcanumAdditive:
        return {fmt::format("Pass A, in tray order: the {} adds {}.", event.source.text(), additions(event))};
    case EventType::ArcanumMultiplicative: return passBReason(hand, event);
    case EventType::MercyCapFire: {
        const auto [mult, cap] = readablePair(hand.before(index).mult, event.mult);
        return {"Mult is above the mercy cap, which clamps it.",
                {fmt::format("mult min({0}, {1}) = {1}", mult, cap)}};
    }
    case EventType::DeathsHesitationFire:
        return {fmt::format("The bust card is the {}, a face card, and the softener is on: the hand scores "
                            "as a win would, halved.",
                            spokenName(card()))};
    case EventType::FinalScore: break;
    }
    return finalReason(hand, event);
}

/// For an event that the steps do not account for: what happened, and no more.
Reason plainReport(const ScoredHand& hand, size_t index) {
    const RecordedEvent& event = hand.track.events[index];
    const std::string amounts = amountsOf(event);
    Reason reason{capitalised(stepOf(event)) + (amounts.empty() ? "." : ": " + amounts + ".")};
    if (event.has(Field::Chips)) {
        reason.arithmetic.push_back("chips " + grouped(event.values.chips));
    }
    if (event.has(Field::Mult)) {
        reason.arithmetic.push_back("mult " + readable(event.values.mult));
    }
    if (index == hand.sound) {
        reason.rule +=
            hand.evaluation.expected
                ? " From here on the game's resolver is only quoted: the seven steps do not account for it."
                : " From here on the events tell too little to redo their arithmetic.";
    }
    return reason;
}

std::string engineWords(const ScoredHand& hand, const Event& event) {
    const std::string words = " This is the engine moment: it is the first of two or more ×mults";
    if (hand.evaluation.sources.limits.threshold) {
        return words + ". How many chips it needs is not known.";
    }
    const bool byItsChips = hand.conventions.engineBeat == EngineBeat::FirstByItsChips;
    const int64_t chips = byItsChips ? event.chips : hand.events.back().chips;
    const int64_t needed = hand.spec.engineMomentMinChips;
    return chips < needed ? " The game's resolver makes this the engine moment."
                          : fmt::format("{}, and {} chips{} reach the {} needed.", words, grouped(chips),
                                        byItsChips ? "" : " after pass A", grouped(needed));
}

} // namespace

Reason reasonFor(const ScoredHand& hand, const Absences& absences, size_t index) {
    if (index >= hand.sound) {
        return plainReport(hand, index);
    }
    const Event& event = hand.events[index];
    Reason reason = ruleOf(hand, index);
    reason.rule += originOf(hand, absences, index);
    addRunningSums(reason, hand.before(index), event);
    reason.rule += event.engineMoment ? engineWords(hand, event) : "";
    const auto finite = [](const Event& totals) {
        return std::isfinite(static_cast<double>(totals.chips) * totals.mult);
    };
    if (hand.evaluation.error && !finite(event) && finite(hand.before(index))) {
        reason.rule += " Here chips × mult stops being a finite number, so Dart's round() will throw.";
    }
    return reason;
}

std::vector<TotalPart> partsOf(Total total, const Events& events, size_t index) {
    std::vector<TotalPart> found;
    for (size_t i = 0; i <= index && i < events.size(); ++i) {
        const Event& event = events[i];
        if (total == Total::Chips) {
            if (event.addChips != 0) {
                found.push_back({i, signedGrouped(event.addChips)});
            }
        } else if (event.type == EventType::MercyCapFire) {
            found.push_back({i, "capped at " + readable(event.mult)});
        } else if (event.xMult != 1) {
            found.push_back({i, "×" + readable(event.xMult)});
        } else if (event.addMult != 0) {
            found.push_back({i, withSign(readable(event.addMult))});
        }
    }
    return found;
}

} // namespace cascade
