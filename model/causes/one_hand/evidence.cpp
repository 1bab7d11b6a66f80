#include "model/causes/one_hand/evidence.h"

#include "model/reference/audit.h"

#include <algorithm>

namespace cascade {
namespace {

Track textAlone(Track ui, const Evaluation& evaluation) {
    const Comparison* judged = evaluation.verdict.find(TrackId::Ui, TrackId::Resolver);
    const bool scoreWrong =
        judged != nullptr && contains(judged->divergences, Field::ShownScore, &Divergence::field);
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
    : Evidence(evaluation.spec(), evaluation.contributions, evaluation.conventions,
               track == TrackId::Resolver ? *evaluation.gameTrack : *evaluation.hand.track(track)) {
    matcher_ = Agreement(*track_, evaluation.options.exact);
    if (evaluation.sources.resolverDecides) {
        // Numbers that the spec carries had no say in the reference, so they are nobody's rule.
        forEachEffect(spec, [](Place, size_t, Effect& effect) { effect.onTrust = true; });
    }
    if (track != TrackId::Ui && evaluation.verdict.resolverDeparts()) {
        contributions = evaluation.expected->contributions;
        conventions = evaluation.expected->conventions;
    } else if (evaluation.gameTrack && evaluation.events.size() <= 1 && track_->events.size() > 1) {
        // An answer that scores nothing does not tell what would have fired.
        contributions = audit(spec, *track_, {conventions}).contributions;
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
    return std::ranges::count_if(track_->events, [&](const RecordedEvent& event) {
               return !(event.fields & numbers).empty();
           }) >= 2;
}

} // namespace cascade
