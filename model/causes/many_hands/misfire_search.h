#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/causes/one_hand/trial.h"
#include "model/rules/rule.h"

#include <map>

namespace cascade {

/// Finds what an effect does in the hands where it misfires, and how that differs from its rule. One hand
/// cannot tell, so this looks at all of an effect's hands together.
class MisfireSearch {
public:
    enum class Source : uint8_t {
        Recordings,
        /// The rules were learned by asking it, so an effect that still has none gives no fixed amount.
        Resolver,
        /// The sample is answers of the very build that misfires, so a fault must give all of them.
        FaultyResolver
    };

    /// `learned`, if any, has the rules of effects that the reference takes from a resolver or a recording.
    /// `sample` are hands of the same run, healthy or not.
    MisfireSearch(RulesetPtr learned, std::span<const EvaluationPtr> sample, Source source)
        : learned_(std::move(learned)), sample_(sample), source_(source) {}

    /// Adds the faults that it finds to the fits of each report that they reproduce.
    void extend(std::span<Report> reports);

private:
    struct Case {
        Report* report = nullptr;
        Evidence evidence;
    };
    using Cases = std::vector<const Case*>;

    Faults search(Subject subject, const Cases& cases);
    /// Those that need no rule to be said.
    Faults plainFaults(Subject subject, const Cases& cases);
    HandSpec boundToRules(HandSpec spec) const;
    /// Its suspects, and the modifiers that may be behind them.
    std::vector<Subject> subjectsOf(const Case& own) const;
    bool isASpecialCase(const Fault& fault, const HandSpec& spec);
    /// The first few that the reference has for it in the sample.
    const std::vector<Amounts>& amountsSeen(Subject subject);
    std::vector<Rule> rulesLearnedAfresh(Subject subject, const Cases& cases) const;
    std::vector<std::pair<Rule, double>> otherRules(Subject subject, const Rule& right,
                                                    const Cases& cases) const;
    Faults bestOf(const Faults& candidates, const Cases& cases);

    RulesetPtr learned_;
    std::span<const EvaluationPtr> sample_;
    Source source_;
    std::vector<Evidence> mustGive_;
    /// The faults that fitted an effect's hands so far, best first.
    std::map<std::pair<Culprit, Subject>, Faults> found_;
    std::map<Subject, std::vector<Amounts>> amountsSeen_;
    Trial trial_;
};

} // namespace cascade
