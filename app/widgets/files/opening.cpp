#include "app/widgets/files/opening.h"

#include "app/tasks/options/project_file.h"
#include "app/tasks/options/wrong_file.h"
#include "app/widgets/files/work_memory.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "recorder/input/json_file_kind.h"

#include <QDir>
#include <QPushButton>

namespace cascade::gui {
namespace {

void offerRuleset(Workbench& bench, const std::string& path) {
    QDialog* dialog = newDialog(bench.window(), "ruleset-offer");
    QDialogButtonBox* buttons =
        frameDialog(*dialog, "Use These Rules?", QDir(displayText(path)).dirName() + " is a ruleset",
                    "It holds no hands, but hands can be checked by it. Those that are open stay open.",
                    plainLabel(displayText(path)));
    buttons->addButton(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton("&Use as the Rules", QDialogButtonBox::AcceptRole);
    use->setObjectName("use-ruleset");
    use->setDefault(true);
    use->setFocus();
    QObject::connect(dialog, &QDialog::accepted, dialog, [&bench, path] {
        GameFit fit = bench.session().hands().fit();
        fit.rulesPath = path;
        bench.session().hands().setFit(std::move(fit));
    });
    // Queued, so that the window is there to be asked in.
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
}

void openIfHands(Workbench& bench, const std::vector<std::string>& paths) {
    const auto look = [paths, fit = bench.session().hands().fit()](JobControl&) {
        std::optional<Problem> wrong = whyNotHands(paths.front(), fit);
        // Among hands, a wrong file is opened too, so that the summary lists it as unread.
        for (size_t i = 1; wrong && i < paths.size(); ++i) {
            if (!whyNotHands(paths[i], fit)) {
                wrong.reset();
            }
        }
        return wrong;
    };
    bench.session().jobs().run(
        {.title = "Opening", .owner = bench.window(), .outlivesHands = true, .quiet = true}, look,
        [&bench, paths](const std::optional<Problem>& wrong) {
            if (wrong) {
                return bench.complain(*wrong);
            }
            bench.session().open(paths);
            bench.showPage(handsPage);
        });
}

} // namespace

void offerRulesetAmong(Workbench& bench, std::vector<std::string>& paths) {
    const auto rulesets = std::stable_partition(paths.begin(), paths.end(), [](const std::string& path) {
        return kindOfJsonFile(path) != JsonFileKind::Ruleset;
    });
    if (rulesets != paths.end()) {
        offerRuleset(bench, *rulesets);
    }
    paths.erase(rulesets, paths.end());
}

void openInWindow(Workbench& bench, const QStringList& files) {
    std::vector<std::string> paths;
    for (const QString& file : files) {
        paths.push_back(file.toStdString());
    }
    offerRulesetAmong(bench, paths);
    if (const auto project = takeProjectFile(paths)) {
        switchToProject(bench, *project);
    }
    if (!paths.empty()) {
        openIfHands(bench, paths);
    }
}

void askAndOpen(Workbench& bench, const QString& title, const QString& filter, QFileDialog::FileMode mode) {
    QFileDialog dialog(bench.window(), title, bench.settings().value("folder").toString(), filter);
    dialog.setFileMode(mode);
    if (dialog.exec() == QDialog::Accepted) {
        bench.settings().setValue("folder", dialog.directory().path());
        openInWindow(bench, dialog.selectedFiles());
    }
}

} // namespace cascade::gui
