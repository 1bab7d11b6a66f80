#include "model/triage/triage.h"

#include "model/diagnose/fault_families.h"
#include "model/diagnose/fitting.h"
#include "model/diagnose/shrink.h"
#include "model/triage/grouping.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace cascade {
namespace {

/// These keep memory flat however many hands diverge; docs/triage.md says what they cost.
constexpr size_t mostHealthyKept = 300;
constexpr size_t mostWaiting = 20'000;
constexpr size_t mostExamples = 20'000;
constexpr size_t mostSharedNumbers = 64;
constexpr size_t mostMetaValues = 1000;

void noteMeta(std::set<std::string>& seen, std::string_view value) {
    if (!value.empty() && seen.size() < mostMetaValues) {
        seen.emplace(value);
    }
}

std::string signatureKey(const Diagnosis& diagnosis) {
    std::string key = fmt::format("{}{}{}{}", nameOf(diagnosis.culprit), diagnosis.canProve,
                                  diagnosis.corroborated, diagnosis.symptom.text());
    for (const Hypothesis& faults : diagnosis.fits) {
        for (const FaultPtr& fault : faults) {
            key += fmt::format("+{},{},{}", std::hash<Name>()(fault->cause), fault->circumstance.value_or(-1),
                               fault->bound.value_or(0));
        }
        key += '|';
    }
    return key;
}

bool capIsDue(const Evaluation& evaluation) {
    return std::any_of(evaluation.events.begin(), evaluation.events.end(),
                       [](const Event& event) { return event.type == EventType::MercyCapFire; });
}

} // namespace

void TriagePart::add(const Evaluation& evaluation) {
    tally_.add(evaluation);
    if (evaluation.verdict.status != Status::Agrees && evaluation.verdict.status != Status::Diverged) {
        return;
    }
    noteMeta(builds_, evaluation.hand.metaValue("build"));
    noteMeta(platforms_, evaluation.hand.metaValue("platform"));
    const bool scoredRightly = (evaluation.verdict.blame - Blame{Culprit::Ui}).empty();
    if (scoredRightly && healthy_.size() < mostHealthyKept) {
        healthy_.push_back({evaluation.hand.spec, evaluation.conventions});
    }
    if (evaluation.verdict.status == Status::Agrees) {
        return;
    }
    const auto kept = std::make_shared<const Evaluation>(evaluation);
    for (Diagnosis& diagnosis : diagnose(evaluation)) {
        const bool guess = !diagnosis.canProve && diagnosis.culprit != Culprit::Ui;
        Faults guesses = guess ? fitToScore(Evidence(evaluation, trackOf(diagnosis.culprit))) : Faults();
        reports_.push_back({kept, std::move(diagnosis), std::move(guesses)});
    }
}

void Triage::add(TriagePart& part) {
    result_.tally.add(part.tally_);
    for (const std::string& build : part.builds_) {
        noteMeta(builds_, build);
    }
    for (const std::string& platform : part.platforms_) {
        noteMeta(platforms_, platform);
    }
    part.healthy_.resize(std::min(part.healthy_.size(), mostHealthyKept - healthy_.size()));
    healthy_.insert(healthy_.end(), part.healthy_.begin(), part.healthy_.end());
    for (TriagePart::Report& report : part.reports_) {
        const Hand& hand = report.evaluation->hand;
        const Diagnosis& diagnosis = report.diagnosis;
        const auto index = static_cast<uint32_t>(result_.cases.size());
        result_.cases.push_back({hand.displayName(), hand.origin, Name(hand.metaValue("build")),
                                 Name(hand.metaValue("platform")), diagnosis.points});
        for (const Hypothesis& faults : diagnosis.fits) {
            if (faults.size() == 1 && faults[0]->fitted() && diagnosis.canProve) {
                ++fittedNumbers_.try_emplace(faults[0]->cause, faults[0], 0).first->second.second;
            }
        }
        // A bare score names no number, and neither does a cap too high to have fired.
        const bool waits =
            diagnosis.culprit != Culprit::Ui && (!diagnosis.canProve || capIsDue(*report.evaluation));
        if (waits && waiting_.size() < mostWaiting) {
            waiting_.emplace_back(index, std::move(report));
        } else {
            file(index, report);
        }
    }
}

