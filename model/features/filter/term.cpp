#include "model/features/filter/term.h"

#include "model/compare/shown_text.h"
#include "model/features/filter/named_state.h"
#include "model/text/spelling.h"

namespace cascade {
namespace {

template <class Items, class Test> bool anyOf(const Items& items, const Test& test) {
    return std::ranges::any_of(items, test);
}

bool textHolds(const FilterTerm& term, std::string_view text) {
    if (term.relation == Relation::Equals || term.key == FilterKey::Source) {
        return equalIgnoringCase(text, term.text);
    }
    thread_local std::string lowered;
    lowered.resize(text.size());
    std::ranges::transform(text, lowered.begin(), lowerAscii);
    return lowered.find(term.text) != std::string::npos;
}

bool numberHolds(const FilterTerm& term, const FilterNumber& value) {
    const FilterNumber& bound = term.number;
    const bool whole = value.whole && bound.whole;
    // A mult of 3.9000000000000004 reads 3.9 everywhere, so it is not above 3.9.
    const bool equal =
        whole ? value.whole == bound.whole
              : (value.whole ? value.real == bound.real : doublesAgree(value.real, bound.real, false));
    const bool less = !equal && (whole ? value.whole < bound.whole : value.real < bound.real);
    switch (term.relation) {
    case Relation::Less: return less;
    case Relation::AtMost: return less || equal;
    case Relation::Greater: return !less && !equal;
    case Relation::AtLeast: return !less;
    case Relation::Contains:
    case Relation::Equals: break;
    }
    return equal;
}

bool integerHolds(const FilterTerm& term, int64_t value) {
    return numberHolds(term, {static_cast<double>(value), value});
}

bool totalHolds(const FilterTerm& term, const Event& event) {
    return term.key == FilterKey::Chips ? integerHolds(term, event.chips) : numberHolds(term, {event.mult});
}

bool fieldHolds(const FilterTerm& term, std::string_view text) {
    if (term.relation <= Relation::Equals) {
        return textHolds(term, text);
    }
    const auto number = parseFilterNumber(text);
    return number && numberHolds(term, *number);
}

bool metaHolds(const FilterTerm& term, const Hand& hand) {
    return hand.meta && anyOf(hand.meta->entries, [&](const auto& entry) {
               return (term.key != FilterKey::Meta || equalIgnoringCase(entry.first, term.field)) &&
                      fieldHolds(term, entry.second);
           });
}

/// `streak:3` is not 13 or 30.
bool stateHolds(const FilterTerm& term, const HandSpec& spec) {
    return anyOf(stateNamed(term.field, spec), [&](const StateValue& value) {
        const auto* text = value.as<std::string>();
        const auto number = parseFilterNumber(stateText(value));
        const auto wanted =
            number && term.relation <= Relation::Equals ? parseFilterNumber(term.text) : std::nullopt;
        return wanted ? doublesAgree(number->real, wanted->real, false)
                      : fieldHolds(term, text != nullptr ? *text : stateText(value));
    });
}

bool nameHolds(const FilterTerm& term, const Hand& hand) {
    return hand.id ? textHolds(term, *hand.id) : textHolds(term, hand.origin.text());
}

/// For the keys Event, Source and Text, and `has:engine`.
bool eventHolds(const FilterTerm& term, const Event& event, bool knownType = true) {
    switch (term.key) {
    case FilterKey::Event: return knownType && event.type == static_cast<EventType>(term.choice);
    case FilterKey::Has: return event.engineMoment;
    case FilterKey::Source: return textHolds(term, event.source.text());
    default:
        return textHolds(term, event.source.text()) ||
               (knownType && equalIgnoringCase(nameOf(event.type), term.text));
    }
}

bool eventHolds(const FilterTerm& term, const RecordedEvent& event) {
    return eventHolds(term, event.values, event.knownType()) ||
           (term.key == FilterKey::Text && equalIgnoringCase(event.unknownType.text(), term.text));
}

bool someEventHolds(const FilterTerm& term, const Evaluation& evaluation) {
    const auto holds = [&](const auto& event) { return eventHolds(term, event); };
    return (evaluation.gameTrack ? anyOf(evaluation.gameTrack->events, holds)
                                 : anyOf(evaluation.events, holds)) ||
           anyOf(recordedTracks, [&](TrackId id) {
               const Track* track = evaluation.hand.track(id);
               return track != nullptr && anyOf(track->events, holds);
           });
}

/// Also finds what never fired, such as the cards of a lost hand.
bool someSourceHolds(const FilterTerm& term, const Evaluation& evaluation) {
    const HandSpec& spec = evaluation.hand.spec;
    bool found = anyOf(spec.cards, [&](const Card& card) { return textHolds(term, nameOf(card).text()); });
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) {
        found = found || textHolds(term, effect.id.text());
    });
    return found || someEventHolds(term, evaluation);
}

