#include "model/diagnose/fitting.h"

#include "model/diagnose/fault_families.h"
#include "model/scoring/dart_math.h"

#include <algorithm>

namespace cascade {
namespace {

/// The numbers near `estimate` that a designer might have typed, roundest first.
std::vector<double> roundNumbersNear(double estimate, int mostDecimals = 4) {
    std::vector<double> numbers;
    for (int decimals = 0; decimals <= mostDecimals && std::isfinite(estimate); ++decimals) {
        const double scale = std::pow(10.0, decimals);
        const double rounded = std::round(estimate * scale) / scale + 0.0;
        if (std::isfinite(rounded) && (numbers.empty() || numbers.back() != rounded)) {
            numbers.push_back(rounded);
        }
    }
    return numbers;
}

class Fitter {
public:
    Fitter(const Evidence& evidence, const Events& events, size_t position)
        : evidence_(evidence), spec_(evidence.spec), position_(position),
          recorded_(evidence.track().events[position]),
          before_(position > 0 ? events[position - 1]
                               : Event{.mult = static_cast<double>(evidence.conventions.startMult)}),
          due_(position < events.size() ? events[position] : Event{}),
          type_(recorded_.knownType() ? recorded_.values.type : due_.type),
          source_(recorded_.has(Field::Source) ? recorded_.values.source : due_.source) {}

    Faults run() {
        switch (type_) {
        case EventType::PipScore: fitPips(); break;
        case EventType::StickerScore: fitAdded(Place::Sticker); break;
        case EventType::ArcanumAdditive: fitAdded(Place::Arcanum); break;
        case EventType::HandArchetypeScore: fitArchetype(); break;
        case EventType::LongGameApplied: fitLongGameBeat(); break;
        case EventType::HouseRuleScore: fitAmount(Place::HouseRule, Part::XMult, times()); break;
        case EventType::ArcanumMultiplicative:
            fitAmount(Place::Arcanum, Part::XMult, times());
            fitAmount(Place::Sticker, Part::XMult, times());
            break;
        case EventType::MercyCapFire:
            for (const double cap : roundNumbersNear(total(Field::Mult))) {
                add(wrongCap(spec_.mercyCap, cap), {}, cap != spec_.mercyCap);
            }
            break;
        case EventType::DeathsHesitationFire:
        case EventType::FinalScore: break;
        }
        return std::move(faults_);
    }

private:
    /// These are NaN where the recording does not tell, which fits nothing.
    double total(Field field) const { return evidence_.total(position_, field).value_or(std::nan("")); }
    double addedChips() const {
        return recorded_.has(Field::AddChips) ? static_cast<double>(recorded_.values.addChips)
                                              : total(Field::Chips) - static_cast<double>(before_.chips);
    }
    double addedMult() const {
        return recorded_.has(Field::AddMult) ? recorded_.values.addMult : total(Field::Mult) - before_.mult;
    }
    double times() const {
        return recorded_.has(Field::XMult) ? recorded_.values.xMult : total(Field::Mult) / before_.mult;
    }

    void add(Fault fault, std::optional<int> circumstance, bool differs) {
        if (differs) {
            fault.circumstance = circumstance;
            faults_.push_back(std::make_shared<const Fault>(std::move(fault)));
        }
    }

    void fitPips() {
        const auto card = parseCard(source_.text());
        if (!card || !std::isfinite(addedChips())) {
            return;
        }
        const int64_t pips = clampToInt(addedChips());
        const bool differs = pips != hardPips(card->rank);
        add(wrongPips({card->rank}, pips), static_cast<int>(card->suit), differs);
        add(wrongPips(faceRanks, pips), static_cast<int>(card->suit), differs && faceRanks.has(card->rank));
    }

    void fitAdded(Place place) {
        fitAmount(place, Part::Chips, addedChips());
        fitAmount(place, Part::Mult, addedMult());
    }

