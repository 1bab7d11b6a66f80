#include "model/compare/verdict.h"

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

/// Whether all values are equal bit for bit, as they are in a healthy track that records every field.
bool sameBits(const Event& a, const Event& b) {
    const auto bits = [](auto x, auto y) { return std::bit_cast<uint64_t>(x) ^ std::bit_cast<uint64_t>(y); };
    return a.source == b.source && a.slot == b.slot && a.engineMoment == b.engineMoment &&
           (bits(a.addChips, b.addChips) | bits(a.addMult, b.addMult) | bits(a.factor, b.factor) |
            bits(a.xMult, b.xMult) | bits(a.score, b.score) | bits(a.chips, b.chips) |
            bits(a.mult, b.mult)) == 0;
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

} // namespace

const Comparison* Verdict::find(TrackId track, TrackId against) const {
    for (const PairResult& pair : pairs) {
        if (pair.track == track && pair.against == against) {
            return &pair.comparison;
        }
    }
    return nullptr;
}

const PairResult* Verdict::evidenceAgainst(Culprit culprit) const {
    const bool aboutUi = culprit == Culprit::Ui || culprit == Culprit::Game;
    const TrackId track =
        aboutUi ? TrackId::Ui : (culprit == Culprit::Golden ? TrackId::Golden : TrackId::Harness);
    const TrackId against = culprit == Culprit::Ui && diverges(find(TrackId::Ui, TrackId::Harness))
                                ? TrackId::Harness
                                : TrackId::Resolver;
    const auto found = std::find_if(pairs.begin(), pairs.end(), [&](const PairResult& pair) {
        return pair.track == track && pair.against == against && !pair.comparison.agrees();
    });
    return found != pairs.end() ? &*found : nullptr;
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
    verdict.pairs.reserve(5);
    const auto run = [&](TrackId track, TrackId against) -> Comparison* {
        const Track* subject = hand.track(track);
        const Track* reference = against == Resolver ? &resolver : hand.track(against);
        if (subject == nullptr || reference == nullptr) {
            return nullptr;
        }
        verdict.pairs.push_back({track, against, compare(*reference, *subject, context, track == Ui)});
        verdict.compared[static_cast<size_t>(track)] |= verdict.pairs.back().comparison.compared;
        return &verdict.pairs.back().comparison;
    };
    const Comparison* golden = run(Golden, Resolver);
    const Comparison* harness = run(Harness, Resolver);
    Comparison* between = run(Harness, Golden);
    const Comparison* uiToHarness = run(Ui, Harness);
    Comparison* ui = run(Ui, Resolver);

    if (between != nullptr && !diverges(golden) && !diverges(harness)) {
        // Two tolerances can add up to more than one.
        between->divergences.clear();
    }
    if (ui != nullptr && diverges(harness)) {
        markRepeats(*ui, *uiToHarness, hand.track(Harness)->hasEvents);
    }
    bool comparedAny = false;
    for (const TrackId id : recordedTracks) {
        if (const Track* track = hand.track(id)) {
            const FieldSet compared = verdict.compared[static_cast<size_t>(id)];
            verdict.ignored[static_cast<size_t>(id)] = recordedFields(*track) - compared;
            comparedAny |= !compared.empty();
        }
    }
    verdict.blame = blameOf(verdict);
    verdict.status =
        !verdict.blame.empty() ? Status::Diverged : (comparedAny ? Status::Agrees : Status::Unchecked);
    return verdict;
}

[[gnu::flatten]] std::optional<Verdict> plainAgreement(const Hand& hand, const Events& resolved,
                                                       CompareOptions options) {
    if (hand.track(TrackId::Ui) != nullptr || resolved.empty()) {
        return std::nullopt;
    }
    Verdict verdict;
    for (const TrackId id : {TrackId::Golden, TrackId::Harness}) {
        const Track* track = hand.track(id);
        if (track == nullptr) {
            continue;
        }
        if (track->events.size() != resolved.size() ||
            track->score.value_or(finalScore(resolved)) != finalScore(resolved)) {
            return std::nullopt;
        }
        FieldSet& compared = verdict.compared[static_cast<size_t>(id)];
        for (size_t i = 0; i < resolved.size(); ++i) {
            const RecordedEvent& event = track->events[i];
            const FieldSet own = ownFields(resolved[i].type);
            if (!event.is(resolved[i].type) || !(event.fields - own).empty() ||
                (!sameBits(resolved[i], event.values) &&
                 !differingFields(resolved[i], event.values, event.fields, options.exact).empty())) {
                return std::nullopt;
            }
            compared |= event.fields;
        }
        compared |= track->score ? FieldSet{Field::Score} : FieldSet{};
        verdict.status = Status::Agrees;
    }
    return verdict;
}

} // namespace cascade