/// A player quotes the score on the screen, which in a hand that diverges is not the reference's.
bool endsOn(int64_t score, const Track& track) {
    if (scoreOf(track) == score) {
        return true;
    }
    const auto last = finalScoreAt(track);
    if (!last || *last >= track.beats.size()) {
        return false;
    }
    const std::string_view locale = track.locale.text();
    const auto shown =
        ShownText(track.beats[*last].score, readingFor(locale).value_or(Reading::DecimalPoint), locale)
            .number();
    return shown && shown->whole() == score;
}

/// For free text that is a whole number.
bool someScoreHolds(const FilterTerm& term, const Evaluation& evaluation) {
    const std::optional<int64_t> wanted = term.number.whole;
    return wanted && (evaluation.score() == *wanted || anyOf(recordedTracks, [&](TrackId id) {
                          const Track* track = evaluation.hand.track(id);
                          return track != nullptr && endsOn(*wanted, *track);
                      }));
}

/// For the keys Verdict, Track, Kind and Field, `has:cause` and `has:echo`.
bool findingHolds(const FilterTerm& term, std::optional<TrackId> track, const Divergence& found) {
    switch (term.key) {
    case FilterKey::Track: return track == static_cast<TrackId>(term.choice);
    case FilterKey::Kind: return found.kind == static_cast<DivergenceKind>(term.choice);
    case FilterKey::Field: return found.field == static_cast<Field>(term.choice);
    case FilterKey::Has: return found.echo == (static_cast<Trait>(term.choice) == Trait::Echo);
    default: return true;
    }
}

bool asksAboutResolver(const FilterTerm& term) {
    return term.key == FilterKey::Track && static_cast<TrackId>(term.choice) == TrackId::Resolver;
}

/// Looks at the comparisons that the timeline shows, so that a faithful UI is not a diverging track.
bool someFindingHolds(const FilterTerm& term, const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    if (asksAboutResolver(term)) {
        return verdict.blame.has(Culprit::Resolver);
    }
    if (!verdict.breaches.empty() && term.key != FilterKey::Track && term.key != FilterKey::Field &&
        findingHolds(term, std::nullopt, {DivergenceKind::State})) {
        return true;
    }
    return anyOf(verdict.pairs, [&](const PairResult& pair) {
        return pair.against == laneReference(pair.track, evaluation.hand, verdict) &&
               anyOf(pair.comparison.divergences,
                     [&](const Divergence& found) { return findingHolds(term, pair.track, found); });
    });
}

bool traitHolds(const FilterTerm& term, const Evaluation& evaluation) {
    switch (static_cast<Trait>(term.choice)) {
    case Trait::Golden:
    case Trait::Harness:
    case Trait::Ui: return evaluation.hand.track(static_cast<TrackId>(term.choice)) != nullptr;
    case Trait::Engine: return someEventHolds(term, evaluation);
    case Trait::Hitch: return !evaluation.verdict.hitches().empty();
    case Trait::Cause:
    case Trait::Echo: return someFindingHolds(term, evaluation);
    case Trait::Softener: break;
    }
    return evaluation.hand.spec.softener;
}

bool finalTotalHolds(const FilterTerm& term, const Evaluation& evaluation) {
    return totalHolds(term, evaluation.events.empty() ? Event{} : evaluation.events.back());
}

