#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/causes/one_hand/trial.h"

#include <map>

namespace cascade {

/// Asks the game's resolver about the bugs that it still has, which turns one report into as many as are
/// needed.
///
/// It first puts a few hundred hands like the report to the resolver. The faults that fit any of those are
/// the rivals, and each must then give every answer in which the resolver was right. While several are left,
/// it asks about hands on which they differ. The made-up hands go no further: the report just keeps the
/// faults that are left, and the number of answers that bear them out.
class Inquiry {
public:
    /// `settings` has a resolver. It and `sample` outlive this.
    Inquiry(const CheckSettings& settings, std::span<const EvaluationPtr> sample)
        : settings_(settings), sample_(sample) {}

    /// Asks about the first hands of the sample again.
    void testPurity();
    /// The effects that have fired otherwise in two answers for one spec.
    const std::set<Subject>& impureEffects() const { return impure_; }
    /// Gives a report its cause if the resolver answers it differently each time. Nothing else can then be
    /// asked.
    void testPurity(Report& report);
    /// Passes over the reports that are not about the resolver's own answer.
    void settle(std::span<Report> reports);

private:
    struct Answer {
        Report report;
        Evidence evidence;
        bool healthy = false;
    };
    /// The faults that one inquiry left, which no answer tells apart.
    struct Survivors {
        Faults faults;
        size_t answers = 0;
    };

    /// Whether this kind of report is still worth asking about, which it then has been.
    bool mayAsk(const std::string& kind);
    void askAgain(const Evaluation& hand, size_t times);
    std::vector<Answer> ask(const Evaluation& report, const std::vector<HandSpec>& specs) const;
    Faults rivalsAmong(const Report& report, std::vector<Answer>& answers) const;
    size_t keepBest(Faults& rivals, const std::vector<Answer>& answers);
    Survivors inquire(const Report& report, std::optional<Subject> suspect);
    /// False if what has been found does not give the report.
    bool takeWhatWasFound(Report& report);

    const CheckSettings& settings_;
    std::span<const EvaluationPtr> sample_;
    std::vector<Survivors> found_;
    std::set<Subject> impure_;
    std::map<std::string, int> asked_;
    Trial trial_;
};

} // namespace cascade
