#include "app/session/hands/display_text.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "app/tasks/triage/group_merges.h"
#include "app/tasks/triage/test_export.h"
#include "app/tasks/triage/triage_html.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/saving.h"
#include "app/widgets/triage/test_preview.h"
#include "app/widgets/triage/triage_parts.h"
#include "recorder/files/atomic_file.h"

#include <QDir>

namespace cascade::gui {
namespace {

void exportReport(Workbench& bench, const TriageSession& triage) {
    const QString path = bench.askWhereToSave("Export Triage Report", "triage.html", "HTML (*.html)");
    const auto save = [open = bench.session().hands().pass(), notes = triage.notes(), path](JobControl& job) {
        const Pass pass = job.attached(open);
        const OrProblem<std::string> html =
            triageHtml(withMerges(runTriage(pass), notes), notes, pass, QDate::currentDate());
        return html.and_then([&](const std::string& text) {
            return job.cancelled() ? OrProblem<void>()
                                   : saveFile(path.toStdString(), text, Existing::Replace);
        });
    };
    saveInBackground(bench, path, save);
}

void saveTest(Workbench& bench, const ExportedTest& test, const QString& project) {
    const QString name = QString::fromStdString(test.fileName);
    const QDir tests(QFileInfo(project).dir().filePath("test"));
    const QString path = bench.askWhereToSave(
        "Export Test", !project.isEmpty() && tests.exists() ? tests.filePath(name) : name, "Dart (*.dart)");
    saveInBackground(bench, path, [code = test.code, path](JobControl&) {
        return saveFile(path.toStdString(), code, Existing::Replace);
    });
}

} // namespace

void shrinkHand(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser) {
    bench.session().jobs().run(
        {.title = "Shrinking", .owner = bench.window()},
        [hand, diagnoser](JobControl&) {
            return shrinkFinding(hand->evaluation, diagnoser(*hand), *hand->settings);
        },
        [&bench](OrProblem<Hand> shrunk) {
            if (!shrunk) {
                return bench.complain(shrunk.error());
            }
            bench.session().cursor().showUnsaved(std::move(*shrunk));
            bench.showPage(handsPage);
            bench.say(
                "This is the smallest hand that shows the fault. Its tracks are derived, not recorded.");
        });
}

void exportTest(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser) {
    GameFit fit = bench.session().hands().fit();
    if (fit.templatePath.empty() && hand->evaluation.hand.origin.file.text().starts_with(samplesFolder)) {
        fit.templatePath = "example";
    }
    const auto preview = [&bench, project = fit.projectPath](const OrProblem<ExportedTest>& test) {
        if (!test) {
            return bench.complain(test.error());
        }
        previewTest(bench.window(), *test,
                    [&bench, project, test] { saveTest(bench, *test, QString::fromStdString(project)); });
    };
    bench.session().jobs().run(
        {.title = "Writing the test", .owner = bench.window()},
        [hand, diagnoser, fit](JobControl&) {
            return cascade::exportTest(hand->evaluation, diagnoser(*hand), fit);
        },
        preview);
}

void addTriageActions(Workbench& bench, TriageSession& triage) {
    using enum ActionSpec::Needs;
    const Cursor& cursor = bench.session().cursor();
    bench.addAction({.name = "shrink",
                     .text = "S&hrink Hand",
                     .group = 20,
                     .keys = {QKeySequence("Ctrl+Shift+H")},
                     .needs = CurrentHand},
                    [&] { shrinkHand(bench, cursor.shared(), triage.diagnoser()); });
    bench.addAction({.name = "export-test",
                     .text = "Export Dart &Test…",
                     .group = 20,
                     .keys = {QKeySequence("Ctrl+T")},
                     .needs = CurrentHand},
                    [&] { exportTest(bench, cursor.shared(), triage.diagnoser()); });
    bench.addAction(
        {.name = "export-report", .text = "Export Triage Re&port…", .group = 20, .needs = OpenHands},
        [&] { exportReport(bench, triage); });
}

} // namespace cascade::gui
