#include "model/diagnose/evidence.h"

#include "model/audit/audit.h"

#include <algorithm>

namespace cascade {
namespace {

bool hasEngineMoment(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) { return event.engineMoment; });
}

Track textAlone(Track ui, const Evaluation& evaluation) {
    const Comparison* judged = evaluation.verdict.find(TrackId::Ui, TrackId::Resolver);
    const bool scoreWrong =
        judged != nullptr &&
        std::any_of(judged->divergences.begin(), judged->divergences.end(),
                    [](const Divergence& found) { return found.field == Field::ShownScore; });
    const FieldSet kept =
        FieldSet{Field::Type, Field::Source, Field::Slot, Field::ShownChips, Field::ShownMult} |
        (scoreWrong || judged == nullptr || judged->agrees() ? FieldSet{Field::ShownScore} : FieldSet{});
    for (RecordedEvent& event : ui.events) {
        event.fields = event.fields & kept;
    }
    ui.voiceRecorded = false;
    ui.score.reset();
    return ui;
}

} // namespace

Evidence::Evidence(HandSpec ownSpec, Contributions firings, const Conventions& given, Track track)
    : spec(std::move(ownSpec)), contributions(std::move(firings)), conventions(given),
      track_(std::make_shared<const Track>(std::move(track))), matcher_(*track_, false) {}

Evidence::Evidence(const Evaluation& evaluation, TrackId track)
    : Evidence(evaluation.hand.spec, evaluation.contributions, evaluation.conventions,
               track == TrackId::Resolver ? *evaluation.gameTrack : *evaluation.hand.track(track)) {
    matcher_ = TrackMatcher(*track_, evaluation.options.exact);
    if (track == TrackId::Resolver && evaluation.expected) {
        contributions = evaluation.expected->contributions;
        conventions = evaluation.expected->conventions;
    } else if (evaluation.gameTrack && evaluation.events.size() <= 1 && track_->events.size() > 1) {
        // An answer that scores nothing does not tell what would have fired.
        contributions = audit(spec, *track_, {.readings = {conventions}}).contributions;
    }
    if (track == TrackId::Ui && !track_->beats.empty()) {
        const Track resolver = evaluation.resolverTrack();
        const Rounding rounding = evaluation.rules().animator.shownRounding;
        const Reading reading =
            readingOf(resolver, *track_, align(resolver.events, track_->events), rounding);
        matcher_.judgeScreen(reading, rounding);
        auto screen =
            std::make_shared<Evidence>(spec, contributions, conventions, textAlone(*track_, evaluation));
        screen->matcher_.judgeScreen(reading, rounding);
        screen_ = std::move(screen);
    }
}

bool Evidence::detailed() const {
    constexpr FieldSet numbers{Field::AddChips, Field::AddMult, Field::XMult,      Field::Factor,
                               Field::Chips,    Field::Mult,    Field::ShownChips, Field::ShownMult};
    return std::count_if(track_->events.begin(), track_->events.end(),
                         [&](const RecordedEvent& event) { return !(event.fields & numbers).empty(); }) >= 2;
}

void Trial::bend(const Evidence& evidence, const Fault* first, const Fault* second, bool reshaping) {
    hand_.reset(evidence.spec, evidence.contributions, evidence.conventions);
    const auto wanted = [&](const Fault* fault) {
        return fault != nullptr && (reshaping || !fault->kind->reshapes) ? fault : nullptr;
    };
    cascade::bend(hand_, wanted(first), wanted(second));
}

Match Trial::attempt(const Evidence& evidence) {
    return hand_.resolveInto(events_) ? evidence.match(events_) : Match{};
}

Match Trial::runAsIs(const Evidence& evidence, const Fault* first, const Fault* second) {
    bend(evidence, first, second);
    if (first == nullptr || !first->ofCounters()) {
        return attempt(evidence);
    }
    if (evidence.screen() == nullptr || !hand_.resolveInto(events_) || events_.empty()) {
        return {};
    }
    if (first->kind->miscount != nullptr) {
        first->kind->miscount(*first, events_);
    }
    return evidence.screen()->match(events_);
}

Match Trial::run(const Evidence& evidence, const Fault* first, const Fault* second) {
    const Match plain = runAsIs(evidence, first, second);
    if (!plain.values || plain.engine) {
        return plain;
    }
    bend(evidence, first, second, false);
    Events unshaped;
    const auto sameSource = [](const Event& a, const Event& b) {
        return a.type == b.type && a.source == b.source;
    };
    if (!hand_.resolveInto(unshaped) ||
        std::equal(unshaped.begin(), unshaped.end(), events_.begin(), events_.end(), sameSource)) {
        return plain;
    }
    // A reshaped cascade may decide its engine moment on the spot, or as it always did.
    bend(evidence, first, second);
    Conventions onTheSpot = hand_.conventions();
    onTheSpot.engineBeat = EngineBeat::FirstByItsChips;
    hand_.setConventions(onTheSpot);
    if (const Match match = attempt(evidence); match.engine) {
        return match;
    }
    hand_.replace(StepId::EngineMoment, [tagged = hasEngineMoment(unshaped)](Tally& tally, Firings) {
        if (Event* beat = engineBeatOf(tally.events, tally.conventions)) {
            beat->engineMoment = tagged;
        }
    });
    return attempt(evidence);
}

} // namespace cascade
