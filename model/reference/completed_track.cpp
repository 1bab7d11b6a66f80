#include "model/reference/completed_track.h"

#include "model/hand/field_value.h"
#include "model/scoring/tally.h"

namespace cascade {
namespace {

class Completion {
public:
    Completion(Track& track, const HandSpec& spec, const Conventions& conventions)
        : track_(track), spec_(spec), conventions_(conventions), mult_(conventions.startMult) {}

    void run() {
        for (size_t position = 0; position < track_.events.size(); ++position) {
            RecordedEvent& event = track_.events[position];
            const bool jumped = event.is(EventType::FinalScore) && track_.mayStopEarly();
            if (!event.knownType() || jumped || (position == 0 && event.is(EventType::FinalScore))) {
                chips_.reset();
                mult_.reset();
            }
            const FieldSet due =
                event.knownType() ? kindOf(event.values.type).carries & amountFields : FieldSet{};
            // A game that records one amount and not the other means that the other is nothing.
            const bool told = !(event.fields & due).empty();
            const bool totalled = event.has(Field::Chips) || event.has(Field::Mult);
            followChips(position, due, told);
            followMult(position, due, told);
            if (event.is(EventType::FinalScore) && !totalled && !givesItsScore(event)) {
                withdraw(Field::Chips, position + 1);
                withdraw(Field::Mult, position + 1);
            }
        }
    }

private:
    void followChips(size_t position, FieldSet due, bool told) {
        RecordedEvent& event = track_.events[position];
        Event& values = event.values;
        if (due.has(Field::AddChips) && !event.has(Field::AddChips)) {
            if (chips_ && event.has(Field::Chips)) {
                values.addChips = wrappingAdd(values.chips, wrappingAdd(~*chips_, 1));
            } else if (!told) {
                chips_.reset();
            }
            event.fields |= chips_ || told ? FieldSet{Field::AddChips} : FieldSet{};
        }
        if (chips_ && due.has(Field::AddChips)) {
            chips_ = wrappingAdd(*chips_, values.addChips);
        }
        settle(position, Field::Chips, chips_, values.chips, chips_ == values.chips);
    }

    void followMult(size_t position, FieldSet due, bool told) {
        RecordedEvent& event = track_.events[position];
        Event& values = event.values;
        const bool multiplies = due.has(Field::XMult);
        const Field amount = multiplies ? Field::XMult : Field::AddMult;
        if (due.has(amount) && !event.has(amount)) {
            const bool derivable =
                mult_ && event.has(Field::Mult) && (!multiplies || *mult_ != 0 || values.mult == 0);
            if (derivable && !multiplies) {
                values.addMult =
                    solveExactly(values.mult - *mult_, values.mult, [&](double x) { return *mult_ + x; });
            } else if (derivable && *mult_ != 0) {
                values.xMult =
                    solveExactly(values.mult / *mult_, values.mult, [&](double x) { return *mult_ * x; });
            } else if (!derivable && !told) {
                mult_.reset();
            }
            event.fields |= derivable || told ? FieldSet{amount} : FieldSet{};
        }
        if (event.is(EventType::HandArchetypeScore)) {
            archetypeMult_ = event.has(Field::AddMult) ? std::optional(values.addMult) : std::nullopt;
            multBeforeArchetype_ = mult_;
        }
        if (event.is(EventType::MercyCapFire)) {
            mult_ = spec_.mercyCap != noMercyCap ? std::optional(spec_.mercyCap) : std::nullopt;
        } else if (mult_ && event.is(EventType::LongGameApplied) &&
                   conventions_.longGameBeat == LongGameBeat::Applies) {
            const double factor = event.has(Field::Factor) ? values.factor : longGameFactor(spec_);
            mult_ = archetypeMult_ ? std::optional(multAfterLongGame(
                                         multBeforeArchetype_.value_or(*mult_ - *archetypeMult_),
                                         *archetypeMult_, *mult_, factor, conventions_.longGameSum))
                                   : std::nullopt;
        } else if (mult_ && due.has(amount)) {
            mult_ = multAfter(*mult_,
                              multiplies ? Amounts{.xMult = values.xMult} : Amounts{.mult = values.addMult});
        }
        // A cap says nothing of the totals before it.
        const bool asFollowed =
            event.is(EventType::MercyCapFire) || (mult_ && doublesAgree(*mult_, values.mult, false));
        settle(position, Field::Mult, mult_, values.mult, asFollowed);
    }

    template <class Number>
    void settle(size_t position, Field field, std::optional<Number>& running, Number& stored,
                bool asFollowed) {
        RecordedEvent& event = track_.events[position];
        if (event.has(field)) {
            if (running && !asFollowed) {
                withdraw(field, position);
            }
            running = stored;
            filledFrom(field) = position + 1;
        } else if (running) {
            stored = *running;
            event.fields.add(field);
        }
    }

    /// Any rounding will do: a wrong one is no reason to doubt the totals.
    bool givesItsScore(const RecordedEvent& last) const {
        if (!chips_ || !mult_ || !last.has(Field::Score)) {
            return true;
        }
        const double product = static_cast<double>(*chips_) * *mult_;
        const auto near = [&](double value) {
            return std::abs(value - static_cast<double>(last.values.score)) <=
                   1 + relativeTolerance * std::abs(value);
        };
        return near(product) || (spec_.outcome == Outcome::Bust && near(product / 2));
    }

    void withdraw(Field field, size_t end) {
        for (size_t position = filledFrom(field); position < end; ++position) {
            track_.events[position].fields.remove(field);
        }
    }

    size_t& filledFrom(Field field) { return filledFrom_[field == Field::Chips ? 0 : 1]; }

    Track& track_;
    const HandSpec& spec_;
    const Conventions& conventions_;
    std::optional<int64_t> chips_ = 0;
    std::optional<double> mult_;
    std::optional<double> archetypeMult_;
    std::optional<double> multBeforeArchetype_;
    /// For chips and for mult: just past the last total that was recorded.
    std::array<size_t, 2> filledFrom_{};
};

} // namespace

Track completed(Track track, const HandSpec& spec, const Conventions& conventions) {
    complete(track, spec, conventions);
    return track;
}

[[gnu::flatten]] void complete(Track& track, const HandSpec& spec, const Conventions& conventions) {
    Completion(track, spec, conventions).run();
}

} // namespace cascade
