#include "model/compare/event_words.h"
#include "model/features/runs/change_words.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Which card it is varies from hand to hand, so a card goes unnamed.
std::string generalStep(const RecordedEvent& event) {
    return event.is(EventType::PipScore) ? "a card's pips" : stepOf(event);
}

std::string_view stepKind(const RecordedEvent& event) {
    return event.knownType() ? kindOf(event.values.type).shortName : typeName(event);
}

std::string generalActor(const RecordedEvent& event) {
    const auto card = event.is(EventType::PipScore) ? parseCard(event.values.source.text()) : std::nullopt;
    return card ? fmt::format("the {}", spokenName(card->rank)) : actorOf(event);
}

const RecordedEvent* findEvent(const Track& track, EventType type, Field field) {
    const RecordedEvent* event = track.first(type);
    return event != nullptr && event->has(field) ? event : nullptr;
}

/// What the archetype's recorded mult was scaled by.
double longGameScale(const HandVersion& version) {
    const RecordedEvent* beat = findEvent(version.track, EventType::LongGameApplied, Field::Factor);
    const bool scaled = beat != nullptr && version.rules.conventions.longGameBeat == LongGameBeat::Trace;
    return scaled && beat->values.factor != 0 ? beat->values.factor : 1;
}

/// Gives each divergence its words, or none if it only follows from another.
class ChangeNamer {
public:
    ChangeNamer(const HandVersion& a, const HandVersion& b) : a_(a), b_(b) {}

    /// Only the `first` divergence is by itself as large as it looks.
    std::string name(const Divergence& found, bool first) {
        const RecordedEvent& due = eventAt(a_.track, found.index);
        const RecordedEvent& seen = eventAt(b_.track, found.position);
        const RecordedEvent& event = found.kind == DivergenceKind::Extra ? seen : due;
        if (event.is(EventType::MercyCapFire) && found.kind != DivergenceKind::Order &&
            (found.structural() || found.field == Field::Mult)) {
            if (const auto words = nameCap()) {
                return *words;
            }
        }
        if (found.echo && found.field != Field::Factor) {
            return {};
        }
        if (std::string words = nameEditedRule(event); !words.empty() && found.field != Field::EngineMoment) {
            afterEditedRule_ = true;
            return words;
        }
        // Where an edited rule adds and drops events, the totals that it leaves behind are no news.
        if (afterEditedRule_ && FieldSet{Field::Chips, Field::Mult, Field::Score}.has(found.field)) {
            return {};
        }
        switch (found.kind) {
        case DivergenceKind::Missing: return generalStep(due) + ": fires no more";
        case DivergenceKind::Extra: return generalStep(seen) + ": now fires";
        case DivergenceKind::Order:
            return fmt::format("the order: {} now before {}", stepKind(seen), stepKind(due));
        default: return nameValue(found, due, first);
        }
    }

private:
    static const RecordedEvent& eventAt(const Track& track, int position) {
        static const RecordedEvent bareScore{.fields = {Field::Type}};
        const auto at = static_cast<size_t>(position);
        return at < track.events.size() ? track.events[at] : bareScore;
    }

    /// A rule that is more than its numbers changes each hand differently, and is still one change.
    std::string nameEditedRule(const RecordedEvent& event) const {
        const Event& values = event.values;
        const auto seat = seatOf({values.type, values.fromSticker});
        std::vector<std::pair<Place, Name>> suspects{{seat.value_or(Seat()).place, values.source},
                                                     {Place::Arcanum, values.via}};
        // Of a card's two scorings, either may be the one that is found missing.
        for (const Effect& held : b_.spec.arcana) {
            if (!seat && held.rule != nullptr && held.rule->retriggers()) {
                suspects.emplace_back(Place::Arcanum, held.id);
            }
        }
        for (const auto& [place, id] : suspects) {
            const bool coded = a_.rules.coded.contains({place, id}) || b_.rules.coded.contains({place, id});
            const auto before = coded ? ruleOf(a_.rules, place, id) : std::nullopt;
            const auto after = coded ? ruleOf(b_.rules, place, id) : std::nullopt;
            if (before && after && before != after) {
                return fmt::format("the {}: {}", id.text(), differenceOf(*before, *after));
            }
        }
        return {};
    }

