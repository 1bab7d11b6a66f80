#include "model/compare/carried_total.h"
#include "model/compare/track_pair.h"
#include "model/scoring/dart_math.h"

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

/// What an event does to the totals.
struct Change {
    double chips = 0;
    double mult = 0;
    double times = 1;
    bool caps = false;
};

bool multiplies(EventType type) {
    return type == EventType::HouseRuleScore || type == EventType::ArcanumMultiplicative;
}

/// `change`, with the amounts that `event` records in their place.
Change withAmountsOf(const RecordedEvent& event, EventType type, Change change) {
    const FieldSet own = event.fields & ownFields(type);
    change.chips = own.has(Field::AddChips) ? static_cast<double>(event.values.addChips) : change.chips;
    change.mult = own.has(Field::AddMult) ? event.values.addMult : change.mult;
    change.times = own.has(Field::XMult) ? event.values.xMult : change.times;
    change.caps = type == EventType::MercyCapFire;
    return change;
}

Range rangeOf(const Event& event, Field field) {
    const double value = field == Field::Mult
                             ? event.mult
                             : static_cast<double>(field == Field::Chips ? event.chips : event.score);
    return {value, value};
}

/// Walks the subject in its own order, redoing its arithmetic with its own numbers. A wrong total
/// that this arithmetic predicts is an echo; one that it does not is a cause.
class ValueWalk {
public:
    ValueWalk(const TrackPair& pair, const Agreement& agreement)
        : pair_(pair), agreement_(agreement), rounding_(pair.context.animator.shownRounding),
          mult_(pair.context.conventions.startMult), stepFindings_(pair.result.divergences.size()) {}

    void run() {
        for (size_t position = 0; position < pair_.subject.events.size(); ++position) {
            const Alignment::Link link = pair_.link(position);
            halved_ |= pair_.subject.events[position].is(EventType::DeathsHesitationFire);
            if (link.reference == Alignment::none) {
                passExtra(position);
                continue;
            }
            if (link.moved || link.reference != link.standsAt) {
                passGap(link.moved ? 0 : link.reference);
            }
            passLinked(position, static_cast<size_t>(link.reference));
        }
        passGap(static_cast<int>(pair_.reference.events.size()));
        pair_.result.shownNumbersWrong |= lastTextWrong_;
    }

private:
    Event referenceBefore(size_t index) const {
        return index > 0 ? pair_.reference.events[index - 1].values
                         : Event{.mult = static_cast<double>(pair_.context.conventions.startMult)};
    }

    /// From the reference's amounts or, where it records none, from its totals.
    Change referenceChange(size_t index) const {
        const RecordedEvent& event = pair_.reference.events[index];
        const Event before = referenceBefore(index);
        const FieldSet totals =
            index > 0 ? event.fields & pair_.reference.events[index - 1].fields : event.fields;
        const EventType type = event.values.type;
        Change change;
        if (event.is(EventType::FinalScore)) {
            return change;
        }
        if (totals.has(Field::Chips)) {
            change.chips = static_cast<double>(event.values.chips) - static_cast<double>(before.chips);
        }
        if (totals.has(Field::Mult) && multiplies(type)) {
            change.times = before.mult != 0 ? event.values.mult / before.mult : 1;
        } else if (totals.has(Field::Mult)) {
            change.mult = event.values.mult - before.mult;
        }
        return withAmountsOf(event, type, change);
    }

    void apply(const Change& change, bool uncertain) {
        chips_.apply(change.chips, 1, uncertain);
        if (change.caps) {
            mult_.clampTo(pair_.context.spec.mercyCap, uncertain);
        } else {
            mult_.apply(change.mult, change.times, uncertain);
        }
    }

    void markEcho(DivergenceKind kind, int index, int position) {
        for (size_t i = 0; i < stepFindings_; ++i) {
            Divergence& found = pair_.result.divergences[i];
            found.echo |= found.kind == kind && found.index == index && found.position == position;
        }
    }

    /// Reference events before `end` that the subject left out or put elsewhere.
    void passGap(int end) {
        chips_.taint();
        mult_.taint();
        for (; passed_ < end; ++passed_) {
            const auto index = static_cast<size_t>(passed_);
            if (pair_.result.alignment.subjectOf(index) != Alignment::none) {
                continue;
            }
            const Change change = referenceChange(index);
            if (change.caps && mult_.likely().low <= pair_.context.spec.mercyCap) {
                markEcho(DivergenceKind::Missing, passed_, -1);
            } else {
                apply(change, true);
            }
        }
    }

