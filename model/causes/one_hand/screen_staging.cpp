#include "model/causes/one_hand/screen_faults.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade {
namespace {

void restageSteps(const Fault& fault, std::vector<RecordedEvent>& events) {
    if (events.size() < 2) {
        return;
    }
    const size_t last =
        events.size() -
        (fault.kind->screen == ScreenFault::Dropped || fault.kind->screen == ScreenFault::Doubled ? 1 : 2);
    const auto victim = events.begin() + static_cast<ptrdiff_t>(std::min(fault.victim, last));
    switch (fault.kind->screen) {
    case ScreenFault::Dropped: events.erase(victim); break;
    case ScreenFault::StopsEarly: events.erase(victim, events.end()); break;
    case ScreenFault::Doubled: events.insert(victim, RecordedEvent(*victim)); break;
    case ScreenFault::Swapped: std::iter_swap(victim, victim + 1); break;
    case ScreenFault::Reordered: std::reverse(victim, std::min(victim + 3, events.end() - 1) + 1); break;
    default: break;
    }
}

class FaultyAnimator {
public:
    FaultyAnimator(const Hypothesis& faults, const Track& reference, const Animator& animator, bool slowMode)
        : faults_(faults), events_(reference.events), animator_(animator), slowMode_(slowMode) {
        for (const FaultPtr& fault : faults) {
            restageSteps(*fault, events_);
        }
    }

    Track run() const {
        Track ui{.hasEvents = true, .slowMode = slowMode_, .voiceRecorded = true, .derived = true};
        double now = 0;
        for (size_t position = 0; position < events_.size(); ++position) {
            RecordedEvent event = events_[position];
            event.fields = (event.fields & FieldSet{Field::Type, Field::Source, Field::Slot}) |
                           FieldSet{Field::AtMs, Field::ShownChips, Field::ShownMult};
            const Event totals = totalsShown(position);
            Beat beat{now, grouped(totals.chips), multText(totals.mult)};
            if (event.is(EventType::FinalScore)) {
                event.fields.add(Field::ShownScore);
                beat.score = grouped(event.values.score);
            }
            const bool speaks = has(ScreenFault::VoiceMisplaced)
                                    ? strikes(ScreenFault::VoiceMisplaced, position)
                                    : event.values.engineMoment && !has(ScreenFault::VoiceMissing);
            if (speaks) {
                event.fields.add(Field::Voice);
                beat.voice = Name(engineVoice);
            }
            ui.events.push_back(event);
            ui.beats.push_back(beat);
            now += holdMs(position);
        }
        return ui;
    }

private:
    bool has(ScreenFault kind) const {
        return std::ranges::any_of(faults_,
                                   [&](const FaultPtr& fault) { return fault->kind->screen == kind; });
    }
    bool strikes(ScreenFault kind, size_t position) const {
        return std::ranges::any_of(faults_, [&](const FaultPtr& fault) {
            return fault->kind->screen == kind && position + 2 == std::min(fault->victim + 2, events_.size());
        });
    }

    Event totalsShown(size_t position) const {
        if (has(ScreenFault::CountersLag) || strikes(ScreenFault::CounterStuck, position)) {
            return position > 0 ? events_[position - 1].values : Event{};
        }
        return events_[std::min(position + (has(ScreenFault::CountersLead) ? 1 : 0), events_.size() - 1)]
            .values;
    }

    std::string multText(double mult) const {
        const bool cuts = has(ScreenFault::CountersTruncate) || animator_.shownRounding == Rounding::Floor;
        return fmt::format("×{:.1f}", cuts ? std::floor(mult * 10) / 10 : mult);
    }

    double holdMs(size_t position) const {
        const bool hurried = has(ScreenFault::SlowModeIgnored) || (has(ScreenFault::EngineIgnoresSlowMode) &&
                                                                   events_[position].values.engineMoment);
        double hold = animator_.beat((slowMode_ && !hurried) || has(ScreenFault::SlowModeStuck));
        hold *= events_[position].values.engineMoment && !has(ScreenFault::NoSlowdown)
                    ? animator_.playbackSlowdown()
                    : 1;
        hold *= has(ScreenFault::WrongTempo) ? 0.75 : 1;
        hold *= strikes(ScreenFault::CutShort, position) ? 0.25 : 1;
        return hold * (strikes(ScreenFault::HeldLong, position) ? 2 : 1);
    }

    const Hypothesis& faults_;
    std::vector<RecordedEvent> events_;
    const Animator& animator_;
    bool slowMode_;
};

} // namespace

Track animateUnder(const Hypothesis& faults, const Track& events, const Animator& animator, bool slowMode) {
    return FaultyAnimator(faults, events, animator, slowMode).run();
}

Track relogUnder(const Hypothesis& faults, Track events) {
    for (const FaultPtr& fault : faults) {
        restageSteps(*fault, events.events);
    }
    return events;
}

} // namespace cascade
