#include "model/compare/track_matcher.h"

#include "model/hand/field_value.h"

#include <bit>

namespace cascade {
void TrackMatcher::judgeScreen(Reading reading, Rounding rounding) {
    rounding_ = rounding;
    voiced_ = recordsVoice(*track_) ? tapPosition(*track_).value_or(track_->events.size()) + 1 : 0;
    shown_.assign(track_->beats.size(), {});
    for (size_t position = 0; position < shown_.size(); ++position) {
        const Beat& beat = track_->beats[position];
        for (size_t i = 0; i < shownFieldList.size() && !beat.interrupted; ++i) {
            if (track_->events[position].has(shownFieldList[i])) {
                shown_[position][i] =
                    ShownText(beat.shown(shownFieldList[i]), reading, track_->locale.text());
            }
        }
    }
}

std::optional<size_t> TrackMatcher::firstDifference(size_t position, const Event& event, Match& match) const {
    const RecordedEvent& recorded = track_->events[position];
    if (recorded.has(Field::Type) && !recorded.is(event.type)) {
        return 0;
    }
    if (recorded.has(Field::EngineMoment)) {
        match.engine &= recorded.values.engineMoment == event.engineMoment;
    } else if (position < voiced_) {
        match.engine &= speaksEngineLine(*track_, position) == event.engineMoment;
    }
    const FieldSet own = (recorded.fields & ownFields(event.type)) - FieldSet{Field::EngineMoment};
    FieldSet wrong = fieldsAgree(event, recorded.values, own, exact_)
                         ? FieldSet{}
                         : differingFields(event, recorded.values, own, exact_);
    const auto judge = [&](size_t i, auto truth) {
        if (shown_[position][i].judge(truth, rounding_) == TextVerdict::Wrong) {
            wrong.add(shownFieldList[i]);
        }
    };
    if (!shown_.empty()) {
        judge(0, event.chips);
        judge(1, event.mult);
        if (event.type == EventType::FinalScore) {
            judge(2, event.score);
        }
    }
    // The score comes of the totals, so it counts as the last field.
    if (wrong == FieldSet{Field::Score}) {
        return fieldNames.size();
    }
    wrong.remove(Field::Score);
    return wrong.empty() ? std::nullopt : std::optional<size_t>(std::countr_zero(wrong.bits()));
}

[[gnu::flatten]] Match TrackMatcher::match(const Events& events) const {
    Match match;
    const size_t count = track_->events.size();
    const bool jumps = track_->mayStopEarly() && count > 0 && events.size() > count &&
                       track_->events.back().is(EventType::FinalScore);
    for (; match.position < count; ++match.position) {
        if (match.position >= events.size()) {
            return match;
        }
        const Event& event = jumps && match.position + 1 == count ? events.back() : events[match.position];
        if (const auto field = firstDifference(match.position, event, match)) {
            match.field = *field;
            return match;
        }
    }
    match.values = (!track_->hasEvents || track_->mayStopEarly() || events.size() == count) &&
                   track_->score.value_or(finalScore(events)) == finalScore(events);
    return match;
}

std::optional<double> TrackMatcher::total(size_t position, Field field) const {
    const RecordedEvent& event = track_->events[position];
    if (event.has(field)) {
        return field == Field::Chips ? static_cast<double>(event.values.chips) : event.values.mult;
    }
    const size_t counter = field == Field::Chips ? 0 : 1;
    const auto number = shown_.empty() ? std::nullopt : shown_[position][counter].number();
    return number ? std::optional(number->approximate()) : std::nullopt;
}

} // namespace cascade
