#include "app/tasks/triage/agreeing_reports.h"

#include "app/tasks/triage/reference_rules.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/json/json_writer.h"

#include <fmt/format.h>

namespace cascade {

std::string SuspiciousCharm::sentence(uint64_t agreeing) const {
    return fmt::format("{} is in {} of the {} that agree, where the batch run would have it in {:.0f}.{}",
                       capitalised(effectName(count.subject.place, count.subject.id)),
                       grouped(static_cast<int64_t>(count.reports)), counted(agreeing, "report"),
                       count.expected,
                       rule.empty() ? "" : " Check its card against what it does: " + rule + ".");
}

std::string SuspiciousCharm::jsonLine() const {
    std::string line;
    JsonWriter(line)
        .beginObject()
        .member("overRepresented", count.subject.id.text())
        .member("count", count.reports)
        .member("expected", count.expected)
        .member("rule", rule)
        .endObject();
    return line;
}

OrProblem<std::vector<SuspiciousCharm>> suspiciousCharms(const TriageRun& triage, const Pass& baseline) {
    constexpr size_t handsToLearnFrom = 10'000;
    struct Batch {
        Holdings holdings;
        std::vector<EvaluationPtr> hands;
    };
    Batch all;
    std::atomic<bool> enough = false;
    runPass<Batch>(
        baseline,
        [&](const Evaluation& evaluation, Batch& part) {
            if (!evaluation.error) {
                part.holdings.add(evaluation.hand.spec);
            }
            if (!evaluation.error && !enough) {
                part.hands.push_back(std::make_shared<const Evaluation>(evaluation));
            }
        },
        [&](const Batch& part, const Block&) {
            all.holdings.add(part.holdings);
            const size_t room = handsToLearnFrom - all.hands.size();
            std::copy_n(part.hands.begin(), std::min(room, part.hands.size()), std::back_inserter(all.hands));
            enough = all.hands.size() == handsToLearnFrom;
        });
    if (all.hands.empty()) {
        return problemWith(baseline.paths.front(), "holds no hands to compare the reports with");
    }
    std::vector<SuspiciousCharm> charms;
    for (const OverRepresented& count : overRepresentedIn(triage.result.agreeing, all.holdings)) {
        auto rule = ruleOf(all.hands.front()->rules(), count.subject.place, count.subject.id);
        if (!rule) {
            rule = ruleOf(*learnReferenceRules(all.hands, {count.subject}, {}), count.subject.place,
                          count.subject.id);
        }
        charms.push_back({count, rule && !rule->alwaysRecorded() ? sentenceOf(*rule) : ""});
    }
    return charms;
}

} // namespace cascade
