#include "model/verdict/verdict.h"

#include "model/compare/agreement.h"
#include "model/compare/event_words.h"
#include "model/reference/completed_track.h"

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

bool diverges(const Comparison* comparison) { return comparison != nullptr && !comparison->agrees(); }

bool isPacing(const Divergence& found) {
    return found.kind == DivergenceKind::Timing || found.kind == DivergenceKind::Voice;
}

/// Both are wrong in a way that they were compared on, and nothing sets them apart.
bool sideTogether(const Comparison* golden, const Comparison* harness, const Comparison* between) {
    return diverges(golden) && diverges(harness) && between->agrees() &&
           std::ranges::any_of(golden->divergences,
                               [&](const Divergence& found) { return between->compared.has(found.field); });
}

/// A beat has neither the hold nor the line, as if the scoring had never tagged it.
bool lacksTheEngineMoment(const Comparison& ui) {
    return std::ranges::any_of(ui.divergences, [&](const Divergence& line) {
        return line.kind == DivergenceKind::Voice &&
               std::ranges::any_of(ui.divergences, [&](const Divergence& hold) {
                   return hold.kind == DivergenceKind::Timing && hold.position == line.position;
               });
    });
}

/// With no harness to vouch for the numbers, the UI is blamed only if they were demonstrably right.
Culprit blameForUnvouchedUi(const Comparison& ui, const Comparison* harness) {
    const bool tagIsRecorded = ui.compared.has(Field::EngineMoment) ||
                               (harness != nullptr && harness->compared.has(Field::EngineMoment));
    if (!tagIsRecorded && lacksTheEngineMoment(ui)) {
        return Culprit::Game;
    }
    const bool rightEvents = std::ranges::all_of(ui.divergences, [](const Divergence& found) {
        return isPacing(found) || found.kind == DivergenceKind::Shown;
    });
    return rightEvents && !ui.shownNumbersWrong ? Culprit::Ui : Culprit::Game;
}

