#include "model/diagnose/diagnosis.h"

#include "model/compare/event_words.h"
#include "model/diagnose/scoring_search.h"
#include "model/diagnose/screen_faults.h"

#include <fmt/core.h>

#include <algorithm>

namespace cascade {
namespace {

Name symptomOf(const Divergence& found, const Track& reference, const Track& subject) {
    const auto index = static_cast<size_t>(found.index);
    const RecordedEvent* event = found.kind == DivergenceKind::Extra
                                     ? &subject.events[static_cast<size_t>(found.position)]
                                 : index < reference.events.size() ? &reference.events[index]
                                                                   : nullptr;
    const std::string_view type = event != nullptr ? typeName(*event) : "FinalScore";
    if (found.structural()) {
        return Name(fmt::format("{} {}",
                                found.kind == DivergenceKind::Order
                                    ? "a misplaced"
                                    : (found.kind == DivergenceKind::Extra ? "an extra" : "a missing"),
                                type));
    }
    if (found.kind == DivergenceKind::Value && found.field != Field::Score) {
        return Name(fmt::format("the {} of {}", nameOf(found.field), type));
    }
    return Name(found.kind == DivergenceKind::Timing ? "a beat's timing"
                                                     : fmt::format("the {}", nameOf(found.field)));
}

double pointsOff(const Comparison& comparison) {
    for (const Divergence& found : comparison.divergences) {
        const auto* right = std::get_if<int64_t>(&found.expected);
        if (found.field == Field::Score && right != nullptr) {
            return static_cast<double>(std::get<int64_t>(found.actual)) - static_cast<double>(*right);
        }
        if (found.field == Field::ShownScore && right != nullptr) {
            const auto& text = std::get<std::string>(found.actual);
            const auto number = parseShown(text, Reading::DecimalPoint);
            return number ? number->approximate() - static_cast<double>(*right) : 0;
        }
    }
    return 0;
}

bool scoresDifferently(const Hypothesis& faults) {
    return std::any_of(faults.begin(), faults.end(), [](const FaultPtr& fault) { return bool(fault->bend); });
}

Diagnosis diagnoseCulprit(const Evaluation& evaluation, Culprit culprit, const PairResult& pair) {
    const Track& subject = *evaluation.hand.track(pair.track);
    const Track reference =
        pair.against == TrackId::Resolver ? evaluation.resolverTrack() : *evaluation.hand.track(pair.against);
    const auto& found = pair.comparison.divergences;
    Diagnosis diagnosis{.culprit = culprit,
                        .corroborated = found.size() > 1,
                        .symptom = symptomOf(firstCause(pair.comparison), reference, subject),
                        .points = pointsOff(pair.comparison)};
    if (culprit != Culprit::Ui) {
        const Evidence evidence(evaluation, pair.track);
        diagnosis.fits = findScoringFaults(evidence);
        diagnosis.canProve =
            evidence.detailed() || std::any_of(found.begin(), found.end(), [](const Divergence& d) {
                return d.structural() || d.field == Field::EngineMoment;
            });
        if (pair.track == TrackId::Ui) {
            // Evidence does not look at times, which a proof has to cover too.
            std::erase_if(diagnosis.fits, [&](const Hypothesis& faults) {
                const auto events = resolveUnder(faults, evaluation.hand.spec, evaluation.conventions);
                return !events || !compare(referenceFrom(*events), subject, evaluation.context()).agrees();
            });
        }
    }
    const bool single = !diagnosis.fits.empty() && diagnosis.fits[0].size() == 1;
    if (!single || pair.track == TrackId::Ui) {
        if (Hypothesis faults =
                findScreenFaults(reference, subject, evaluation.context(), pair.track == TrackId::Ui);
            !faults.empty()) {
            if (!single) {
                diagnosis.fits.clear();
            }
            if (diagnosis.fits.empty() || faults.size() == 1) {
                diagnosis.fits.push_back(std::move(faults));
            }
            diagnosis.canProve = true;
        }
    }
    return diagnosis;
}

} // namespace

TrackId trackOf(Culprit culprit) {
    switch (culprit) {
    case Culprit::Golden: return TrackId::Golden;
    case Culprit::Harness:
    case Culprit::Resolver: return TrackId::Harness;
    case Culprit::Ui:
    case Culprit::Game: break;
    }
    return TrackId::Ui;
}

std::vector<Diagnosis> diagnose(const Evaluation& evaluation) {
    std::vector<Diagnosis> diagnoses;
    for (const Culprit culprit :
         {Culprit::Resolver, Culprit::Harness, Culprit::Golden, Culprit::Game, Culprit::Ui}) {
        if (const PairResult* pair = evaluation.verdict.blame.has(culprit)
                                         ? evaluation.verdict.evidenceAgainst(culprit)
                                         : nullptr) {
            diagnoses.push_back(diagnoseCulprit(evaluation, culprit, *pair));
        }
    }
    return diagnoses;
}

std::optional<Track> trackUnder(const Hypothesis& faults, Culprit culprit, const HandSpec& spec,
                                const Evaluation& evaluation) {
    const Ruleset& rules = evaluation.rules();
    const auto events = resolveUnder(faults, spec, rules.conventions);
    if (!events) {
        return std::nullopt;
    }
    Track track = recordedFrom(*events, rules.conventions);
    for (RecordedEvent& event : track.events) {
        event.fields |= event.values.engineMoment ? FieldSet{Field::EngineMoment} : FieldSet{};
    }
    if (trackOf(culprit) == TrackId::Ui && !scoresDifferently(faults)) {
        const Track* ui = evaluation.hand.track(TrackId::Ui);
        return animateUnder(faults, track, rules.animator, ui != nullptr && ui->slowMode.value_or(false));
    }
    track.derived = true;
    return relogUnder(faults, std::move(track));
}

} // namespace cascade
