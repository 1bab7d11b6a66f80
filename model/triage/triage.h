#pragma once

#include "model/triage/cause_choice.h"

#include <set>
#include <unordered_map>

namespace cascade {

/// The hands of one block, each diagnosed on its own. Parts are filled side by side.
class TriagePart {
public:
    void add(const Evaluation& evaluation);

private:
    friend class Triage;
    struct Report {
        std::shared_ptr<const Evaluation> evaluation;
        Diagnosis diagnosis;
        /// For a bare score: numbers that would give it.
        Faults guesses;
    };
    std::vector<Report> reports_;
    std::vector<HealthyHand> healthy_;
    std::set<std::string> builds_;
    std::set<std::string> platforms_;
    CheckTally tally_;
};

/// Groups diverging hands by cause. It keeps a line for each, and whole hands only as examples.
class Triage {
public:
    /// In input order.
    void add(TriagePart& part);
    TriageResult finish(const RuleBook& rules);

private:
    void file(uint32_t index, TriagePart::Report& report);
    Faults sharedNumbers() const;

    TriageResult result_;
    std::vector<Signature> signatures_;
    std::unordered_map<std::string, uint32_t> signatureByKey_;
    /// Cases that a number fitted on other hands may explain, by index. They are filed last.
    std::vector<std::pair<uint32_t, TriagePart::Report>> waiting_;
    std::map<Name, std::pair<FaultPtr, uint64_t>> fittedNumbers_;
    std::vector<HealthyHand> healthy_;
    std::set<std::string> builds_;
    std::set<std::string> platforms_;
};

/// What one hand's own evidence comes to.
std::vector<Finding> findingsAlone(const Evaluation& evaluation);

/// Shrinks the hand against the game's resolver where that differs from ours, else under its first
/// finding that has faults.
tl::expected<Hand, std::string> shrinkDiagnosed(const Evaluation& evaluation,
                                                const std::vector<Finding>& findings,
                                                const CheckSettings& settings);

} // namespace cascade
