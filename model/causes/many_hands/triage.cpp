#include "model/causes/many_hands/triage.h"

#include "model/causes/many_hands/cause_choice.h"
#include "model/causes/many_hands/grouping.h"
#include "model/causes/many_hands/inquiry.h"
#include "model/causes/many_hands/misfire_search.h"
#include "model/causes/many_hands/reach.h"
#include "model/causes/one_hand/fitting.h"

#include <numeric>

namespace cascade {
namespace {

/// These keep memory flat however many hands diverge.
constexpr size_t handsInSample = 1000;
constexpr size_t reportsInBatch = 4000;

TriageCase caseOf(const Hand& hand, double points, Culprit culprit) {
    return {hand.displayName(),
            hand.origin,
            Name(hand.metaValue("build")),
            Name(hand.metaValue("platform")),
            points,
            culprit};
}

/// Those that misfire, and whose rules nobody has tried to learn.
std::set<Subject> suspectsWithoutRules(const std::vector<Report>& reports) {
    std::set<Subject> subjects;
    for (const Report& report : filtered(reports, [](const Report& own) {
             return own.diagnosis.misfirings && !own.evaluation->rules().learned;
         })) {
        const HandSpec& spec = report.evaluation->hand.spec;
        for (const Suspect& suspect : report.diagnosis.misfirings->suspects) {
            if (const auto seat = seatIn(spec, suspect.subject); seat && effectAt(spec, *seat)->onTrust) {
                subjects.insert(suspect.subject);
            }
        }
    }
    return subjects;
}

} // namespace

void TriagePart::add(const Evaluation& evaluation, const Triage& whole) {
    tally_.add(evaluation);
    if (evaluation.verdict.status == Status::Agrees) {
        agreeing_.add(evaluation.hand.spec);
    }
    const bool diverged = evaluation.verdict.status == Status::Diverged;
    const bool sampled = !whole.sampleFull_[diverged];
    if (!diverged && (evaluation.verdict.status != Status::Agrees || !sampled)) {
        return;
    }
    const auto kept = std::make_shared<const Evaluation>(evaluation);
    if (sampled) {
        sample_.push_back(kept);
    }
    if (!evaluation.verdict.breaches.empty()) {
        lawless_.push_back(kept);
    }
    for (Diagnosis& diagnosis : diagnose(evaluation)) {
        const bool guess = !diagnosis.canProve && diagnosis.culprit != Culprit::Ui;
        Faults guesses = guess ? fitToScore(Evidence(evaluation, diagnosis.track)) : Faults();
        reports_.push_back({kept, std::move(diagnosis), std::move(guesses)});
    }
}

Triage::Triage(CheckSettings settings, Learner learner)
    : settings_(std::move(settings)), learner_(std::move(learner)) {
    result_.rules = settings_.rules;
    // The rule search keeps a view of it.
    sample_.reserve(2 * handsInSample);
}

Triage::~Triage() = default;

void Triage::add(TriagePart& part) {
    result_.tally.add(part.tally_);
    result_.agreeing.add(part.agreeing_);
    for (EvaluationPtr& hand : part.sample_) {
        const bool diverged = hand->verdict.status == Status::Diverged;
        if (!sampleFull_[diverged]) {
            sample_.push_back(std::move(hand));
            sampleFull_[diverged] = ++sampled_[diverged] == handsInSample;
        }
    }
    for (const EvaluationPtr& hand : part.lawless_) {
        engineBugs_.add(hand, static_cast<uint32_t>(engineCases_.size()));
        engineCases_.push_back(caseOf(hand->hand, 0, Culprit::Engine));
    }
    for (Report& report : part.reports_) {
        report.index = static_cast<uint32_t>(result_.cases.size());
        result_.cases.push_back(
            caseOf(report.evaluation->hand, report.diagnosis.points, report.diagnosis.culprit));
        waiting_.push_back(std::move(report));
        if (waiting_.size() == reportsInBatch) {
            fileWaiting();
        }
    }
}

void Triage::fileWaiting() {
    if (settings_.gameResolver && !inquiry_) {
        inquiry_ = std::make_unique<Inquiry>(settings_, sample_);
        inquiry_->testPurity();
    }
    for (Report& report : inquiry_ ? std::span(waiting_) : std::span<Report>()) {
        inquiry_->testPurity(report);
    }
    if (!misfireSearch_) {
        const std::set<Subject> unknown = suspectsWithoutRules(waiting_);
        result_.learned = learner_ && !unknown.empty() ? learner_(sample_, unknown) : nullptr;
        const bool byAsking =
            std::ranges::all_of(sample_, [](const EvaluationPtr& own) { return own->gameTrack.has_value(); });
        misfireSearch_ = std::make_unique<MisfireSearch>(result_.learned, sample_,
                                                         byAsking ? MisfireSearch::Source::Resolver
                                                                  : MisfireSearch::Source::Recordings);
    }
    misfireSearch_->extend(waiting_);
    pool_.extend(waiting_);
    if (inquiry_) {
        inquiry_->settle(waiting_);
    }
    for (Report& report : waiting_) {
        result_.cases[report.index].signature = book_.file(report);
    }
    waiting_.clear();
}

TriageResult Triage::finish() {
    fileWaiting();
    result_.impure = inquiry_ ? inquiry_->impureEffects() : std::set<Subject>();
    measureReach(book_, sample_, result_.tally, result_.learned);
    chooseCauses(book_);
    formGroups(book_, sample_, result_);
    addGroups(engineBugs_.groups(sample_), std::move(engineCases_), sample_, result_);
    const auto& cases = result_.cases;
    result_.casesByOrigin.resize(cases.size());
    std::iota(result_.casesByOrigin.begin(), result_.casesByOrigin.end(), 0);
    std::ranges::stable_sort(result_.casesByOrigin, [&](uint32_t a, uint32_t b) {
        const Origin& left = cases[a].origin;
        const Origin& right = cases[b].origin;
        return left.file == right.file ? left.ordinal < right.ordinal : left.file < right.file;
    });
    return std::move(result_);
}

std::vector<Finding> findingsAlone(const Evaluation& evaluation) {
    Triage triage({});
    TriagePart part;
    part.add(evaluation, triage);
    triage.add(part);
    return triage.finish().findingsFor(evaluation);
}

} // namespace cascade