    void fitAmount(Place place, Part part, double estimate) {
        const Effect* named = nullptr;
        forEachEffect(spec_, [&](Place where, size_t slot, const Effect& effect) {
            const bool inItsSlot = static_cast<int32_t>(slot) == recorded_.values.slot;
            named =
                where == place && effect.id == source_ && (named == nullptr || inItsSlot) ? &effect : named;
        });
        if (named == nullptr) {
            return;
        }
        const double from = amountOf(named->amounts, part);
        std::vector<double> values = roundNumbersNear(estimate);
        if (part == Part::XMult && recorded_.has(Field::XMult) &&
            (values.empty() || values.back() != estimate)) {
            values.push_back(estimate);
        }
        for (const double to : values) {
            add(wrongAmount(place, source_, part, from, to), circumstanceOf(place), to != from);
        }
    }

    std::optional<int> circumstanceOf(Place place) const {
        // Hands seldom have a second house rule, so its slot tells nothing.
        return place == Place::HouseRule
                   ? std::nullopt
                   : std::optional(place == Place::Archetype ? spec_.hitCount : due_.slot);
    }

    void fitArchetype() {
        const bool scaled = evidence_.conventions.longGameBeat == LongGameBeat::Trace;
        fitAmount(Place::Archetype, Part::Chips, addedChips());
        fitAmount(Place::Archetype, Part::Mult, addedMult() / (scaled ? longGameFactor(spec_.hitCount) : 1));
        if (scaled && spec_.archetype) {
            fitFactor(addedMult() / spec_.archetype->amounts.mult);
        }
    }

    void fitLongGameBeat() {
        if (recorded_.has(Field::Factor)) {
            fitFactor(recorded_.values.factor);
        } else if (spec_.archetype) {
            fitFactor(1 + addedMult() / spec_.archetype->amounts.mult);
        }
    }

    void fitFactor(double factor) {
        const Variation rules;
        for (const double step :
             roundNumbersNear((factor - 1) / std::min(spec_.hitCount, rules.longGameClamp))) {
            add(wrongLongGameStep(step), spec_.hitCount, step != rules.longGameStep);
        }
        if (const double hits = std::round((factor - 1) / rules.longGameStep);
            hits >= 1 && hits <= spec_.hitCount) {
            add(wrongLongGameClamp(static_cast<int32_t>(hits)), {}, hits != rules.longGameClamp);
        }
    }

    const Evidence& evidence_;
    const HandSpec& spec_;
    size_t position_;
    const RecordedEvent& recorded_;
    Event before_;
    Event due_;
    EventType type_;
    Name source_;
    Faults faults_;
};

} // namespace

Faults fitAtFirstDifference(const Evidence& evidence, const Events& events, const Match& match) {
    if (match.values && !events.empty()) {
        const int64_t chips = events.back().chips;
        const int64_t threshold = evidence.spec.engineMomentMinChips;
        return {std::make_shared<const Fault>(
            wrongThreshold(threshold, chips >= threshold ? wrappingAdd(chips, 1) : chips))};
    }
    return match.position < evidence.track().events.size() ? Fitter(evidence, events, match.position).run()
                                                           : Faults();
}

Faults fitToScore(const Evidence& evidence) {
    const auto target = scoreOf(evidence.track());
    Faults faults;
    Trial trial;
    const auto scoreUnder = [&](const Fault* fault) {
        trial.run(evidence, fault);
        return static_cast<double>(finalScore(trial.events()));
    };
    const double right = scoreUnder(nullptr);
    forEachEffect(evidence.spec, [&](Place place, size_t, const Effect& effect) {
        for (const Part part : allParts) {
            const double from = amountOf(effect.amounts, part);
            if (!target || from == amountOf({}, part)) {
                continue;
            }
            // Below the cap the score is linear in any one amount.
            const Fault neutral = wrongAmount(place, effect.id, part, from, 0);
            const double slope = (right - scoreUnder(&neutral)) / from;
            const double estimate = from + (static_cast<double>(*target) - right) / slope;
            for (const double to :
                 roundNumbersNear(estimate, part == Part::Chips ? 0 : (part == Part::Mult ? 1 : 2))) {
                if (const Fault guess = wrongAmount(place, effect.id, part, from, to);
                    to * from > 0 && trial.run(evidence, &guess).whole()) {
                    faults.push_back(std::make_shared<const Fault>(guess));
                    break;
                }
            }
        }
    });
    return faults;
}

} // namespace cascade
