#include "model/compare/track_pair.h"
#include "model/hand/pace.h"

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

/// Even a short hand meets two long frames now and then. A wrong tempo shows in more, and in most beats.
constexpr size_t fewestBeatsOfATempo = 3;

/// Whether this beat is the engine moment; none if the reference does not say.
inline std::optional<bool> isEngineBeat(const TrackPair& pair, size_t position) {
    const RecordedEvent* event = pair.counterpart(position);
    if (event == nullptr) {
        return std::nullopt;
    }
    if (event->has(Field::EngineMoment)) {
        return event->values.engineMoment;
    }
    const bool couldBe =
        !event->knownType() || event->is(EventType::ArcanumMultiplicative) ||
        (event->is(EventType::HouseRuleScore) && pair.context.conventions.engineCountsHouseRule);
    return couldBe ? std::nullopt : std::optional(false);
}

/// The event's own wrong tag, or a reordering, already accounts for its hold and its line.
bool upset(const TrackPair& pair, size_t position) {
    const auto& events = pair.subject.events;
    const RecordedEvent& event = events[position];
    return pair.link(position).moved || (position > 0 && pair.link(position - 1).moved) ||
           (position + 1 < events.size() && pair.link(position + 1).moved) ||
           (event.has(Field::EngineMoment) && event.values.engineMoment != isEngineBeat(pair, position));
}

void compareVoice(const TrackPair& pair) {
    const auto& events = pair.subject.events;
    if (!recordsVoice(pair.subject)) {
        return;
    }
    bool alreadyWrong = false;
    const size_t heard = tapPosition(pair.subject).value_or(events.size());
    for (size_t position = 0; position < events.size() && position <= heard; ++position) {
        const auto engine = isEngineBeat(pair, position);
        if (!engine) {
            continue;
        }
        pair.result.compared.add(Field::Voice);
        if (speaksEngineLine(pair.subject, position) != *engine) {
            pair.report(DivergenceKind::Voice, Field::Voice, position,
                        *engine ? std::string(engineVoice) : FieldValue(),
                        valueOf(pair.subject, position, Field::Voice),
                        std::exchange(alreadyWrong, true) || upset(pair, position));
        }
    }
}

class GapWalk {
public:
    explicit GapWalk(const TrackPair& pair) : pair_(pair), animator_(pair.context.animator) {}

    void run() {
        Pace pace(pair_.subject);
        const size_t end = tapPosition(pair_.subject).value_or(pair_.subject.events.size() - 1);
        for (size_t position = 0; position < end; ++position) {
            pace.reach(position);
            const double beat = animator_.beat(pace.slowMode()) / pace.speed();
            if (judgeable(position)) {
                judge(position, beat);
            } else if (pair_.interrupted(position) && timed(position)) {
                // Back from the background, an animator catches up as it does after a stutter.
                owed_ = std::max(0.0, owed_ + gapAfter(position) - beat);
            } else {
                owed_ = 0;
            }
        }
        auto& hitches = pair_.result.hitches;
        const bool systematic = hitches.size() >= fewestBeatsOfATempo && hitches.size() * 2 > judged_;
        if (systematic || pair_.context.options.strictTiming) {
            for (const Hitch& hitch : hitches) {
                const auto position = static_cast<size_t>(hitch.position);
                pair_.report(DivergenceKind::Timing, Field::AtMs, position, hitch.expectedMs, hitch.actualMs,
                             (systematic && &hitch != hitches.data()) || upset(pair_, position));
            }
            hitches.clear();
        }
    }

private:
    bool timed(size_t position) const {
        const auto& events = pair_.subject.events;
        return events[position].has(Field::AtMs) && events[position + 1].has(Field::AtMs);
    }
    double gapAfter(size_t position) const {
        return pair_.subject.beats[position + 1].atMs - pair_.subject.beats[position].atMs;
    }

    bool judgeable(size_t position) const {
        const RecordedEvent& next = pair_.subject.events[position + 1];
        const bool jumps = pair_.subject.mayStopEarly() && next.is(EventType::FinalScore);
        return timed(position) && !pair_.interrupted(position) && !jumps &&
               pair_.counterpart(position + 1) != nullptr && isEngineBeat(pair_, position).has_value();
    }

    void judge(size_t position, double beat) {
        const double gap = gapAfter(position);
        const bool engine = isEngineBeat(pair_, position).value_or(false);
        const double due = engine ? beat * animator_.playbackSlowdown() : beat;
        const bool anyLonger = engine && !animator_.engineSlowdown;
        const double tolerance = animator_.toleranceMs;
        const auto tooShort = [&](double length) {
            // At a high speed a beat is hardly longer than the tolerance, and a slowdown may hide in it.
            return anyLonger ? length <= beat + tolerance && beat > 2 * tolerance : length < due - tolerance;
        };
        ++judged_;
        pair_.result.compared.add(Field::AtMs);

        if (gap < 0 || tooShort(gap + owed_)) {
            // A run of equally short beats is one wrong tempo.
            const bool sameTempo = lastShort_ && (engine || std::abs(*lastShort_ - gap) <= tolerance);
            pair_.report(DivergenceKind::Timing, Field::AtMs, position, due, gap,
                         sameTempo || upset(pair_, position));
            lastShort_ = engine ? lastShort_ : gap;
            owed_ = 0;
        } else if (tooShort(gap)) {
            owed_ = std::max(0.0, owed_ - (due - gap));
        } else if (gap > due + tolerance) {
            // A scheduled animator catches up after a stutter, over one beat or several.
            // An engine beat of unknown length is long by design, and leaves nothing to make up.
            owed_ += anyLonger ? 0 : gap - due;
            if (!anyLonger && !beforeHole(position)) {
                pair_.result.hitches.push_back({static_cast<int>(position), due, gap});
            }
        } else {
            owed_ = 0;
            lastShort_ = engine ? lastShort_ : std::nullopt;
        }
    }

    /// A dropped beat may leave its time behind.
    bool beforeHole(size_t position) const {
        const auto next = static_cast<size_t>(pair_.link(position).reference) + 1;
        return next < pair_.reference.events.size() &&
               pair_.result.alignment.subjectOf(next) == Alignment::none;
    }

    const TrackPair& pair_;
    const Animator& animator_;
    size_t judged_ = 0;
    double owed_ = 0;
    std::optional<double> lastShort_;
};

} // namespace

[[gnu::flatten]] void compareBeats(const TrackPair& pair) {
    if (!pair.subject.beats.empty() && !pair.subject.untimed.value_or(false)) {
        GapWalk(pair).run();
    }
    compareVoice(pair);
}

} // namespace cascade