    /// Another mult may reach the same cap or stay under it; only the tracks' own numbers show that
    /// the cap itself moved. None if they do not record enough.
    std::optional<std::string> nameCap() const {
        const RecordedEvent* capA = findEvent(a_.track, EventType::MercyCapFire, Field::Mult);
        const RecordedEvent* capB = findEvent(b_.track, EventType::MercyCapFire, Field::Mult);
        if (capA != nullptr && capB != nullptr) {
            return capA->values.mult != capB->values.mult
                       ? std::optional(capChange(capA->values.mult, capB->values.mult))
                       : std::nullopt;
        }
        const RecordedEvent* cap = capA != nullptr ? capA : capB;
        const RecordedEvent* uncapped =
            findEvent(capA != nullptr ? b_.track : a_.track, EventType::FinalScore, Field::Mult);
        if (cap == nullptr || uncapped == nullptr) {
            return std::nullopt;
        }
        if (uncapped->values.mult <= cap->values.mult) {
            return "";
        }
        const double capOfA = capA != nullptr ? capA->values.mult : a_.spec.mercyCap;
        const double capOfB = capB != nullptr ? capB->values.mult : b_.spec.mercyCap;
        return capOfA != capOfB ? capChange(capOfA, capOfB)
                                : "the mercy cap: now fires at " + readable(cap->values.mult);
    }

    std::string nameValue(const Divergence& found, const RecordedEvent& event, bool first) const {
        const auto [before, after] = readablePair(found.expected, found.actual);
        const std::string actor = generalActor(event);
        switch (found.field) {
        case Field::AddChips: return amountChange(actor, Part::Chips, found.expected, found.actual);
        case Field::XMult: return amountChange(actor, Part::XMult, found.expected, found.actual);
        case Field::AddMult: return nameAddedMult(found, event);
        case Field::EngineMoment:
            return found.actual == FieldValue(true) ? "the engine moment: now tagged"
                                                    : "the engine moment: tagged no more";
        case Field::Chips:
        case Field::Mult:
            return fmt::format("{} after {}: {}", nameOf(found.field), generalStep(event),
                               first ? "off by " + withSign(readable(difference(found)))
                                     : "not what the steps explain");
        case Field::Score: return nameScore(found, first);
        default: return fmt::format("{}: {} {} against {}", actor, nameOf(found.field), before, after);
        }
    }

    std::string nameAddedMult(const Divergence& found, const RecordedEvent& event) const {
        double before = std::get<double>(found.expected);
        double after = std::get<double>(found.actual);
        if (event.is(EventType::HandArchetypeScore)) {
            before /= longGameScale(a_);
            after /= longGameScale(b_);
            if (longGameScale(a_) != longGameScale(b_) && doublesAgree(before, after, false)) {
                return a_.rules.conventions.longGameBeat == b_.rules.conventions.longGameBeat
                           ? ""
                           : "the Long Game: applied on another beat";
            }
        }
        return amountChange(actorOf(event), Part::Mult, before, after);
    }

    std::string nameScore(const Divergence& found, bool first) const {
        const double change = difference(found);
        const std::string_view direction = change < 0 ? "lower" : "higher";
        if (!a_.track.hasEvents || !b_.track.hasEvents) {
            return fmt::format("the score: {}, with no events to say why", direction);
        }
        if (!first) {
            return "the final score: not what its events explain";
        }
        return fmt::format("the final score: {} {} than its events explain", readable(std::abs(change)),
                           direction);
    }

    static double difference(const Divergence& found) {
        const auto number = [](const FieldValue& value) {
            const auto* integer = std::get_if<int64_t>(&value);
            return integer != nullptr ? static_cast<double>(*integer) : std::get<double>(value);
        };
        return number(found.actual) - number(found.expected);
    }

    const HandVersion& a_;
    const HandVersion& b_;
    bool afterEditedRule_ = false;
};

} // namespace

std::string amountChange(const std::string& actor, Part part, const FieldValue& a, const FieldValue& b) {
    const auto [before, after] = readablePair(a, b);
    return part == Part::XMult
               ? fmt::format("{}: ×{} against ×{}", actor, before, after)
               : fmt::format("{}: {} {} against {}", actor, withSign(before), nameOf(part), withSign(after));
}

std::string capChange(double a, double b) {
    const auto [before, after] = readablePair(a, b);
    return fmt::format("the mercy cap: {} against {}", a == noMercyCap ? "none" : before,
                       b == noMercyCap ? "none" : after);
}

std::vector<std::string> resultChanges(const HandVersion& a, const HandVersion& b,
                                       const Comparison& comparison) {
    ChangeNamer namer(a, b);
    std::vector<std::string> changes;
    for (const Divergence& found : comparison.divergences) {
        if (std::string words = namer.name(found, &found == comparison.divergences.data());
            !words.empty() && !contains(changes, words)) {
            changes.push_back(std::move(words));
        }
    }
    if (changes.empty() && !comparison.agrees()) {
        const Divergence& first = comparison.divergences.front();
        changes.push_back(first.structural() ? "the steps: other ones fire"
                                             : fmt::format("{}: another value", nameOf(first.field)));
    }
    return changes;
}

} // namespace cascade