void Triage::file(uint32_t index, TriagePart::Report& report) {
    const auto [entry, added] =
        signatureByKey_.try_emplace(signatureKey(report.diagnosis), signatures_.size());
    if (added) {
        signatures_.emplace_back();
    }
    Signature& signature = signatures_[entry->second];
    if (added || (signature.example && report.evaluation->events.size() < signature.example->events.size())) {
        signature.diagnosis = std::move(report.diagnosis);
        signature.example = entry->second < mostExamples ? report.evaluation : nullptr;
    }
    ++signature.count;
    result_.cases[index].signature = entry->second;
}

/// Numbers fitted on detailed tracks, and guesses that too many bare scores share to be luck.
Faults Triage::sharedNumbers() const {
    std::map<Name, std::pair<FaultPtr, std::set<std::string>>> guessed;
    size_t bareScores = 0;
    for (const auto& [index, report] : waiting_) {
        bareScores += report.diagnosis.canProve ? 0 : 1;
        for (const FaultPtr& guess : report.guesses) {
            auto& entry = guessed[guess->cause];
            entry.first = guess;
            entry.second.insert(identityOf(report.evaluation->hand.spec));
        }
    }
    std::vector<std::pair<FaultPtr, uint64_t>> numbers;
    numbers.reserve(fittedNumbers_.size());
    for (const auto& [cause, number] : fittedNumbers_) {
        numbers.push_back(number);
    }
    for (const auto& [cause, guess] : guessed) {
        if (guess.second.size() >= std::max<size_t>(3, bareScores / 25)) {
            numbers.emplace_back(guess.first, guess.second.size());
        }
    }
    std::stable_sort(numbers.begin(), numbers.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    Faults shared;
    for (size_t i = 0; i < std::min(numbers.size(), mostSharedNumbers); ++i) {
        shared.push_back(numbers[i].first);
    }
    return shared;
}

TriageResult Triage::finish(const RuleBook& rules) {
    const Faults shared = sharedNumbers();
    const Name cap = wrongCap(0, 0).parameter;
    Trial trial;
    for (auto& [index, report] : waiting_) {
        auto& fits = report.diagnosis.fits;
        const Evidence evidence(*report.evaluation, trackOf(report.diagnosis.culprit));
        const bool wrongByOurRules = !trial.run(evidence, nullptr).whole();
        for (const FaultPtr& number : shared) {
            const auto known = [&](const Hypothesis& faults) {
                return faults.size() == 1 && faults[0]->cause == number->cause;
            };
            if (wrongByOurRules && (!report.diagnosis.canProve || number->parameter == cap) &&
                std::none_of(fits.begin(), fits.end(), known) && trial.run(evidence, number.get()).whole()) {
                fits.push_back({number});
            }
        }
        file(index, report);
    }
    waiting_.clear();
    chooseCauses(signatures_, healthy_);
    formGroups(signatures_, builds_, platforms_, result_);

    const auto& cases = result_.cases;
    result_.casesByOrigin.resize(cases.size());
    std::iota(result_.casesByOrigin.begin(), result_.casesByOrigin.end(), 0);
    std::stable_sort(result_.casesByOrigin.begin(), result_.casesByOrigin.end(), [&](uint32_t a, uint32_t b) {
        const Origin& left = cases[a].origin;
        const Origin& right = cases[b].origin;
        return left.file == right.file ? left.ordinal < right.ordinal : left.file < right.file;
    });
    result_.rules = rules;
    return std::move(result_);
}

std::vector<Finding> findingsAlone(const Evaluation& evaluation) {
    TriagePart part;
    part.add(evaluation);
    Triage triage;
    triage.add(part);
    return triage.finish({}).findingsFor(evaluation);
}

tl::expected<Hand, std::string> shrinkDiagnosed(const Evaluation& evaluation,
                                                const std::vector<Finding>& findings,
                                                const CheckSettings& settings) {
    const auto known = std::find_if(findings.begin(), findings.end(),
                                    [](const Finding& finding) { return !finding.faults.empty(); });
    if (evaluation.gameTrack) {
        if (auto shrunk = shrinkAgainstGame(evaluation, settings); shrunk || known == findings.end()) {
            return shrunk;
        }
    }
    if (known != findings.end()) {
        return shrinkUnder(known->faults, known->culprit, evaluation);
    }
    return tl::unexpected<std::string>(findings.empty()
                                           ? "it does not diverge"
                                           : "no known fault reproduces it, so only the game can say what a "
                                             "smaller hand does; give its resolver with --resolver");
}

} // namespace cascade
