#include "model/compare/agreement.h"

#include "model/hand/field_value.h"

#include <bit>

namespace cascade {

void Agreement::judgeScreen(Reading reading, Rounding rounding) {
    reading_ = reading;
    rounding_ = rounding;
    voiced_ = recordsVoice(*track_) ? tapPosition(*track_).value_or(track_->events.size()) + 1 : 0;
}

FieldSet Agreement::textsAt(size_t position) const {
    const FieldSet texts = reading_ ? track_->events[position].fields & shownFields : FieldSet{};
    return texts.empty() || track_->beats[position].interrupted ? FieldSet{} : texts;
}

ShownText Agreement::shownAt(size_t position, Field text) const {
    return textsAt(position).has(text)
               ? ShownText(track_->beats[position].shown(text), *reading_, track_->locale.text())
               : ShownText();
}

EventTest Agreement::test(size_t position, const Event& truth, FieldSet known) const {
    const RecordedEvent& recorded = track_->events[position];
    EventTest result{.compared = recorded.fields & known};
    result.wrong = differingFields(truth, recorded.values, result.compared, exact_);
    const FieldSet texts = textsAt(position);
    if (texts.empty()) {
        return result;
    }
    const auto judge = [&](Field text, auto value) {
        if (!texts.has(text)) {
            return;
        }
        const bool due = known.has(valueShownBy(text));
        const bool spelt = due && spells(track_->beats[position].shown(text), value, *reading_, rounding_);
        result.misspelt |= !spelt;
        if (!due) {
            return;
        }
        const TextVerdict verdict =
            spelt ? TextVerdict::Right : shownAt(position, text).judge(value, rounding_);
        (verdict == TextVerdict::Unread ? result.unread : result.compared).add(text);
        result.wrong |= verdict == TextVerdict::Wrong ? FieldSet{text} : FieldSet{};
    };
    judge(Field::ShownChips, truth.chips);
    judge(Field::ShownMult, truth.mult);
    judge(Field::ShownScore, truth.score);
    return result;
}

[[gnu::flatten]] Match Agreement::match(const Events& events) const {
    Match match;
    const size_t count = track_->events.size();
    const bool jumps = track_->mayStopEarly() && count > 0 && events.size() > count &&
                       track_->events.back().is(EventType::FinalScore);
    for (; match.position < count; ++match.position) {
        const RecordedEvent& recorded = track_->events[match.position];
        if (match.position >= events.size()) {
            return match;
        }
        const Event& event = jumps && match.position + 1 == count ? events.back() : events[match.position];
        if (recorded.has(Field::Type) && !recorded.is(event.type)) {
            return match;
        }
        const FieldSet wrong = test(match.position, event, comparableFields(event.type)).wrong;
        const bool lineIsTheTag = match.position < voiced_ && !recorded.has(Field::EngineMoment);
        match.engine &= lineIsTheTag ? speaksEngineLine(*track_, match.position) == event.engineMoment
                                     : !wrong.has(Field::EngineMoment);
        if (const FieldSet values = wrong - FieldSet{Field::EngineMoment}; !values.empty()) {
            // The score comes of the totals, so it counts as the last field.
            const FieldSet beforeScore = values - FieldSet{Field::Score};
            match.field = static_cast<size_t>(std::countr_zero(beforeScore.bits()));
            return match;
        }
    }
    match.values = (!track_->hasEvents || track_->mayStopEarly() || events.size() == count) &&
                   track_->score.value_or(finalScore(events)) == finalScore(events);
    return match;
}

std::optional<double> Agreement::total(size_t position, Field field) const {
    const RecordedEvent& event = track_->events[position];
    if (event.has(field)) {
        return field == Field::Chips ? static_cast<double>(event.values.chips) : event.values.mult;
    }
    const auto number =
        shownAt(position, field == Field::Chips ? Field::ShownChips : Field::ShownMult).number();
    return number ? std::optional(number->approximate()) : std::nullopt;
}

} // namespace cascade