    void passExtra(size_t position) {
        const RecordedEvent& event = pair_.subject.events[position];
        const auto& reference = pair_.reference.events;
        const auto twin =
            std::ranges::find_if(reference, [&](const auto& other) { return sameStep(other, event); });
        Change change;
        if (twin != reference.end()) {
            change = referenceChange(static_cast<size_t>(twin - reference.begin()));
        }
        if (event.knownType()) {
            change = withAmountsOf(event, event.values.type, change);
        }
        if (change.caps && twin == reference.end() && mult_.tainted() &&
            mult_.likely().high > pair_.context.spec.mercyCap) {
            markEcho(DivergenceKind::Extra, pair_.link(position).standsAt, static_cast<int>(position));
        }
        apply(change, true);
        for (const Field field : {Field::Chips, Field::Mult}) {
            const Field text = field == Field::Chips ? Field::ShownChips : Field::ShownMult;
            if (event.has(field)) {
                totalFor(field).seeWrong(rangeOf(event.values, field));
            } else if (const auto number = agreement_.shownAt(position, text).number()) {
                totalFor(field).seeWrong(number->range(rounding_));
            }
        }
    }

    void passLinked(size_t position, size_t index) {
        const RecordedEvent& expected = pair_.reference.events[index];
        const RecordedEvent& actual = pair_.subject.events[position];
        const EventTest test = agreement_.test(position, expected.values, knownFields(expected, actual));
        const FieldSet wrong = test.wrong;

        Change change = withAmountsOf(actual, expected.values.type, referenceChange(index));
        if (wrong.has(Field::Factor) && expected.values.factor != 1) {
            change.mult *= (actual.values.factor - 1) / (expected.values.factor - 1);
        }
        if (expected.is(EventType::LongGameApplied) && archetypeRatio_ && std::isfinite(*archetypeRatio_)) {
            // Where this beat adds anything, it is a part of the mult that the archetype gave.
            change.mult *= *archetypeRatio_;
        }
        apply(change, false);
        if (wrong.has(Field::AddChips)) {
            chips_.taint();
        }
        if (!(wrong & FieldSet{Field::AddMult, Field::XMult, Field::Factor}).empty()) {
            mult_.taint();
        }

        const auto judge = [&](Field field, bool echo) {
            if (wrong.has(field)) {
                pair_.report(DivergenceKind::Value, field, position, valueOf(pair_.reference, index, field),
                             valueOf(pair_.subject, position, field), echo);
            }
        };
        judge(Field::Source, false);
        judge(Field::Slot, false);
        // Another card or charm gives other amounts.
        for (const Field field : {Field::AddChips, Field::AddMult, Field::XMult}) {
            judge(field, wrong.has(Field::Source));
        }
        judge(Field::Factor, wrong.has(Field::Factor) && factorFollows(expected.values, actual.values));
        judge(Field::EngineMoment, wrong.has(Field::EngineMoment) && engineFollows(expected, actual));
        if (wrong.has(Field::AddMult) && expected.is(EventType::HandArchetypeScore)) {
            archetypeRatio_ = actual.values.addMult / expected.values.addMult;
        }
        for (const Field text : shownFieldList) {
            const Field field = valueShownBy(text);
            if (test.compared.has(field)) {
                judge(field, see(field, expected.values, rangeOf(actual.values, field), wrong.has(field)));
            }
            if (test.compared.has(text)) {
                followText(position, index, text, test);
            }
        }
    }

    CarriedTotal& totalFor(Field field) { return field == Field::Chips ? chips_ : mult_; }

    /// Takes in a total or the score. True if it is wrong only through earlier errors.
    bool see(Field field, const Event& truth, Range seen, bool wrong) {
        if (field == Field::Score) {
            return wrong && scoreFollows(seen);
        }
        if (wrong) {
            return totalFor(field).seeWrong(seen);
        }
        totalFor(field).seeRight(rangeOf(truth, field).low, seen);
        return false;
    }

