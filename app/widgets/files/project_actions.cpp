#include "app/session/hands/display_text.h"
#include "app/tasks/options/project_file.h"
#include "app/widgets/files/opening.h"
#include "app/widgets/files/recent_paths.h"
#include "app/widgets/shell/workbench.h"
#include "recorder/input/json_file_kind.h"

#include <QFileDialog>

namespace cascade::gui {
namespace {

void saveProjectTo(Workbench& bench, const std::string& path) {
    if (path.empty()) {
        return;
    }
    OpenHands& hands = bench.session().hands();
    GameFit saved;
    if (const auto done =
            saveProject(path, hands.fit()).and_then([&] { return applyProject(path, allFitOptions, saved); });
        !done) {
        return bench.complain(done.error());
    }
    hands.setFit(std::move(saved));
    bench.say("Saved " + displayText(path));
}

void installProjectActions(Workbench& bench) {
    constexpr int group = 12;
    OpenHands* hands = &bench.session().hands();
    const auto askWhere = [&bench] {
        return bench.askWhereToSave("Save Project", projectFileName, "Projects (*.json)").toStdString();
    };
    bench.addAction({"open-project", "Open &Project…", Menu::File, group}, [&bench] {
        askAndOpen(bench, "Open Project", "Projects (*.json)", QFileDialog::ExistingFile);
    });
    bench.addAction({"save-project", "Sa&ve Project", Menu::File, group}, [&bench, hands, askWhere] {
        saveProjectTo(bench, hands->fit().projectPath.empty() ? askWhere() : hands->fit().projectPath);
    });
    bench.addAction({"save-project-as", "Save Project &As…", Menu::File, group},
                    [&bench, askWhere] { saveProjectTo(bench, askWhere()); });
    QAction* close = bench.addAction({"close-project", "Close Pro&ject", Menu::File, group}, [&bench, hands] {
        hands->setFit({});
        bench.session().open({});
    });
    close->setEnabled(false);
    QObject::connect(hands, &OpenHands::reset, close, [&bench, hands, close] {
        close->setEnabled(!hands->fit().projectPath.empty());
        if (close->isEnabled()) {
            noteRecent(bench.settings(), Recent::Projects, hands->fit().projectPath);
        }
    });
}

CASCADE_FEATURE(installProjectActions, 2)

} // namespace
} // namespace cascade::gui
