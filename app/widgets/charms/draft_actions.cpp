#include "app/widgets/charms/draft_actions.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/triage/save_calibration.h"
#include "model/text/numbers.h"
#include "recorder/json/ruleset_text.h"

namespace cascade::gui {
namespace {

/// As much as two lines of the message bar hold. The last `changes` of the news are changed values.
std::string newsInBrief(const std::vector<std::string>& news, size_t changes) {
    constexpr size_t mostLetters = 260;
    const std::string changed =
        changes > 0 ? "Learning again changed " + counted(changes, "value") + ". " : "";
    std::string text;
    size_t told = 0;
    // A warning is told however long it is, if it comes first.
    for (; told < news.size() &&
           (text.size() + news[told].size() <= mostLetters || (told == 0 && news.size() > changes));
         ++told) {
        text += (told < news.size() - changes ? capitalised(news[told]) : news[told]) + ". ";
    }
    return changed + text +
           (told < news.size() ? "“What Changed…” on the Charms page has the whole list." : "");
}

} // namespace

void learnRules(Workbench& bench, RulesDraft& draft) {
    const auto learn = [open = bench.session().hands().pass()](JobControl& job) {
        return runCalibration(job.attached(open));
    };
    const auto take = [&bench, &draft](const CalibrationRun& learned) {
        if (learned.calibration.hands == 0) {
            return bench.complain({.cause = learned.refusal ? learned.refusal->cause
                                                            : "No open hand has events with numbers to learn "
                                                              "from; a score alone is not enough."});
        }
        const auto& given = bench.session().hands().settings()->rules.given;
        const RulesetPtr before =
            draft.learned() ? draft.learned() : (given.size() == 1 ? given[0] : nullptr);
        const auto again = laidOver(before && before->learned ? before->original : "", "", learned);
        if (!again) {
            return bench.complain(again.error());
        }
        std::vector<std::string> news = learned.calibration.warnings;
        if (learned.refusal) {
            news.push_back(learned.refusal->cause);
        }
        append(news, again->disagreements);
        append(news, again->changes);
        if (const auto taken = draft.takeLearned(again->text, news); !taken) {
            return bench.complain(taken.error());
        }
        // So that a new bug is not adopted unseen.
        if (!news.empty()) {
            bench.complain(
                {.cause = newsInBrief(news, again->changes.size()), .severity = Problem::Severity::Warning});
        }
    };
    bench.session().jobs().run({.title = learningTitle, .owner = &draft}, learn, take);
}

std::string fileUnder(Workbench& bench, const RulesDraft& draft, const Ruleset& rules) {
    const OpenHands& hands = bench.session().hands();
    const bool given = std::ranges::any_of(hands.settings()->rules.given, [&](const RulesetPtr& own) {
        return own->original == rules.original;
    });
    return given && !draft.learned() ? fileOf(rules, hands.fit().rulesPath) : "";
}

void saveDraft(Workbench& bench, RulesDraft& draft, const Ruleset& rules, bool ask) {
    const std::string source = fileUnder(bench, draft, rules);
    const std::string text = draft.learned() ? draft.learnedText() : rulesetJson(rules, notesOf(rules));
    const std::string path =
        ask || source.empty()
            ? bench.askWhereToSave("Save Ruleset", "rules.json", "Rulesets (*.json)").toStdString()
            : source;
    if (path.empty()) {
        return;
    }
    if (const auto saved = saveChanges(path, source, text, draft.changes()); !saved) {
        return bench.complain(saved.error());
    }
    GameFit fit = bench.session().hands().fit();
    fit.rulesPath = path == source ? fit.rulesPath : path;
    bench.session().hands().setFit(fit);
    draft.clear();
    bench.say("Saved " + displayText(path) + ". The open hands are now checked against it.");
}

} // namespace cascade::gui
