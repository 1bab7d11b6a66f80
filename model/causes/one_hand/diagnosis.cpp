#include "model/causes/one_hand/diagnosis.h"

#include "model/causes/one_hand/scoring_search.h"
#include "model/causes/one_hand/screen_faults.h"
#include "model/compare/event_words.h"
#include "model/reference/completed_track.h"

#include <fmt/format.h>

namespace cascade {
namespace {

double pointsOff(const Comparison& comparison, Name locale) {
    for (const Divergence& found : comparison.divergences) {
        const auto* right = std::get_if<int64_t>(&found.expected);
        if (found.field == Field::Score && right != nullptr) {
            // In integers first, since past 2^53 doubles would lose a small difference.
            const int64_t actual = std::get<int64_t>(found.actual);
            return (actual < 0) == (*right < 0) ? static_cast<double>(actual - *right)
                                                : static_cast<double>(actual) - static_cast<double>(*right);
        }
        if (found.field == Field::ShownScore && right != nullptr) {
            // A game may group its score by its locale and still print mult with a point. A score is whole.
            const std::string& text = std::get<std::string>(found.actual);
            auto number = ShownText(text, comparison.reading, locale.text()).number();
            if (const auto other = parseShown(text, otherThan(comparison.reading));
                other && number && number->exponent < 0) {
                number = other;
            }
            return number ? number->approximate() - static_cast<double>(*right) : 0;
        }
    }
    return 0;
}

bool scoresDifferently(const Hypothesis& faults) {
    return std::ranges::any_of(
        faults, [](const FaultPtr& fault) { return fault->kind->bend != nullptr && !fault->onScreen; });
}

void findInScoring(const Evaluation& evaluation, const Evidence& evidence, const Comparison& comparison,
                   Diagnosis& diagnosis) {
    diagnosis.misfirings = misfiringsIn(evidence);
    if (diagnosis.misfirings && diagnosis.misfirings->suspects.empty()) {
        diagnosis.misfirings.reset();
    }
    diagnosis.fits = findScoringFaults(evidence, diagnosis.misfirings ? diagnosis.misfirings->suspects
                                                                      : std::span<const Suspect>());
    diagnosis.canProve =
        evidence.detailed() || std::ranges::any_of(comparison.divergences, [](const Divergence& found) {
            return found.structural() || found.field == Field::EngineMoment;
        });
    if (diagnosis.track == TrackId::Ui) {
        // Evidence does not look at times, which a proof has to cover too.
        std::erase_if(diagnosis.fits, [&](const Hypothesis& faults) {
            const auto events =
                resolveUnder(faults, evidence.spec, evidence.contributions, evidence.conventions);
            return !events ||
                   !compare(referenceFrom(*events), evidence.track(), evaluation.context()).agrees();
        });
    }
}

Diagnosis diagnoseCulprit(const Evaluation& evaluation, Culprit culprit, const PairResult& pair) {
    const Evidence evidence(evaluation, pair.track);
    const Track& subject = evidence.track();
    const Track reference =
        completed(evaluation.trackOf(pair.against), evidence.spec, evaluation.conventions);
    const auto& found = pair.comparison.divergences;
    Diagnosis diagnosis{.culprit = culprit,
                        .track = pair.track,
                        .undecided = evaluation.verdict.undecided.has(culprit),
                        .symptom = symptomOf(firstCause(pair.comparison), reference, subject),
                        .points = pointsOff(pair.comparison, subject.locale)};
    if (pair.against == TrackId::Golden) {
        // The track agrees with all that is known, so no fault could be told from none.
        return diagnosis;
    }
    if (culprit != Culprit::Ui || diagnosis.undecided) {
        findInScoring(evaluation, evidence, pair.comparison, diagnosis);
    }
    const bool onScreen = pair.track == TrackId::Ui;
    const bool single = !diagnosis.fits.empty() && diagnosis.fits[0].size() == 1;
    std::vector<Hypothesis> staged;
    if (!single || onScreen) {
        staged.push_back(findScreenFaults(reference, subject, evaluation.context(), onScreen));
    }
    const bool onlyText =
        std::ranges::all_of(found, [](const Divergence& own) { return shownFields.has(own.field); });
    if (onScreen && onlyText && !evaluation.verdict.blame.has(Culprit::Harness)) {
        std::ranges::move(findCounterFaults(evidence, !single), std::back_inserter(staged));
    }
    for (Hypothesis& faults : staged) {
        if (!faults.empty()) {
            diagnosis.fits.push_back(std::move(faults));
            diagnosis.canProve = true;
        }
    }
    return diagnosis;
}

} // namespace

Symptom symptomOf(const Divergence& found, const Track& reference, const Track& subject) {
    const auto index = static_cast<size_t>(found.index);
    const RecordedEvent* event = found.kind == DivergenceKind::Extra
                                     ? &subject.events[static_cast<size_t>(found.position)]
                                 : index < reference.events.size() ? &reference.events[index]
                                                                   : nullptr;
    const bool typed =
        found.structural() || (found.kind == DivergenceKind::Value && found.field != Field::Score);
    return {found.kind, found.field,
            typed ? Name(event != nullptr ? typeName(*event) : "FinalScore") : Name()};
}

std::string Symptom::key() const { return fmt::format("{}/{}/{}", nameOf(kind), nameOf(field), type.text()); }

std::vector<Suspect> Diagnosis::implicated() const {
    std::vector<Suspect> all = misfirings ? misfirings->suspects : std::vector<Suspect>();
    append(all, misfirings ? misfirings->accomplices : std::vector<Suspect>());
    return all;
}

void Diagnosis::ruleOut(const std::function<bool(const Hypothesis&)>& isRefuted) {
    append(ruledOut, filtered(fits, isRefuted));
    std::erase_if(fits, isRefuted);
}

TrackId trackOf(Culprit culprit, const Evaluation& evaluation) {
    switch (culprit) {
    case Culprit::Golden: return TrackId::Golden;
    case Culprit::Resolver: {
        // Where the golden and the harness side together against it, theirs is the odd behaviour to explain.
        const bool outvoted = evaluation.verdict.blame.has(culprit) && !evaluation.verdict.resolverDeparts();
        return evaluation.gameTrack && !outvoted ? TrackId::Resolver : TrackId::Harness;
    }
    case Culprit::Harness:
        return evaluation.gameTrack && evaluation.hand.track(TrackId::Harness) == nullptr ? TrackId::Resolver
                                                                                          : TrackId::Harness;
    case Culprit::Engine: return TrackId::Resolver;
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

std::optional<Track> trackUnder(const Hypothesis& faults, Culprit culprit, const Evaluation& evaluation,
                                bool slowMode) {
    const Reference& right =
        trackOf(culprit, evaluation) != TrackId::Ui && evaluation.verdict.resolverDeparts()
            ? *evaluation.expected
            : evaluation;
    auto events = resolveUnder(faults, evaluation.spec(), right.contributions, right.conventions);
    if (!events) {
        return std::nullopt;
    }
    for (const FaultPtr& fault : faults) {
        if (fault->kind->miscount != nullptr && !events->empty()) {
            fault->kind->miscount(*fault, *events);
        }
    }
    Track track = recordedFrom(*events, evaluation.conventions);
    for (RecordedEvent& event : track.events) {
        event.fields |= event.values.engineMoment ? FieldSet{Field::EngineMoment} : FieldSet{};
    }
    if (trackOf(culprit, evaluation) == TrackId::Ui && !scoresDifferently(faults)) {
        return animateUnder(faults, track, evaluation.rules().animator, slowMode);
    }
    track.derived = true;
    return relogUnder(faults, std::move(track));
}

std::optional<Track> hypothesisTrack(const Hypothesis& faults, Culprit culprit,
                                     const Evaluation& evaluation) {
    // A screen fault on top of a wrong harness presents the harness's events, not the resolver's.
    const bool stacked = culprit == Culprit::Ui &&
                         !(evaluation.verdict.blame & Blame{Culprit::Harness, Culprit::Resolver}).empty();
    const Track* ui = evaluation.hand.track(TrackId::Ui);
    const bool stageable =
        !faults.empty() && (faults[0]->kind->bend != nullptr || faults[0]->subject.empty());
    return !stageable || stacked
               ? std::nullopt
               : trackUnder(faults, culprit, evaluation, ui != nullptr && ui->slowMode.value_or(false));
}

} // namespace cascade