    void followText(size_t position, size_t index, Field text, const EventTest& test) {
        const RecordedEvent& expected = pair_.reference.events[index];
        const RecordedEvent& actual = pair_.subject.events[position];
        const Field field = valueShownBy(text);
        const ShownText shown = agreement_.shownAt(position, text);
        const auto number = shown.number();
        const auto shows = [&](const Event& event) {
            return withValueShownBy(text, event, [&](auto value) { return shown.judge(value, rounding_); }) ==
                   TextVerdict::Right;
        };
        const bool wrong = test.wrong.has(text);
        const bool lags = wrong && field != Field::Score && shows(referenceBefore(index));
        bool follows = false;
        if (number && test.compared.has(field)) {
            follows = shows(actual.values);
        } else if (number) {
            follows = see(field, expected.values, number->range(rounding_), wrong);
            const bool changed =
                rangeOf(expected.values, field).low != rangeOf(referenceBefore(index), field).low;
            pair_.result.shownNumbersWrong |= wrong && follows && changed && !lags;
            const bool sameBeat = lastTextAt_ == position && field != Field::Score;
            lastTextWrong_ = (wrong && !lags) || (sameBeat && lastTextWrong_);
            lastTextAt_ = position;
        }
        if (!wrong) {
            return;
        }
        const std::string& seen = pair_.subject.beats[position].shown(text);
        const bool stuck = position > 0 && lastWrongAt(text) == position - 1 &&
                           seen == pair_.subject.beats[position - 1].shown(text);
        pair_.report(DivergenceKind::Shown, text, position, valueOf(pair_.reference, index, field), seen,
                     follows || stuck || (lags && lagged_));
        lagged_ |= lags;
        lastWrongAt(text) = position;
    }

    std::optional<size_t>& lastWrongAt(Field text) {
        return lastWrongAt_[static_cast<size_t>(text) - static_cast<size_t>(Field::ShownChips)];
    }

    /// The trace beat only repeats the factor that already scaled the archetype wrongly.
    bool factorFollows(const Event& expected, const Event& actual) const {
        return archetypeRatio_ && doublesAgree(*archetypeRatio_, actual.factor / expected.factor, false);
    }

    /// Wrong chips crossed the threshold, or the queue itself was wrong.
    bool engineFollows(const RecordedEvent& expected, const RecordedEvent& actual) {
        const bool byItsChips = pair_.context.conventions.engineBeat == EngineBeat::FirstByItsChips;
        const RecordedEvent& right = byItsChips ? expected : pair_.reference.events.back();
        const RecordedEvent& own = byItsChips ? actual : pair_.subject.events.back();
        const auto reaches = [&](const RecordedEvent& event) {
            return event.has(Field::Chips) && event.values.chips >= pair_.context.spec.engineMomentMinChips;
        };
        const bool crossed = own.has(Field::Chips) && reaches(right) != reaches(own) &&
                             reaches(own) == actual.values.engineMoment && chips_.tainted();
        const auto& found = pair_.result.divergences;
        const bool queueChanged = std::any_of(
            found.begin(), found.begin() + static_cast<ptrdiff_t>(stepFindings_), [&](const auto& step) {
                const RecordedEvent& event = step.kind == DivergenceKind::Missing
                                                 ? pair_.reference.events[static_cast<size_t>(step.index)]
                                                 : pair_.subject.events[static_cast<size_t>(step.position)];
                return step.kind == DivergenceKind::Order || event.is(EventType::ArcanumMultiplicative);
            });
        // A tag on the wrong beat is wrong on two events.
        return std::exchange(engineWrong_, true) || crossed || queueChanged;
    }

    bool scoreFollows(Range seen) const {
        const auto& reference = pair_.reference.events;
        const bool shouldHalve = std::ranges::any_of(
            reference, [](const auto& event) { return event.is(EventType::DeathsHesitationFire); });
        if (!chips_.tainted() && !mult_.tainted() && shouldHalve == halved_) {
            return false;
        }
        const Range chips = chips_.likely();
        const Range mult = mult_.likely();
        const auto [low, high] = std::minmax(
            {chips.low * mult.low, chips.low * mult.high, chips.high * mult.low, chips.high * mult.high});
        if (!std::isfinite(low) || !std::isfinite(high)) {
            return false;
        }
        const auto score = [&](double product) {
            return static_cast<double>(scoreOf(product, halved_, pair_.context.conventions));
        };
        return overlap({score(low), score(high)}, seen);
    }

    const TrackPair& pair_;
    const Agreement& agreement_;
    Rounding rounding_;
    CarriedTotal chips_{0};
    CarriedTotal mult_;
    size_t stepFindings_;
    int passed_ = 0;
    bool halved_ = false;
    bool lagged_ = false;
    bool engineWrong_ = false;
    bool lastTextWrong_ = false;
    std::optional<size_t> lastTextAt_;
    std::optional<double> archetypeRatio_;
    std::array<std::optional<size_t>, shownFieldList.size()> lastWrongAt_;
};

} // namespace

void reportValues(const TrackPair& pair, const Agreement& agreement) { ValueWalk(pair, agreement).run(); }

} // namespace cascade
