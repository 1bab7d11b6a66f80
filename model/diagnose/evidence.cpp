#include "model/diagnose/evidence.h"

#include <algorithm>
#include <bit>

namespace cascade {
namespace {

bool hasEngineMoment(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) { return event.engineMoment; });
}

} // namespace

Evidence::Evidence(const Evaluation& evaluation, TrackId track)
    : spec(evaluation.hand.spec), conventions(evaluation.conventions), track_(*evaluation.hand.track(track)),
      shownRounding_(evaluation.rules().animator.shownRounding), exact_(evaluation.options.exact) {
    if (track != TrackId::Ui || track_.beats.empty()) {
        for (RecordedEvent& event : track_.events) {
            event.fields = event.fields - beatFields;
        }
        return;
    }
    const Track resolver = referenceFrom(evaluation.events);
    const Reading reading =
        readingOf(resolver, track_, align(resolver.events, track_.events), shownRounding_);
    const bool voiced = track_.voiceRecorded.value_or(false) ||
                        std::any_of(track_.events.begin(), track_.events.end(),
                                    [](const auto& e) { return e.has(Field::Voice); });
    shown_.resize(track_.events.size());
    for (size_t position = 0; position < shown_.size(); ++position) {
        RecordedEvent& event = track_.events[position];
        const Beat& beat = track_.beats[position];
        if (beat.interrupted) {
            event.fields = event.fields - shownFields;
        }
        for (size_t i = 0; i < shownFieldList.size(); ++i) {
            if (event.has(shownFieldList[i])) {
                shown_[position][i] = parseShown(beat.shown(shownFieldList[i]), reading);
            }
        }
        // The dealer's line is all that a screen tells of the engine tag.
        if (voiced && !event.has(Field::EngineMoment)) {
            event.fields.add(Field::EngineMoment);
            event.values.engineMoment = beat.voice.text() == engineVoice;
        }
    }
}

std::optional<size_t> Evidence::firstDifference(size_t position, const Event& event, Match& match) const {
    const RecordedEvent& recorded = track_.events[position];
    if (recorded.has(Field::Type) && !recorded.is(event.type)) {
        return 0;
    }
    match.engine &= !recorded.has(Field::EngineMoment) || recorded.values.engineMoment == event.engineMoment;
    const FieldSet own = (recorded.fields & ownFields(event.type)) - FieldSet{Field::EngineMoment};
    FieldSet wrong = differingFields(event, recorded.values, own, exact_);
    const auto judge = [&](size_t i, auto truth) {
        const auto& number = shown_[position][i];
        if (recorded.has(shownFieldList[i]) && !(number && number->shows(truth, shownRounding_))) {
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

Match Evidence::match(const Events& events) const {
    Match match;
    const size_t count = track_.events.size();
    for (; match.position < count; ++match.position) {
        const bool jumps = track_.mayStopEarly() && match.position + 1 == count && events.size() > count &&
                           track_.events.back().is(EventType::FinalScore);
        if (match.position >= events.size()) {
            return match;
        }
        if (const auto field =
                firstDifference(match.position, jumps ? events.back() : events[match.position], match)) {
            match.field = *field;
            return match;
        }
    }
    match.values = (!track_.hasEvents || track_.mayStopEarly() || events.size() == count) &&
                   track_.score.value_or(finalScore(events)) == finalScore(events);
    return match;
}

std::optional<double> Evidence::total(size_t position, Field field) const {
    const RecordedEvent& event = track_.events[position];
    if (event.has(field)) {
        return field == Field::Chips ? static_cast<double>(event.values.chips) : event.values.mult;
    }
    const size_t counter = field == Field::Chips ? 0 : 1;
    if (!shown_.empty() && shown_[position][counter]) {
        return shown_[position][counter]->approximate();
    }
    return std::nullopt;
}

bool Evidence::detailed() const {
    constexpr FieldSet numbers{Field::AddChips, Field::AddMult, Field::XMult,      Field::Factor,
                               Field::Chips,    Field::Mult,    Field::ShownChips, Field::ShownMult};
    return std::count_if(track_.events.begin(), track_.events.end(),
                         [&](const RecordedEvent& event) { return !(event.fields & numbers).empty(); }) >= 2;
}

Match Trial::run(const Evidence& evidence, const Fault* first, const Fault* second) {
    const auto bend = [&](bool reshaping) {
        hand_.reset(evidence.spec, evidence.conventions);
        for (const Fault* fault : {first, second}) {
            if (fault != nullptr && (reshaping || !fault->reshapes)) {
                fault->bend(hand_);
            }
        }
    };
    const auto attempt = [&] { return hand_.resolveInto(events_) ? evidence.match(events_) : Match{}; };
    bend(true);
    const Match plain = attempt();
    if (!plain.values || plain.engine) {
        return plain;
    }
    bend(false);
    Events unshaped;
    const auto sameSource = [](const Event& a, const Event& b) {
        return a.type == b.type && a.source == b.source;
    };
    if (!hand_.resolveInto(unshaped) ||
        std::equal(unshaped.begin(), unshaped.end(), events_.begin(), events_.end(), sameSource)) {
        return plain;
    }
    // A reshaped cascade may decide its engine moment on the spot, or as it always did.
    bend(true);
    hand_.rules.engineChips = EngineChips::AtTheBeat;
    if (const Match onTheSpot = attempt(); onTheSpot.engine) {
        return onTheSpot;
    }
    hand_.rules.engineForced = hasEngineMoment(unshaped);
    return attempt();
}

} // namespace cascade
