#include "model/compare/track_pair.h"

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

/// Whether this beat is the engine moment; none if the reference does not say.
std::optional<bool> isEngineBeat(const TrackPair& pair, size_t position) {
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
    const Alignment::Link& link = pair.link(position);
    const RecordedEvent& event = pair.subject.events[position];
    const auto& links = pair.result.alignment.links;
    return link.moved || (position > 0 && links[position - 1].moved) ||
           (position + 1 < links.size() && links[position + 1].moved) ||
           (event.has(Field::EngineMoment) && event.values.engineMoment != isEngineBeat(pair, position));
}

void compareVoice(const TrackPair& pair) {
    const auto& events = pair.subject.events;
    if (!recordsVoice(pair.subject)) {
        return;
    }
    bool alreadyWrong = false;
    for (size_t position = 0; position < events.size(); ++position) {
        const auto engine = isEngineBeat(pair, position);
        if (!engine) {
            continue;
        }
        pair.result.compared.add(Field::Voice);
        const FieldValue spoken = valueOf(pair.subject, position, Field::Voice);
        const FieldValue line = std::string(engineVoice);
        if ((spoken == line) != *engine) {
            pair.report(DivergenceKind::Voice, Field::Voice, position, *engine ? line : FieldValue(), spoken,
                        std::exchange(alreadyWrong, true) || upset(pair, position));
        }
    }
}

class GapWalk {
public:
    explicit GapWalk(const TrackPair& pair) : pair_(pair), animator_(pair.context.animator) {}

    void run() {
        bool slowMode = pair_.subject.slowMode.value_or(false);
        for (size_t position = 0; position + 1 < pair_.subject.events.size(); ++position) {
            if (pair_.subject.events[position].has(Field::SlowMode)) {
                slowMode = pair_.subject.beats[position].slowMode;
            }
            if (judgeable(position)) {
                judge(position, animator_.beat(slowMode));
            } else {
                owed_ = 0;
            }
        }
        auto& hitches = pair_.result.hitches;
        const bool systematic = hitches.size() > 1 && hitches.size() * 2 > judged_;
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
    bool judgeable(size_t position) const {
        const RecordedEvent& next = pair_.subject.events[position + 1];
        const bool jumps = pair_.subject.mayStopEarly() && next.is(EventType::FinalScore);
        return pair_.subject.events[position].has(Field::AtMs) && next.has(Field::AtMs) &&
               !pair_.interrupted(position) && !jumps && pair_.counterpart(position + 1) != nullptr &&
               isEngineBeat(pair_, position).has_value();
    }

    void judge(size_t position, double beat) {
        const double gap = pair_.subject.beats[position + 1].atMs - pair_.subject.beats[position].atMs;
        const bool engine = isEngineBeat(pair_, position).value_or(false);
        const double due = engine ? beat * animator_.playbackSlowdown() : beat;
        const bool anyLonger = engine && !animator_.engineSlowdown;
        const double tolerance = animator_.toleranceMs;
        const auto tooShort = [&](double length) {
            return anyLonger ? length <= beat + tolerance : length < due - tolerance;
        };
        ++judged_;
        pair_.result.compared.add(Field::AtMs);

        // An engine beat may be long by design. It passes for a stutter only if what follows makes
        // up for it exactly, or as fast as it can.
        if (std::exchange(owedByEngine_, false) && gap > tolerance && tooShort(gap) &&
            gap + owed_ > due + tolerance) {
            owed_ = 0;
        }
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
            owedByEngine_ = anyLonger && owed_ == 0;
            owed_ += gap - due;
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
        const auto& subjectOf = pair_.result.alignment.subjectOf;
        return next < subjectOf.size() && subjectOf[next] == Alignment::none;
    }

    const TrackPair& pair_;
    const Animator& animator_;
    size_t judged_ = 0;
    double owed_ = 0;
    bool owedByEngine_ = false;
    std::optional<double> lastShort_;
};

} // namespace

void compareBeats(const TrackPair& pair) {
    if (!pair.subject.beats.empty()) {
        GapWalk(pair).run();
    }
    compareVoice(pair);
}

} // namespace cascade
