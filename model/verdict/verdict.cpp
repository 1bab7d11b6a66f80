#include "model/verdict/verdict.h"
#include "model/compare/track_pair.h"
#include "model/reference/completed_track.h"

#include <algorithm>
#include <bit>

namespace cascade {
namespace {

bool diverges(const Comparison* comparison) { return comparison != nullptr && !comparison->agrees(); }

bool isPacing(const Divergence& found) {
    return found.kind == DivergenceKind::Timing || found.kind == DivergenceKind::Voice;
}

/// Both are wrong in a way that they were compared on, and nothing sets them apart.
bool sideTogether(const Comparison* golden, const Comparison* harness, const Comparison* between) {
    return diverges(golden) && diverges(harness) && between->agrees() &&
           std::any_of(golden->divergences.begin(), golden->divergences.end(),
                       [&](const Divergence& found) { return between->compared.has(found.field); });
}

/// With no harness to vouch for the numbers, the UI is blamed only if they were demonstrably right.
Culprit blameForUnvouchedUi(const Comparison& ui) {
    const bool rightEvents =
        std::all_of(ui.divergences.begin(), ui.divergences.end(), [](const Divergence& found) {
            return isPacing(found) || found.kind == DivergenceKind::Shown;
        });
    return rightEvents && !ui.shownNumbersWrong ? Culprit::Ui : Culprit::Game;
}

/// Where the UI only repeats a wrong harness, its differences from the resolver are echoes.
void markRepeats(Comparison& againstResolver, const Comparison& againstHarness, bool harnessHasEvents) {
    for (Divergence& found : againstResolver.divergences) {
        const bool ownError = std::any_of(
            againstHarness.divergences.begin(), againstHarness.divergences.end(), [&](const auto& own) {
                return !own.echo && own.kind == found.kind && own.field == found.field &&
                       own.position == found.position &&
                       (own.position >= 0 || own.expected == found.expected);
            });
        found.echo |= !ownError && (harnessHasEvents || found.kind != DivergenceKind::Timing);
    }
}

Blame blameOf(const Verdict& verdict) {
    using enum TrackId;
    const Comparison* golden = verdict.find(Golden, Resolver);
    const Comparison* harness = verdict.find(Harness, Resolver);
    const Comparison* ui = verdict.find(Ui, Resolver);
    Blame blame;
    if (sideTogether(golden, harness, verdict.find(Harness, Golden))) {
        blame.add(Culprit::Resolver);
    } else {
        blame |= diverges(harness) ? Blame{Culprit::Harness} : Blame{};
        blame |= diverges(golden) ? Blame{Culprit::Golden} : Blame{};
    }
    const bool ownErrorBesideHarness = diverges(ui) && diverges(harness) && !firstCause(*ui).echo;
    if (diverges(verdict.find(Ui, Harness)) || ownErrorBesideHarness) {
        blame.add(Culprit::Ui);
    } else if (diverges(ui) && !diverges(harness)) {
        blame.add(blameForUnvouchedUi(*ui));
    }
    return blame;
}

/// Whether the reference could itself have judged what `found` is about. `own` is the subject against it.
bool referees(const Track& reference, const Comparison& own, const Divergence& found) {
    if (found.field == Field::Score || found.field == Field::ShownScore) {
        return scoreOf(reference).has_value();
    }
    if (found.structural()) {
        const auto named = [](const RecordedEvent& event) {
            return ((kindOf(event.values.type).carries & FieldSet{Field::Source, Field::Slot}) - event.fields)
                .empty();
        };
        return reference.hasEvents && !reference.mayStopEarly() &&
               std::all_of(reference.events.begin(), reference.events.end(), named);
    }
    const int index = own.alignment.links[static_cast<size_t>(found.position)].reference;
    const Field value = found.kind == DivergenceKind::Shown ? valueShownBy(found.field) : found.field;
    return isPacing(found) ||
           (index != Alignment::none && reference.events[static_cast<size_t>(index)].has(value));
}

/// Between two tracks that both agree with the reference, only what it leaves open is a finding: two
/// tolerances can add up to more than one. True if any is left.
bool keepDisputes(Comparison& between, const Track& reference, const Comparison& own) {
    std::erase_if(between.divergences,
                  [&](const Divergence& found) { return referees(reference, own, found); });
    return !between.agrees();
}

FieldSet recordedFields(const Track& track) {
    FieldSet fields = track.score ? FieldSet{Field::Score} : FieldSet{};
    for (const RecordedEvent& event : track.events) {
        fields |= event.fields;
    }
    // These steer the comparison; they are not evidence.
    fields = fields - FieldSet{Field::SlowMode, Field::Interrupted} - noteFields;
    // A lone beat has no gap to judge.
    return track.events.size() > 1 ? fields : fields - FieldSet{Field::AtMs};
}

void noteCoverage(Verdict& verdict, TrackId track, TrackId against, const Comparison& comparison) {
    verdict.compared[static_cast<size_t>(track)] |= comparison.compared;
    if (against == TrackId::Resolver) {
        verdict.excused[static_cast<size_t>(track)] = comparison.excused;
    } else if (against == TrackId::Golden) {
        verdict.compared[static_cast<size_t>(against)] |= comparison.compared - beatFields;
    }
    if (track == TrackId::Ui && comparison.texts.judged >= verdict.texts.judged) {
        verdict.texts = comparison.texts;
    }
}

/// Once the blame is known.
void conclude(Verdict& verdict, const Hand& hand) {
    bool comparedAny = false;
    for (const TrackId id : recordedTracks) {
        if (const Track* track = hand.track(id)) {
            const FieldSet compared = verdict.compared[static_cast<size_t>(id)];
            verdict.ignored[static_cast<size_t>(id)] = recordedFields(*track) - compared;
            comparedAny |= !compared.empty();
        }
    }
    verdict.status =
        !verdict.blame.empty() ? Status::Diverged : (comparedAny ? Status::Agrees : Status::Unchecked);
}

} // namespace

const Comparison* Verdict::find(TrackId track, TrackId against) const {
    for (const PairResult& pair : pairs) {
        if (pair.track == track && pair.against == against) {
            return &pair.comparison;
        }
    }
    return nullptr;
}

const PairResult* Verdict::beyondTheReference(TrackId track) const {
    const auto found = std::find_if(pairs.begin(), pairs.end(), [&](const PairResult& pair) {
        return pair.track == track && !pair.comparison.agrees() &&
               (pair.against != TrackId::Golden || !diverges(find(TrackId::Golden, TrackId::Resolver)));
    });
    return found != pairs.end() && !diverges(find(track, TrackId::Resolver)) ? &*found : nullptr;
}

const PairResult* Verdict::evidenceAgainst(Culprit culprit) const {
    const bool aboutUi = culprit == Culprit::Ui || culprit == Culprit::Game;
    const bool pin = culprit == Culprit::Resolver && find(TrackId::Resolver, TrackId::Rules) != nullptr;
    const TrackId track =
        aboutUi ? TrackId::Ui : (culprit == Culprit::Golden ? TrackId::Golden : TrackId::Harness);
    const TrackId against = culprit == Culprit::Ui && diverges(find(TrackId::Ui, TrackId::Harness))
                                ? TrackId::Harness
                                : TrackId::Resolver;
    const auto found = std::find_if(pairs.begin(), pairs.end(), [&](const PairResult& pair) {
        return (pin ? pair.against == TrackId::Rules : pair.track == track && pair.against == against) &&
               !pair.comparison.agrees();
    });
    return found != pairs.end() ? &*found : (undecided.has(culprit) ? beyondTheReference(track) : nullptr);
}

std::span<const Hitch> Verdict::hitches() const {
    const Comparison* vouched = find(TrackId::Ui, TrackId::Harness);
    const bool timed = vouched != nullptr && vouched->compared.has(Field::AtMs);
    const Comparison* ui = timed ? vouched : find(TrackId::Ui, TrackId::Resolver);
    return ui != nullptr ? std::span(ui->hitches) : std::span<const Hitch>();
}

const Divergence& firstCause(const Comparison& comparison) {
    const auto& found = comparison.divergences;
    const auto cause = std::find_if(found.begin(), found.end(), [](const auto& d) { return !d.echo; });
    return cause != found.end() ? *cause : found.front();
}

Verdict judge(const Hand& hand, const Track& resolver, const CompareContext& context) {
    using enum TrackId;

    Verdict verdict;
    verdict.pairs.reserve(6);
    const auto run = [&](TrackId track, TrackId against) -> Comparison* {
        const Track* subject = hand.track(track);
        const Track* reference = against == Resolver ? &resolver : hand.track(against);
        if (subject == nullptr || reference == nullptr) {
            return nullptr;
        }
        // The counters show totals, whether or not the harness records them.
        const bool fill = track == Ui && against == Harness && hasHoles(*reference);
        const Track filled = fill ? completed(*reference, hand.spec, context.conventions) : Track();
        verdict.pairs.push_back(
            {track, against, compare(fill ? filled : *reference, *subject, context, track == Ui)});
        noteCoverage(verdict, track, against, verdict.pairs.back().comparison);
        return &verdict.pairs.back().comparison;
    };
    const Comparison* golden = run(Golden, Resolver);
    const Comparison* harness = run(Harness, Resolver);
    Comparison* between = run(Harness, Golden);
    const Comparison* uiToHarness = run(Ui, Harness);
    Comparison* ui = run(Ui, Resolver);

    if (between != nullptr && !diverges(golden) && !diverges(harness) &&
        keepDisputes(*between, resolver, *harness)) {
        verdict.undecided = {Culprit::Harness, Culprit::Golden};
    }
    if (ui != nullptr && diverges(harness)) {
        markRepeats(*ui, *uiToHarness, hand.track(Harness)->hasEvents);
    }
    verdict.blame = blameOf(verdict) | verdict.undecided;
    if (golden != nullptr && ui != nullptr && verdict.blame.empty()) {
        if (Comparison shown = compare(*hand.track(Golden), *hand.track(Ui), context);
            keepDisputes(shown, resolver, *ui)) {
            noteCoverage(verdict, Ui, Golden, shown);
            verdict.pairs.push_back({Ui, Golden, std::move(shown)});
            verdict.blame = verdict.undecided = {Culprit::Ui, Culprit::Golden};
        }
    }
    conclude(verdict, hand);
    return verdict;
}

bool plainAgreement(const Hand& hand, const Track& resolver, const CompareContext& context,
                    Verdict& verdict) {
    thread_local Comparison comparison;
    for (const TrackId id : recordedTracks) {
        if (const Track* track = hand.track(id)) {
            if (!plainlyAgrees(resolver, *track, context, id == TrackId::Ui, comparison)) {
                verdict = {};
                return false;
            }
            noteCoverage(verdict, id, TrackId::Resolver, comparison);
        }
    }
    conclude(verdict, hand);
    return true;
}

} // namespace cascade