bool cellHolds(const FilterTerm& term, const Lane& lane, const TimelineCell& cell) {
    const auto is = [&](Trait trait) {
        return term.key == FilterKey::Has && static_cast<Trait>(term.choice) == trait;
    };
    if (is(Trait::Hitch)) {
        return cell.hitch.has_value();
    }
    if (term.key == FilterKey::Event || term.key == FilterKey::Source || term.key == FilterKey::Text ||
        is(Trait::Engine)) {
        return cell.position >= 0 && eventHolds(term, lane.track.events[static_cast<size_t>(cell.position)]);
    }
    // A what-if differs from the resolver on purpose.
    return lane.id && anyOf(cell.findings, [&](size_t index) {
               return asksAboutResolver(term) ||
                      findingHolds(term, lane.id, lane.comparison.divergences[index]);
           });
}

} // namespace

bool holdsForHand(const FilterTerm& term, const Evaluation& evaluation) {
    const Hand& hand = evaluation.hand;
    // The spec and tracks of a hand with an error may be half read.
    const bool whole = !evaluation.error;
    switch (term.key) {
    case FilterKey::Verdict:
        return (whole ? evaluation.verdict.status : Status::Error) == static_cast<Status>(term.choice);
    case FilterKey::Blamed: return whole && evaluation.verdict.blame.has(static_cast<Culprit>(term.choice));
    case FilterKey::Track:
    case FilterKey::Kind:
    case FilterKey::Field: return whole && someFindingHolds(term, evaluation);
    case FilterKey::Event: return whole && someEventHolds(term, evaluation);
    case FilterKey::Source: return whole && someSourceHolds(term, evaluation);
    case FilterKey::Has: return whole && traitHolds(term, evaluation);
    case FilterKey::Outcome: return whole && hand.spec.outcome == static_cast<Outcome>(term.choice);
    case FilterKey::Score: return whole && integerHolds(term, evaluation.score());
    case FilterKey::Chips:
    case FilterKey::Mult: return whole && finalTotalHolds(term, evaluation);
    case FilterKey::Hits: return whole && integerHolds(term, hand.spec.hitCount);
    case FilterKey::Cards: return whole && integerHolds(term, std::ssize(hand.spec.cards));
    case FilterKey::Arcana: return whole && integerHolds(term, std::ssize(hand.spec.arcana));
    case FilterKey::Id: return nameHolds(term, hand);
    case FilterKey::File: return textHolds(term, hand.origin.file.text());
    case FilterKey::Meta: return metaHolds(term, hand);
    case FilterKey::State: return whole && stateHolds(term, hand.spec);
    case FilterKey::Text: break;
    }
    return nameHolds(term, hand) || metaHolds(term, hand) ||
           (whole ? someSourceHolds(term, evaluation) || someScoreHolds(term, evaluation)
                  : textHolds(term, evaluation.error->cause));
}

bool isAboutEvents(const FilterTerm& term) {
    using enum FilterKey;
    if (term.key == Has) {
        return EnumSet<Trait>{Trait::Engine, Trait::Hitch, Trait::Cause, Trait::Echo}.has(
            static_cast<Trait>(term.choice));
    }
    return term.key == FilterKey::Verdict
               ? static_cast<Status>(term.choice) == Status::Diverged
               : EnumSet<FilterKey>{Track, Kind, Field, Event, Source, Chips, Mult, Text}.has(term.key);
}

bool holdsForRow(const FilterTerm& term, const Evaluation& evaluation, const Timeline& timeline, size_t row) {
    if (!isAboutEvents(term)) {
        return holdsForHand(term, evaluation);
    }
    const auto& cells = timeline.rows[row].cells;
    if (term.key == FilterKey::Chips || term.key == FilterKey::Mult) {
        return cells[0].position >= 0 && totalHolds(term, timeline.rows[row].event.values);
    }
    if (term.key == FilterKey::Text &&
        (nameHolds(term, evaluation.hand) || metaHolds(term, evaluation.hand))) {
        return true;
    }
    if (term.key == FilterKey::Text && timeline.rows[row].event.is(EventType::FinalScore) &&
        someScoreHolds(term, evaluation)) {
        return true;
    }
    if (asksAboutResolver(term) && !holdsForHand(term, evaluation)) {
        return false;
    }
    for (size_t lane = 0; lane < cells.size(); ++lane) {
        if (cellHolds(term, timeline.lanes[lane], cells[lane])) {
            return true;
        }
    }
    return false;
}

} // namespace cascade