/// Where the UI only repeats a wrong harness, its differences from the resolver are echoes.
void markRepeats(Comparison& againstResolver, const Comparison& againstHarness, bool harnessHasEvents) {
    for (Divergence& found : againstResolver.divergences) {
        const bool ownError = std::ranges::any_of(againstHarness.divergences, [&](const auto& own) {
            return !own.echo && own.kind == found.kind && own.field == found.field &&
                   own.position == found.position && (own.position >= 0 || own.expected == found.expected);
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
        blame.add(blameForUnvouchedUi(*ui, harness));
    }
    return blame;
}

/// Whether the reference could itself have judged what `found` is about. `own` is the subject against it.
bool referees(const Track& reference, const Comparison& own, const Divergence& found) {
    if (FieldSet{Field::Score, Field::ShownScore, Field::Preview}.has(found.field)) {
        return scoreOf(reference).has_value();
    }
    if (found.field == Field::ShownLabel) {
        return own.compared.has(Field::ShownLabel);
    }
    if (found.structural()) {
        const auto named = [](const RecordedEvent& event) {
            return ((kindOf(event.values.type).carries & FieldSet{Field::Source, Field::Slot}) - event.fields)
                .empty();
        };
        return reference.hasEvents && !reference.mayStopEarly() &&
               std::ranges::all_of(reference.events, named);
    }
    const int index = own.alignment.link(static_cast<size_t>(found.position)).reference;
    const Field value = found.kind == DivergenceKind::Shown ? valueShownBy(found.field) : found.field;
    return index != Alignment::none && reference.events[static_cast<size_t>(index)].has(value);
}

/// Whether two tracks that both agree with the reference could still differ in something that matters.
bool leavesAnythingOpen(const Track& reference) {
    return !reference.hasEvents || !scoreOf(reference) || reference.mayStopEarly() ||
           std::ranges::any_of(reference.events, [](const RecordedEvent& event) {
               return !(ownFields(event.values.type) - event.fields).empty();
           });
}

FieldSet recordedFields(const Track& track) {
    FieldSet fields = (track.score ? FieldSet{Field::Score} : FieldSet{}) |
                      (track.preview ? FieldSet{Field::Preview} : FieldSet{});
    for (const RecordedEvent& event : track.events) {
        fields |= event.fields;
    }
    // These steer the comparison; they are not evidence.
    fields = fields - FieldSet{Field::SlowMode, Field::Speed, Field::Interrupted, Field::Frame} - noteFields;
    // A lone beat has no gap to judge.
    return track.events.size() > 1 ? fields : fields - FieldSet{Field::AtMs};
}

void noteCoverage(Verdict& verdict, TrackId track, TrackId against, const Comparison& comparison) {
    verdict.compared[static_cast<size_t>(track)] |= comparison.compared;
    if (against == TrackId::Resolver || against == TrackId::Rules) {
        verdict.excused[static_cast<size_t>(track)] = comparison.excused;
    } else if (against == TrackId::Golden) {
        verdict.compared[static_cast<size_t>(against)] |= comparison.compared - beatFields;
    }
    if (track == TrackId::Ui &&
        comparison.texts.chips + comparison.texts.mult >= verdict.texts.chips + verdict.texts.mult) {
        verdict.texts = comparison.texts;
    }
}

/// A player may leave a screen early, but scoring code that stops before its score has crashed.
void requireAnEnding(const Track& harness, const Track& reference, Comparison& comparison) {
    if (comparison.excused == 0 || harness.score || finalScoreAt(harness)) {
        return;
    }
    const size_t next = reference.events.size() - static_cast<size_t>(std::exchange(comparison.excused, 0));
    comparison.compared.add(Field::Type);
    comparison.divergences.push_back(
        {DivergenceKind::Missing, Field::Type, static_cast<int>(next), -1, eventKey(reference.events[next])});
}

class Judge {
public:
    Judge(const Hand& hand, const Track& resolver, const CompareContext& context, Verdict& into)
        : hand_(hand), resolver_(resolver), context_(context), verdict_(into) {
        // Each comparison is pointed to while the next ones are added.
        constexpr size_t mostPairs = 7;
        verdict_.pairs.reserve(mostPairs);
    }

    void holdResolverTo(const Track& approved) {
        CompareContext context = context_;
        // A rule's doubles may be a last bit off the game's.
        context.options.exact = false;
        if (Comparison found = compare(approved, resolver_, context, false); !found.agrees()) {
            verdict_.pairs.push_back({TrackId::Resolver, TrackId::Rules, std::move(found)});
            verdict_.blame.add(Culprit::Resolver);
            approved_ = &approved;
        }
    }

    void judgeTracks() {
        using enum TrackId;
        const Comparison* golden = againstReference(Golden);
        const Comparison* harness = againstReference(Harness);
        Comparison* ui = againstReference(Ui);
        const bool open = hand_.trackCount() > 1 && leavesAnythingOpen(resolver_);
        if (golden != nullptr && harness != nullptr && (diverges(golden) || diverges(harness))) {
            between(Harness, Golden);
        } else if (golden != nullptr && harness != nullptr && open && dispute(Harness, Golden)) {
            verdict_.undecided = {Culprit::Harness, Culprit::Golden};
        }
        if (ui != nullptr && diverges(harness)) {
            markRepeats(*ui, between(Ui, Harness), hand_.track(Harness)->hasEvents);
        } else if (diverges(ui) && hand_.track(Harness) != nullptr) {
            between(Ui, Harness);
        } else if (ui != nullptr && harness != nullptr && open) {
            dispute(Ui, Harness);
        }
        verdict_.blame |= blameOf(verdict_) | verdict_.undecided;
        if (golden != nullptr && ui != nullptr && open && verdict_.blame.empty() && dispute(Ui, Golden)) {
            verdict_.blame = verdict_.undecided = {Culprit::Ui, Culprit::Golden};
        }
        conclude();
    }

private:
    Comparison& add(TrackId track, TrackId against, Comparison comparison) {
        noteCoverage(verdict_, track, against, comparison);
        return verdict_.pairs.emplace_back(PairResult{track, against, std::move(comparison)}).comparison;
    }

    /// Null if the track was not recorded, or sides with what is approved against a faulty resolver.
    Comparison* againstReference(TrackId id) {
        const Track* track = hand_.track(id);
        if (track == nullptr) {
            return nullptr;
        }
        const auto heldTo = [&](const Track& reference) {
            Comparison found = compare(reference, *track, context_, id == TrackId::Ui);
            if (id == TrackId::Harness) {
                requireAnEnding(*track, reference, found);
            }
            return found;
        };
        Comparison found = heldTo(resolver_);
        if (approved_ != nullptr && !found.agrees()) {
            if (Comparison cleared = heldTo(*approved_); cleared.agrees()) {
                add(id, TrackId::Rules, std::move(cleared));
                return nullptr;
            }
        }
        return &add(id, TrackId::Resolver, std::move(found));
    }

    Comparison& between(TrackId track, TrackId against) {
        // The counters show totals, whether or not the harness records them.
        const Track& other = *hand_.track(against);
        const Track& reference = track == TrackId::Ui && against == TrackId::Harness
                                     ? completed(other, context_.spec, context_.conventions)
                                     : other;
        return add(track, against, compare(reference, *hand_.track(track), context_, track == TrackId::Ui));
    }

    /// Between two tracks that both agree with the reference, only what it leaves open is a finding: two
    /// tolerances can add up to more than one. True if there is any.
    bool dispute(TrackId track, TrackId against) {
        const Comparison& own = *verdict_.find(track, TrackId::Resolver);
        auto& found = between(track, against).divergences;
        std::erase_if(found, [&](const Divergence& one) { return referees(resolver_, own, one); });
        return !found.empty();
    }

    void conclude() {
        bool comparedAny = false;
        for (const TrackId id : recordedTracks) {
            if (const Track* track = hand_.track(id)) {
                const FieldSet compared = verdict_.compared[static_cast<size_t>(id)];
                verdict_.ignored[static_cast<size_t>(id)] = recordedFields(*track) - compared;
                comparedAny |= !compared.empty();
            }
        }
        if (!verdict_.blame.empty()) {
            // For the UI the harness comes first, since that is what it was given to show.
            std::ranges::stable_sort(verdict_.pairs, {}, [](const PairResult& pair) {
                return std::pair(pair.track, pair.against != TrackId::Harness);
            });
        }
        verdict_.status =
            !verdict_.blame.empty() ? Status::Diverged : (comparedAny ? Status::Agrees : Status::Unchecked);
    }

    const Hand& hand_;
    const Track& resolver_;
    const CompareContext& context_;
    Verdict& verdict_;
    /// Set if the resolver departs from it.
    const Track* approved_ = nullptr;
};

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
    const auto found = std::ranges::find_if(pairs, [&](const PairResult& pair) {
        return pair.track == track && !pair.comparison.agrees() &&
               (pair.against != TrackId::Golden || !diverges(find(TrackId::Golden, TrackId::Resolver)));
    });
    return found != pairs.end() && !diverges(find(track, TrackId::Resolver)) ? &*found : nullptr;
}

const PairResult* Verdict::evidenceAgainst(Culprit culprit) const {
    if (culprit == Culprit::Engine) {
        return nullptr;
    }
    const bool aboutUi = culprit == Culprit::Ui || culprit == Culprit::Game;
    const bool departs = culprit == Culprit::Resolver && resolverDeparts();
    const TrackId track =
        aboutUi ? TrackId::Ui : (culprit == Culprit::Golden ? TrackId::Golden : TrackId::Harness);
    const TrackId against = culprit == Culprit::Ui && diverges(find(TrackId::Ui, TrackId::Harness))
                                ? TrackId::Harness
                                : TrackId::Resolver;
    const auto found = std::ranges::find_if(pairs, [&](const PairResult& pair) {
        return (departs ? pair.track == TrackId::Resolver : pair.track == track && pair.against == against) &&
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
    const auto cause = std::ranges::find_if(found, [](const auto& d) { return !d.echo; });
    return cause != found.end() ? *cause : found.front();
}

void judge(const Hand& hand, const Track& resolver, const CompareContext& context, const Track* approved,
           Verdict& into) {
    Judge judge(hand, resolver, context, into);
    if (approved != nullptr) {
        judge.holdResolverTo(*approved);
    }
    judge.judgeTracks();
}

} // namespace cascade
