#include "app/widgets/charms/draft_actions.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/triage/save_calibration.h"
#include "app/widgets/look/dialog_frame.h"
#include "model/text/numbers.h"
#include "recorder/json/ruleset_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <fmt/ranges.h>

namespace cascade::gui {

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
        if (const auto taken =
                again.and_then([&](const SavedCalibration& own) { return draft.takeLearned(own.text); });
            !taken) {
            return bench.complain(taken.error());
        }
        std::vector<std::string> warnings = learned.calibration.warnings;
        // So that a new bug is not adopted unseen.
        if (!again->changes.empty()) {
            warnings.push_back(fmt::format("Learning again changed {}. {}",
                                           counted(again->changes.size(), "value"),
                                           fmt::join(again->changes, ". ")));
        }
        append(warnings, again->disagreements);
        if (learned.refusal) {
            warnings.push_back(learned.refusal->cause);
        }
        if (!warnings.empty()) {
            bench.complain({.cause = listed(warnings), .severity = Problem::Severity::Warning});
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

void showNotes(Workbench& bench, const Ruleset& rules) {
    auto* dialog = new QDialog(bench.window());

    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* notes = new QPlainTextEdit;
    notes->setObjectName("ruleset-notes");
    notes->setAccessibleName("Notes");
    notes->setReadOnly(true);
    notes->setTabChangesFocus(true);
    QStringList lines;
    std::ranges::transform(notesOf(rules), std::back_inserter(lines), displayText);
    notes->setPlainText(lines.join('\n'));
    frameDialog(*dialog, "Notes", "The ruleset’s notes",
                rules.learned ? "What the hands that it was learned from said of each value." : "", notes)
        ->addButton(QDialogButtonBox::Close);
    sizeDialog(*dialog, {880, 560});
    dialog->open();
}

} // namespace cascade::gui
