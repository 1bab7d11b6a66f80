#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/causes/many_hands/engine_bugs.h"
#include "model/causes/many_hands/fault_pool.h"
#include "model/causes/many_hands/triage_result.h"

#include <atomic>

namespace cascade {

class Inquiry;
class MisfireSearch;
class Triage;

/// The hands of one block, each diagnosed on its own. Parts are filled side by side.
class TriagePart {
public:
    void add(const Evaluation& evaluation, const Triage& whole);

private:
    friend class Triage;
    std::vector<Report> reports_;
    std::vector<EvaluationPtr> sample_;
    std::vector<EvaluationPtr> lawless_;
    CheckTally tally_;
    Holdings agreeing_;
};

/// Groups diverging hands by cause. It keeps a line for each, and whole hands only as examples.
class Triage {
public:
    /// Gives the rules of some effects, whose amounts these hands take from a resolver or on trust; or null.
    using Learner = std::function<RulesetPtr(std::span<const EvaluationPtr>, const std::set<Subject>&)>;

    /// The resolver of `settings`, if any, is asked about the bugs that it has.
    explicit Triage(CheckSettings settings, Learner learner = {});
    ~Triage();

    /// In input order.
    void add(TriagePart& part);
    TriageResult finish();

private:
    friend class TriagePart;
    void fileWaiting();

    CheckSettings settings_;
    Learner learner_;
    TriageResult result_;
    Casebook book_;
    EngineBugs engineBugs_;
    /// They join the others once those are grouped.
    std::vector<TriageCase> engineCases_;
    /// The run's first hands that agree and its first that diverge, which stand for all.
    std::vector<EvaluationPtr> sample_;
    /// By whether they diverge.
    std::array<size_t, 2> sampled_{};
    std::array<std::atomic<bool>, 2> sampleFull_{};
    /// Reports are filed in batches, since other hands may show what is wrong with them.
    std::vector<Report> waiting_;
    std::unique_ptr<MisfireSearch> misfireSearch_;
    std::unique_ptr<Inquiry> inquiry_;
    FaultPool pool_;
};

/// What one hand's own evidence comes to.
std::vector<Finding> findingsAlone(const Evaluation& evaluation);

} // namespace cascade
