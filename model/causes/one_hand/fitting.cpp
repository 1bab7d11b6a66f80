#include "model/causes/one_hand/fitting.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/one_hand/trial.h"

#include <cmath>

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
        case EventType::StickerScore:
        case EventType::ArcanumAdditive: fitAdded(addedMult()); break;
        case EventType::HandArchetypeScore: fitArchetype(); break;
        case EventType::LongGameApplied: fitLongGameBeat(); break;
        case EventType::HouseRuleScore:
        case EventType::ArcanumMultiplicative: fitAmount(Part::XMult, times()); break;
        case EventType::MercyCapFire: fitCap(); break;
        case EventType::DeathsHesitationFire:
        case EventType::FinalScore: break;
        }
        fitUnheld();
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
            faults_.push_back(shared(std::move(fault)));
        }
    }

    /// The firing that should have been this event; null if there is none.
    const Contribution* dueFiring() const {
        const Contribution* found = nullptr;
        for (const auto& queue : evidence_.contributions) {
            for (const Contribution& firing : queue) {
                const bool better = found == nullptr || firing.slot == recorded_.values.slot;
                found = firing.type == type_ && firing.source == source_ && better ? &firing : found;
            }
        }
        return found;
    }

    void fitPips() {
        const auto card = parseCard(source_.text());
        if (!card || !std::isfinite(addedChips())) {
            return;
        }
        const int64_t pips = clampToInt(addedChips());
        const bool differs = pips != hardPips(card->rank);
        const auto suit = static_cast<int>(card->suit);
        add(wrongPips(card->rank, pips), suit, differs);
        add(wrongFacePips(pips), suit, differs && faceRanks.has(card->rank));
        add(suitPipsOffBy(card->suit, wrappingAdd(pips, -hardPips(card->rank))), static_cast<int>(card->rank),
            differs);
    }

    void fitAdded(double mult) {
        fitAmount(Part::Chips, addedChips());
        fitAmount(Part::Mult, mult);
        const Contribution* due = dueFiring();
        const auto multFound = roundNumbersNear(mult);
        if (due != nullptr && std::isfinite(addedChips()) && !multFound.empty()) {
            const Amounts both{clampToInt(addedChips()), multFound.back()};
            add(wrongAmounts(seatOf(*due)->place, source_, both), circumstanceOf(*due),
                both.chips != due->amounts.chips && both.mult != due->amounts.mult);
        }
    }

    void fitAmount(Part part, double estimate) {
        const Contribution* due = dueFiring();
        if (due == nullptr) {
            return;
        }
        const Place place = seatOf(*due)->place;
        const double from = amountOf(due->amounts, part);
        std::vector<double> values = roundNumbersNear(estimate);
        if (part == Part::XMult && recorded_.has(Field::XMult) &&
            (values.empty() || values.back() != estimate)) {
            values.push_back(estimate);
        }
        for (const double to : values) {
            add(wrongAmount(place, source_, part, from, to), circumstanceOf(*due), to != from);
        }
        // An offset says more than a number only of an effect whose amount varies.
        const Effect* effect = effectAt(spec_, place, static_cast<size_t>(due->slot));
        const auto offsets = roundNumbersNear(estimate - from);
        if (effect != nullptr && (effect->onTrust || effect->rule != nullptr) && !offsets.empty()) {
            add(amountOffBy(place, source_, part, offsets.back()), circumstanceOf(*due), offsets.back() != 0);
        }
    }

    std::optional<int> circumstanceOf(const Contribution& firing) const {
        // Hands seldom have a second house rule, so its slot tells nothing.
        if (firing.type == EventType::HouseRuleScore) {
            return std::nullopt;
        }
        return firing.type == EventType::HandArchetypeScore ? spec_.hitCount : firing.slot;
    }

    double archetypeMult() const {
        const auto& archetype = evidence_.contributions[Queue::Archetype];
        return archetype.empty() ? std::nan("") : archetype.front().amounts.mult;
    }

    void fitArchetype() {
        const bool scaled = evidence_.conventions.longGameBeat == LongGameBeat::Trace;
        fitAdded(addedMult() / (scaled ? longGameFactor(spec_.hitCount) : 1));
        if (scaled) {
            fitFactor(addedMult() / archetypeMult());
        }
    }

    void fitLongGameBeat() {
        fitFactor(recorded_.has(Field::Factor) ? recorded_.values.factor : 1 + addedMult() / archetypeMult());
    }

    void fitFactor(double factor) {
        const StepConstants right;
        for (const double step :
             roundNumbersNear((factor - 1) / std::min(spec_.hitCount, right.longGameClamp))) {
            add(wrongLongGameStep(step), spec_.hitCount, step != right.longGameStep);
        }
        if (const double hits = std::round((factor - 1) / right.longGameStep);
            hits >= 1 && hits <= spec_.hitCount) {
            add(wrongLongGameClamp(static_cast<int32_t>(hits)), {}, hits != right.longGameClamp);
        }
    }

    void fitCap() {
        for (const double cap : roundNumbersNear(total(Field::Mult))) {
            add(wrongCap(spec_.mercyCap, cap), {}, cap != spec_.mercyCap);
        }
    }

    void fitUnheld() {
        const bool multiplies = type_ == EventType::ArcanumMultiplicative;
        const auto numbers = roundNumbersNear(multiplies ? times() : addedMult(), 9);
        if ((!multiplies && type_ != EventType::ArcanumAdditive) || dueFiring() != nullptr ||
            numbers.empty()) {
            return;
        }
        const Amounts amounts =
            multiplies ? Amounts{.xMult = numbers.back()}
                       : Amounts{std::isfinite(addedChips()) ? clampToInt(addedChips()) : 0, numbers.back()};
        const auto slot =
            recorded_.has(Field::Slot) ? recorded_.values.slot : static_cast<int32_t>(spec_.arcana.size());
        add(firesUnheld(source_, slot, amounts), {}, !source_.empty());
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
        if (threshold == anyChips || threshold == noEngineMoment) {
            return {};
        }
        return {shared(wrongThreshold(threshold, chips >= threshold ? wrappingAdd(chips, 1) : chips))};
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
    const auto fit = [&](Place place, Name id, Part part, double from) {
        // Below the cap the score is linear in any one amount.
        const Fault neutral = wrongAmount(place, id, part, from, 0);
        const double slope = (right - scoreUnder(&neutral)) / from;
        const double estimate = from + (static_cast<double>(*target) - right) / slope;
        for (const double to :
             roundNumbersNear(estimate, part == Part::Chips ? 0 : (part == Part::Mult ? 1 : 2))) {
            if (const Fault guess = wrongAmount(place, id, part, from, to);
                to * from > 0 && trial.run(evidence, &guess).whole()) {
                return faults.push_back(shared(guess));
            }
        }
    };
    for (const auto& queue : evidence.contributions) {
        for (const Contribution& firing : queue) {
            for (const Part part : allParts) {
                if (const auto seat = seatOf(firing);
                    target && seat && amountOf(firing.amounts, part) != amountOf({}, part)) {
                    fit(seat->place, firing.source, part, amountOf(firing.amounts, part));
                }
            }
        }
    }
    return faults;
}

} // namespace cascade
